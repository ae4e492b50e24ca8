//! The wasm inside `gridlatch.js`: the readers and solvers alone, built for speed where the page's
//! wasm is built for size.

mod text;

use gridlatch_core::formats::{answer_cases, prove_cases, read_cases};
use gridlatch_core::{Problem, ReadError};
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
    let (answers, _) = answer_cases(&text::copy(text)?, named(kind)?).map_err(worded)?;
    plain(&answers)
}

#[wasm_bindgen(unchecked_return_type = "Proof[]")]
pub fn solve(text: &JsString, kind: Option<String>) -> Result<Vec<JsValue>, JsError> {
    let reading = read_cases(&text::copy(text)?, named(kind)?).map_err(worded)?;
    prove_cases(&reading.cases).map(|proof| plain(&proof.map_err(worded)?)).collect()
}

fn named(kind: Option<String>) -> Result<Option<Problem>, JsError> {
    let unknown = || {
        let mut names: Vec<_> = Problem::ALL.iter().map(|problem| problem.name()).collect();
        let last = names.pop().unwrap_or_default();
        JsError::new(&format!("The kind must be {} or {last}.", names.join(", ")))
    };
    kind.map(|name| Problem::named(&name).ok_or_else(unknown)).transpose()
}

fn worded(error: ReadError) -> JsError {
    JsError::new(&error.say(Voice::default()))
}

fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::new().serialize_missing_as_null(true))?)
}
