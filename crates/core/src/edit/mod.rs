//! Editing. Edits are data, and all pass through the one history of a [`Document`].

mod annotate;
mod convert;
mod document;
mod history;
mod paint;
mod reshape;
mod retype;
mod split;

pub use annotate::NoteEdit;
pub use document::Document;
pub use paint::{Brush, Shape};

use crate::input::Excess;
use crate::note::NoteFlaw;
use crate::{Case, Flaw, KeySet, Letter, Pos, Problem, Puzzle, Switch};
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Case(CaseEdit),
    /// Adds a blank case after the one on show.
    AddCase,
    CopyCase,
    DeleteCase,
}

/// A change to one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CaseEdit {
    Paint(Brush, Shape, Pos, Pos),
    /// Takes what stands in the first cell, its switches too, to the second.
    Move(Pos, Pos),
    AddSwitch(Pos, Pos),
    /// By its place in [`Puzzle::switches`].
    RemoveSwitch(usize),
    /// Takes up a key at the start, or puts it down.
    ToggleHeld(#[cfg_attr(feature = "ts", tsify(type = "string"))] Letter),
    /// Adds rows or columns at the top, right, bottom and left; a negative count cuts them off.
    Resize(i16, i16, i16, i16),
    /// A quarter turn clockwise.
    Rotate,
    FlipLeftRight,
    FlipTopBottom,
    Clear,
    /// Makes four starts of one, if it [can](Puzzle::can_split).
    Split,
}

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The problem cannot hold the result, and this wider one can.
    Needs(Problem),
    Flawed(Flaw),
    Note(NoteFlaw),
    LastCase,
    TooManyCases,
    TooManyCells,
    TooManyCrowdedMaps,
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Self::Flawed(flaw)
    }
}

impl From<Excess> for Refusal {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Cases => Self::TooManyCases,
            Excess::Cells => Self::TooManyCells,
            Excess::Switches => Flaw::TooManySwitches.into(),
            Excess::CostlyMaps => Self::TooManyCrowdedMaps,
            Excess::Notes => Self::Note(NoteFlaw::TooBulky),
        }
    }
}

impl CaseEdit {
    /// The puzzle after this edit.
    ///
    /// Every problem is stored alike, so an edit is made without regard to it and judged after.
    pub fn applied(&self, puzzle: &Puzzle) -> Result<Puzzle, Refusal> {
        let mut next = puzzle.clone();
        match *self {
            Self::Paint(brush, shape, from, to) => paint::paint(&mut next, brush, shape, from, to)?,
            Self::Move(from, to) => paint::move_item(&mut next, from, to),
            Self::AddSwitch(from, to) => next.switches.push(Switch { from, to }),
            Self::RemoveSwitch(index) if index < next.switches.len() => {
                next.switches.remove(index);
            }
            Self::RemoveSwitch(_) => {}
            Self::ToggleHeld(letter) => {
                if !next.held.insert(letter) {
                    next.held.remove(letter);
                }
            }
            Self::Resize(..) | Self::Rotate | Self::FlipLeftRight | Self::FlipTopBottom => {
                reshape::rearrange(&mut next, self)?;
            }
            Self::Split => split::split(&mut next),
            Self::Clear => {
                next.tiles = Puzzle::cleared(next.problem, next.size).tiles;
                (next.held, next.switches) = (KeySet::default(), Vec::new());
            }
        }
        match (next.check(), next.rules().wider) {
            (Ok(()), _) => Ok(next),
            (Err(flaw), None) => Err(flaw.into()),
            (Err(_), Some(wider)) => {
                next.problem = wider;
                Err(next.check().map_or_else(Refusal::from, |()| Refusal::Needs(wider)))
            }
        }
    }

    /// The case after this edit. Its notes follow their cells.
    fn applied_to_case(&self, case: &Case) -> Result<Case, Refusal> {
        let mut next = case.redrawn(self.applied(&case.puzzle)?);
        match self {
            Self::Resize(..) | Self::Rotate | Self::FlipLeftRight | Self::FlipTopBottom => {
                next.follow(case, &|pos| reshape::destination(self, case.puzzle.size, pos));
                if next.puzzle != case.puzzle {
                    next.unknown.clear();
                }
            }
            Self::Clear => next.notes = Default::default(),
            _ => {}
        }
        Ok(next)
    }
}
