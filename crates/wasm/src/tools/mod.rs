//! What the playground loads on demand.

mod examples;
mod search;
mod tables;
