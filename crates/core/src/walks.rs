//! Routes to show to people: through as few obstacles as can be, and otherwise direct.
//!
//! A breadth-first search that finishes each count of obstacles before it crosses another. It is
//! linear, like the solvers' searches, but its routes do not wander over open floor.

use crate::field::Field;
use crate::{Pos, Puzzle, Size, Tile};
use std::collections::VecDeque;

/// What it takes to enter a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Open,
    Obstacle,
    Wall,
}

impl Ground {
    /// Where every door can be opened, and counts.
    pub fn in_jail(puzzle: &Puzzle, pos: Pos) -> Self {
        match puzzle.tile(pos) {
            Some(Tile::WALL) => Self::Wall,
            Some(Tile::JAIL_DOOR) => Self::Obstacle,
            _ => Self::Open,
        }
    }
}

/// The ways from some sources to every cell.
pub struct Walks {
    /// For each cell found, the obstacles up to and including it, and the cell before it.
    found: Field<Option<(u32, Pos)>>,
}

impl Walks {
    /// Walks from the nearest of `sources`. `ground` is asked about the map and its ring only.
    pub fn new(size: Size, sources: &[Pos], ground: &dyn Fn(Pos) -> Ground) -> Self {
        let mut found = Field::new(size, None);
        for &source in sources {
            found[source] = Some((0, source));
        }
        let (mut level, mut deeper) = (VecDeque::from(sources.to_vec()), VecDeque::new());
        let mut obstacles = 0;
        while !level.is_empty() {
            while let Some(here) = level.pop_front() {
                for next in here.neighbours() {
                    if !size.contains_with_ring(next) || found[next].is_some() {
                        continue;
                    }
                    let (queue, obstacles) = match ground(next) {
                        Ground::Open => (&mut level, obstacles),
                        Ground::Obstacle => (&mut deeper, obstacles + 1),
                        Ground::Wall => continue,
                    };
                    found[next] = Some((obstacles, here));
                    queue.push_back(next);
                }
            }
            (level, deeper, obstacles) = (deeper, level, obstacles + 1);
        }
        Self { found }
    }

    /// The fewest obstacles on a way to `pos`, or `None` if walls bar them all.
    pub fn obstacles(&self, pos: Pos) -> Option<u32> {
        self.found[pos].map(|(obstacles, _)| obstacles)
    }

    /// The cells from `pos` back to its source; none if there is no way.
    pub fn back_from(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let before = |&pos: &Pos| self.found[pos].map(|(_, from)| from).filter(|&from| from != pos);
        std::iter::successors(self.found[pos].map(|_| pos), before)
    }

    /// The cells from a source to `pos`.
    pub fn route_to(&self, pos: Pos) -> Vec<Pos> {
        let mut route: Vec<_> = self.back_from(pos).collect();
        route.reverse();
        route
    }
}

/// Every cell of the outside that is next to the map.
pub fn outside(size: Size) -> Vec<Pos> {
    size.approaches().map(|(pos, _)| pos).collect()
}
