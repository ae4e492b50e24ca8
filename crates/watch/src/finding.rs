//! The one thing to tell the user about a watched run.

use crate::evidence::Evidence;
use crate::habits::Habits;
use crate::judge::{Difference, Judgement};
use crate::replay::{Cut, Repetition};
use crate::sight::Counting;
use crate::take::Take;
use crate::trial::{Trial, Upshot};
use gridlatch_check::{Ending, Run};
use gridlatch_core::Pos;

/// Where there is any doubt it names no fault, since no verdict is better than a false one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The answer is right, and there is nothing to hold against the program.
    Right,
    Differs(Difference),
    /// The answer is right by luck: the program is wrong on the probe, and its table is wrong here.
    Lucky(Difference),
    /// The tables are right and the answer is not.
    Counting,
    /// Likewise, but its distances are counted in this way of its own.
    OwnCounting(Counting),
    /// Likewise, but no search starts from this prisoner, or from outside.
    Unsearched(Option<Pos>),
    /// Likewise, but the table has no distances to compare.
    CountingOrOrder,
    /// The rows of a table are one object, which the write at this step shows.
    SharedRows(u32),
    /// It crashed at its last step.
    Crash,
    /// It was stopped in this loop.
    Endless(Repetition),
    /// The recording reached a limit.
    Cut(Cut),
    NoTable,
    /// There is a table, but it settles nothing.
    Open,
    /// The page lacks something that it needs.
    Unsupported,
    /// No judge would accept the input.
    Unfair,
    /// It ended before the case on show.
    EndedEarly,
    /// It did not do the same when it was recorded.
    Unsteady,
}

impl Finding {
    /// `plain` is the run on the whole of `trial`.
    pub(crate) fn of(evidence: &Evidence, trial: &Trial, plain: &Run, habits: &Habits) -> Self {
        match Self::of_ending(&evidence.take, trial, plain) {
            Some(Self::Crash) | None if evidence.start.is_none() => Self::EndedEarly,
            Some(finding) => finding,
            None => Self::of_tables(evidence, habits),
        }
    }

    /// Why the tables cannot be compared, if the run did not come to its end.
    fn of_ending(take: &Take, trial: &Trial, plain: &Run) -> Option<Self> {
        let upshot = trial.upshot(plain);
        let was_stopped = matches!(upshot, Upshot::TimeOut | Upshot::TooMuchOutput);
        let is_stopped = take.cut().is_some() || take.run.ending == Ending::Flooded;
        // Of several cases, another may be the one that ended the plain run.
        let is_steady = trial.cases.len() > 1
            || (plain.ending, trial.answer(plain)) == (take.run.ending, take.answer());
        if was_stopped
            && is_stopped
            && let Some(repetition) = take.past.repetition()
        {
            return Some(Self::Endless(repetition));
        }
        match take.cut() {
            Some(cut) => Some(Self::Cut(cut)),
            None if matches!(upshot, Upshot::Unsupported(_)) => Some(Self::Unsupported),
            None if !is_steady => Some(Self::Unsteady),
            None => (take.run.ending == Ending::Crashed || take.run.ending == Ending::Wrecked)
                .then_some(Self::Crash),
        }
    }

    fn of_tables(Evidence { take, reference, course, .. }: &Evidence, habits: &Habits) -> Self {
        let Some(trail) = course.trails.first() else { return Self::NoTable };
        let (is_right, is_guess) = (take.is_right(), habits.sight.tables.is_empty());
        let is_fair = take.trial.objection.is_none();
        if is_right && !(habits.is_known_wrong && is_fair) {
            return Self::Right;
        } else if !is_fair {
            return Self::Unfair;
        } else if trail.table.has_shared_rows
            && !is_right
            && let Some(mark) = trail.marks().next()
        {
            return Self::SharedRows(mark.step);
        }
        let is_sure = !is_guess && !habits.is_misread && take.is_whole();
        match if is_sure { take.judge(reference, course) } else { Judgement::Open } {
            Judgement::Differs(difference) if is_right => Self::Lucky(difference),
            _ if is_right => Self::Right,
            Judgement::Differs(difference) => Self::Differs(difference),
            // What was taken for its answer may be a debug print.
            _ if !take.trial.printout(&take.run).is_certain => Self::Open,
            Judgement::Agrees => {
                let own = trail.table.numbers.distances.filter(|it| !it.is_plain());
                own.map_or(Self::Counting, Self::OwnCounting)
            }
            Judgement::Unsearched(source) => Self::Unsearched(source),
            Judgement::MarksAgree => Self::CountingOrOrder,
            Judgement::Open => Self::Open,
        }
    }

    /// Whether it says where the fault is.
    pub fn is_alarm(&self) -> bool {
        !matches!(
            self,
            Self::Right
                | Self::Cut(_)
                | Self::NoTable
                | Self::Open
                | Self::Unsupported
                | Self::Unfair
                | Self::Unsteady
        )
    }

    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Differs(difference) | Self::Lucky(difference) => Some(difference),
            _ => None,
        }
    }
}
