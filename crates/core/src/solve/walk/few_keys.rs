//! One walker and at most six letters: the usual search over (cell, keys), with all 64 sets of keys
//! in one machine word a cell.
//!
//! A cell's word has a bit for each set that has no business there: the cell is a wall, or a door
//! that the set cannot open, or it was reached as early with all of those keys and maybe more. So a
//! step is one test, and a walker with fewer keys never follows where one with more has been.

use super::terrain::{Keys, THERE, Terrain, each};
use super::{Outcome, Plan, Stop};
use crate::field::{Cell, Field};
use crate::solve::Pace;
use crate::{OverBudget, limits};
use std::array::from_fn;

pub(super) const MOST_LETTERS: u32 = 6;

/// A set of keys as six bits, with a seventh for being there.
type Few = u8;
const FEW_THERE: Few = 1 << MOST_LETTERS;

/// A walker's last pick-up, which leads back through all those before.
#[derive(Clone, Copy)]
struct Pickup {
    cell: Cell,
    before: u32,
    keys: Few,
    /// The bit of every subset of `keys`.
    subsets: u64,
}

struct Search<'a> {
    terrain: &'a Terrain,
    gives: [Few; 256],
    wanted: Few,
    shut: Field<u64>,
    pickups: Vec<Pickup>,
}

pub(super) async fn search(terrain: &Terrain, pace: &mut Pace) -> Outcome {
    let mut search = Search::new(terrain);
    let (mut now, mut next) = (vec![(terrain.starts[0], 0)], Vec::new());
    let (mut moves, mut count) = (0, 1);
    while count > 0 {
        if next.len() < 4 * count {
            next.resize(4 * count, (0, 0));
        }
        count = match search.spread(&now[..count], &mut next) {
            Some(count) => count,
            None => return Ok(Some(Plan { moves, stops: search.stops() })),
        };
        if search.pickups.len() + count > limits::STATES {
            return Err(OverBudget);
        }
        (now, next, moves) = (next, now, moves + 1);
        pace.spend(count).await;
    }
    Ok(None)
}

impl<'a> Search<'a> {
    fn new(terrain: &'a Terrain) -> Self {
        let letters = terrain.useful & !THERE;
        let narrowed = |keys: Keys| {
            let rank = |bit: usize| (letters & ((1 << bit) - 1)).count_ones();
            let there = if keys & THERE == 0 { 0 } else { FEW_THERE };
            each(keys & letters).fold(there, |few, bit| few | 1 << rank(bit))
        };
        let barred: [u64; 256] = from_fn(|tile| match terrain.needs[tile] {
            0 => 0,
            key if key & letters != 0 => subsets(!narrowed(key)),
            _ => u64::MAX,
        });
        let start = Pickup { cell: terrain.starts[0], before: 0, keys: 0, subsets: subsets(0) };
        let mut shut = terrain.map.map(|tile| barred[usize::from(tile.0)]);
        shut[start.cell] |= start.subsets;
        let (gives, wanted) = (terrain.gives.map(narrowed), narrowed(terrain.wanted));
        Self { terrain, gives, wanted, shut, pickups: vec![start] }
    }

    /// Takes every walker of `now` a move further, into `next`, and counts them. `None` if one of
    /// them is done.
    #[inline(never)]
    fn spread(&mut self, now: &[(Cell, u32)], next: &mut [(Cell, u32)]) -> Option<usize> {
        let (layout, mut count) = (self.shut.layout(), 0);
        for &(cell, mut last) in now {
            let Pickup { mut keys, subsets: mut sets, .. } = self.pickups[last as usize];
            let found = self.gives[usize::from(self.terrain.map[cell].0)] & !keys;
            if found != 0 {
                keys |= found;
                sets = subsets(keys);
                self.pickups.push(Pickup { cell, before: last, keys, subsets: sets });
                if keys & self.wanted == self.wanted {
                    return None;
                }
                last = self.pickups.len() as u32 - 1;
                self.shut[cell] |= sets;
            }
            // Whether a step is taken is as good as random, so it is always written and has no
            // branch to mispredict. What bars a set bars its subsets too.
            for beside in layout.neighbours(cell) {
                next[count] = (beside, last);
                count += (!self.shut[beside] >> keys & 1) as usize;
                self.shut[beside] |= sets;
            }
        }
        Some(count)
    }

    fn stops(&self) -> Vec<Stop> {
        let (mut stops, mut last) = (Vec::new(), self.pickups.len() - 1);
        while last > 0 {
            stops.insert(0, Stop { walker: 0, cell: self.pickups[last].cell });
            last = self.pickups[last].before as usize;
        }
        stops
    }
}

/// Each key doubles the subsets: those without it, and the same with it.
fn subsets(keys: Few) -> u64 {
    each((keys % FEW_THERE).into()).fold(1, |sets, bit| sets | sets << (1 << bit))
}
