//! The small maps of a tape that has slices.

use super::Playback;
use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_core::overlay::Overlay;
use gridlatch_core::problem::{IS_LEAN, unlinked};
use gridlatch_words::{PictureLine, Say, Voice};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How the slices stand at one step.
#[derive(Serialize, Tsify)]
pub struct SliceFrame {
    /// What is in each of those that have appeared. It changes whenever their cells do.
    told: Vec<String>,
    /// The one being worked on.
    current: Option<usize>,
    /// The name of the layer on show.
    shown: Option<String>,
}

#[wasm_bindgen]
impl Playback {
    /// Of all that the tape has, in the order in which they appear.
    #[wasm_bindgen(js_name = sliceNames)]
    pub fn slice_names(&self) -> Thrown<Vec<Ts<Phrase>>> {
        if IS_LEAN {
            return Ok(Vec::new());
        }
        let tape = self.playhead.tape();
        tape.slices().iter().map(|slice| to_js(&Phrase::of(tape.name_of(slice.layer)))).collect()
    }

    #[wasm_bindgen(js_name = sliceFrame)]
    pub fn slice_frame(&mut self, step: usize, voice: Ts<Voice>) -> Thrown<Ts<SliceFrame>> {
        if IS_LEAN {
            unlinked();
        }
        let voice: Voice = from_js(voice)?;
        self.playhead.seek(step);
        let (playhead, tape) = (&self.playhead, self.playhead.tape());
        let slices = playhead.slices().iter().zip(playhead.progress());
        let told = slices
            .map(|(it, progress)| PictureLine::Slice(tape.name_of(it.layer), progress).say(voice));
        to_js(&SliceFrame {
            told: told.collect(),
            current: playhead.current_slice(),
            shown: playhead.now().shown_layer.map(|layer| tape.name_of(layer).say(voice)),
        })
    }
}

#[cfg(any(feature = "explore", feature = "watch"))]
#[wasm_bindgen]
impl Playback {
    /// A step or one slice of it, for the `showUnder` of another wasm.
    /// The last one also shows the cells that differ in a comparison.
    pub fn overlay(&mut self, step: usize, slice: Option<usize>) -> Thrown<Vec<u8>> {
        crate::parcel::pack(self.overlay_at(step, slice))
    }
}

impl Playback {
    /// A step as the tape shows it, or else one of its slices.
    pub(crate) fn overlay_at(&mut self, step: usize, slice: Option<usize>) -> Overlay {
        self.playhead.seek(step);
        match slice.filter(|_| !IS_LEAN).and_then(|index| self.playhead.tape().slices().get(index))
        {
            Some(&slice) => self.playhead.slice_overlay(slice),
            None => self.playhead.overlay(),
        }
    }
}
