//! The algorithms that students write, right and wrong, and what they do step by step.
//!
//! An algorithm keeps its queue, marks and distances in a `State`, and changes that only by
//! performing a [`Step`]. A [`Trace`] is the list of those steps, so a replay passes through the
//! very states that the algorithm was in.

mod algorithm;
mod compare;
mod frame;
mod jailbreak;
mod lights;
mod one_pass;
mod recording;
mod restart;
mod search;
mod state;
mod step;

pub use algorithm::{Algorithm, Outcome};
pub use frame::{Narration, Queued};
pub use recording::{Chapter, Trace};
pub use step::{Cause, End, Step};

/// Visits after which a run is given up. Every linear algorithm stays below it on any map.
pub const VISIT_LIMIT: u32 = 4_000_000;
/// Steps that a trace records. The run goes on unrecorded, for its answer.
pub const STEP_LIMIT: usize = 2_000_000;
