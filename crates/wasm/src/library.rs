//! The functions behind `gridlatch.js`.

use gridlatch_core::{Kind, Proof, answer, read};
use gridlatch_words::{Say, Voice};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
pub fn answers(text: &str, kind: Option<String>) -> Result<JsValue, JsValue> {
    plain(&Vec::from_iter(cases(text, kind)?.iter().map(answer)))
}

#[wasm_bindgen(unchecked_return_type = "Proof[]")]
pub fn solve(text: &str, kind: Option<String>) -> Result<JsValue, JsValue> {
    plain(&Vec::from_iter(cases(text, kind)?.iter().map(Proof::of)))
}

fn cases(text: &str, kind: Option<String>) -> Result<Vec<gridlatch_core::Puzzle>, JsError> {
    let unknown = || JsError::new("The kind is keys, lights, jailbreak or mixed.");
    let kind = kind.map(|name| Kind::from_name(&name).ok_or_else(unknown)).transpose()?;
    let input = read(text, kind).map_err(|error| JsError::new(&error.say(Voice::default())))?;
    Ok(input.cases)
}

fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}
