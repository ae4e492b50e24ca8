//! What a search tells its user.

use crate::run::{Failure, excerpt};
use crate::{Ending, Lack, Sort, Stray, Symptom};
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Trying(Sort),
    Shrinking,
    /// Running a few more inputs, to be surer of naming the mistake.
    Diagnosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub activity: Activity,
    /// Runs judged so far.
    pub runs: usize,
    /// How far the activity has come through its budget. It may well end early.
    pub percent: usize,
    /// The input being run is the worst case of a usual algorithm.
    pub may_take_minutes: bool,
}

/// The inputs that passed before the first failure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many of each sort, in the order tried.
    pub sorts: Vec<(Sort, usize)>,
}

impl Tally {
    pub fn inputs(&self) -> usize {
        self.sorts.iter().map(|(_, count)| count).sum()
    }

    pub fn has_passed(&self, sort: Sort) -> bool {
        self.sorts.iter().any(|&(passed, _)| passed == sort)
    }

    pub(crate) fn add(&mut self, sort: Sort) {
        match self.sorts.last_mut() {
            Some((last, count)) if *last == sort => *count += 1,
            _ => self.sorts.push((sort, 1)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No failure was found, which proves nothing.
    Passed,
    Failed(Box<CounterExample>),
    /// The program did not compile or start, with this error text.
    NotStarted(String),
    /// It failed only where its runner lacked something, with this error text.
    Unsupported(Lack, String),
}

/// How large an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub cases: usize,
    /// The size of the case with the most cells.
    pub largest: Size,
    pub cells: usize,
    pub switches: usize,
}

impl Extent {
    pub fn of<'a>(cases: impl IntoIterator<Item = &'a Puzzle, IntoIter: Clone>) -> Self {
        let cases = cases.into_iter();
        let sizes = || cases.clone().map(Puzzle::size);
        Self {
            cases: sizes().count(),
            largest: sizes().max_by_key(|size| size.cells()).expect("an input has a case"),
            cells: sizes().map(|size| size.cells()).sum(),
            switches: cases.clone().map(|case| case.switches().len()).sum(),
        }
    }

    /// Too small for any program to need much time or room.
    pub fn is_tiny(self) -> bool {
        self.cells + self.switches <= 100
    }

    /// Large enough for a slow algorithm to take seconds, though it is right.
    pub fn is_large(self) -> bool {
        self.cells + self.switches >= 900
    }
}

/// The smallest input found on which the program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CounterExample {
    pub symptom: Symptom,
    pub cases: Vec<Puzzle>,
    /// The index of the case that goes wrong.
    pub culprit: usize,
    pub text: String,
    /// As in its [`Job`](crate::Job).
    pub patience: u32,
    /// One answer a line.
    pub expected: String,
    /// What the program printed, cut short if long.
    pub output: String,
    pub errors: String,
    /// The usual mistake that explains every output seen.
    pub mistake: Option<&'static Algorithm>,
    /// No input at all passed, so this one is probably not special.
    pub fails_everywhere: bool,
    /// Shrinking ran out of budget, or was stopped, with things left to try.
    pub may_shrink_further: bool,
    /// The sort of input on which a search first met the failure.
    pub origin: Option<Sort>,
    /// A time-out in which the answers were right, and came soon after the limit.
    pub is_close_call: bool,
    /// It is the previous counter-example, kept as it was, since the program prints more than answers.
    pub has_debug_prints: bool,
    pub has_crashed: bool,
    /// The first index out of range on this input.
    pub stray: Option<Stray>,
    /// One on another input, if there is none on this.
    pub other_stray: Option<Stray>,
}

impl CounterExample {
    pub(crate) fn new(failure: &Failure) -> Self {
        let Failure { input, run, symptom } = failure;
        let answers: Vec<_> = input.answers.iter().map(i32::to_string).collect();
        Self {
            symptom: *symptom,
            cases: input.cases.clone(),
            culprit: failure.culprit(),
            text: input.text(),
            patience: input.patience(),
            expected: answers.join("\n"),
            output: excerpt(&run.output, answers.len() + 8),
            errors: excerpt(&run.errors, Self::ERROR_LINES),
            mistake: None,
            fails_everywhere: false,
            may_shrink_further: false,
            origin: None,
            is_close_call: failure.is_close_call(),
            has_debug_prints: false,
            has_crashed: run.ending == Ending::Crashed,
            stray: run.stray.clone(),
            other_stray: None,
        }
    }

    /// Whether this is a time-out on an input too small for slowness to explain it.
    pub fn seems_endless(&self) -> bool {
        self.symptom == Symptom::TimeOut && !self.is_close_call && Extent::of(&self.cases).is_tiny()
    }

    pub(crate) const ERROR_LINES: usize = 24;
}
