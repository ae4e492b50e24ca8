//! The answer without its proof.

use crate::{Answer, Puzzle, solve};

pub(super) fn answer(puzzle: &Puzzle) -> Answer {
    solve(puzzle).answer()
}
