//! The states that a search has come to, each with the best way to it so far.

use super::network::NodeId;
use super::terrain::Keys;
use crate::limits;
use crate::solve::Pace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    /// Where each stands. Those that the map does not have stay put.
    pub walkers: [NodeId; limits::WALKERS],
    pub keys: Keys,
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub state: State,
    pub moves: u32,
    /// The record that this one was reached from.
    pub before: u32,
}

/// A hash table of numbers of records. The standard one would take twice the memory, and hold up
/// the page whenever it grew.
pub(super) struct States {
    /// A better way to a state is a new record.
    pub records: Vec<Record>,
    slots: Vec<u32>,
}

const EMPTY: u32 = u32::MAX;
/// More records would hold up the page while they were moved, so they then get all their room at
/// once. Room that is never written takes no memory.
const MOST_TO_MOVE: usize = 1 << 17;

impl States {
    pub fn new() -> Self {
        Self { records: Vec::with_capacity(512), slots: vec![EMPTY; 1024] }
    }

    /// Keeps a record and gives its number, unless its state has one as good.
    #[inline]
    pub fn improve(&mut self, record: Record) -> Option<u32> {
        let slot = self.slot(record.state);
        let known = self.records.get(self.slots[slot] as usize);
        if known.is_some_and(|known| known.moves <= record.moves) {
            return None;
        }
        self.slots[slot] = self.records.len() as u32;
        self.records.push(record);
        Some(self.slots[slot])
    }

    /// Whether no better way to the state of this record has been found since.
    pub fn is_best(&self, number: u32) -> bool {
        self.slots[self.slot(self.records[number as usize].state)] == number
    }

    /// Makes sure that there is room for `more` records.
    pub async fn reserve(&mut self, more: usize, pace: &mut Pace) {
        if self.records.len() > MOST_TO_MOVE {
            self.records.reserve(limits::STATES.saturating_sub(self.records.len()));
        }
        let slots = (2 * (self.records.len() + more)).next_power_of_two();
        if slots > self.slots.len() {
            self.slots = vec![EMPTY; slots];
            for number in 0..self.records.len() {
                let slot = self.slot(self.records[number].state);
                self.slots[slot] = number as u32;
                pace.spend(5).await;
            }
        }
    }

    /// The slot that holds `state`, or the empty one where it would go.
    #[inline]
    fn slot(&self, state: State) -> usize {
        let mix =
            |hash: u64, &part: &u32| (hash ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = state.walkers.iter().fold(mix(0, &state.keys), mix);
        let (mut slot, last) = ((hash >> 40) as usize, self.slots.len() - 1);
        while self.records.get(self.slots[slot & last] as usize).is_some_and(|it| it.state != state)
        {
            slot += 1;
        }
        slot & last
    }
}
