//! The part of a problem's table that is plain data.

use super::{Alphabet, Problem};
use crate::formats::text::Format;
use crate::{Caveat, Flaw, Puzzle, Size, limits};
use std::ops::RangeInclusive;

/// What a problem's puzzles may hold, and how they are written.
pub struct Rules {
    /// Its module's name, in lowercase letters. Flags, attributes and drafts use it, so it never
    /// changes.
    pub name: &'static str,
    /// Used in links. It never changes, and is never used again.
    pub(crate) number: u8,
    pub alphabet: Alphabet,
    /// Whether the map is drawn cell by cell. If not, it is a square of blank rooms with the start
    /// in its top left corner, and only its side is given.
    pub is_drawn: bool,
    /// How many starts a map has. With none, the walker starts outside.
    pub starts: RangeInclusive<usize>,
    /// Whether keys may be in hand at the start.
    pub holds_keys: bool,
    pub has_switches: bool,
    pub goal: Goal,
    /// What is printed where a puzzle has no answer.
    pub no_answer: &'static str,
    pub judge: Option<Judge>,
    /// The problem to offer for an edit that this one cannot hold.
    pub wider: Option<Problem>,
    /// Of a generated map, unless another is asked for.
    pub usual_size: Size,
    pub(crate) format: Format,
    /// Refuses what the fields above allow and the problem does not.
    pub(crate) check: fn(&Puzzle) -> Result<(), Flaw>,
    /// Brings a map that comes from another problem within what `check` allows.
    pub(crate) adopt: fn(&mut Puzzle),
    /// Whether a puzzle is slow to solve for its size. An input holds few such puzzles.
    pub(crate) is_costly: fn(&Puzzle) -> bool,
    /// Whether the problem's algorithms can run on a puzzle. Its words say why not.
    pub(crate) has_playback: fn(&Puzzle) -> bool,
}

impl Rules {
    /// What a table may leave out: a drawn map with no held keys, no switches and no judge.
    pub(super) const fn plain(
        name: &'static str,
        number: u8,
        alphabet: Alphabet,
        goal: Goal,
        format: Format,
    ) -> Self {
        Self {
            name,
            number,
            alphabet,
            is_drawn: true,
            starts: 0..=1,
            holds_keys: false,
            has_switches: false,
            goal,
            no_answer: "impossible",
            judge: None,
            wider: None,
            usual_size: Size::new(9, 13),
            format,
            check: |_| Ok(()),
            adopt: |_| {},
            is_costly: |_| false,
            has_playback: |_| true,
        }
    }

    /// Whether one input holds several cases, and not just one.
    pub fn has_cases(&self) -> bool {
        self.judge.as_ref().is_none_or(|judge| judge.cases > 1)
    }
}

/// What the answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    MostDocuments,
    MostRoomsLit,
    FewestDoors,
    FewestMovesToExit,
    FewestMovesToEveryKey,
}

impl Goal {
    /// Whether the answer is the length of a walk.
    pub fn counts_moves(self) -> bool {
        matches!(self, Self::FewestMovesToExit | Self::FewestMovesToEveryKey)
    }
}

/// What the judge accepts.
pub struct Judge {
    /// The problem's number on Baekjoon Online Judge.
    pub number: u32,
    pub sides: RangeInclusive<usize>,
    /// The most cases in one input.
    pub cases: usize,
    /// Whatever else it would not accept in a puzzle.
    pub(crate) objection: fn(&Puzzle) -> Option<Caveat>,
}

impl Judge {
    /// A judge with the usual limits and no others.
    pub(super) const fn usual(number: u32) -> Self {
        Self { number, sides: limits::JUDGE_SIDE, cases: limits::JUDGE_CASES, objection: |_| None }
    }

    /// Whether it accepts a map of this size.
    pub fn takes(&self, size: Size) -> bool {
        self.sides.contains(&size.height) && self.sides.contains(&size.width)
    }
}
