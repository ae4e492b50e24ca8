//! The solvers: [`solve`] gives an answer with its proof, and [`answer`] only the number, faster.

mod escape;
mod fast;
mod flood;
mod meeting;
mod proof;
mod steiner;

pub use escape::Escape;
pub use flood::Flood;
pub use proof::Proof;

use crate::overlay::Overlay;
use crate::{Kind, Puzzle};

/// The number that a judge expects, or `None` where a prisoner has no way out.
pub type Answer = Option<u32>;

/// An answer and how it comes about.
#[derive(Clone, Debug)]
pub enum Solution {
    /// Of Keys, Lights or Mixed.
    Flood(Flood),
    /// Of Jailbreak.
    Escape(Escape),
}

/// Solves a puzzle, keeping all that it takes to check the answer or to draw it.
///
/// ```
/// use gridlatch_core::{Kind, Pos, Puzzle, Solution, solve};
///
/// let puzzle = Puzzle::from_rows(Kind::Jailbreak, &["*#**", "*$$*", "****"]).unwrap();
/// let Solution::Escape(escape) = solve(&puzzle) else { unreachable!() };
/// assert_eq!(escape.doors(), [Pos::new(0, 1)]);
/// ```
pub fn solve(puzzle: &Puzzle) -> Solution {
    match puzzle.kind() {
        Kind::Keys | Kind::Lights | Kind::Mixed => Solution::Flood(Flood::new(puzzle)),
        Kind::Jailbreak => Solution::Escape(Escape::new(puzzle)),
    }
}

/// The answer of [`solve`], without the cost of its proof.
pub fn answer(puzzle: &Puzzle) -> Answer {
    fast::answer(puzzle)
}

impl Solution {
    pub fn answer(&self) -> Answer {
        match self {
            Self::Flood(flood) => Some(flood.answer()),
            Self::Escape(escape) => escape.answer(),
        }
    }

    #[doc(hidden)]
    pub fn overlay(&self, puzzle: &Puzzle) -> Overlay {
        let overlay = match self {
            Self::Flood(flood) => flood.overlay(puzzle),
            Self::Escape(escape) => escape.overlay(puzzle),
        };
        Overlay { finished: true, ..overlay }
    }
}
