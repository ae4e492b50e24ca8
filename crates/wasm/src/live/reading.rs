//! Text, links and drafts on their way into an editor.

use crate::boundary::{Objection, Thrown, from_js, to_js};
use gridlatch_core::formats::{self, read_cases, read_unwrapped};
use gridlatch_core::{Problem, View};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What was read. An editor takes it, and thereby frees it.
#[wasm_bindgen]
pub struct Reading(pub(crate) formats::Reading);

#[wasm_bindgen]
impl Reading {
    /// Reads judge text, pasted text, links or a draft.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, kind: Option<Ts<Problem>>) -> Thrown<Self> {
        let read = if cfg!(feature = "page") { read_cases } else { read_unwrapped };
        read(text, kind.map(from_js).transpose()?).map(Self).map_err(Objection::unreadable)
    }

    /// How a link asks to be shown.
    pub fn view(&self) -> Thrown<Ts<View>> {
        to_js(&self.0.findings.view)
    }
}
