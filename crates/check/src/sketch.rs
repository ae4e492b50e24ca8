//! A puzzle in the making, which need not be legal until it is finished.

use gridlatch_core::{Flaw, KeySet, Pos, Problem, Puzzle, Size, Switch, Tile};
use std::ops::{Index, IndexMut};

#[derive(Clone)]
pub(crate) struct Sketch {
    pub size: Size,
    pub tiles: Vec<Tile>,
    pub held: KeySet,
    pub switches: Vec<Switch>,
}

impl Sketch {
    pub fn drawn(size: Size, tile_at: impl FnMut(Pos) -> Tile) -> Self {
        let tiles = size.positions().map(tile_at).collect();
        Self { size, tiles, held: KeySet::default(), switches: Vec::new() }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            size: puzzle.size(),
            tiles: puzzle.tiles().to_vec(),
            held: puzzle.held(),
            switches: puzzle.switches().to_vec(),
        }
    }

    pub fn get(&self, pos: Pos) -> Option<Tile> {
        self.size.contains(pos).then(|| self[pos])
    }

    pub fn find(&self, tile: Tile) -> Vec<Pos> {
        self.size.positions().filter(|&pos| self[pos] == tile).collect()
    }

    pub fn is_border(&self, pos: Pos) -> bool {
        pos.neighbours().iter().any(|&next| !self.size.contains(next))
    }

    /// A map of `size` with each cell where `place` puts it. What gets no place is dropped.
    pub fn rearranged(&self, size: Size, place: impl Fn(Pos) -> Option<Pos>) -> Self {
        let mut sketch = Self { held: self.held, ..Self::drawn(size, |_| Tile::WALL) };
        for pos in self.size.positions() {
            if let Some(to) = place(pos) {
                sketch[to] = self[pos];
            }
        }
        let moved = |s: &Switch| Some(Switch { from: place(s.from)?, to: place(s.to)? });
        sketch.switches = self.switches.iter().filter_map(moved).collect();
        sketch
    }

    /// Where the map is not drawn, only the size and the switches count. Held keys count only where
    /// the problem has them.
    pub fn finish(self, problem: Problem) -> Result<Puzzle, Flaw> {
        if problem.rules().is_drawn {
            let held = if problem.rules().holds_keys { self.held } else { KeySet::default() };
            Puzzle::from_parts(problem, self.size, self.tiles, held, self.switches)
        } else {
            Puzzle::empty(problem, self.size)?.with_switches(self.switches)
        }
    }
}

impl Index<Pos> for Sketch {
    type Output = Tile;

    fn index(&self, pos: Pos) -> &Tile {
        &self.tiles[self.size.index(pos)]
    }
}

impl IndexMut<Pos> for Sketch {
    fn index_mut(&mut self, pos: Pos) -> &mut Tile {
        &mut self.tiles[self.size.index(pos)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridlatch_core::Letter;

    #[test]
    fn a_shared_generator_may_hand_out_keys_to_any_problem() {
        let held = KeySet::from_iter(Letter::all());
        for &problem in Problem::ALL {
            let sketch =
                Sketch { held, ..Sketch::of(&Puzzle::empty(problem, Size::new(2, 2)).unwrap()) };
            assert_eq!(sketch.finish(problem).unwrap().held() == held, problem.rules().holds_keys);
        }
    }
}
