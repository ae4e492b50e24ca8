//! A playback whose case and board are in another wasm.

use crate::boundary::{Thrown, case_in};
use crate::parcel;
use crate::playback::Playback;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Playback {
    /// Records an algorithm, by its code, on the case that `draft` has on show.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str, code: u8) -> Thrown<Self> {
        Self::record(case_in(draft)?.puzzle, code)
    }

    /// A step or one slice of it, for `showUnder`.
    /// The last one also shows the cells that differ in a comparison.
    pub fn overlay(&mut self, step: usize, slice: Option<usize>) -> Thrown<Vec<u8>> {
        parcel::pack(self.overlay_at(step, slice))
    }
}
