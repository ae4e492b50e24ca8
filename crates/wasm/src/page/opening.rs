//! What the playground needs to open something: texts to start from, and what a file or a text is.

use crate::boundary::{Thrown, from_js, to_js};
use crate::live::reading::Reading;
use crate::objection::Objection;
use crate::phrase::Phrase;
use gridlatch_core::formats::most_bytes;
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_core::input::asides;
use gridlatch_core::{Problem, Puzzle, Size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The example that shows `kind` best, as judge text.
#[wasm_bindgen(js_name = tourText)]
pub fn tour_text(kind: Ts<Problem>) -> Thrown<String> {
    Ok(from_js(kind)?.tour().into())
}

/// A map to start drawing on, as judge text.
#[wasm_bindgen(js_name = blankText)]
pub fn blank_text(kind: Ts<Problem>) -> Thrown<String> {
    let blank = Puzzle::empty(from_js(kind)?, Size::new(7, 7));
    Ok(write_puzzles([blank.map_err(|flaw| Objection::refused(flaw.into()))?].iter()))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FileFacts {
    /// What the file is, if it is no text.
    binary: Option<Phrase>,
    /// The label under which `TextDecoder` reads it.
    encoding: String,
    most_bytes: usize,
}

/// Only the encoding needs all of the file's `bytes`. The rest is told from its start.
#[wasm_bindgen(js_name = fileFacts)]
pub fn file_facts(bytes: &[u8]) -> Thrown<Ts<FileFacts>> {
    to_js(&FileFacts {
        binary: gridlatch_core::Binary::of(bytes).map(|binary| Phrase::of(&binary)),
        encoding: gridlatch_core::encoding_label(bytes).into(),
        most_bytes: most_bytes(bytes),
    })
}

/// What the reader has to say about a text.
#[derive(Serialize, Tsify)]
pub struct ReadingReport {
    kind: Problem,
    repairs: Vec<Phrase>,
    /// About the text alone. Those about its puzzles come from the editor, and follow the edits.
    remarks: Vec<Phrase>,
    /// The problem that a remark suggests. The cases are to be copied into it, not read again.
    offers: Option<Problem>,
}

#[wasm_bindgen]
impl Reading {
    pub fn report(&self) -> Thrown<Ts<ReadingReport>> {
        let (cases, findings) = (&self.0.cases, &self.0.findings);
        let of_puzzles = asides(cases.iter().map(|case| &*case.puzzle));
        let of_text = findings.asides.iter().filter(|aside| !of_puzzles.contains(aside));
        to_js(&ReadingReport {
            kind: findings.problem,
            repairs: findings.repairs.iter().map(|repair| Phrase::of(repair)).collect(),
            remarks: of_text.map(|aside| Phrase::of(aside)).collect(),
            offers: findings.asides.iter().find_map(|aside| aside.caveat.offers()),
        })
    }
}
