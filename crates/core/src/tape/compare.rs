//! Where two runs on one map end up disagreeing.

use super::{Name, Respect, Tape};
use crate::overlay::Marks;
use crate::{Pos, Tile};

/// What a run made of a cell, in one [`Respect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Lit(bool),
    Reached(bool),
    /// How often a document, a room or a door went into the answer, up to 255.
    Counted(u8),
    Sum(Option<i32>),
    /// The fewest moves in which it was reached.
    Moves(Option<i32>),
}

/// A cell of the map, and the first respect in which two runs disagree about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub at: Pos,
    pub fates: [Fate; 2],
}

impl Tape {
    /// The cells on which two tapes end up differing, row by row, by the first way of comparing
    /// that both have. `None` if they have none, if either was cut, or if their puzzles differ.
    pub fn differences(&self, other: &Self) -> Option<Vec<Difference>> {
        if self.outcome.cut || other.outcome.cut || self.puzzle != other.puzzle {
            return None;
        }
        let respects =
            self.cast.comparisons.iter().find(|it| other.cast.comparisons.contains(it))?;
        let difference = |at| {
            let mut fates = respects.iter().map(|&it| [self.fate(it, at), other.fate(it, at)]);
            let fates = fates.find(|&[ours, theirs]| {
                ours != theirs
                    && !self.stopped_short(ours, theirs)
                    && !other.stopped_short(theirs, ours)
            })?;
            Some(Difference { at, fates })
        };
        Some(self.puzzle.size().positions().filter_map(difference).collect())
    }

    /// A search that ends at its answer says nothing of the cells that lie further off.
    fn stopped_short(&self, ours: Fate, theirs: Fate) -> bool {
        matches!(
            (ours, theirs, self.outcome.answer),
            (Fate::Moves(None), Fate::Moves(Some(moves)), Some(answer)) if moves > answer
        )
    }

    #[inline(never)]
    fn fate(&self, respect: Respect, at: Pos) -> Fate {
        let has = |mark| self.end.marks[at].contains(mark);
        let number = |name: Name| self.end.number(self.cast.layer(&name)?, at);
        match respect {
            Respect::Lit => {
                Fate::Lit(has(Marks::LIT) || !self.puzzle.tile(at).is_some_and(Tile::is_dark))
            }
            Respect::Reached => Fate::Reached(has(Marks::REACHED)),
            Respect::Counted => {
                Fate::Counted(number(Name::Counted).unwrap_or(0).try_into().unwrap_or(u8::MAX))
            }
            Respect::Sum => Fate::Sum(number(Name::Sum)),
            Respect::Nearest => Fate::Moves(number(Name::Nearest)),
        }
    }
}
