//! Changing a puzzle's kind. Keys and Lights become Mixed whole; other changes keep what they can.

use crate::puzzle::check_prisoners;
use crate::{Invalid, KeySet, Kind, Puzzle, Tile, limits};

pub(super) fn convert(puzzle: &Puzzle, kind: Kind) -> Result<Puzzle, Invalid> {
    let mut next = Puzzle { kind, ..puzzle.clone() };
    if !kind.has_keys() {
        next.held = KeySet::default();
    }
    if !kind.has_switches() {
        next.switches = Vec::new();
    }
    if kind == Kind::Lights {
        let side = next.size.height.max(next.size.width);
        return Puzzle::lights(side, next.switches)?.with_title(&next.title);
    }
    for tile in &mut next.tiles {
        *tile = nearest(*tile, kind);
    }
    if kind == Kind::Jailbreak
        && check_prisoners(next.find(Tile::PRISONER).count(), next.size).is_err()
    {
        let prisoners = next.tiles.iter_mut().filter(|tile| **tile == Tile::PRISONER);
        prisoners.skip(limits::JUDGE_PRISONERS).for_each(|tile| *tile = Tile::FLOOR);
    }
    next.checked()
}

/// The tile of `kind` that is most like `tile`.
fn nearest(tile: Tile, kind: Kind) -> Tile {
    const FIRST_DOOR: Tile = Tile(b'A');
    let door = match tile.lit() {
        Tile::JAIL_DOOR => Some(FIRST_DOOR),
        lettered => lettered.as_door().map(|_| Tile::JAIL_DOOR),
    };
    [tile, tile.lit()]
        .into_iter()
        .chain(door)
        .find(|&tile| kind.allows(tile))
        .unwrap_or(Tile::FLOOR)
}
