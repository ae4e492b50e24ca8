//! Jailbreak with up to two prisoners: three searches that meet at the cheapest cell.
//!
//! ```text
//! * * * * * * *
//! * $ # m # $ *      The ways from both prisoners and from outside meet at m:
//! * * * # * * *      1 + 1 + 2 doors.
//! * * * # * * *
//! ```
//!
//! A tree that joins three places has one cell where its three branches meet, so the fewest doors
//! is the least, over all cells, of the three distances to that cell. A door at the meeting cell
//! is in all three distances and is opened once, hence 2 less. A cell that the searches do not
//! reach has no distance and is no candidate.
//!
//! Each distance counts doors, so a step costs 0 or 1, and a search that finishes each cost before
//! the next finds them all in linear time.

use crate::Tile;
use crate::field::{Cell, Field};

pub(super) const UNREACHED: u32 = u32::MAX;

/// In place of a way back, which is 0 to 3.
const UNSEEN_FLOOR: u8 = 4;
const UNSEEN_DOOR: u8 = 5;

/// What a neighbour holds is as good as random, so a push has no branch on that to mispredict.
#[derive(Default)]
struct Stack {
    cells: Vec<Cell>,
    height: usize,
}

impl Stack {
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, cell: Cell) {
        match self.cells.get_mut(self.height) {
            Some(top) => *top = cell,
            None => self.cells.push(cell),
        }
        self.height += usize::from(is_wanted);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        self.height = self.height.checked_sub(1)?;
        Some(self.cells.as_slice()[self.height])
    }
}

/// The result of a 0-1 breadth-first search.
pub(super) struct Distances {
    /// The fewest doors on a way from the source, the cell's own included.
    pub doors: Field<u32>,
    /// Which of its four neighbours a cell was reached from.
    back: Field<u8>,
    source: Cell,
}

impl Distances {
    /// Cells behind more than `farthest` doors stay unreached.
    #[inline(never)]
    pub fn from(source: Cell, map: &Field<Tile>, farthest: u32) -> Self {
        let layout = map.layout();
        let mut doors = Field::new(layout.size(), UNREACHED);
        let mut back = map.map(|&tile| match tile {
            Tile::WALL => 0,
            Tile::JAIL_DOOR => UNSEEN_DOOR,
            _ => UNSEEN_FLOOR,
        });
        // The two ends of the usual deque: cells at this distance, and doors one further.
        let (mut level, mut deeper) = (Stack::default(), Stack::default());
        level.push_if(true, source);
        back[source] = 0;
        let mut distance = 0;
        while level.height > 0 && distance <= farthest {
            while let Some(here) = level.pop() {
                doors[here] = distance;
                // The cost lies in the cell entered, so the first way found is a cheapest one.
                let [up, down, left, right] = layout.neighbours(here);
                meet(up, 1, &mut back, &mut level, &mut deeper);
                meet(down, 0, &mut back, &mut level, &mut deeper);
                meet(left, 3, &mut back, &mut level, &mut deeper);
                meet(right, 2, &mut back, &mut level, &mut deeper);
            }
            std::mem::swap(&mut level, &mut deeper);
            distance += 1;
        }
        Self { doors, back, source }
    }

    fn way_back(&self, from: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), |&cell| {
            let neighbours = self.back.layout().neighbours(cell);
            (cell != self.source).then(|| neighbours[usize::from(self.back[cell])])
        })
    }
}

/// Comes to `cell` from its neighbour number `way_back`, and queues it if it is new.
#[inline(always)]
fn meet(cell: Cell, way_back: u8, back: &mut Field<u8>, level: &mut Stack, deeper: &mut Stack) {
    let found = back[cell];
    level.push_if(found == UNSEEN_FLOOR, cell);
    deeper.push_if(found == UNSEEN_DOOR, cell);
    back[cell] = if found >= UNSEEN_FLOOR { way_back } else { found };
}

/// The cells of a cheapest tree that joins the outside to `prisoners`, who must all have a way out.
pub(super) fn cheapest_tree(
    map: &Field<Tile>,
    outside: &Distances,
    prisoners: &[Cell],
) -> Vec<Cell> {
    // No prisoner opens more doors on the way to a meeting than would take him out alone. The one
    // more is a door at the meeting cell, which he shares.
    let search = |&prisoner: &Cell| Distances::from(prisoner, map, outside.doors[prisoner] + 1);
    let inside: Vec<_> = prisoners.iter().map(search).collect();
    let (mut meeting, mut least) = (outside.source, UNREACHED);
    for cell in 0..map.layout().cells() {
        let (mut cost, door) = (outside.doors[cell], u32::from(map[cell] == Tile::JAIL_DOOR));
        for search in &inside {
            cost = cost.saturating_add(search.doors[cell] - door);
        }
        if cost < least {
            (meeting, least) = (cell, cost);
        }
    }
    inside.iter().chain([outside]).flat_map(|search| search.way_back(meeting)).collect()
}
