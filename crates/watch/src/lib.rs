//! Lays a recorded run of somebody's program on the map, and finds where it goes wrong. No I/O.
//!
//! ```text
//! run on the probe → Take → Habits: which variable is the table, how it lies, which is the queue
//!                              ↓
//! run on the map ──→ Take → Course: marks, stands and frontier ─→ Finding
//!                                                             └─→ Tape
//! ```
//!
//! This crate serves the page, and changes with it.

mod cases;
mod course;
mod distances;
mod evidence;
mod finding;
mod habits;
mod judge;
mod printed;
mod problem;
mod reference;
mod replay;
mod sight;
mod take;
mod taping;
mod trial;
mod watch;

pub use finding::Finding;
pub use habits::Habits;
pub use judge::{Access, Barrier, Difference, Measure, Pickup, What};
pub use printed::{GridComparison, PrintedGrids};
pub use problem::probe;
pub use replay::{Cut, Glossary, Recording, Repetition, Shown};
pub use sight::Counting;
pub use take::{BYTE_LIMIT, Take};
pub use trial::{Trial, Upshot};
pub use watch::{TableChoice, Watch, Writer};
