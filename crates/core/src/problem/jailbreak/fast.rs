//! Jailbreak: the three searches of `meeting`, each stopped as soon as it cannot matter.
//!
//! Let `a` and `b` be the doors that each prisoner needs alone. Escaping separately costs `a + b`.
//! In a cheaper tree, the first prisoner passes fewer than `a` doors before the meeting cell, or
//! he could as well leave alone; likewise the second. So a prisoner's search ends when it gets out.
//! And the way from the meeting cell to the outside need not pass more than `min(a, b)` doors,
//! since both could follow the nearer prisoner's own way instead.
//!
//! No branch of such a tree leaves the map, so there is no ring of outside to search.

use crate::solve::blocks::{Blocks, Cells, each};
use crate::solve::sweep::Sweep;
use crate::{Answer, Escape, Puzzle, Tile, limits};

const BLOCK_CELLS: usize = Cells::BITS as usize;

pub(super) fn fewest_doors(puzzle: &Puzzle) -> Answer {
    let mut prison = Prison::new(puzzle);
    let prisoners: Vec<_> = (prison.map.blocks.iter().enumerate())
        .flat_map(|(at, block)| each(block.find(Tile::PRISONER)).map(move |cell| (at, 1 << cell)))
        .collect();
    if prisoners.len() > limits::JUDGE_PRISONERS {
        return Escape::new(puzzle).answer();
    }

    let alone = prisoners.iter().map(|&prisoner| prison.escape_alone(prisoner));
    match alone.collect::<Option<Vec<_>>>()?[..] {
        [a, b] if a.min(b) > 0 => Some(prison.cheapest_meeting(a.min(b)).min(a + b)),
        ref separately => Some(separately.iter().sum()),
    }
}

struct Prison {
    map: Blocks,
    doors: Vec<Cells>,
    border: Vec<Cells>,
    /// The cells that every search so far has seen.
    common: Vec<Cells>,
    /// For those cells, the doors that the searches passed on their way, in all.
    passed: Vec<[u32; BLOCK_CELLS]>,
}

impl Prison {
    fn new(puzzle: &Puzzle) -> Self {
        let map = Blocks::of(puzzle);
        Self {
            doors: map.select(|block| block.find(Tile::JAIL_DOOR)),
            border: map.border(),
            common: map.select(|_| Cells::MAX),
            passed: vec![[0; BLOCK_CELLS]; map.blocks.len()],
            map,
        }
    }

    fn escape_alone(&mut self, (block, prisoner): (usize, Cells)) -> Answer {
        let mut sweep = self.sweep();
        sweep.knock(block, prisoner);
        let mut fewest = None;
        self.search(sweep, |passed, exits, doors| {
            if exits & !doors != 0 {
                fewest = Some(passed);
            } else if exits != 0 {
                fewest.get_or_insert(passed + 1);
            }
            fewest.is_some()
        });
        fewest
    }

    fn cheapest_meeting(&mut self, most_doors_out: u32) -> u32 {
        let mut sweep = self.sweep();
        for (block, &entrances) in self.border.iter().enumerate() {
            sweep.knock(block, entrances);
        }
        self.search(sweep, |passed, _, _| passed == most_doors_out);

        let mut cheapest = u32::MAX;
        for ((&common, passed), doors) in self.common.iter().zip(&self.passed).zip(&self.doors) {
            for cell in each(common) {
                cheapest = cheapest.min(passed[cell] + (doors >> cell & 1) as u32);
            }
        }
        cheapest
    }

    fn sweep(&self) -> Sweep {
        Sweep::new(&self.map, |block| block.find(Tile::JAIL_DOOR))
    }

    /// A 0-1 search: floods the floor, opens every door that it met, and floods again.
    ///
    /// `is_last_wave` hears of each block flooded: the doors passed so far, the cells just seen on
    /// the border, and the block's doors.
    fn search(
        &mut self,
        mut sweep: Sweep,
        mut is_last_wave: impl FnMut(u32, Cells, Cells) -> bool,
    ) {
        let mut common = vec![0; self.common.len()];
        let mut met = Vec::new();
        for passed in 0.. {
            let mut is_last = false;
            while let Some((block, seen)) = sweep.advance() {
                let (doors, shared) = (self.doors[block], seen & self.common[block]);
                met.push((block, seen & doors));
                common[block] |= shared;
                if passed > 0 {
                    each(shared).for_each(|cell| self.passed[block][cell] += passed);
                }
                is_last |= is_last_wave(passed, seen & self.border[block], doors);
            }
            if is_last || met.is_empty() {
                break;
            }
            met.drain(..).for_each(|(block, doors)| sweep.open(block, doors));
        }
        self.common = common;
    }
}
