//! The solution of a puzzle of a [`Kind`].

use super::Kind;
use crate::{Answer, Escape, Flood, Puzzle};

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

impl Solution {
    /// The number that a judge expects, which is what [`answer`](crate::answer) gives.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Flood(flood) => Some(flood.answer()),
            Self::Escape(escape) => escape.answer(),
        }
    }
}
