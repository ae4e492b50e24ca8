//! How values and errors cross into JavaScript and back.

use crate::argument::Argument;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

// The page holds a problem by its name, which it calls a kind, as flags and attributes do.
#[wasm_bindgen(typescript_custom_section)]
const KIND: &str = "export type Kind = Problem;";

/// An `Err` is thrown: an `Objection` if the user can mend it, an `Error` if only we can.
pub type Thrown<T = ()> = Result<T, JsValue>;

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Thrown<Ts<T>> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub fn from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Thrown<T> {
    T::deserialize(Argument(value.into())).map_err(|mismatch| JsError::from(mismatch).into())
}

/// The case that a draft has on show. That is how the page hands one to another wasm.
#[cfg(any(feature = "explore", feature = "tools", feature = "watch"))]
pub fn case_in(draft: &str) -> Thrown<gridlatch_core::Case> {
    let (mut cases, shown) = cases_in(draft)?;
    Ok(cases.swap_remove(shown))
}

/// All its cases, and the index of that one.
#[cfg(any(feature = "explore", feature = "tools", feature = "watch"))]
pub fn cases_in(draft: &str) -> Thrown<(Vec<gridlatch_core::Case>, usize)> {
    let reading = gridlatch_core::formats::read_unwrapped(draft, None);
    let reading = reading.map_err(|_| JsError::new("That is no draft."))?;
    Ok((reading.cases, reading.findings.shown))
}
