//! The API of the first release, as a thin layer over the rest of this crate.
//!
//! Its enums are closed: programs may match on them with no wildcard, so they never gain a variant.
//! Everything that takes or returns one is therefore here, and knows the first four problems only.
//! No other code of Gridlatch calls it.

pub mod draft;
mod kind;
pub mod link;
mod puzzle;
mod reading;
mod solution;
mod view;

pub use kind::Kind;
pub use puzzle::Invalid;
pub use reading::{Answers, Input, Remark, answers, read, remarks, write};
pub use solution::{Solution, solve};
pub use view::View;
