//! The wasm inside `gridlatch.js`: the readers and solvers alone, built for speed where the page's
//! wasm is built for size.

mod text;

use gridlatch_core::{Kind, Proof, ReadError, read};
use gridlatch_words::{Say, Voice};
use js_sys::JsString;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
pub fn answers(text: &JsString, kind: Option<String>) -> Result<JsValue, JsError> {
    let solved = gridlatch_core::answers(&text::copy(text)?, named(kind)?).map_err(worded)?;
    plain(&solved.answers)
}

#[wasm_bindgen(unchecked_return_type = "Proof[]")]
pub fn solve(text: &JsString, kind: Option<String>) -> Result<Vec<JsValue>, JsError> {
    let input = read(&text::copy(text)?, named(kind)?).map_err(worded)?;
    input.cases.iter().map(|puzzle| plain(&Proof::of(puzzle))).collect()
}

fn named(kind: Option<String>) -> Result<Option<Kind>, JsError> {
    let unknown = || JsError::new("The kind must be keys, lights, jailbreak or mixed.");
    kind.map(|name| Kind::from_name(&name).ok_or_else(unknown)).transpose()
}

fn worded(error: ReadError) -> JsError {
    JsError::new(&error.say(Voice::default()))
}

fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::new().serialize_missing_as_null(true))?)
}
