//! What a figure and the playground both call: a map that can be edited and played back.

pub mod board;
pub mod editor;
mod inspection;
mod legend;
pub mod playback;
pub mod reading;
