//! What the playground says about a whole run, beside its playback.

use super::Playback;
use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_core::tape::{Author, Fate};
use gridlatch_words::{Say, Voice, listing};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A cell that two runs disagree about, and what one of them made of it.
#[derive(Serialize, Tsify)]
pub struct FateEntry {
    at: String,
    fate: String,
}

#[wasm_bindgen]
impl Playback {
    /// How its algorithm works, or why it is wrong.
    pub fn about(&self) -> Thrown<Option<Ts<Phrase>>> {
        match self.playhead.tape().cast.author {
            Author::Algorithm(algorithm) => to_js(&Phrase::of(&listing(algorithm).about)).map(Some),
            Author::Program { .. } => Ok(None),
        }
    }

    /// The first `most` of the cells that differ in a comparison, row by row.
    pub fn fates(&self, most: usize, voice: Ts<Voice>) -> Thrown<Vec<Ts<FateEntry>>> {
        let voice: Voice = from_js(voice)?;
        let entry = |&(at, fate): &(_, Fate)| FateEntry { at: voice.at(at), fate: fate.say(voice) };
        self.playhead.differing().iter().take(most).map(|cell| to_js(&entry(cell))).collect()
    }
}
