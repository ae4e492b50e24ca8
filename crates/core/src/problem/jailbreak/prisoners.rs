//! How many prisoners a map may have, and what the judge expects of them.

use crate::{Caveat, Direction, Flaw, Puzzle, Tile, limits};
use std::mem::replace;

/// Summing bytes, a run at a time, compiles to vector code.
#[inline(never)]
fn count(puzzle: &Puzzle) -> usize {
    let in_run = |run: &[Tile]| run.iter().map(|&tile| u8::from(tile == Tile::PRISONER)).sum();
    puzzle.tiles.chunks(128).map(in_run).map(|count: u8| usize::from(count)).sum()
}

/// With more than two, three searches are not enough, and the cost triples with each.
pub(super) fn is_crowded(puzzle: &Puzzle) -> bool {
    count(puzzle) > limits::JUDGE_PRISONERS
}

pub(super) fn check(puzzle: &Puzzle) -> Result<(), Flaw> {
    let prisoners = count(puzzle);
    if prisoners > limits::PRISONERS {
        Err(Flaw::TooManyPrisoners)
    } else if prisoners > limits::JUDGE_PRISONERS && puzzle.size.cells() > limits::CROWDED_CELLS {
        Err(Flaw::CrowdedMapTooLarge)
    } else {
        Ok(())
    }
}

/// Keeps the first two prisoners of a map that has too many.
pub(super) fn thin_out(puzzle: &mut Puzzle) {
    if check(puzzle).is_err() {
        let prisoners = puzzle.tiles.iter_mut().filter(|tile| **tile == Tile::PRISONER);
        prisoners.skip(limits::JUDGE_PRISONERS).for_each(|tile| *tile = Tile::FLOOR);
    }
}

/// The judge's maps have two prisoners, each with a way out.
pub(super) fn objection(puzzle: &Puzzle) -> Option<Caveat> {
    let count = count(puzzle);
    if count != limits::JUDGE_PRISONERS {
        return Some(Caveat::Prisoners { count });
    }
    // A map that is too large for the judge has its caveat already, and would be slow to search.
    let fits = puzzle.rules().judge.as_ref()?.takes(puzzle.size);
    (fits && is_anyone_walled_in(puzzle)).then_some(Caveat::WalledIn)
}

fn is_anyone_walled_in(puzzle: &Puzzle) -> bool {
    // Testing a whole run without branching is quicker than stopping at the first match.
    const RUN: usize = 64;
    let holds_one = |run: &[Tile]| run.iter().fold(false, |any, &t| any | (t == Tile::PRISONER));
    let runs = puzzle.tiles.chunks(RUN).enumerate().filter(|(_, run)| holds_one(run));
    runs.flat_map(|(number, run)| (number * RUN..).zip(run))
        .any(|(index, &tile)| tile == Tile::PRISONER && !has_way_out(puzzle, index))
}

/// A depth-first search heads straight for an edge, so it costs far less than solving.
fn has_way_out(puzzle: &Puzzle, index: usize) -> bool {
    let mut seen = vec![false; puzzle.tiles.len()];
    let mut stack = vec![puzzle.size.pos(index)];
    while let Some(pos) = stack.pop() {
        for next in Direction::ALL.map(|direction| pos.step(direction)) {
            let Some(tile) = puzzle.tile(next) else { return true };
            if tile != Tile::WALL && !replace(&mut seen[puzzle.size.index(next)], true) {
                stack.push(next);
            }
        }
    }
    false
}
