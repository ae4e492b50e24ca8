//! A playback whose case and board are in another wasm.

use crate::boundary::{Thrown, case_in, from_js, to_js};
use crate::phrase::Phrase;
use crate::playback::Playback;
use gridlatch_core::Problem;
use gridlatch_words::WordsOf;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Why a case has no algorithms to play back.
#[wasm_bindgen(js_name = whyNoPlayback)]
pub fn why_no_playback(problem: Ts<Problem>) -> Thrown<Ts<Phrase>> {
    to_js(&Phrase::of(&WordsOf(from_js(problem)?).why_no_playback()))
}

#[wasm_bindgen]
impl Playback {
    /// Records an algorithm, by its code, on the case that `draft` has on show.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str, code: u8) -> Thrown<Self> {
        Self::record(case_in(draft)?.puzzle, code)
    }
}
