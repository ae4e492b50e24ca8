//! The shortest walk to a cell that is reached, and the keys that it fetches on the way.

use super::{Reason, Reasoning};
use crate::solve::walk::{self, Terrain};
use crate::{Job, KeySet, Pos, Puzzle, Solved, Tile};

/// `None` if the walk is not found soon. Somebody is waiting, and has only asked in passing.
pub(super) fn explain(puzzle: &Puzzle, to: Pos) -> Option<Reasoning> {
    let walk = Job::new(walk::shortest(Terrain::towards(puzzle, to))).finish_soon()?;
    let moves = walk.answer().ok()??;
    let mut overlay = walk.overlay(puzzle);
    // The reasons bring numbers of their own.
    overlay.pins.clear();

    let (mut reasons, mut told) = (vec![Reason::Shortest { to, moves }], KeySet::default());
    let cells = || overlay.routes.iter().flatten().copied();
    for door in cells() {
        if let Some(letter) = puzzle.tile(door)?.as_door().filter(|&it| told.insert(it)) {
            let key = cells().find(|&cell| puzzle.tile(cell) == Some(Tile::key(letter)));
            reasons.push(Reason::Opened { door, letter, key });
        }
    }
    Some(Reasoning { reasons, overlay })
}
