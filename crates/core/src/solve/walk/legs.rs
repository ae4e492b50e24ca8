//! From the order of the keys back to the cells in between.

use super::terrain::{Keys, Terrain};
use super::{Leg, Stop};
use crate::Pos;
use crate::field::{Cell, Field};
use crate::solve::Pace;

const UNSEEN: Cell = Cell::MAX;

/// A shortest way to each stop in turn, with the keys that are held by then.
pub(super) async fn retrace(terrain: &Terrain, stops: &[Stop], pace: &mut Pace) -> Vec<Leg> {
    let layout = terrain.map.layout();
    let (mut walkers, mut keys): (_, Keys) = (terrain.starts.clone(), 0);
    let mut towards_stop = Field::new(layout.size(), UNSEEN);
    let mut legs = Vec::new();
    for &Stop { walker, cell: stop } in stops {
        let from = std::mem::replace(&mut walkers[walker], stop);
        let (mut seen, mut done) = (vec![stop], 0);
        towards_stop[stop] = stop;
        while towards_stop[from] == UNSEEN {
            for next in layout.neighbours(seen[done]) {
                // It keeps off the keys that come later, or they would not come later.
                let is_open = (terrain.needs(next) | terrain.gives(next)) & !keys == 0;
                if is_open && towards_stop[next] == UNSEEN {
                    towards_stop[next] = seen[done];
                    seen.push(next);
                }
            }
            done += 1;
            pace.spend(1).await;
        }
        let onward = |&cell: &Cell| (cell != stop).then(|| towards_stop[cell]);
        let cells: Vec<Pos> =
            std::iter::successors(Some(from), onward).map(|it| layout.pos(it)).collect();
        legs.push(Leg { walker, cells });
        seen.into_iter().for_each(|cell| towards_stop[cell] = UNSEEN);
        keys |= terrain.gives(stop);
    }
    legs
}
