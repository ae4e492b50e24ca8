//! Map generators, and the search for a small input that breaks a program. No I/O.
//!
//! This crate serves the page and the command line, and changes with them.

mod diagnosis;
mod dice;
mod files;
mod generate;
mod input;
mod inputs;
mod printout;
mod problem;
mod recognition;
mod report;
mod run;
mod search;
mod shrink;
mod sketch;
mod trips;

pub use files::{Probe, Served, Written, is_output_name};
pub use generate::{Recipe, Style};
pub use inputs::Sort;
pub use printout::Printout;
pub use recognition::{Audition, Recognition};
pub use report::{Activity, CounterExample, Extent, Progress, Tally, Verdict};
pub use run::{
    Caution, Ending, Job, Lack, OUTPUT_LIMIT, Run, Stray, Symptom, TIME_MARGIN, excerpt,
};
pub use search::{Options, Search};
pub use trips::{CPU_SECONDS, Fault, Lead, Outcome, Shell, Trip, Trips, Unusable};
