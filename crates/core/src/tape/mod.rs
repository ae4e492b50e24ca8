//! What playback shows, whoever made it.
//!
//! A [`Tape`] is a list of steps. Each has its [`Change`]s to the layers of cells, the containers
//! and the counters, a line of a source text, and a sentence. It is plain data: nothing here knows
//! how the run worked.
//!
//! ```text
//! algorithm or program → Recorder → Tape → Playhead → overlay, containers, line, sentence
//!                                     └──→ differences from another tape
//! ```

mod cast;
mod compare;
mod moment;
mod moving;
mod playhead;
mod recorder;
mod slices;

pub use cast::{Author, Cast, Name, Respect};
pub use compare::{Difference, Fate};
pub use moment::{Change, End, Moment, Spot};
pub use playhead::{Playhead, Queued};
pub use recorder::Recorder;
pub use slices::{Progress, SLICE_LIMIT, SLICED_CELL_LIMIT, Slice};

use crate::trace::Action;
use crate::{Pos, Puzzle};
use std::rc::Rc;

/// Steps after which a recording is given up. The page waits for one, so this is what keeps it
/// responsive.
pub const STEP_LIMIT: usize = 1_000_000;

/// A recorded run on one puzzle. It has at least one step, which is step 0.
pub struct Tape {
    pub puzzle: Rc<Puzzle>,
    pub cast: Cast,
    pub outcome: Outcome,
    /// What it ran into, if it was cut.
    pub limit: Limit,
    reel: Reel,
    /// How things stood when the run ended.
    end: Moment,
}

/// What can end a recording early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`STEP_LIMIT`].
    Steps,
    /// [`SLICE_LIMIT`].
    Slices,
    /// [`SLICED_CELL_LIMIT`].
    SlicedCells,
    /// One of those under which a program is recorded.
    Program,
}

/// The steps of a tape, and what it takes to wind to any of them quickly.
struct Reel {
    /// Each with the number of changes up to its own last one.
    steps: Vec<(Step, u32)>,
    changes: Vec<Change>,
    chapters: Vec<Chapter>,
    slices: Vec<Slice>,
    /// The moment after every `interval`th step.
    copies: Vec<Moment>,
    interval: usize,
}

/// What is said about one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The label of the source's line that took the step, or 0 for none. A program's lines are
    /// labelled with their numbers, and pseudocode's with their [`Role`](crate::trace::Role)s.
    pub line: u16,
    pub sentence: Sentence,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sentence {
    /// What a built-in algorithm did, for `gridlatch-words` to tell in either language.
    Action(Action),
    /// What a line of a program did, likewise.
    Effect(Effect),
}

/// The most telling thing that a line of a program did. Its table is the first layer, and its queue
/// the first container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Stands(Pos),
    Takes(Pos),
    Pushes(Pos),
    Unmarks(Pos),
    /// With the number that it wrote, in a table of numbers.
    Marks(Pos, Option<i32>),
    /// It marked so many cells at once.
    MarksMany(u32),
    /// It wiped the table, or made a new one.
    Renews,
}

/// How much a step matters to somebody who is watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// "Next event" stops here.
    Event,
    /// It is no event, but an animation keeps it before any ordinary step.
    Notable,
    Ordinary,
    /// It teaches nothing, like the walk around the outside. A stretch of these can be one move.
    Routine,
}

/// A part of a run that makes one thing, such as one of Jailbreak's maps of distances.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: Name,
    first: usize,
    /// The step at which what it makes is complete, or as complete as it gets.
    complete: Option<usize>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the run prints. `None` if it finds that there is no answer, or if it was cut.
    pub answer: Option<i32>,
    /// How often it took up a cell to work on.
    pub visited: u32,
    /// It was given up before its end.
    pub cut: bool,
}

impl Tape {
    /// The number of the last step.
    pub fn last(&self) -> usize {
        self.reel.steps.len() - 1
    }

    /// The chapters that can be shown complete, each with the step at which it is.
    pub fn chapters(&self) -> impl Iterator<Item = (&Name, usize)> {
        self.reel.chapters.iter().filter_map(|chapter| Some((&chapter.name, chapter.complete?)))
    }

    /// The changes of the steps from `first` to `last`.
    fn changes(&self, first: usize, last: usize) -> &[Change] {
        let before = first.checked_sub(1).map_or(0, |step| self.reel.steps[step].1);
        &self.reel.changes[before as usize..self.reel.steps[last].1 as usize]
    }
}
