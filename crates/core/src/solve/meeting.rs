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

/// The result of a 0-1 breadth-first search.
pub(super) struct Distances {
    /// The fewest doors on a way from the source, the cell's own included.
    pub doors: Field<u32>,
    /// Which of its four neighbours a cell was reached from.
    back: Field<u8>,
    source: Cell,
}

impl Distances {
    pub fn from(source: Cell, map: &Field<Tile>) -> Self {
        let layout = map.layout();
        let mut doors = Field::new(layout.size(), UNREACHED);
        let mut back = Field::new(layout.size(), 0);
        doors[source] = 0;
        // The two ends of the usual deque: cells at this distance, and doors one further.
        let (mut level, mut deeper) = (vec![source], Vec::new());
        while !level.is_empty() {
            while let Some(here) = level.pop() {
                for (way, next) in (0..).zip(layout.neighbours(here)) {
                    // The cost lies in the cell entered, so the first way found is a cheapest one.
                    if map[next] != Tile::WALL && doors[next] == UNREACHED {
                        let is_door = map[next] == Tile::JAIL_DOOR;
                        doors[next] = doors[here] + u32::from(is_door);
                        back[next] = way ^ 1;
                        if is_door { &mut deeper } else { &mut level }.push(next);
                    }
                }
            }
            std::mem::swap(&mut level, &mut deeper);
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

/// The cells of a cheapest tree that joins the outside to `prisoners`, who must all have a way out.
pub(super) fn cheapest_tree(
    map: &Field<Tile>,
    outside: &Distances,
    prisoners: &[Cell],
) -> Vec<Cell> {
    let inside: Vec<_> = prisoners.iter().map(|&prisoner| Distances::from(prisoner, map)).collect();
    let searches = || inside.iter().chain([outside]);
    let cost = |cell: Cell| {
        let recounted = if map[cell] == Tile::JAIL_DOOR { inside.len() as u32 } else { 0 };
        searches().map(|search| search.doors[cell]).sum::<u32>() - recounted
    };
    let meeting = (0..map.layout().cells())
        .filter(|&cell| outside.doors[cell] != UNREACHED)
        .min_by_key(|&cell| cost(cell))
        .unwrap_or(outside.source);
    searches().flat_map(|search| search.way_back(meeting)).collect()
}
