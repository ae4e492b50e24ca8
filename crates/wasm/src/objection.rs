//! The messages that are thrown.

use crate::boundary::to_js;
use crate::phrase::Phrase;
use gridlatch_core::edit::Refusal;
use gridlatch_core::{Problem, ReadError};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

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
