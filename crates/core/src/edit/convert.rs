//! Changing a puzzle's problem. It keeps as much as the other problem can hold.

use crate::problem::Alphabet;
use crate::{Flaw, KeySet, Problem, Puzzle, Size, Tile};

pub(super) fn convert(puzzle: &Puzzle, problem: Problem) -> Result<Puzzle, Flaw> {
    let rules = problem.rules();
    let mut next = if rules.is_drawn {
        let tiles = puzzle.tiles.iter().map(|&tile| nearest(tile, &rules.alphabet)).collect();
        Puzzle::unchecked(problem, puzzle.size, tiles)
    } else {
        let side = puzzle.size.height.max(puzzle.size.width);
        Puzzle::cleared(problem, Size::new(side, side))
    };
    next.held = if rules.holds_keys { puzzle.held } else { KeySet::default() };
    if rules.has_switches {
        next.switches = puzzle.switches.clone();
    }
    (rules.adopt)(&mut next);
    next.checked()
}

/// The tile of `alphabet` that is most like `tile`.
fn nearest(tile: Tile, alphabet: &Alphabet) -> Tile {
    const FIRST_DOOR: Tile = Tile(b'A');
    let door = match tile.lit() {
        Tile::JAIL_DOOR => Some(FIRST_DOOR),
        lettered => lettered.as_door().map(|_| Tile::JAIL_DOOR),
    };
    [tile, tile.lit()]
        .into_iter()
        .chain(door)
        .find(|&tile| alphabet.allows(tile))
        .unwrap_or(Tile::FLOOR)
}
