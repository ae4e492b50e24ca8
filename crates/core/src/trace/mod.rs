//! The algorithms that students write, right and wrong, and how they are put on tape.
//!
//! An algorithm runs on a `Machine`, and changes its queue, marks and distances only by performing
//! an [`Action`]. Each action is one step of a [tape](crate::tape), and the algorithm reads its own
//! state back from the recorder. So a replay passes through the very states that it was in.
//!
//! Each problem lists its own algorithms. What several of them share is here.

mod action;
mod algorithm;
pub(crate) mod key_sets;
mod machine;
mod narration;
pub(crate) mod one_pass;
mod stride;

pub use action::{Action, Cause, Role, Slip};
pub use algorithm::{Algorithm, Score};
pub(crate) use machine::Machine;
pub use narration::Narration;
pub use stride::{Deed, Stride};

/// Visits after which an unrecorded run is given up. No linear algorithm gets there on any map.
pub const VISIT_LIMIT: u32 = 4_000_000;
