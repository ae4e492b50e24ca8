//! The suites share one binary, since linking takes longer than running them.

mod algorithms;
mod brute_force;
mod editing;
mod proof_checker;
mod solvers;
mod strategies;
