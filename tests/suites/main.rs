//! The suites share one binary, since linking takes longer than running them.

mod algorithms;
mod asking;
mod brute_force;
mod buggy;
mod editing;
mod gallery;
mod generator;
mod playing;
mod proof_checker;
mod search;
mod solvers;
mod strategies;
mod traces;
