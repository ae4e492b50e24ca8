//! The draft format: clean text under a head that keeps what the judges' formats cannot.
//!
//! [`read`](crate::read) reads it back. Saved drafts open for ever. `docs/formats.md` specifies them.

use crate::case::set_samples;
use crate::formats::draft;
use crate::{Answer, Case, Puzzle};

pub use draft::EXTENSION;

/// The draft of one or more cases of one kind. `shown` is the index of the case on show, and
/// `expected` the sample output, which is kept if it has one answer a case.
///
/// ```
/// use gridlatch_core::{Puzzle, draft, read};
///
/// let cases = [Puzzle::lights(2, vec![])?, Puzzle::lights(3, vec![])?.with_title("Dark")?];
/// let input = read(&draft::write(&cases, 1, None), None)?;
/// assert_eq!((input.cases, input.shown), (cases.to_vec(), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(cases: &[Puzzle], shown: usize, expected: Option<&[Answer]>) -> String {
    let mut cases: Vec<_> = cases.iter().cloned().map(Case::from).collect();
    set_samples(&mut cases, expected);
    draft::draft_of(&cases, shown)
}
