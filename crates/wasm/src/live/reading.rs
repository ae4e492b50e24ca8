//! Text, links and drafts on their way into an editor.

use crate::boundary::{Thrown, from_js, to_js};
use crate::objection::Objection;
use gridlatch_core::formats::{self, read_cases, read_link, read_unwrapped};
use gridlatch_core::{LinkView, Problem};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What was read. An editor takes it, and thereby frees it.
#[wasm_bindgen]
pub struct Reading(pub(crate) formats::Reading);

#[wasm_bindgen]
impl Reading {
    /// Reads judge text, pasted text, links or a draft. A figure has room for less of that.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, kind: Option<Ts<Problem>>) -> Thrown<Self> {
        let read = if cfg!(feature = "page") {
            read_cases
        } else if cfg!(feature = "embed") {
            read_link
        } else {
            read_unwrapped
        };
        read(text, kind.map(from_js).transpose()?).map(Self).map_err(Objection::unreadable)
    }

    /// How a link asks to be shown.
    pub fn view(&self) -> Thrown<Ts<LinkView>> {
        to_js(&self.0.findings.view)
    }
}
