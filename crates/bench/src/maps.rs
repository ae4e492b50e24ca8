//! The puzzles to measure on: seeded noise, and the shapes that are hardest on a flood.

use fastrand::Rng;
use gridlatch_core::{Direction, KeySet, Kind, Letter, Pos, Puzzle, Size, Switch, Tile};

/// A square map in the making.
struct Square {
    size: Size,
    tiles: Vec<Tile>,
}

impl Square {
    fn new(side: usize, tile: impl FnMut() -> Tile) -> Self {
        let size = Size::new(side, side);
        Self { size, tiles: std::iter::repeat_with(tile).take(size.cells()).collect() }
    }

    fn put(&mut self, pos: Pos, tile: Tile) {
        self.tiles[self.size.index(pos)] = tile;
    }

    fn finish(self, kind: Kind) -> Puzzle {
        Puzzle::new(kind, self.size, self.tiles, KeySet::default(), Vec::new()).expect("legal")
    }
}

pub fn random_keys(rng: &mut Rng, side: usize) -> Puzzle {
    let letters: Vec<_> = Letter::all().collect();
    let tile = || match (rng.u8(..100), letters[rng.usize(..letters.len())]) {
        (0..25, _) => Tile::WALL,
        (25..41, letter) => Tile::door(letter),
        (41..45, letter) => Tile::key(letter),
        (45..55, _) => Tile::DOCUMENT,
        _ => Tile::FLOOR,
    };
    Square::new(side, tile).finish(Kind::Keys)
}

/// Every prisoner has a way out, as a judge promises.
pub fn random_jailbreak(rng: &mut Rng, side: usize, prisoners: usize) -> Puzzle {
    loop {
        let mut map = Square::new(side, || match rng.u8(..100) {
            0..25 => Tile::WALL,
            25..55 => Tile::JAIL_DOOR,
            _ => Tile::FLOOR,
        });
        for pos in rng.choose_multiple(map.size.positions(), prisoners) {
            map.put(pos, Tile::PRISONER);
        }
        let puzzle = map.finish(Kind::Jailbreak);
        if gridlatch_core::answer(&puzzle).is_some() {
            return puzzle;
        }
    }
}

/// Most switches hang in a room that another lights and light a room near one, so light spreads.
pub fn random_lights(rng: &mut Rng, side: usize, count: usize) -> Puzzle {
    let size = Size::new(side, side);
    let mut switches: Vec<Switch> = Vec::with_capacity(count);
    for _ in 0..count {
        let mut room = |percent_lit| match rng.choice(&switches) {
            _ if rng.u8(..100) >= percent_lit => size.pos(rng.usize(..size.cells())),
            earlier => earlier.map_or(Pos::new(0, 0), |switch| switch.to),
        };
        let (from, near) = (room(95), room(90));
        let beside = near.step(Direction::ALL[rng.usize(..4)]);
        switches.push(Switch { from, to: if size.contains(beside) { beside } else { near } });
    }
    rng.shuffle(&mut switches);
    Puzzle::lights(side, switches).expect("legal")
}

/// Floor, with a `$` in the middle and another beside it.
pub fn open(kind: Kind, side: usize) -> Puzzle {
    let mut map = Square::new(side, || Tile::FLOOR);
    let middle = Pos::new(side as i16 / 2, side as i16 / 2);
    map.put(middle, Tile::DOCUMENT);
    map.put(middle.step(Direction::Right), Tile::DOCUMENT);
    map.finish(kind)
}

/// One corridor of `paving` from the outside to the middle, where it ends in two `$`.
pub fn spiral(kind: Kind, side: usize, paving: Tile) -> Puzzle {
    corridor(side, |left| if left < 2 { Tile::DOCUMENT } else { paving }).finish(kind)
}

/// The spiral, in which each of 26 doors stands between its own key and the next.
pub fn key_chain(side: usize) -> Puzzle {
    let gap = spiral_path(side).len() / (2 * Letter::COUNT + 1);
    let tile = |left: usize| match Letter::new(left / gap / 2) {
        _ if left == 0 => Tile::DOCUMENT,
        Some(letter) if left % (2 * gap) == 1 => Tile::door(letter),
        Some(letter) if left % (2 * gap) == gap => Tile::key(letter),
        _ => Tile::FLOOR,
    };
    corridor(side, tile).finish(Kind::Keys)
}

/// Each room lights only the next, along a path that winds through them all.
pub fn switch_chain(side: usize) -> Puzzle {
    let room = |index: usize| {
        let (row, col) = (index / side, index % side);
        Pos::new(row as i16, if row % 2 == 0 { col } else { side - 1 - col } as i16)
    };
    let switches = (1..side * side).map(|index| Switch { from: room(index - 1), to: room(index) });
    Puzzle::lights(side, switches.collect()).expect("legal")
}

/// `tile` is told how many steps are left to the corridor's end.
fn corridor(side: usize, tile: impl Fn(usize) -> Tile) -> Square {
    let mut map = Square::new(side, || Tile::WALL);
    for (left, pos) in spiral_path(side).into_iter().rev().enumerate() {
        map.put(pos, tile(left));
    }
    map
}

fn spiral_path(side: usize) -> Vec<Pos> {
    use Direction::{Down, Left, Right, Up};
    let turns = (1..=side - 3).rev().step_by(2).flat_map(|length| [length; 2]);
    let lengths = [side - 2].into_iter().chain(turns);
    let mut path = vec![Pos::new(1, 0)];
    for (length, direction) in lengths.zip([Right, Down, Left, Up].into_iter().cycle()) {
        for _ in 0..length {
            path.push(path[path.len() - 1].step(direction));
        }
    }
    path
}
