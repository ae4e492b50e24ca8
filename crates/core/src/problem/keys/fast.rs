//! Keys: flood as far as it goes, open the doors of the keys found, and go on.
//!
//! The flood never starts again, so it sees each cell once. Each round brings a new letter, so
//! there are at most 27, and they pass over blocks, of which there are 64 times fewer than cells.

use crate::solve::blocks::{Block, Blocks, Cells, each};
use crate::solve::sweep::Sweep;
use crate::{KeySet, Puzzle, Tile};

pub(super) fn documents(puzzle: &Puzzle) -> u32 {
    let map = Blocks::of(puzzle);
    let mut sweep = Sweep::new(&map, Block::lettered_doors);
    for (block, entrances) in map.border().into_iter().enumerate() {
        sweep.knock(block, entrances);
    }

    let mut lying = map.select(Block::keys);
    let (mut held, mut used) = (puzzle.held(), KeySet::default());
    loop {
        while sweep.advance().is_some() {}
        for ((block, lying), seen) in map.blocks.iter().zip(&mut lying).zip(sweep.seen()) {
            let found = each(*lying & seen).filter_map(|cell| block.tile(cell).as_key());
            held.0 |= found.collect::<KeySet>().0;
            *lying &= !seen;
        }
        if held == used {
            break;
        }

        let mut doors = vec![0; map.blocks.len()];
        for door in KeySet(held.0 & !used.0).iter().map(Tile::door) {
            doors.iter_mut().zip(&map.blocks).for_each(|(doors, block)| *doors |= block.find(door));
        }
        for (block, doors) in doors.into_iter().enumerate() {
            sweep.open(block, doors);
        }
        used = held;
    }

    let collected = |(block, seen): (&Block, Cells)| block.find(Tile::DOCUMENT) & seen;
    map.blocks.iter().zip(sweep.seen()).map(collected).map(Cells::count_ones).sum()
}
