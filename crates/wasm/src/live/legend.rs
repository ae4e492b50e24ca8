//! The signs that a board shows.

use crate::boundary::{Thrown, to_js};
use crate::live::board::Board;
use crate::phrase::Phrase;
use gridlatch_core::legend::{Sign, Stage, legend};
use gridlatch_words::SignAt;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct LegendEntry {
    sign: Sign,
    name: Phrase,
}

#[wasm_bindgen]
impl Board {
    pub fn legend(&self) -> Thrown<Vec<Ts<LegendEntry>>> {
        let signs = legend(&self.puzzle, &self.overlay).into_iter();
        let name = |sign| Phrase::of(&SignAt(sign, Stage::of(&self.overlay)));
        signs.map(|sign| to_js(&LegendEntry { sign, name: name(sign) })).collect()
    }
}
