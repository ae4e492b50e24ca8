//! A whole puzzle as letters and digits, for the fragment of an address.
//!
//! ```
//! use gridlatch_core::{Kind, Puzzle, View, link};
//!
//! let puzzle = Puzzle::from_rows(Kind::Jailbreak, &["*#**", "*$$*", "****"])?;
//! let code = link::encode(&puzzle, &View::default());
//! let (opened, _) = link::decode(&format!("https://example.org/#{code}를 보세요"))?;
//! assert_eq!(opened, puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Published links open for ever. `docs/formats.md` specifies them.

use super::reading::kind_of;
use crate::formats::link;
use crate::{Puzzle, ReadError};

pub use crate::View;
pub use link::SAFE_LENGTH;

/// The code of a puzzle, with its title: what follows the `#` of a link.
pub fn encode(puzzle: &Puzzle, view: &View) -> String {
    link::code_of(&puzzle.clone().into(), view.widened())
}

/// Opens a bare code, `#code` or an address that holds one. What follows the code is ignored.
pub fn decode(link: &str) -> Result<(Puzzle, View), ReadError> {
    let (case, view) = link::case_in(link)?;
    kind_of(case.puzzle.problem)?;
    Ok((Puzzle::titled(case), View::of(view)))
}
