//! A lower bound from bridges, the ways that no loop goes round. In a maze, that is nearly all.
//!
//! ```text
//! b ── A ── @ ══ B ── c        Key a lies right of the double line, b left of it and after a, and
//!                │             c right of it and after b. So she crosses it three times or more.
//!                a
//! ```
//!
//! For one bridge alone, the fewest crossings are easy to count: take all that can be had on this
//! side, cross, and go on until nothing is left. A walk that ends on the other side crosses once
//! more. The bound is the sum over all bridges, for the best key to end at. In a maze it is seldom
//! far from the truth, so the search goes almost straight to the answer.

use super::network::{Network, NodeId};
use super::order::Order;
use super::shortcuts::MOST_STOPS;
use super::terrain::{Keys, each};
use crate::solve::Pace;

/// A bit for each start and key, by its node.
type Stops = u64;

/// The bridges of a part of the map that has one walker.
pub(super) struct Bridges {
    pub walker: usize,
    /// The required keys that lie nowhere else.
    pub own: Keys,
    /// Each comes after those beyond it. The last has no length, and the whole part beyond it.
    bridges: Vec<Bridge>,
    /// The share of the part's length that is bridges, in percent.
    pub coverage: u64,
}

struct Bridge {
    moves: u32,
    /// Those on the side away from the start.
    beyond: Stops,
    /// The keys that lie only on the start's side, and only beyond.
    sides: [Keys; 2],
    /// The keys that lie beyond it and before any further bridge.
    next_to: Keys,
    /// The bridge that leads to it.
    parent: usize,
}

/// A node on the path of the depth-first search.
struct Visit {
    node: NodeId,
    /// The length of the way that led here.
    moves: u32,
    ways_tried: usize,
    has_skipped_way_back: bool,
    /// The earliest node that a loop from here or beyond gets back to.
    earliest: u32,
    beyond: Stops,
}

impl Bridges {
    /// `None` if the walker shares her part of the map.
    pub async fn of(
        network: &Network,
        walker: usize,
        order: &Order,
        pace: &mut Pace,
    ) -> Option<Self> {
        let (found, length) = find(network, walker as NodeId, pace).await;
        let (_, part) = *found.last()?;
        if (part % (1 << network.walkers)).count_ones() > 1 {
            return None;
        }
        let keys_in = |stops: Stops| {
            let nodes = crate::solve::blocks::each(stops).take_while(|&it| it < network.stops);
            nodes.fold(0, |keys, node| keys | network.nodes[node].gives)
        };
        let only_in = |stops: Stops| order.required & keys_in(stops) & !keys_in(!stops);
        let mut bridges = Vec::new();
        let mut claimed = 0;
        for (index, &(moves, beyond)) in found.iter().enumerate() {
            let holds_it = |&later: &usize| found[later].1 & beyond == beyond;
            let parent = (index + 1..found.len()).find(holds_it).unwrap_or(index);
            let (sides, next_to) =
                ([part & !beyond, beyond].map(only_in), keys_in(beyond & !claimed));
            bridges.push(Bridge { moves, beyond, sides, next_to, parent });
            claimed |= beyond;
        }
        let bridged: u64 = found.iter().map(|&(moves, _)| u64::from(moves)).sum();
        Some(Self {
            walker,
            own: only_in(part),
            bridges,
            coverage: 100 * (bridged + 1) / (length + 1),
        })
    }

    /// How many moves she needs at the least, from the stop `at`.
    pub fn moves_left(&self, at: NodeId, keys: Keys, order: &Order) -> u32 {
        let missing = self.own & !keys;
        if missing == 0 {
            return 0;
        }
        let last_keys = each(missing).filter(|&bit| order.after(1 << bit) & missing == 0);
        let last_keys = last_keys.fold(0, |keys, bit| keys | 1 << bit);

        // The sum if she ends on the start's side of every bridge, and for each bridge the least
        // that it changes by if she ends beyond.
        const NO_END: i32 = i32::MAX / 2;
        let (mut sum, mut change, mut changes) = (0, 0, [NO_END; 2 * MOST_STOPS]);
        for (index, bridge) in self.bridges.iter().enumerate() {
            let side = (bridge.beyond >> at & 1) as usize;
            let (mut here, mut there) =
                (bridge.sides[side] & missing, bridge.sides[1 - side] & missing);
            let mut crossings = 0;
            while there != 0 {
                (here, there, crossings) = (there, here & order.after(there), crossings + 1);
            }
            let ends_beyond = (side as i32 + crossings) & 1;
            sum += bridge.moves as i32 * (crossings + ends_beyond);
            let further = if bridge.next_to & last_keys == 0 { NO_END } else { 0 };
            change = further.min(changes[index]) + bridge.moves as i32 * (1 - 2 * ends_beyond);
            changes[bridge.parent] = changes[bridge.parent].min(change);
        }
        (sum + change) as u32
    }
}

/// Tarjan's search for bridges. Gives the length of each and the stops beyond it, and the length of
/// all ways that it met. Bridges with the same stops beyond them are crossed alike, and count as one.
async fn find(network: &Network, start: NodeId, pace: &mut Pace) -> (Vec<(u32, Stops)>, u64) {
    let mut times = vec![0; network.nodes.len()];
    let (mut found, mut clock, mut length) = (Vec::<(u32, Stops)>::new(), 0, 0);
    let (mut path, mut arrival) = (Vec::<Visit>::new(), Some((start, 0)));
    loop {
        pace.spend(1).await;
        if let Some((node, moves)) = arrival.take() {
            clock += 1;
            times[node as usize] = clock;
            let beyond = if (node as usize) < network.stops { 1 << node } else { 0 };
            let has_skipped_way_back = false;
            path.push(Visit {
                node,
                moves,
                ways_tried: 0,
                has_skipped_way_back,
                earliest: clock,
                beyond,
            });
        }
        let Some((visit, before)) = path.split_last_mut() else { return (found, length / 2) };
        let parent = before.last_mut();
        if let Some(way) = network.ways_from(visit.node).get(visit.ways_tried) {
            visit.ways_tried += 1;
            length += u64::from(way.moves);
            let leads_back = parent.is_some_and(|it| it.node == way.to);
            match times[way.to as usize] {
                0 => arrival = Some((way.to, way.moves)),
                // A second way to the same node is a loop.
                _ if leads_back && !visit.has_skipped_way_back => visit.has_skipped_way_back = true,
                time => visit.earliest = visit.earliest.min(time),
            }
            continue;
        }
        if let Some(parent) = parent {
            parent.earliest = parent.earliest.min(visit.earliest);
            parent.beyond |= visit.beyond;
        }
        if visit.earliest == times[visit.node as usize] && visit.beyond != 0 {
            match found.last_mut() {
                Some((moves, beyond)) if *beyond == visit.beyond => *moves += visit.moves,
                _ => found.push((visit.moves, visit.beyond)),
            }
        }
        path.pop();
    }
}
