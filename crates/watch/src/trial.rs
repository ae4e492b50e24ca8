//! One input that a program is run on, and what its plain run came to.

use gridlatch_check::{Ending, Extent, Lack, Printout, Run};
use gridlatch_core::Puzzle;
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_core::input::{Aside, asides};
use std::rc::Rc;

#[derive(Clone)]
pub struct Trial {
    pub(crate) cases: Vec<Rc<Puzzle>>,
    /// The index of the case on show, which is the one that is watched.
    pub shown: usize,
    /// For each case, as it is printed. `?` where that would take too long to find.
    pub expected: Vec<String>,
    /// Why no judge would give a program this input, so that a right one may fail on it.
    pub objection: Option<Aside>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Upshot {
    Right,
    /// The index of the first case whose answer is wrong or missing.
    Wrong(usize),
    Crash,
    /// An index was out of range, and then the answers were right or it crashed.
    OutOfRange,
    TooMuchMemory,
    TimeOut,
    /// A time-out on an input so large that a right program might have one here, and not on a judge.
    Slow,
    TooMuchOutput,
    NotStarted,
    Unsupported(Lack),
}

impl Trial {
    /// Panics if there is no case at `shown`.
    pub fn new(cases: Vec<Rc<Puzzle>>, shown: usize) -> Self {
        assert!(shown < cases.len());
        let objection = asides(cases.iter().map(|it| &**it)).first().copied();
        let expected = cases.iter().map(|case| {
            let answer = match objection {
                None => Some(case.answer()),
                Some(_) => case.solving().finish_soon().map(|it| it.answer()),
            };
            answer.and_then(Result::ok).map_or("?".into(), |it| case.problem().printed(it))
        });
        Self { expected: expected.collect(), cases, shown, objection }
    }

    pub fn puzzle(&self) -> &Rc<Puzzle> {
        &self.cases[self.shown]
    }

    pub fn text(&self) -> String {
        write_puzzles(self.cases.iter().map(|it| &**it))
    }

    /// The case on show as an input of its own, or as the last of one that has those before it.
    pub fn part(&self, has_earlier_cases: bool) -> Self {
        let part = if has_earlier_cases { 0 } else { self.shown }..=self.shown;
        let (cases, expected) = (self.cases[part.clone()].to_vec(), self.expected[part].to_vec());
        Self { shown: cases.len() - 1, cases, expected, objection: self.objection }
    }

    pub fn printout(&self, run: &Run) -> Printout {
        Printout::new(run, &self.expected)
    }

    /// What `run` printed for the case on show.
    pub fn answer(&self, run: &Run) -> Option<String> {
        self.printout(run).answers.into_iter().nth(self.shown)
    }

    /// Whether the case on show fares differently alone, as it does if something is left over from the
    /// cases before it.
    pub fn needs_earlier_cases(&self, whole: &Run, alone: &Run) -> bool {
        self.shown > 0 && self.answer(whole) != self.part(false).answer(alone)
    }

    fn extent(&self) -> Extent {
        Extent::of(self.cases.iter().map(|it| &**it))
    }

    pub fn upshot(&self, run: &Run) -> Upshot {
        let answers = self.printout(run).answers;
        let wrong = (0..self.cases.len()).find(|&it| answers.get(it) != Some(&self.expected[it]));
        // No tiny input needs much room.
        let is_tiny = || self.extent().is_tiny();
        match (run.ending, run.lack.clone().filter(|it| *it != Lack::Room || !is_tiny())) {
            (Ending::Finished, _) if wrong.is_none() && run.stray.is_some() => Upshot::OutOfRange,
            (Ending::Finished, _) if wrong.is_none() => Upshot::Right,
            (_, Some(lack)) => Upshot::Unsupported(lack),
            (Ending::Finished, _) => Upshot::Wrong(wrong.unwrap_or(0)),
            (Ending::Crashed, _) if run.stray.is_some() => Upshot::OutOfRange,
            (Ending::Crashed | Ending::Wrecked, _) => Upshot::Crash,
            (Ending::OutOfMemory, _) => Upshot::TooMuchMemory,
            (Ending::TimedOut, _) if self.extent().is_large() => Upshot::Slow,
            (Ending::TimedOut, _) => Upshot::TimeOut,
            (Ending::Flooded, _) => Upshot::TooMuchOutput,
            (Ending::NotStarted, _) => Upshot::NotStarted,
        }
    }
}
