//! Keys: flood as far as it goes, open the doors of the keys found, and go on.
//!
//! The flood never starts again, so it sees each cell once. A letter's doors are opened once, in a
//! pass over the blocks; 26 such passes look at fewer blocks than the map has cells.

use super::blocks::{Block, Blocks, each};
use super::sweep::Sweep;
use crate::{KeySet, Puzzle, Tile};

pub(super) fn documents(puzzle: &Puzzle) -> u32 {
    let map = Blocks::of(puzzle);
    let mut sweep = Sweep::new(&map, Block::lettered_doors);
    for (block, entrances) in map.border().into_iter().enumerate() {
        sweep.knock(block, entrances);
    }

    let (mut held, mut used) = (puzzle.held(), KeySet::default());
    let mut documents = 0;
    loop {
        while let Some((block, seen)) = sweep.advance() {
            let block = &map.blocks[block];
            documents += (seen & block.find(Tile::DOCUMENT)).count_ones();
            for letter in each(seen & block.keys()).filter_map(|cell| block.tile(cell).as_key()) {
                held.insert(letter);
            }
        }
        let new = KeySet(held.0 & !used.0);
        if new.is_empty() {
            return documents;
        }
        used = held;

        let mut doors = vec![0; map.blocks.len()];
        for door in new.iter().map(Tile::door) {
            doors.iter_mut().zip(&map.blocks).for_each(|(doors, block)| *doors |= block.find(door));
        }
        for (block, doors) in doors.into_iter().enumerate() {
            sweep.open(block, doors);
        }
    }
}
