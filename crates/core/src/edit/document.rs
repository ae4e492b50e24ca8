//! The cases being edited, with their history.

use super::convert::convert;
use super::history::{Amendment, Contents, Entry, History, Splice};
use super::retype::{inherit_retyped, origins};
use super::{CaseEdit, Edit, NoteEdit, Refusal};
use crate::case::samples;
use crate::input::Load;
use crate::note::Note;
use crate::{Case, Problem, Puzzle};
use std::ops::Range;
use std::rc::Rc;

/// One or more cases, within the limits of an input. Their problem never changes.
#[derive(Debug)]
pub struct Document {
    contents: Contents,
    history: History,
    /// The case on show as an unfinished stroke has left it. It enters the history at its end.
    stroke: Option<Case>,
    /// Labelled cases that were cut out of the judge text, and may be pasted back.
    cut: Vec<Case>,
    /// The note that was last added or typed in, and the version that this made.
    typed_in: Option<(usize, u32)>,
    arrangement: u32,
    version: u32,
}

impl Document {
    /// Opens what the reader has read. Panics if `shown` is not one of the cases.
    pub fn new(cases: Vec<Case>, shown: usize) -> Self {
        assert!(shown < cases.len());
        let contents = Contents { cases, shown };
        let history = History::default();
        Self {
            contents,
            history,
            stroke: None,
            cut: Vec::new(),
            typed_in: None,
            arrangement: 0,
            version: 0,
        }
    }

    /// Without an unfinished stroke.
    pub fn cases(&self) -> &[Case] {
        &self.contents.cases
    }

    /// The index of the case on show.
    pub fn shown(&self) -> usize {
        self.contents.shown
    }

    /// The case on show, with an unfinished stroke.
    pub fn case(&self) -> &Case {
        self.stroke.as_ref().unwrap_or(self.committed())
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &Rc<Puzzle> {
        &self.case().puzzle
    }

    /// Changes whenever a case other than the one on show may have.
    pub fn arrangement(&self) -> u32 {
        self.arrangement
    }

    /// Counts the finished changes. Showing another case is none, nor is an edit without effect.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The first title that any case has.
    pub fn name(&self) -> &str {
        self.cases().iter().map(Case::title).find(|title| !title.is_empty()).unwrap_or_default()
    }

    /// Names the case on show. This is no step of the history, so no undo takes a title away.
    pub fn set_title(&mut self, title: &str) -> Result<(), Refusal> {
        self.end_stroke();
        let case = &mut self.contents.cases[self.contents.shown];
        if case.title != title {
            case.set_title(title)?;
            self.version += 1;
        }
        Ok(())
    }

    /// A new document, with as much of every case as `problem` can hold.
    pub fn copy_as(&self, problem: Problem) -> Result<Self, Refusal> {
        if problem == self.puzzle().problem {
            return Ok(Self::new(self.cases().to_vec(), self.shown()));
        }
        let converted = |case: &Case| convert(&case.puzzle, problem).map(|it| case.redrawn(it));
        let cases = self.cases().iter().map(converted).collect::<Result<Vec<_>, _>>()?;
        self.check_limits(0, cases.len(), &cases)?;
        Ok(Self::new(cases, self.shown()))
    }

    /// Puts a case on show, or the last if there are fewer.
    pub fn show(&mut self, index: usize) {
        self.end_stroke();
        self.typed_in = None;
        self.contents.shown = index.min(self.cases().len() - 1);
    }

    /// Makes an edit, as one undo. The sample output goes, since it was for other cases.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.end_stroke();
        let (shown, count, case) = (self.shown(), self.cases().len(), self.committed());
        let insert = |case| (Splice { at: shown + 1, count: 0, items: vec![case] }, shown + 1);
        let (splice, shown) = match *edit {
            Edit::Case(ref edit) => return self.stroke(edit, true).map(|()| self.end_stroke()),
            Edit::AddCase => insert(Puzzle::cleared(case.puzzle.problem, case.puzzle.size).into()),
            Edit::CopyCase => insert(case.clone()),
            Edit::DeleteCase if count == 1 => return Err(Refusal::LastCase),
            Edit::DeleteCase => {
                (Splice { at: shown, count: 1, items: Vec::new() }, shown.min(count - 2))
            }
        };
        self.check_limits(splice.at, splice.count, &splice.items)?;
        let amendment = Amendment::Cases { splice, kept: Vec::new() };
        self.record(Entry { amendment, shown, expected: None });
        Ok(())
    }

    /// The cases that the judge text holds: where an input has only one, the case on show.
    pub fn judged(&self) -> Range<usize> {
        let shown = self.shown();
        if self.puzzle().rules().has_cases() { 0..self.cases().len() } else { shown..shown + 1 }
    }

    /// Whether `cases` are the judge text over again: most of its cases are among them, unchanged.
    /// Cases that bring titles or notes come from a link or a draft, and are not.
    pub fn is_mostly_in(&self, cases: &[Case]) -> bool {
        let own = &self.cases()[self.judged()];
        let kept = own.iter().filter(|case| cases.iter().any(|it| it.puzzle == case.puzzle));
        kept.count() * 2 > own.len() && !cases.iter().any(Case::is_labelled)
    }

    /// Takes in the judge text after the user has typed in it. Titles, notes and unknown sections
    /// follow their cases.
    ///
    /// Panics if there is no case, or one of another problem.
    pub fn retype(&mut self, mut typed: Vec<Case>) -> Result<(), Refusal> {
        assert!(typed[0].puzzle.problem == self.puzzle().problem);
        self.end_stroke();
        let Range { start, end } = self.judged();
        self.check_limits(start, end - start, &typed)?;
        let old = &self.contents.cases[start..end];
        let origins = origins(old, &typed);
        let is_changed = |&index: &usize| {
            origins[index].is_none_or(|origin| old[origin].puzzle != typed[index].puzzle)
        };
        let changed = (0..typed.len()).find(is_changed);
        let is_in_order = origins.iter().copied().eq((0..old.len()).map(Some));
        // Sample output is compared only if it has an answer for every case.
        let expected = samples(&typed).filter(|_| old.len() == self.cases().len());
        let adds_output = expected.is_some() && expected != samples(self.cases());
        if changed.is_none() && is_in_order && !adds_output {
            return Ok(());
        }

        let shown = self.shown() - start;
        let moved = origins.iter().position(|&origin| origin == Some(shown));
        let shown = start + changed.or(moved).unwrap_or(shown.min(typed.len() - 1));
        for (case, origin) in typed.iter_mut().zip(&origins) {
            if let Some(origin) = origin.map(|origin| &old[origin]) {
                inherit_retyped(case, origin);
            } else if let Some(at) = self.cut.iter().rposition(|it| it.puzzle == case.puzzle) {
                *case = self.cut.remove(at);
            }
        }
        let gone = old.iter().enumerate().filter(|&(index, _)| !origins.contains(&Some(index)));
        self.cut.extend(gone.map(|(_, case)| case).filter(|case| case.is_labelled()).cloned());

        let kept = origins.iter().enumerate().filter_map(|(new, old)| Some((new, (*old)?)));
        let splice = Splice { at: start, count: end - start, items: typed };
        self.record(Entry {
            amendment: Amendment::Cases { splice, kept: kept.collect() },
            shown,
            expected,
        });
        Ok(())
    }

    /// Makes `edit` a part of the stroke under way, which will be one undo. With `afresh` it takes
    /// the place of the earlier parts, as a line does while its end is dragged.
    pub fn stroke(&mut self, edit: &CaseEdit, afresh: bool) -> Result<(), Refusal> {
        let base = if afresh { self.committed() } else { self.case() };
        self.stroke_to(edit.applied_to_case(base)?)
    }

    /// Makes `edit` the whole of the stroke under way.
    pub fn stroke_note(&mut self, edit: NoteEdit) -> Result<(), Refusal> {
        self.stroke_to(edit.applied(self.committed())?)
    }

    /// Gives a note another text. Typing on in a note, or in one just added, is no further undo.
    pub fn type_note(&mut self, index: usize, text: &str) -> Result<(), Refusal> {
        self.end_stroke();
        let Some(note) = self.committed().notes.get(index).filter(|note| note.text != text) else {
            return Ok(());
        };
        self.stroke_note(NoteEdit::Replace(index, Note { text: text.into(), ..note.clone() }))?;
        let goes_on = self.typed_in == Some((index, self.version));
        if let Some(typed) = self.stroke.take_if(|_| goes_on) {
            // The last entry of the history has all the notes as they were before.
            self.contents.cases[self.contents.shown] = typed;
            self.version += 1;
        }
        self.end_stroke();
        self.typed_in = Some((index, self.version));
        Ok(())
    }

    /// Enters the stroke under way, if any, in the history.
    pub fn end_stroke(&mut self) {
        let Some(new) = self.stroke.take() else { return };
        let (old, shown) = (self.committed(), self.shown());
        if !differ(old, &new) {
            return;
        }
        let expected = samples(self.cases()).filter(|_| new.puzzle == old.puzzle);
        let added = Some(old.notes.len()).filter(|&count| count < new.notes.len());
        self.record(Entry { amendment: Amendment::between(shown, old, new), shown, expected });
        self.typed_in = added.map(|index| (index, self.version));
    }

    /// Drops the stroke under way.
    pub fn cancel_stroke(&mut self) {
        self.stroke = None;
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&mut self) {
        self.end_stroke();
        let entry = self.history.undo(&mut self.contents);
        self.version += u32::from(entry.is_some());
        self.arrangement += entry.map_or(0, rearranges);
    }

    /// Makes the change that was last taken back.
    pub fn redo(&mut self) {
        self.end_stroke();
        let entry = self.history.redo(&mut self.contents);
        self.version += u32::from(entry.is_some());
        self.arrangement += entry.map_or(0, rearranges);
    }

    /// Whether there is a change, or a part of a stroke, to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
            || self.stroke.as_ref().is_some_and(|it| differ(it, self.committed()))
    }

    /// Whether there is a change to make again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn committed(&self) -> &Case {
        &self.contents.cases[self.contents.shown]
    }

    fn stroke_to(&mut self, next: Case) -> Result<(), Refusal> {
        self.check_limits(self.shown(), 1, std::slice::from_ref(&next))?;
        self.stroke = Some(next);
        Ok(())
    }

    fn record(&mut self, entry: Entry) {
        self.version += 1;
        self.arrangement += rearranges(&entry);
        self.history.apply(entry, &mut self.contents);
    }

    /// Whether the cases could still be read back with `new` in the place of `count` from `at` on.
    fn check_limits(&self, at: usize, count: usize, new: &[Case]) -> Result<(), Refusal> {
        let mut load = Load::default();
        // Telling whether a map is costly takes a pass over it, which most edits can do without.
        let adds_costly = new.iter().any(|case| case.puzzle.is_costly());
        for cases in [&self.cases()[..at], new, &self.cases()[at + count..]] {
            for Case { puzzle, notes, .. } in cases {
                load.add_notes(notes)?;
                load.add_map(puzzle.size)?;
                load.add_switches(puzzle.switches.len())?;
                if adds_costly && puzzle.is_costly() {
                    load.add_costly_map()?;
                }
            }
        }
        Ok(())
    }
}

/// In anything that a stroke can change.
fn differ(one: &Case, other: &Case) -> bool {
    one.puzzle != other.puzzle || one.notes != other.notes
}

fn rearranges(entry: &Entry) -> u32 {
    matches!(entry.amendment, Amendment::Cases { .. }).into()
}
