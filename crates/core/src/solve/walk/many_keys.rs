//! Any number of letters and walkers: A* over where the walkers stand and which keys they hold.
//!
//! Walkers never block each other, so nothing is lost if each goes on to her next key before another
//! moves. The lower bound is never too high, so the first finished state to leave the queue is the
//! best. It may drop by more than a move's length, so a state can be taken up a second time.

use super::bridges::Bridges;
use super::network::{Network, NodeId};
use super::order::Order;
use super::spanning::Spanning;
use super::states::{Record, State, States};
use super::terrain::{Keys, Terrain};
use super::{Outcome, Plan, Stop, shortcuts};
use crate::solve::Pace;
use crate::{OverBudget, limits};
use std::collections::BinaryHeap;

/// Where bridges make up this many percent of the ways, a spanning tree has little to add.
const MAZE_LIKE: u64 = 90;
/// What a state costs, in cells looked at.
const WORK_OF_A_STATE: usize = 60;

pub(super) async fn search(terrain: &Terrain, pace: &mut Pace) -> Outcome {
    let network = Network::of(terrain, pace).await;
    let Some(order) = Order::of(&network, terrain.wanted, pace).await else { return Ok(None) };
    let direct = shortcuts::between_stops(&network, pace).await;
    let bound = Bound::of(&network, direct.is_some(), order, pace).await;
    let (is_direct, network) = (direct.is_some(), direct.unwrap_or(network));
    let mut search =
        Search { network, is_direct, bound, states: States::new(), queue: BinaryHeap::new() };

    let state = State { walkers: std::array::from_fn(|walker| walker as NodeId), keys: 0 };
    search.offer(Record { state, moves: 0, before: 0 });
    while let Some(number) = search.queue.pop().map(|entry| entry as u32) {
        let Record { state, moves, .. } = search.states.records[number as usize];
        if terrain.wanted & !state.keys == 0 {
            return Ok(Some(Plan { moves, stops: search.stops(number) }));
        }
        let walkers = &state.walkers[..search.network.walkers];
        let most_moves = walkers.iter().map(|&at| search.network.ways_from(at).len()).sum();
        let known = search.states.records.len();
        if known + most_moves > limits::STATES {
            return Err(OverBudget);
        }
        if search.states.is_best(number) {
            search.states.reserve(most_moves, pace).await;
            search.move_on(number);
        }
        pace.spend(most_moves + WORK_OF_A_STATE * (1 + search.states.records.len() - known)).await;
    }
    Ok(None)
}

struct Search {
    network: Network,
    /// Its ways lead from key to key, and not from junction to junction.
    is_direct: bool,
    bound: Bound,
    states: States,
    /// The least estimate comes first and, of equal ones, the newest record.
    queue: BinaryHeap<u64>,
}

impl Search {
    fn offer(&mut self, record: Record) {
        if let Some(number) = self.states.improve(record) {
            let walkers = &record.state.walkers[..self.network.walkers];
            let estimate = record.moves + self.bound.moves_left(walkers, record.state.keys);
            self.queue.push(u64::from(!estimate) << 32 | u64::from(number));
        }
    }

    #[inline(never)]
    fn move_on(&mut self, before: u32) {
        let Record { state, moves, .. } = self.states.records[before as usize];
        let everybody = 0..self.network.walkers;
        let is_at_junction = |&walker: &usize| state.walkers[walker] as usize >= self.network.stops;
        let under_way = everybody.clone().find(is_at_junction);
        for walker in under_way.map_or(everybody, |walker| walker..walker + 1) {
            for index in 0..self.network.ways_from(state.walkers[walker]).len() {
                let way = self.network.ways_from(state.walkers[walker])[index];
                let mut next = State { keys: state.keys | self.network.gives(way.to), ..state };
                next.walkers[walker] = way.to;
                if way.needs & !state.keys == 0 && (next.keys != state.keys || !self.is_direct) {
                    self.offer(Record { state: next, moves: moves + way.moves, before });
                }
            }
        }
    }

    /// Where the keys were picked up on the way to a record.
    fn stops(&self, mut number: u32) -> Vec<Stop> {
        let mut stops = Vec::new();
        while number > 0 {
            let Record { state, before, .. } = self.states.records[number as usize];
            let earlier = self.states.records[before as usize].state;
            for (walker, &at) in state.walkers.iter().enumerate() {
                if state.keys != earlier.keys && at != earlier.walkers[walker] {
                    stops.insert(0, Stop { walker, cell: self.network.nodes[at as usize].cell });
                }
            }
            number = before;
        }
        stops
    }
}

/// The better of the two lower bounds.
struct Bound {
    order: Order,
    bridges: Vec<Bridges>,
    spanning: Option<Spanning>,
}

impl Bound {
    async fn of(network: &Network, is_direct: bool, order: Order, pace: &mut Pace) -> Self {
        let mut bridges = Vec::new();
        // Bridges know where a walker is only while she stands on a start or a key.
        for walker in (0..network.walkers).filter(|_| is_direct) {
            bridges.extend(Bridges::of(network, walker, &order, pace).await);
        }
        let mazes = bridges.iter().filter(|part| part.coverage >= MAZE_LIKE);
        let spanning = match mazes.fold(0, |keys, part| keys | part.own) == order.required {
            true => None,
            false => Some(Spanning::of(network, &order, pace).await),
        };
        Self { order, bridges, spanning }
    }

    fn moves_left(&self, walkers: &[NodeId], keys: Keys) -> u32 {
        let of_part = |part: &Bridges| part.moves_left(walkers[part.walker], keys, &self.order);
        let missing = self.order.required & !keys;
        let spanned = self.spanning.as_ref().map_or(0, |it| it.moves_left(walkers, missing));
        spanned.max(self.bridges.iter().map(of_part).sum())
    }
}
