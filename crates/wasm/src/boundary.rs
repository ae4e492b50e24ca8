//! How values and errors cross into JavaScript and back.

use crate::argument::Argument;
use gridlatch_core::edit::Refusal;
use gridlatch_core::{Problem, ReadError};
use gridlatch_words::{Language, Say, Voice};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

// The page holds a problem by its name, which it calls a kind, as flags and attributes do.
#[wasm_bindgen(typescript_custom_section)]
const KIND: &str = "export type Kind = Problem;";

/// An `Err` is thrown: an [`Objection`] if the user can mend it, an `Error` if only we can.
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
pub struct Objection {
    cause: Phrase,
    /// The problems to choose from, when a text could be several.
    candidates: Vec<Problem>,
    /// The problem in which the edit would work.
    wider: Option<Problem>,
}

impl Objection {
    pub fn unreadable(error: ReadError) -> JsValue {
        let candidates = error.problems().to_vec();
        Self { cause: Phrase::of(&error), candidates, wider: None }.thrown()
    }

    pub fn refused(refusal: Refusal) -> JsValue {
        let wider = if let Refusal::Needs(wider) = refusal { Some(wider) } else { None };
        Self { cause: Phrase::of(&refusal), candidates: Vec::new(), wider }.thrown()
    }

    fn thrown(self) -> JsValue {
        to_js(&self).map_or_else(|error| error, JsValue::from)
    }
}
