//! What a search tells its user.

use crate::run::{Failure, excerpt};
use crate::{Fault, Sort};
use gridlatch_core::Puzzle;
use gridlatch_core::trace::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Trying(Sort),
    Shrinking,
    /// Running a few more inputs, to be surer of naming the mistake.
    Diagnosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    /// Runs judged so far.
    pub runs: usize,
    /// How far the stage has come through its budget. It may well end early.
    pub percent: usize,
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
}

/// The smallest input found on which the program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CounterExample {
    pub fault: Fault,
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
    pub mistake: Option<Algorithm>,
    /// No input at all passed, so this one is probably not special.
    pub fails_everywhere: bool,
    /// Shrinking ran out of budget, or was stopped, with things left to try.
    pub may_shrink_further: bool,
}

impl CounterExample {
    pub(crate) fn new(failure: &Failure) -> Self {
        let Failure { input, run, fault } = failure;
        let answers: Vec<_> = input.answers.iter().map(u32::to_string).collect();
        Self {
            fault: *fault,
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
        }
    }

    /// Whether this is a time-out on an input too small for slowness to explain it.
    pub fn seems_endless(&self) -> bool {
        const MOST_CELLS_AND_SWITCHES: usize = 100;
        let size = self.cases.iter().map(|case| case.size().cells() + case.switches().len());
        self.fault == Fault::TimeOut && size.sum::<usize>() <= MOST_CELLS_AND_SWITCHES
    }

    pub(crate) const ERROR_LINES: usize = 24;
}
