//! What only a figure calls.

use crate::algorithm::AlgorithmEntry;
use crate::boundary::{Thrown, from_js, to_js};
use crate::live::board::Board;
use crate::live::editor::Editor;
use crate::live::reading::Reading;
use crate::objection::Objection;
use crate::playback::Playback;
use gridlatch_core::trace::Algorithm;
use gridlatch_words::{Say, Voice, WordsOf};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Reading {
    /// Whether this wasm has its problem. If not, no editor may take it.
    #[wasm_bindgen(js_name = isSolvable)]
    pub fn is_solvable(&self) -> bool {
        self.0.findings.problem.is_linked()
    }

    /// Names the case that will be on show.
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) -> Thrown {
        let case = &mut self.0.cases[self.0.findings.shown];
        case.set_title(title).map_err(|flaw| Objection::refused(flaw.into()))
    }
}

#[wasm_bindgen]
impl Editor {
    /// What the puzzle asks, to stand in for a hidden answer.
    pub fn question(&self, voice: Ts<Voice>) -> Thrown<String> {
        Ok(WordsOf(self.puzzle().problem()).question().say(from_js::<Voice>(voice)?))
    }

    /// The algorithms that run on the case on show: the best first, the mistakes last.
    pub fn algorithms(&self) -> Thrown<Vec<Ts<AlgorithmEntry>>> {
        Algorithm::all_for(&self.puzzle()).iter().map(|it| to_js(&AlgorithmEntry::of(it))).collect()
    }

    /// Records one of those, by its code.
    pub fn playback(&self, code: u8) -> Thrown<Playback> {
        Playback::record(self.puzzle(), code)
    }
}

#[wasm_bindgen]
impl Playback {
    /// Puts a step, or one slice of it, on `board`.
    /// The last one also shows the cells that differ in a comparison.
    #[wasm_bindgen(js_name = showOn)]
    pub fn show_on(&mut self, board: &mut Board, step: usize, slice: Option<usize>) {
        board.show(Rc::clone(&self.playhead.tape().puzzle), self.overlay_at(step, slice));
    }
}
