//! Map generators, and the search for a small input that breaks a program. No I/O.
//!
//! This crate serves the page and the command line, and changes with them.

mod batch;
mod diagnosis;
mod dice;
mod generate;
mod input;
mod inputs;
mod report;
mod run;
mod search;
mod shrink;
mod sketch;

pub use batch::{Batch, Marking};
pub use generate::{Recipe, Style};
pub use inputs::Sort;
pub use report::{CounterExample, Progress, Stage, Tally, Verdict};
pub use run::{Ending, Fault, Job, OUTPUT_LIMIT, Run};
pub use search::{Options, Search};
