//! What stands in the way where there is no walk.

use crate::problem::Goal;
use crate::summary::{Blockage, LockedDoor};
use crate::walks::{Ground, Walks};
use crate::{Flood, KeySet, Pos, Puzzle, Tile};

/// Of all that is wanted and out of reach, it takes what lies behind the fewest locked doors. `None`
/// if the map has no exit.
pub(super) fn find(puzzle: &Puzzle, flood: &Flood) -> Option<Blockage> {
    let keys: KeySet = flood.reached().filter_map(|room| puzzle.tile(room)?.as_key()).collect();
    let lock = |pos: Pos| puzzle.tile(pos)?.as_door().filter(|&letter| !keys.contains(letter));
    let starts: Vec<_> = puzzle.find(Tile::START).collect();
    let walks = Walks::new(puzzle.size(), &starts, &|pos| match lock(pos) {
        _ if !puzzle.is_room(pos) => Ground::Wall,
        Some(_) => Ground::Obstacle,
        None => Ground::Open,
    });
    let least_barred = |is_wanted: &dyn Fn(Tile) -> bool| {
        let cells = puzzle.size().positions().zip(puzzle.tiles());
        let wanted = cells.filter(|(_, tile)| is_wanted(**tile));
        wanted.min_by_key(|&(pos, _)| walks.obstacles(pos).unwrap_or(u32::MAX))
    };

    let (at, tile) = least_barred(&|tile| match puzzle.rules().goal {
        Goal::FewestMovesToExit => tile == Tile::EXIT,
        _ => tile.as_key().is_some_and(|letter| !keys.contains(letter)),
    })?;
    let first_lock = walks.back_from(at).filter_map(|pos| Some((pos, lock(pos)?))).last();
    let door = first_lock.map(|(at, letter)| {
        let key = least_barred(&|tile| tile == Tile::key(letter)).map(|(at, _)| at);
        LockedDoor { at, letter, key }
    });
    Some(Blockage { at, letter: tile.as_key(), door })
}
