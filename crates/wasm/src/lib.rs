//! The bindings. They hold no puzzle logic.
//!
//! Big things stay here behind handles, which JavaScript frees. Small ones cross as plain objects
//! whose TypeScript types are generated from the Rust ones.

#[cfg(any(feature = "figure", feature = "tools"))]
mod algorithm;
mod argument;
mod boundary;
#[cfg(any(feature = "live", feature = "tools", feature = "watch"))]
mod canvas;
#[cfg(feature = "explore")]
mod explore;
#[cfg(feature = "figure")]
mod figure;
#[cfg(feature = "live")]
mod live;
#[cfg(any(feature = "live", feature = "tools"))]
mod objection;
#[cfg(feature = "page")]
mod page;
#[cfg(any(feature = "explore", feature = "page", feature = "watch"))]
mod parcel;
mod phrase;
#[cfg(any(feature = "tools", feature = "watch"))]
mod picture;
#[cfg(feature = "playback")]
mod playback;
#[cfg(feature = "tools")]
mod tools;
#[cfg(feature = "watch")]
mod watch;

use wasm_bindgen::prelude::*;

/// It is 3 kB smaller than the allocator that Rust comes with, and no slower.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
