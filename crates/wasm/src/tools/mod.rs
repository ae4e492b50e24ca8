//! What the playground loads on demand.

mod examples;
mod report;
mod search;
mod tables;
mod trips;
