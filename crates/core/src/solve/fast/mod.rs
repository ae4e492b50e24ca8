//! The answer without its proof: the judges' three kinds, tuned for speed.
//!
//! Every path here is linear in the worst case, and is tested against the plain solver.

mod blocks;
mod jailbreak;
mod keys;
mod lights;
mod sweep;
#[cfg(test)]
mod tests;

use crate::{Answer, Kind, Puzzle, solve};

pub(super) fn answer(puzzle: &Puzzle) -> Answer {
    match puzzle.kind() {
        Kind::Keys => Some(keys::documents(puzzle)),
        Kind::Lights => Some(lights::rooms_lit(puzzle)),
        Kind::Jailbreak => jailbreak::fewest_doors(puzzle),
        Kind::Mixed => solve(puzzle).answer(),
    }
}
