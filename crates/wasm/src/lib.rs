//! The bindings. They hold no puzzle logic.
//!
//! Big things stay here behind handles, which JavaScript frees. Small ones cross as plain objects
//! whose TypeScript types are generated from the Rust ones.

mod argument;
mod board;
mod boundary;
mod canvas;
mod editor;
#[cfg(feature = "tools")]
mod examples;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "tools")]
mod picture;
mod playback;
mod reading;
#[cfg(feature = "tools")]
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
