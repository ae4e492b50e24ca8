//! Grid puzzles of keys, doors and switches, and their solvers. No I/O and no wasm.
//!
//! ```
//! use gridlatch_core::{Kind, Puzzle, answer};
//!
//! let puzzle = Puzzle::from_rows(Kind::Keys, &["*$*****", "*A$B$*a", "*******"]).unwrap();
//! assert_eq!(answer(&puzzle), Some(2));
//! ```
//!
//! What this documentation shows is stable. The modules hidden from it serve the other Gridlatch
//! crates and change with them.

#![warn(missing_docs)]

mod case;
mod geometry;
pub mod limits;
mod puzzle;
mod released;
mod solve;
mod tile;
mod view;

#[doc(hidden)]
pub mod ask;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
pub mod field;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod gallery;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod legend;
#[doc(hidden)]
pub mod note;
#[doc(hidden)]
pub mod overlay;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod summary;
#[doc(hidden)]
pub mod tape;
#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod walks;
#[doc(hidden)]
pub mod wiring;

pub use geometry::{Direction, Pos, Size};
#[doc(inline)]
pub use input::{Mend, ReadError, Repair, encoding_label};
#[doc(inline)]
pub use problem::jailbreak::Escape;
pub use puzzle::{Puzzle, Switch};
pub use released::{Answers, Input, Invalid, Kind, Remark, Solution, View};
pub use released::{answers, draft, link, read, remarks, solve, write};
pub use solve::{Answer, Flood, Proof, answer};
pub use tile::{KeySet, Letter, Tile};

#[doc(hidden)]
pub use case::{Case, samples};
#[doc(hidden)]
pub use input::{Binary, Caveat, Detail, Fault, Foreign, Unit, Wanted};
#[doc(hidden)]
pub use solve::{Job, OverBudget, Solved, Solving};
#[doc(hidden)]
pub use {problem::Problem, puzzle::Flaw, view::LinkView};
