//! How values and errors cross into JavaScript and back.

use crate::argument::Argument;
use gridlatch_core::edit::Refusal;
use gridlatch_core::{Kind, ReadError};
use gridlatch_words::{Language, Say, Voice};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An `Err` is thrown: a [`Problem`] if the user can mend it, an `Error` if only we can.
pub type Thrown<T = ()> = Result<T, JsValue>;

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Thrown<Ts<T>> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub fn from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Thrown<T> {
    T::deserialize(Argument(value.into())).map_err(|mismatch| JsError::from(mismatch).into())
}

/// Words in both languages, so that a message on show follows the language switch.
#[derive(Serialize, Tsify)]
pub struct Phrase {
    en: String,
    ko: String,
}

impl Phrase {
    pub fn of(subject: &dyn Say) -> Self {
        let [en, ko] = [Language::English, Language::Korean].map(|it| subject.say(Voice::new(it)));
        Self { en, ko }
    }
}

/// Bad input, or an edit that cannot be made.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    cause: Phrase,
    /// The kinds to choose from, when a text could be several.
    candidates: Vec<Kind>,
    /// The edit would work as Mixed.
    needs_mixed: bool,
}

impl Problem {
    pub fn unreadable(error: ReadError) -> JsValue {
        let candidates = error.candidates().to_vec();
        Self { cause: Phrase::of(&error), candidates, needs_mixed: false }.thrown()
    }

    pub fn refused(refusal: Refusal) -> JsValue {
        let needs_mixed = refusal == Refusal::NeedsMixed;
        Self { cause: Phrase::of(&refusal), candidates: Vec::new(), needs_mixed }.thrown()
    }

    fn thrown(self) -> JsValue {
        to_js(&self).map_or_else(|error| error, JsValue::from)
    }
}
