//! Where a run goes wrong. Its tables are compared with the reference by what they say, and not by
//! the order in which they were filled.

mod doors;
mod flood;
mod pickup;
mod walk;

use crate::course::{Course, Trail};
use crate::reference::{Meaning, Reference};
use crate::replay::Past;
use crate::sight::{Counting, Write};
use gridlatch_core::problem::Goal;
use gridlatch_core::{KeySet, Letter, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub at: Pos,
    /// The step that matters: the wrong write, or where the program stood beside a cell that it missed.
    pub step: u32,
    /// The index of the table that has it.
    pub table: usize,
    pub what: What,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    Missed(Access),
    /// One search of Jailbreak misses it: that from this prisoner, or from outside.
    MissedFrom(Option<Pos>, Access),
    /// It is reached, but never with just these keys.
    MissedWith(KeySet),
    /// The walk has to pass it with these keys, and the table has one mark for it whatever the keys.
    Returning(KeySet),
    /// The switch in this room should have lit it.
    Unlit(Pos),
    /// It is reached, and cannot be.
    Trespass(Barrier),
    /// It is filed under these keys, though no way that the program has found leads there with them.
    Leap(KeySet),
    WronglyLit,
    /// A search of Jailbreak starts there, on no prisoner and not outside.
    Source,
    Distance {
        yours: i32,
        right: i32,
        of: Measure,
        counting: Counting,
    },
}

/// How a missed cell could have been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Beside(Pos),
    Entrance,
    Door(Letter, Pickup),
    BehindDoor(Letter, Pickup),
    /// The program switched its light on at this line.
    Lit(u16),
    /// The switch in this room lights it.
    Switch(Pos),
    /// It was still marked from the case before.
    LeftOver,
}

/// How the program came by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Held,
    /// This line stored it.
    Stored(u16),
    /// Likewise, when the door had been marked already.
    StoredLate(u16),
    /// This line marked its cell.
    Reached(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Wall,
    /// Its key cannot be had.
    Door(Letter),
    /// Its key can be had, but is not on the way that the program took.
    DoorTooSoon(Letter),
    Dark,
    /// No way leads there.
    Apart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Doors from a prisoner, or from outside.
    Doors(Option<Pos>),
    /// Moves with these keys, or with any.
    Moves(Option<KeySet>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Differs(Difference),
    /// The tables hold all that the answer is made from, and it is right.
    Agrees,
    /// Each search is right, but none starts from this prisoner, or from outside.
    Unsearched(Option<Pos>),
    /// The right cells are marked, but the answer needs distances, and there are none to compare.
    MarksAgree,
    /// The table does not hold enough to tell.
    Open,
}

/// A run that ended by itself.
pub struct Hearing<'a> {
    pub past: &'a Past,
    pub reference: &'a Reference,
    pub course: &'a Course,
    /// The number that it printed.
    pub answer: Option<i32>,
}

impl Hearing<'_> {
    pub fn judge(&self) -> Judgement {
        if self.course.trails.is_empty() {
            return Judgement::Open;
        }
        match self.reference.goal() {
            Goal::MostDocuments | Goal::MostRoomsLit => self.judge_flood(),
            Goal::FewestDoors => self.judge_doors(),
            Goal::FewestMovesToExit | Goal::FewestMovesToEveryKey => self.judge_walk(),
        }
    }

    /// Numbers that were not understood may be where the fault is.
    fn marks_agree(&self) -> Judgement {
        match self.course.trails[0].table.numbers.are_shown {
            true => Judgement::Open,
            false => Judgement::MarksAgree,
        }
    }

    fn table_of(&self, meaning: Meaning) -> Option<(usize, &Trail)> {
        self.course.trails.iter().enumerate().find(|(_, it)| it.table.meaning == meaning)
    }

    /// When the program went to the cell that it had marked with `mark`, or else that mark's own step.
    fn arrival(&self, mark: &Write) -> u32 {
        let stands = &self.course.stands;
        // A program that marks a cell as it stands on it has gone there already.
        let since = stands.partition_point(|it| it.step <= mark.step).saturating_sub(1);
        stands[since..].iter().find(|it| it.at == Some(mark.at)).map_or(mark.step, |it| it.step)
    }
}
