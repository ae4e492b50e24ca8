//! The suites share one binary, since linking takes longer than running them.

mod algorithms;
mod asking;
mod brute_force;
mod editing;
mod playing;
mod proof_checker;
mod solvers;
mod strategies;
mod traces;
