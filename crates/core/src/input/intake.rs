//! Where every reader hands in its cases.

use super::caveat::Review;
use super::{Aside, Fault, Load, Repair};
use crate::puzzle::check_sides;
use crate::{Answer, Case, LinkView, Problem, Size};

/// Takes cases as they are read.
pub(crate) trait Cases {
    fn add(&mut self, case: Case);

    /// Forgets them all: the text turned out to be something else.
    fn clear(&mut self);
}

impl Cases for Vec<Case> {
    fn add(&mut self, case: Case) {
        self.push(case);
    }

    fn clear(&mut self) {
        *self = Vec::new();
    }
}

/// Keeps nothing, for a reading that is only a trial.
impl Cases for () {
    fn add(&mut self, _: Case) {}

    fn clear(&mut self) {}
}

/// All that a reader finds besides the cases.
pub struct Findings {
    pub problem: Problem,
    /// What had to be mended. Clean text has none.
    pub repairs: Vec<Repair>,
    pub asides: Vec<Aside>,
    /// The sample output that came with the text, one answer a case.
    pub expected: Option<Vec<Answer>>,
    /// The index of the case that a draft has on show.
    pub shown: usize,
    /// How a link asks to be shown.
    pub view: LinkView,
}

impl Findings {
    /// Nothing but the problem.
    pub(crate) fn new(problem: Problem) -> Self {
        let (repairs, asides, view) = Default::default();
        Self { problem, repairs, asides, expected: None, shown: 0, view }
    }
}

pub(crate) struct Intake<'a> {
    cases: &'a mut dyn Cases,
    review: Review,
    load: Load,
}

impl<'a> Intake<'a> {
    pub fn new(cases: &'a mut dyn Cases) -> Self {
        cases.clear();
        Self { cases, review: Review::default(), load: Load::default() }
    }

    /// How many cases have been added.
    pub fn count(&self) -> usize {
        self.review.cases
    }

    /// Makes room for one more map. Call it before setting memory aside.
    pub fn admit_map(&mut self, size: Size) -> Result<(), Fault> {
        check_sides(size)?;
        Ok(self.load.add_map(size)?)
    }

    /// Makes room for more switches. Call it before setting memory aside.
    pub fn admit_switches(&mut self, count: usize) -> Result<(), Fault> {
        Ok(self.load.add_switches(count)?)
    }

    /// Takes a case that is legal but perhaps for its problem's own check, which is made here.
    pub fn add(&mut self, case: Case) -> Result<(), Fault> {
        let puzzle = &case.puzzle;
        (puzzle.rules().check)(puzzle)?;
        if puzzle.is_costly() {
            self.load.add_costly_map()?;
        }
        self.load.add_notes(&case.notes)?;
        debug_assert_eq!(puzzle.check(), Ok(()));
        self.review.add(puzzle);
        self.cases.add(case);
        Ok(())
    }

    pub fn finish(self, problem: Problem) -> Findings {
        Findings { asides: self.review.finish(problem), ..Findings::new(problem) }
    }
}
