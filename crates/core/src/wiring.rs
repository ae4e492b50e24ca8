//! The switches of a puzzle, looked up by the room that holds them.

use crate::field::Field;
use crate::{Pos, Puzzle};
use std::iter::successors;

const END: u32 = u32::MAX;

/// One linked list of switches a room, threaded through a single array.
#[derive(Clone, Debug)]
pub struct Wiring {
    first: Field<u32>,
    /// For each switch, the room it lights and the next switch of its own room.
    links: Vec<(Pos, u32)>,
}

impl Wiring {
    /// Sorts the switches of `puzzle` by room.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut first = Field::new(puzzle.size(), END);
        let mut links = vec![(Pos::default(), END); puzzle.switches().len()];
        // Backwards, so that each list runs in the order of the text.
        for (index, switch) in puzzle.switches().iter().enumerate().rev() {
            links[index] = (switch.to, first[switch.from]);
            first[switch.from] = index as u32;
        }
        Self { first, links }
    }

    /// The rooms that the switches in `room` light.
    pub fn targets(&self, room: Pos) -> impl Iterator<Item = Pos> {
        let link = |index: u32| self.links.get(index as usize);
        successors(link(self.first[room]), move |&&(_, next)| link(next)).map(|&(to, _)| to)
    }
}
