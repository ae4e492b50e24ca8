//! An author's notes: their shapes, the plates with their texts, and which one is pointed at.

mod clutter;
mod layers;
mod picking;
mod plates;
mod shapes;

pub(crate) use layers::draw_layer;
pub use layers::{Layer, LayerContents};
pub(crate) use shapes::draw_handles;
