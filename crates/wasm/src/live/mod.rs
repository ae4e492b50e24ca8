//! What a figure and the playground both call: a map that can be edited and drawn.

pub mod board;
pub mod editor;
mod legend;
pub mod reading;
pub mod solver;
