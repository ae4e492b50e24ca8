//! A document, and the solution of its case on show.

use crate::board::Board;
use crate::boundary::{Phrase, Problem, Thrown, from_js, to_js};
use crate::reading::Reading;
use gridlatch_core::edit::{CaseEdit, Document, Edit};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::summary::Verdict;
use gridlatch_core::{Answer, Kind, Pos, Puzzle, Size, View, draft, link, remarks, solve};
use gridlatch_words::{Say, Voice};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Editor {
    document: Document,
    /// The case on show, as boards and traces share it.
    puzzle: Rc<Puzzle>,
    /// It may lag behind `puzzle`: on a large map the page solves when the hand rests.
    solved: Solved,
    revision: u32,
}

struct Solved {
    puzzle: Rc<Puzzle>,
    answer: Answer,
    verdict: Verdict,
    overlay: Rc<Overlay>,
}

impl Solved {
    fn new(puzzle: &Rc<Puzzle>) -> Self {
        let solution = solve(puzzle);
        Self {
            puzzle: Rc::clone(puzzle),
            answer: solution.answer(),
            verdict: Verdict::new(puzzle, &solution),
            overlay: Rc::new(solution.overlay(puzzle)),
        }
    }
}

/// The small facts about a document and its case on show.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    kind: Kind,
    size: Size,
    title: String,
    held: String,
    switches: usize,
    has_keys: bool,
    has_switches: bool,
    shown: usize,
    cases: usize,
    /// Changes whenever a case other than the one on show may have.
    arrangement: u32,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Serialize, Tsify)]
pub struct Wire {
    index: usize,
    to: Pos,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(reading: Reading) -> Self {
        let Reading(input) = reading;
        let document = Document::new(input.cases, input.shown, input.expected);
        let puzzle = Rc::new(document.puzzle().clone());
        Self { solved: Solved::new(&puzzle), document, puzzle, revision: 0 }
    }

    /// Counts the changes of the case on show, other than those of its title.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn facts(&self) -> Thrown<Ts<Facts>> {
        let Self { document, puzzle, .. } = self;
        to_js(&Facts {
            kind: puzzle.kind(),
            size: puzzle.size(),
            title: puzzle.title().into(),
            held: puzzle.held().iter().map(char::from).collect(),
            switches: puzzle.switches().len(),
            has_keys: puzzle.kind().has_keys(),
            has_switches: puzzle.kind().has_switches(),
            shown: document.shown(),
            cases: document.cases().len(),
            arrangement: document.arrangement(),
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
        })
    }

    /// The switches in a room, up to `most` of them.
    #[wasm_bindgen(js_name = switchesAt)]
    pub fn switches_at(&self, room: Ts<Pos>, most: usize) -> Thrown<Vec<Ts<Wire>>> {
        let room = from_js(room)?;
        let here = self.puzzle.switches().iter().enumerate().filter(|(_, it)| it.from == room);
        here.take(most).map(|(index, switch)| to_js(&Wire { index, to: switch.to })).collect()
    }

    /// What a judge would not accept.
    pub fn remarks(&self) -> Thrown<Vec<Ts<Phrase>>> {
        remarks(self.judged_cases()).iter().map(|remark| to_js(&Phrase::of(remark))).collect()
    }
}

/// Changes.
#[wasm_bindgen]
impl Editor {
    pub fn apply(&mut self, edit: Ts<Edit>) -> Thrown {
        let edit = from_js(edit)?;
        self.change(|document| document.apply(&edit)).map_err(Problem::refused)
    }

    #[wasm_bindgen(js_name = applyAsMixed)]
    pub fn apply_as_mixed(&mut self, edit: Ts<CaseEdit>) -> Thrown {
        let edit = from_js(edit)?;
        self.change(|document| document.apply_as_mixed(&edit)).map_err(Problem::refused)
    }

    pub fn stroke(&mut self, edit: Ts<CaseEdit>, afresh: bool) -> Thrown {
        let edit = from_js(edit)?;
        self.change(|document| document.stroke(&edit, afresh)).map_err(Problem::refused)
    }

    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&mut self) {
        self.change(Document::end_stroke);
    }

    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) {
        self.change(Document::cancel_stroke);
    }

    pub fn replace(&mut self, reading: Reading) {
        let Reading(input) = reading;
        self.change(|document| document.replace(input.cases, input.shown, input.expected));
    }

    pub fn retype(&mut self, reading: Reading) -> Thrown {
        let Reading(input) = reading;
        self.change(|document| document.retype(input.cases, input.expected))
            .map_err(Problem::refused)
    }

    pub fn undo(&mut self) {
        self.change(Document::undo);
    }

    pub fn redo(&mut self) {
        self.change(Document::redo);
    }

    #[wasm_bindgen(js_name = showCase)]
    pub fn show_case(&mut self, index: usize) {
        self.change(|document| document.show(index));
    }
}

/// Answers, as `gridlatch solve` prints them.
#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        Rc::ptr_eq(&self.solved.puzzle, &self.puzzle)
    }

    pub fn solve(&mut self) {
        if !self.is_solved() {
            self.solved = Solved::new(&self.puzzle);
        }
    }

    /// As last solved.
    pub fn answer(&self) -> String {
        printed(self.solved.answer)
    }

    /// The answer in a sentence, as last solved.
    pub fn verdict(&self, voice: Ts<Voice>) -> Thrown<String> {
        Ok(self.solved.verdict.say(from_js::<Voice>(voice)?))
    }

    #[wasm_bindgen(js_name = answerOf)]
    pub fn answer_of(&self, case: usize) -> Option<String> {
        self.document.cases().get(case).map(gridlatch_core::answer).map(printed)
    }

    /// The sample output that was pasted with the cases; empty if there is none.
    pub fn expected(&self) -> Vec<String> {
        self.document.expected().unwrap_or_default().iter().copied().map(printed).collect()
    }

    /// Puts the case on show on `board`, under its solution or bare.
    #[wasm_bindgen(js_name = showOn)]
    pub fn show_on(&self, board: &mut Board, with_solution: bool) {
        let shape = |puzzle: &Puzzle| (puzzle.kind(), puzzle.size());
        if with_solution && shape(&self.solved.puzzle) == shape(&self.puzzle) {
            board.show(self.puzzle(), Rc::clone(&self.solved.overlay));
        } else {
            board.show(self.puzzle(), Overlay::empty(self.puzzle.size()));
        }
    }
}

/// The document as text.
#[wasm_bindgen]
impl Editor {
    /// The clean judge text.
    pub fn text(&self) -> String {
        gridlatch_core::write(self.judged_cases())
    }

    /// The judge text of the case on show alone.
    #[wasm_bindgen(js_name = caseText)]
    pub fn case_text(&self) -> String {
        gridlatch_core::write(std::slice::from_ref(&self.puzzle))
    }

    /// The length of the judge text is at least this, which is known without writing it.
    #[wasm_bindgen(js_name = leastTextLength)]
    pub fn least_text_length(&self) -> usize {
        let of_case = |case: &Puzzle| {
            let map = if case.kind() == Kind::Lights { 0 } else { case.size().cells() };
            map + "1 1 1 1\n".len() * case.switches().len()
        };
        self.judged_cases().iter().map(of_case).sum()
    }

    /// With a title that is still being typed.
    pub fn draft(&self) -> String {
        let document = &self.document;
        draft::write(&document.cases_with_stroke(), document.shown(), document.expected())
    }

    /// The code of a link to the case on show.
    pub fn link(&self, view: Ts<View>) -> Thrown<String> {
        Ok(link::encode(&self.puzzle, &from_js(view)?))
    }
}

impl Editor {
    pub(crate) fn puzzle(&self) -> Rc<Puzzle> {
        Rc::clone(&self.puzzle)
    }

    /// A judge's input for Lights holds one case.
    fn judged_cases(&self) -> &[Puzzle] {
        let (cases, shown) = (self.document.cases(), self.document.shown());
        if self.puzzle.kind() == Kind::Lights { &cases[shown..=shown] } else { cases }
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let outcome = change(&mut self.document);
        self.follow_document();
        outcome
    }

    fn follow_document(&mut self) {
        if *self.puzzle != *self.document.puzzle() {
            self.revision += u32::from(!self.puzzle.has_map_of(self.document.puzzle()));
            self.puzzle = Rc::new(self.document.puzzle().clone());
        }
    }
}

fn printed(answer: Answer) -> String {
    answer.map_or("impossible".into(), |number| number.to_string())
}
