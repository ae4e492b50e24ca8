//! One recorded run.

use crate::course::Course;
use crate::judge::{Hearing, Judgement};
use crate::reference::Reference;
use crate::replay::{Cut, Past, Recording};
use crate::trial::Trial;
use gridlatch_check::{Ending, Run};
use gridlatch_core::tape::STEP_LIMIT;

/// The most bytes of a recording. A tape has a [limit](STEP_LIMIT) on its steps too.
pub const BYTE_LIMIT: usize = 32 << 20;

pub struct Take {
    /// The cases that it was given, of which the last is watched.
    pub(crate) trial: Trial,
    pub(crate) run: Run,
    pub(crate) past: Past,
}

impl Take {
    pub fn new(trial: Trial, run: Run, recording: Recording) -> Self {
        Self { trial, run, past: Past::new(recording) }
    }

    pub(crate) fn cut(&self) -> Option<Cut> {
        self.past
            .recording
            .glossary
            .cut
            .or((self.past.last() as usize > STEP_LIMIT).then_some(Cut::Steps))
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.run.ending == Ending::Finished && self.cut().is_none()
    }

    pub(crate) fn answer(&self) -> Option<String> {
        self.trial.answer(&self.run)
    }

    pub(crate) fn is_right(&self) -> bool {
        self.answer().as_ref() == self.trial.expected.last()
    }

    pub(crate) fn judge(&self, reference: &Reference, course: &Course) -> Judgement {
        let answer = self.answer().and_then(|it| it.parse().ok());
        Hearing { past: &self.past, reference, course, answer }.judge()
    }
}
