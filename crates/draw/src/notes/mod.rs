//! An author's notes: their shapes, the plates with their texts, and which one is pointed at.

mod clutter;
mod picking;
mod plates;
mod shapes;

pub(crate) use plates::draw_plates;
pub(crate) use shapes::{draw_ends, draw_handles, draw_lines};
