//! The cases being edited, with their history.

use super::convert::convert;
use super::history::{Change, Contents, History, Splice, Step};
use super::{CaseEdit, Edit, Refusal};
use crate::{Answer, Invalid, Kind, Puzzle, Tile, limits};
use std::borrow::Cow;

/// One or more cases of one kind, within the limits of an input.
#[derive(Debug)]
pub struct Document {
    contents: Contents,
    history: History,
    /// The case on show as an unfinished stroke has left it. It enters the history at its end.
    stroke: Option<Puzzle>,
    arrangement: u32,
}

impl Document {
    /// Opens what the reader has read. Panics if `shown` is not one of the cases.
    pub fn new(cases: Vec<Puzzle>, shown: usize, expected: Option<Vec<Answer>>) -> Self {
        assert!(shown < cases.len());
        let contents = Contents { cases, shown, expected };
        Self { contents, history: History::default(), stroke: None, arrangement: 0 }
    }

    /// Without an unfinished stroke.
    pub fn cases(&self) -> &[Puzzle] {
        &self.contents.cases
    }

    pub fn cases_with_stroke(&self) -> Cow<'_, [Puzzle]> {
        let mut cases = Cow::from(self.cases());
        if let Some(stroke) = &self.stroke {
            cases.to_mut()[self.shown()].clone_from(stroke);
        }
        cases
    }

    pub fn shown(&self) -> usize {
        self.contents.shown
    }

    /// The case on show, with an unfinished stroke.
    pub fn puzzle(&self) -> &Puzzle {
        self.stroke.as_ref().unwrap_or(self.committed())
    }

    /// The sample output that came with the cases, until an edit makes them other cases.
    pub fn expected(&self) -> Option<&[Answer]> {
        self.contents.expected.as_deref()
    }

    /// Changes whenever a case other than the one on show may have.
    pub fn arrangement(&self) -> u32 {
        self.arrangement
    }

    pub fn show(&mut self, index: usize) {
        self.end_stroke();
        self.contents.shown = index.min(self.cases().len() - 1);
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.end_stroke();
        let (shown, count, puzzle) = (self.shown(), self.cases().len(), self.committed());
        let insert = |case| (Splice { at: shown + 1, count: 0, items: vec![case] }, shown + 1);
        let (splice, shown) = match *edit {
            Edit::Case(ref edit) => return self.stroke(edit, true).map(|()| self.end_stroke()),
            Edit::Convert(kind) if kind == puzzle.kind => return Ok(()),
            Edit::Convert(kind) => {
                let items = self.cases().iter().map(|case| convert(case, kind));
                (Splice { at: 0, count, items: items.collect::<Result<_, _>>()? }, shown)
            }
            Edit::AddCase => insert(Puzzle::blank(puzzle.kind, puzzle.size)?),
            Edit::CopyCase => insert(puzzle.clone()),
            Edit::DeleteCase if count == 1 => return Err(Refusal::LastCase),
            Edit::DeleteCase => {
                (Splice { at: shown, count: 1, items: Vec::new() }, shown.min(count - 2))
            }
        };
        self.check_limits(splice.at, splice.count, &splice.items)?;
        self.record(Step { change: Change::Cases(splice), shown, expected: None });
        Ok(())
    }

    /// Converts to Mixed and makes `edit`, or does neither.
    pub fn apply_as_mixed(&mut self, edit: &CaseEdit) -> Result<(), Refusal> {
        self.end_stroke();
        let cases = self.cases().iter().map(|case| convert(case, Kind::Mixed));
        let mut cases = cases.collect::<Result<Vec<_>, _>>()?;
        cases[self.shown()] = edit.applied(&cases[self.shown()])?;
        self.check_limits(0, cases.len(), &cases)?;
        self.replace(cases, self.shown(), None);
        Ok(())
    }

    /// Puts what the reader has read in the place of every case, as one step.
    pub fn replace(&mut self, cases: Vec<Puzzle>, shown: usize, expected: Option<Vec<Answer>>) {
        assert!(shown < cases.len());
        self.end_stroke();
        if cases != self.cases() || expected.as_deref() != self.expected() {
            let splice = Splice { at: 0, count: self.cases().len(), items: cases };
            self.record(Step { change: Change::Cases(splice), shown, expected });
        }
    }

    /// Takes in the judge text after the user has typed in it. That text has no titles, and of
    /// Lights only the case on show, so the titles and the other cases stay.
    pub fn retype(
        &mut self,
        mut typed: Vec<Puzzle>,
        expected: Option<Vec<Answer>>,
    ) -> Result<(), Refusal> {
        self.end_stroke();
        let (cases, shown) = (self.cases(), self.shown());
        let is_lights = |cases: &[Puzzle]| cases[0].kind == Kind::Lights;
        let retyped =
            if is_lights(cases) && is_lights(&typed) { shown..shown + 1 } else { 0..cases.len() };
        for (new, old) in typed.iter_mut().zip(&cases[retyped.clone()]) {
            if new.title.is_empty() {
                new.title.clone_from(&old.title);
            }
        }
        self.check_limits(retyped.start, retyped.len(), &typed)?;
        let all = [&cases[..retyped.start], &typed, &cases[retyped.end..]].concat();
        let changed = all.iter().zip(cases).position(|(new, old)| new != old);
        let shown = changed.unwrap_or(shown).min(all.len() - 1);
        self.replace(all, shown, expected);
        Ok(())
    }

    /// Makes `edit` a part of the stroke under way, which will be one undo. With `afresh` it takes
    /// the place of the earlier parts, as a line does while its end is dragged.
    pub fn stroke(&mut self, edit: &CaseEdit, afresh: bool) -> Result<(), Refusal> {
        let next = edit.applied(if afresh { self.committed() } else { self.puzzle() })?;
        self.check_limits(self.shown(), 1, std::slice::from_ref(&next))?;
        self.stroke = Some(next);
        Ok(())
    }

    pub fn end_stroke(&mut self) {
        let Some(new) = self.stroke.take() else { return };
        let (old, shown) = (self.committed(), self.shown());
        if new != *old {
            let expected = self.contents.expected.clone().filter(|_| new.title != old.title);
            self.record(Step { change: Change::between(shown, old, new), shown, expected });
        }
    }

    pub fn cancel_stroke(&mut self) {
        self.stroke = None;
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        let step = self.history.undo(&mut self.contents);
        self.arrangement += step.map_or(0, rearranges);
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        let step = self.history.redo(&mut self.contents);
        self.arrangement += step.map_or(0, rearranges);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.stroke.as_ref().is_some_and(|it| it != self.committed())
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn committed(&self) -> &Puzzle {
        &self.contents.cases[self.contents.shown]
    }

    fn record(&mut self, step: Step) {
        self.arrangement += rearranges(&step);
        self.history.apply(step, &mut self.contents);
    }

    /// Whether the cases could still be read back with `new` in the place of `count` from `at` on.
    fn check_limits(&self, at: usize, count: usize, new: &[Puzzle]) -> Result<(), Refusal> {
        let cases = || self.cases()[..at].iter().chain(new).chain(&self.cases()[at + count..]);
        let is_crowded = |case: &&Puzzle| {
            case.kind == Kind::Jailbreak
                && case.find(Tile::PRISONER).count() > limits::JUDGE_PRISONERS
        };
        if cases().count() > limits::CASES {
            Err(Refusal::TooManyCases)
        } else if cases().map(|case| case.size.cells()).sum::<usize>() > limits::CELLS {
            Err(Refusal::TooManyCells)
        } else if cases().map(|case| case.switches.len()).sum::<usize>() > limits::SWITCHES {
            Err(Invalid::TooManySwitches.into())
        } else if new.iter().any(|case| is_crowded(&case))
            && cases().filter(is_crowded).count() > limits::CROWDED_MAPS
        {
            Err(Refusal::TooManyCrowdedMaps)
        } else {
            Ok(())
        }
    }
}

fn rearranges(step: &Step) -> u32 {
    matches!(step.change, Change::Cases(_)).into()
}
