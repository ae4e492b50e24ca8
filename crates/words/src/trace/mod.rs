//! The algorithms: their names, their pseudocode and the narration of their steps.

mod algorithm;

pub use algorithm::About;
