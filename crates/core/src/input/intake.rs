//! Where every reader hands in its cases. The limits on a whole input are kept here.

use super::remark::Remarks;
use super::{Fault, Remark, prisoners};
use crate::puzzle::{check_prisoners, check_sides};
use crate::{Answer, Invalid, Kind, Puzzle, Repair, Size, View, limits};

/// Takes cases as they are read.
pub(crate) trait Cases {
    fn add(&mut self, puzzle: Puzzle);

    /// Forgets them all: the text turned out to be something else.
    fn clear(&mut self);
}

impl Cases for Vec<Puzzle> {
    fn add(&mut self, puzzle: Puzzle) {
        self.push(puzzle);
    }

    fn clear(&mut self) {
        *self = Vec::new();
    }
}

/// Keeps nothing, for a reading that is only a trial.
impl Cases for () {
    fn add(&mut self, _: Puzzle) {}

    fn clear(&mut self) {}
}

/// All that a reader finds besides the cases.
pub(crate) struct Findings {
    pub kind: Kind,
    pub repairs: Vec<Repair>,
    pub remarks: Vec<Remark>,
    pub expected: Option<Vec<Answer>>,
    pub shown: usize,
    pub view: View,
}

pub(crate) struct Intake<'a> {
    cases: &'a mut dyn Cases,
    remarks: Remarks,
    count: usize,
    cells: usize,
    switches: usize,
    crowded_maps: usize,
}

impl<'a> Intake<'a> {
    pub fn new(cases: &'a mut dyn Cases) -> Self {
        cases.clear();
        let remarks = Remarks::default();
        Self { cases, remarks, count: 0, cells: 0, switches: 0, crowded_maps: 0 }
    }

    /// How many cases have been added.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Makes room for one more map. Call it before setting memory aside.
    pub fn admit_map(&mut self, size: Size) -> Result<(), Fault> {
        check_sides(size)?;
        self.cells += size.cells();
        if self.count == limits::CASES {
            Err(Fault::CaseCount)
        } else if self.cells > limits::CELLS {
            Err(Fault::TooManyCells)
        } else {
            Ok(())
        }
    }

    /// Makes room for more switches. Call it before setting memory aside.
    pub fn admit_switches(&mut self, count: usize) -> Result<(), Fault> {
        self.switches = self.switches.saturating_add(count);
        if self.switches > limits::SWITCHES { Err(Invalid::TooManySwitches.into()) } else { Ok(()) }
    }

    /// Takes a puzzle that is legal but perhaps for its prisoners, which are counted here.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), Fault> {
        let prisoners = prisoners(&puzzle);
        check_prisoners(prisoners, puzzle.size)?;
        self.crowded_maps += usize::from(prisoners > limits::JUDGE_PRISONERS);
        if self.crowded_maps > limits::CROWDED_MAPS {
            return Err(Fault::TooManyCrowdedMaps);
        }
        debug_assert_eq!(puzzle.clone().checked().err(), None);
        self.remarks.note(self.count, &puzzle, prisoners);
        self.count += 1;
        self.cases.add(puzzle);
        Ok(())
    }

    pub fn finish(self, kind: Kind) -> Findings {
        let remarks = self.remarks.finish(kind, self.count);
        let view = View::default();
        Findings { kind, repairs: Vec::new(), remarks, expected: None, shown: 0, view }
    }
}
