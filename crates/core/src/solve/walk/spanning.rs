//! A lower bound for open ground, where there are no bridges to count.
//!
//! The walkers' routes join them to every missing letter, so they are no shorter than the least
//! spanning tree of those letters, measured as if every door were open.

use super::network::{Network, NodeId};
use super::order::Order;
use super::terrain::{BITS, Keys, each};
use crate::solve::Pace;
use std::collections::VecDeque;

/// A distance that is too long for it is cut short, which leaves it a lower bound.
type Moves = u16;

pub(super) struct Spanning {
    /// For each required letter, how far every node is from its nearest key.
    near: [Vec<Moves>; BITS],
    between: [[Moves; BITS]; BITS],
    /// For each letter, how far it is to the furthest that comes after it.
    onward: [Moves; BITS],
}

impl Spanning {
    pub async fn of(network: &Network, order: &Order, pace: &mut Pace) -> Self {
        let (near, between) = (Default::default(), [[Moves::MAX; BITS]; BITS]);
        let mut this = Self { near, between, onward: [0; BITS] };
        for bit in each(order.required) {
            this.near[bit] = distances(network, 1 << bit, pace).await;
            for (node, &moves) in network.nodes[..network.stops].iter().zip(&this.near[bit]) {
                for other in each(node.gives) {
                    this.between[bit][other] = this.between[bit][other].min(moves);
                }
            }
            let later = each(order.after(1 << bit) & order.required);
            this.onward[bit] = later.map(|other| this.between[bit][other]).max().unwrap_or(0);
        }
        this
    }

    pub fn moves_left(&self, walkers: &[NodeId], mut missing: Keys) -> u32 {
        let (mut reach, mut furthest) = ([Moves::MAX; BITS], 0);
        for bit in each(missing) {
            for &at in walkers {
                reach[bit] = reach[bit].min(self.near[bit][at as usize]);
            }
            furthest = furthest.max(u32::from(reach[bit]) + u32::from(self.onward[bit]));
        }
        // Prim's algorithm.
        let mut sum = 0;
        let mut is_root_free = walkers.len() == 1;
        while let Some(nearest) = each(missing).min_by_key(|&bit| reach[bit]) {
            sum += u32::from(reach[nearest]);
            missing &= !(1 << nearest);
            // A lone walker leaves her place only once.
            if std::mem::take(&mut is_root_free) {
                reach = [Moves::MAX; BITS];
            }
            for (reach, &between) in reach.iter_mut().zip(&self.between[nearest]) {
                *reach = between.min(*reach);
            }
        }
        if walkers.len() == 1 { sum.max(furthest) } else { sum }
    }
}

/// From the nearest node that gives `key`, through any doors.
async fn distances(network: &Network, key: Keys, pace: &mut Pace) -> Vec<Moves> {
    let mut near = vec![Moves::MAX; network.nodes.len()];
    let sources = (0..network.stops as NodeId).filter(|&node| network.gives(node) == key);
    let mut queue = VecDeque::from_iter(sources.map(|node| (node, 0)));
    queue.iter().for_each(|&(node, _)| near[node as usize] = 0);
    while let Some((node, moves)) = queue.pop_front() {
        if moves == u32::from(near[node as usize]) {
            for way in network.ways_from(node) {
                if moves + way.moves < u32::from(near[way.to as usize]) {
                    near[way.to as usize] = (moves + way.moves) as Moves;
                    queue.push_back((way.to, moves + way.moves));
                }
            }
        }
        pace.spend(2).await;
    }
    near
}
