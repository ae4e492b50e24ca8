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
    fit_starts(&mut next);
    (rules.adopt)(&mut next);
    next.checked()
}

/// Keeps as many starts as the problem takes. One that is missing goes on the first floor.
fn fit_starts(puzzle: &mut Puzzle) {
    let allowed = &puzzle.rules().starts;
    let starts = puzzle.tiles.iter_mut().filter(|tile| **tile == Tile::START);
    starts.skip(*allowed.end()).for_each(|tile| *tile = Tile::FLOOR);
    if puzzle.check_starts().is_err() {
        let first = puzzle.tiles.iter().position(|&tile| tile == Tile::FLOOR).unwrap_or(0);
        puzzle.tiles[first] = Tile::START;
    }
}

/// The tile of `alphabet` that is most like `tile`.
fn nearest(tile: Tile, alphabet: &Alphabet) -> Tile {
    const FIRST_DOOR: Tile = Tile(b'A');
    let counterpart = match tile.lit() {
        Tile::JAIL_DOOR => Some(FIRST_DOOR),
        Tile::DOCUMENT => Some(Tile::EXIT),
        Tile::EXIT => Some(Tile::DOCUMENT),
        lettered => lettered.as_door().map(|_| Tile::JAIL_DOOR),
    };
    [tile, tile.lit()]
        .into_iter()
        .chain(counterpart)
        .find(|&tile| alphabet.allows(tile))
        .unwrap_or(Tile::FLOOR)
}
