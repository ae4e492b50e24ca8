//! What a solver gives, and the solving code that several problems share.

pub(crate) mod blocks;
mod flood;
mod job;
mod proof;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod walk;

pub use flood::Flood;
pub use job::Job;
pub(crate) use job::Pace;
pub use proof::Proof;

use crate::Puzzle;
use crate::overlay::Overlay;
use crate::summary::Summary;

/// The number that a judge expects, or `None` where a prisoner has no way out.
pub type Answer = Option<u32>;

/// A search came to [`STATES`](crate::limits::STATES) states, and was given up with no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

/// A solution on its way.
pub type Solving = Job<Box<dyn Solved>>;

/// An answer and how it comes about. The methods take the puzzle that was solved.
pub trait Solved {
    /// The number that a judge expects.
    fn answer(&self) -> Result<Answer, OverBudget>;

    /// The solution, drawn on the map.
    fn overlay(&self, puzzle: &Puzzle) -> Overlay;

    /// The figures that put the answer in a sentence.
    fn summary(&self, puzzle: &Puzzle) -> Summary;
}

/// The answer alone, by the fastest solver. Use [`solve`](crate::solve) to see how it comes about.
///
/// ```
/// use gridlatch_core::{Kind, Puzzle, answer};
///
/// let free = Puzzle::from_rows(Kind::Jailbreak, &["*#**", "*$$*", "****"])?;
/// let walled_in = Puzzle::from_rows(Kind::Jailbreak, &["****", "*$$*", "****"])?;
/// assert_eq!((answer(&free), answer(&walled_in)), (Some(1), None));
/// # Ok::<(), gridlatch_core::Invalid>(())
/// ```
pub fn answer(puzzle: &Puzzle) -> Answer {
    puzzle.answer().expect("the documented API makes no puzzle whose search has a budget")
}
