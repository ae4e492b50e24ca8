//! The explanation of one cell.

use crate::boundary::{Thrown, case_in, from_js, to_js};
use crate::parcel;
use gridlatch_core::ask::{self, Reason};
use gridlatch_core::{Pos, Problem};
use gridlatch_words::{Say, Voice, WordsOf};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Explanation {
    overlay: Vec<u8>,
    reasons: Vec<(Reason, Option<u8>)>,
}

#[derive(Serialize, Tsify)]
pub struct ReasonEntry {
    text: String,
    /// The number of its pin on the map.
    pin: Option<u8>,
}

/// What can be asked of a map of `kind`.
#[wasm_bindgen(js_name = askHint)]
pub fn ask_hint(kind: Ts<Problem>, voice: Ts<Voice>) -> Thrown<String> {
    Ok(WordsOf(from_js(kind)?).ask_hint().say(from_js::<Voice>(voice)?))
}

/// Explains a cell of the case that `draft` has on show; nothing off the map.
#[wasm_bindgen]
pub fn explain(draft: &str, cell: Ts<Pos>) -> Thrown<Option<Explanation>> {
    let Some(it) = ask::ask(&case_in(draft)?.puzzle, from_js(cell)?) else { return Ok(None) };
    Ok(Some(Explanation { overlay: parcel::pack(it.overlay)?, reasons: it.reasons }))
}

#[wasm_bindgen]
impl Explanation {
    pub fn reasons(&self, voice: Ts<Voice>) -> Thrown<Vec<Ts<ReasonEntry>>> {
        let voice: Voice = from_js(voice)?;
        let entry = |&(reason, pin): &(Reason, _)| ReasonEntry { text: reason.say(voice), pin };
        self.reasons.iter().map(|reason| to_js(&entry(reason))).collect()
    }

    /// For `showUnder`.
    pub fn overlay(&self) -> Vec<u8> {
        self.overlay.clone()
    }
}
