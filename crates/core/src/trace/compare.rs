//! Where two algorithms end up disagreeing on one map.

use super::state::{State, UNREACHED};
use super::{Algorithm, Trace};
use crate::field::Field;
use crate::overlay::Marks;
use crate::{Kind, Pos, Puzzle, Tile};

impl Trace {
    /// The cells that only one of two runs on the same puzzle reached or lit, that they counted a
    /// different number of times, or for which their sums differ. `None` if either was cut.
    pub fn differences(&self, other: &Self) -> Option<Vec<Pos>> {
        if self.is_cut() || other.is_cut() || self.puzzle != other.puzzle {
            return None;
        }
        let (ours, theirs, size) = (&self.end, &other.end, self.puzzle.size());
        let layout = ours.marks.layout();
        let cells = (0..layout.cells()).map(|cell| layout.pos(cell));
        let list = |differs: &dyn Fn(Pos) -> bool| {
            cells.clone().filter(|&pos| size.contains_with_ring(pos) && differs(pos)).collect()
        };

        Some(if self.puzzle.kind() != Kind::Jailbreak {
            let fate = |state: &State, pos: Pos| {
                (state.marks[pos] & (Marks::REACHED | Marks::LIT), state.counted[pos])
            };
            list(&|pos| size.contains(pos) && fate(ours, pos) != fate(theirs, pos))
        } else if [ours.algorithm, theirs.algorithm].contains(&Algorithm::SeparateEscapes) {
            // It makes no map of sums, so compare what the answers are made of.
            let (ours, theirs) = (ours.doors_paid(&self.puzzle), theirs.doors_paid(&self.puzzle));
            list(&|pos| ours[pos] != theirs[pos])
        } else {
            let sum = |state: &State, pos: Pos| state.sums.as_ref().and_then(|sums| sums[pos]);
            list(&|pos| sum(ours, pos) != sum(theirs, pos))
        })
    }
}

impl State {
    /// How many times each of Jailbreak's doors is counted in the least sum.
    pub(super) fn doors_paid(&self, puzzle: &Puzzle) -> Field<u8> {
        let mut paid = Field::new(puzzle.size(), 0);
        let Some((meeting, _)) = self.least else { return paid };
        for map in self.maps.iter().filter(|map| map.distances[meeting] != UNREACHED) {
            let mut at = meeting;
            while at != map.source {
                paid[at] += u8::from(puzzle.tile(at) == Some(Tile::JAIL_DOOR));
                at = at.step(map.ways[at].opposite());
            }
        }
        if self.algorithm != Algorithm::DoorThrice {
            paid[meeting] = paid[meeting].min(1);
        }
        paid
    }
}
