//! What only a figure calls.

use crate::boundary::{Thrown, from_js};
use crate::live::editor::Editor;
use crate::live::reading::Reading;
use crate::objection::Objection;
use gridlatch_words::{Say, Voice, WordsOf};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Reading {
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
}
