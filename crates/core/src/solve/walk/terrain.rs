//! A map as a walk sees it: what each cell takes to enter, and what it gives.

use crate::field::{Cell, Field};
use crate::problem::Goal;
use crate::{Letter, Pos, Puzzle, Tile};

/// A bit for each letter, and one for being there. Reaching an exit is then collecting one more
/// key, and one search serves every goal.
pub(super) type Keys = u32;

pub(super) const THERE: Keys = 1 << Letter::COUNT;
/// How many bits a walker can come to hold.
pub(super) const BITS: usize = Letter::COUNT + 1;
/// What a wall needs.
pub(super) const NEVER: Keys = 1 << 31;

/// Stands in the cell that was asked for, whatever that holds.
const ASKED: Tile = Tile(0);

/// The number of each bit in a set.
pub(super) fn each(keys: Keys) -> impl Iterator<Item = usize> {
    crate::solve::blocks::each(keys.into())
}

pub(crate) struct Terrain {
    pub(super) map: Field<Tile>,
    pub(super) starts: Vec<Cell>,
    /// The walk ends when all of these are held.
    pub(super) wanted: Keys,
    /// All that is worth picking up: what is wanted, and the keys that have a door.
    pub(super) useful: Keys,
    /// By tile. A tile that is not on the map is like floor.
    pub(super) needs: [Keys; 256],
    pub(super) gives: [Keys; 256],
}

impl Terrain {
    /// For the walk that the puzzle asks for.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(puzzle, puzzle.rules().goal == Goal::FewestMovesToEveryKey)
    }

    /// For a walk to `room`.
    pub fn towards(puzzle: &Puzzle, room: Pos) -> Self {
        let mut terrain = Self::of(puzzle, false);
        terrain.needs[usize::from(ASKED.0)] = terrain.needs(terrain.map.layout().cell(room));
        terrain.gives[usize::from(ASKED.0)] = THERE;
        terrain.gives[usize::from(Tile::EXIT.0)] = 0;
        terrain.map[room] = ASKED;
        terrain.useful |= THERE;
        terrain
    }

    fn of(puzzle: &Puzzle, wants_every_key: bool) -> Self {
        let map = Field::of(puzzle);
        let (mut is_on_map, mut starts) = ([false; 256], Vec::new());
        for (cell, &tile) in (0..).zip(map.values()) {
            is_on_map[usize::from(tile.0)] = true;
            if tile == Tile::START {
                starts.push(cell);
            }
        }

        let (mut needs, mut gives, mut useful) = ([0; 256], [0; 256], 0);
        needs[usize::from(Tile::WALL.0)] = NEVER;
        for letter in Letter::all() {
            let [key, door] = [Tile::key(letter), Tile::door(letter)].map(|it| usize::from(it.0));
            let bit = 1 << letter.index();
            needs[door] = if is_on_map[key] { bit } else { NEVER };
            if is_on_map[key] && (wants_every_key || is_on_map[door]) {
                (gives[key], useful) = (bit, useful | bit);
            }
        }
        if is_on_map[usize::from(Tile::EXIT.0)] {
            (gives[usize::from(Tile::EXIT.0)], useful) = (THERE, useful | THERE);
        }
        let wanted = if wants_every_key { useful } else { THERE };
        Self { map, starts, wanted, useful, needs, gives }
    }

    #[inline(always)]
    pub(super) fn needs(&self, cell: Cell) -> Keys {
        self.needs[usize::from(self.map[cell].0)]
    }

    #[inline(always)]
    pub(super) fn gives(&self, cell: Cell) -> Keys {
        self.gives[usize::from(self.map[cell].0)]
    }
}
