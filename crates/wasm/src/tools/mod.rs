//! What the playground loads on demand.

mod examples;
mod picture;
mod search;
mod tables;
mod trial;
mod watch;
