//! The explanation of one cell.

use crate::boundary::{Thrown, from_js, to_js};
use crate::live::board::Board;
use crate::live::editor::Editor;
use gridlatch_core::ask::{self, Reason};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{Pos, Puzzle};
use gridlatch_words::{Say, Voice};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Explanation {
    puzzle: Rc<Puzzle>,
    overlay: Rc<Overlay>,
    reasons: Vec<(Reason, Option<u8>)>,
}

#[derive(Serialize, Tsify)]
pub struct ReasonEntry {
    text: String,
    /// The number of its pin on the map.
    pin: Option<u8>,
}

#[wasm_bindgen]
impl Editor {
    /// Explains a cell of the case on show; nothing off the map.
    pub fn ask(&self, cell: Ts<Pos>) -> Thrown<Option<Explanation>> {
        let puzzle = self.puzzle();
        let explanation = ask::ask(&puzzle, from_js(cell)?);
        Ok(explanation.map(|it| Explanation {
            puzzle,
            overlay: Rc::new(it.overlay),
            reasons: it.reasons,
        }))
    }
}

#[wasm_bindgen]
impl Explanation {
    pub fn reasons(&self, voice: Ts<Voice>) -> Thrown<Vec<Ts<ReasonEntry>>> {
        let voice: Voice = from_js(voice)?;
        let entry = |&(reason, pin): &(Reason, _)| ReasonEntry { text: reason.say(voice), pin };
        self.reasons.iter().map(|reason| to_js(&entry(reason))).collect()
    }

    #[wasm_bindgen(js_name = showOn)]
    pub fn show_on(&self, board: &mut Board) {
        board.show(Rc::clone(&self.puzzle), Rc::clone(&self.overlay));
    }
}
