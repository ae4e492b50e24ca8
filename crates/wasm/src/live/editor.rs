//! A document, and the solution of its case on show.

use crate::boundary::{Thrown, from_js, to_js};
use crate::live::board::Board;
use crate::live::reading::Reading;
use crate::live::solver::Solver;
use crate::objection::Objection;
use gridlatch_core::edit::{Document, Edit};
use gridlatch_core::formats::link;
use gridlatch_core::note::numbered;
use gridlatch_core::overlay::Overlay;
use gridlatch_core::summary::Summary;
use gridlatch_core::{Answer, LinkView, OverBudget, Problem, Puzzle, Size};
use gridlatch_words::{NoteInWords, Say, Voice};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A new editor solves its case at once if that takes no more moments than this.
const FIRST_MOMENTS: usize = 40;

#[wasm_bindgen]
pub struct Editor {
    pub(crate) document: Document,
    /// The case on show, as boards and tapes share it.
    puzzle: Rc<Puzzle>,
    /// It may lag behind `puzzle`: on a large map the page solves when the hand rests.
    pub(crate) solved: Option<Shown>,
    revision: u32,
}

/// What the page shows of a solution.
pub(crate) struct Shown {
    puzzle: Rc<Puzzle>,
    answer: Result<Answer, OverBudget>,
    pub(crate) summary: Summary,
    overlay: Rc<Overlay>,
}

/// The small facts about a document and its case on show.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    kind: Problem,
    size: Size,
    title: String,
    /// The document's, whichever case is on show.
    name: String,
    held: String,
    switches: usize,
    notes: usize,
    shown: usize,
    cases: usize,
    /// Changes whenever a case other than the one on show may have.
    arrangement: u32,
    can_undo: bool,
    can_redo: bool,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(reading: Reading) -> Self {
        let Reading(reading) = reading;
        Self::of(Document::new(reading.cases, reading.findings.shown))
    }

    /// Counts the changes of the case on show, other than those of its title.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn facts(&self) -> Thrown<Ts<Facts>> {
        let Self { document, puzzle, .. } = self;
        to_js(&Facts {
            kind: puzzle.problem(),
            size: puzzle.size(),
            title: document.case().title().into(),
            name: document.name().into(),
            held: puzzle.held().iter().map(char::from).collect(),
            switches: puzzle.switches().len(),
            notes: document.case().notes().len(),
            shown: document.shown(),
            cases: document.cases().len(),
            arrangement: document.arrangement(),
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
        })
    }

    pub fn apply(&mut self, edit: Ts<Edit>) -> Thrown {
        let edit = from_js(edit)?;
        self.change(|document| document.apply(&edit)).map_err(Objection::refused)
    }

    /// The code of a link to the case on show.
    pub fn link(&self, view: Ts<LinkView>) -> Thrown<String> {
        Ok(link::code_of(self.document.case(), from_js(view)?))
    }
}

/// Answers, as `gridlatch solve` prints them.
#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.solved.as_ref().is_some_and(|it| Rc::ptr_eq(&it.puzzle, &self.puzzle))
    }

    /// For the case on show.
    pub fn solver(&self) -> Solver {
        Solver::new(self.puzzle())
    }

    /// Takes over what a solver has found. If that is nothing yet, it has no solution to show.
    pub fn adopt(&mut self, solver: &Solver) {
        let puzzle = &solver.puzzle;
        self.solved = solver.solution.as_ref().map(|solution| Shown {
            puzzle: Rc::clone(puzzle),
            answer: solution.answer(),
            summary: solution.summary(puzzle),
            overlay: Rc::new(solution.overlay(puzzle)),
        });
    }

    /// As last solved. Nothing if the search was given up.
    pub fn answer(&self) -> Option<String> {
        Some(self.puzzle.problem().printed(self.solved.as_ref()?.answer.ok()?))
    }

    /// Whether that is no number, since the puzzle cannot be done.
    #[wasm_bindgen(js_name = isImpossible)]
    pub fn is_impossible(&self) -> bool {
        self.solved.as_ref().is_some_and(|it| it.answer == Ok(None))
    }

    /// The answer in a sentence, as last solved.
    pub fn summary(&self, voice: Ts<Voice>) -> Thrown<Option<String>> {
        let voice: Voice = from_js(voice)?;
        Ok(self.solved.as_ref().map(|it| it.summary.say(voice)))
    }

    /// Each note of the case on show, in words.
    #[wasm_bindgen(js_name = describeNotes)]
    pub fn describe_notes(&self, voice: Ts<Voice>) -> Thrown<Vec<String>> {
        let (voice, notes): (Voice, _) = (from_js(voice)?, self.document.case().notes());
        Ok(numbered(notes).map(|(note, number)| NoteInWords(note, number).say(voice)).collect())
    }

    #[wasm_bindgen(js_name = showNotesOn)]
    pub fn show_notes_on(&self, board: &mut Board) {
        board.notes = Rc::clone(self.document.case().notes());
    }

    /// Puts the case on show on `board`, under its solution or bare.
    #[wasm_bindgen(js_name = showOn)]
    pub fn show_on(&self, board: &mut Board, with_solution: bool) {
        let shape = |puzzle: &Puzzle| (puzzle.problem(), puzzle.size());
        match &self.solved {
            Some(solved) if with_solution && shape(&solved.puzzle) == shape(&self.puzzle) => {
                board.show(self.puzzle(), Rc::clone(&solved.overlay));
            }
            _ => board.show(self.puzzle(), Overlay::empty(self.puzzle.size())),
        }
    }
}

impl Editor {
    pub(crate) fn of(document: Document) -> Self {
        let puzzle = Rc::clone(document.puzzle());
        let mut editor = Self { solved: None, document, puzzle, revision: 0 };
        let mut solver = editor.solver();
        (0..FIRST_MOMENTS).any(|_| solver.advance());
        editor.adopt(&solver);
        editor
    }

    pub(crate) fn puzzle(&self) -> Rc<Puzzle> {
        Rc::clone(&self.puzzle)
    }

    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let outcome = change(&mut self.document);
        self.follow_document();
        outcome
    }

    /// An equal puzzle is not taken over, so that it still counts as solved.
    fn follow_document(&mut self) {
        if self.puzzle != *self.document.puzzle() {
            self.revision += 1;
            self.puzzle = Rc::clone(self.document.puzzle());
        }
    }
}
