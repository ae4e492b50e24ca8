//! A map cut into blocks of 8×8 cells, so that one machine word holds any set of a block's cells.
//!
//! ```text
//! 0  8 .. 56      g g g g      b  a block; cells past the map's edge are walls
//! 1  9 .. 57      b b b g      g  a guard of walls, so that every b has four neighbours
//! :  :     :      b b b g
//! 7 15 .. 63      g g g g
//! ```
//!
//! A block keeps its tiles as eight *planes*, one for each bit of a tile's byte. Finding all of
//! its walls, or all of its doors `A`, then takes eight operations instead of 64 comparisons.

use crate::{Puzzle, Size, Tile};
use std::iter::from_fn;

/// Some of the cells of one block.
pub(crate) type Cells = u64;

pub(crate) const SIDE: usize = 8;
pub(crate) const TOP_ROW: Cells = 0x0101_0101_0101_0101;
pub(crate) const BOTTOM_ROW: Cells = TOP_ROW << (SIDE - 1);
const LEFT_COLUMN: Cells = 0xff;

/// The number of each cell in a set.
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Block {
    planes: [Cells; 8],
}

impl Block {
    /// Takes eight tiles a word, and swaps the roles of "which row" and "which bit of the tile":
    /// an 8×8 transposition in each byte, by exchanging ever smaller corners.
    #[inline]
    fn from_rows(mut words: [u64; SIDE]) -> Self {
        let mut exchange = |width: usize, low_bits: u64, rows: [usize; 4]| {
            for row in rows {
                let differing = (words[row] >> width ^ words[row + width]) & (low_bits * TOP_ROW);
                words[row] ^= differing << width;
                words[row + width] ^= differing;
            }
        };
        exchange(4, 0b0000_1111, [0, 1, 2, 3]);
        exchange(2, 0b0011_0011, [0, 1, 4, 5]);
        exchange(1, 0b0101_0101, [0, 2, 4, 6]);
        Self { planes: words }
    }

    /// The cells that hold `tile`.
    #[inline]
    pub fn find(&self, tile: Tile) -> Cells {
        (0..8).fold(Cells::MAX, |cells, bit| {
            let flip = Cells::from(tile.0 >> bit & 1).wrapping_sub(1);
            cells & (self.planes[bit] ^ flip)
        })
    }

    /// In ASCII, bit 6 sets letters apart from the signs of a Keys map, and bit 5 means lower case.
    pub fn keys(&self) -> Cells {
        self.planes[6] & self.planes[5]
    }

    pub fn lettered_doors(&self) -> Cells {
        self.planes[6] & !self.planes[5]
    }

    #[inline]
    pub fn tile(&self, cell: usize) -> Tile {
        Tile((0..8).fold(0, |byte, bit| byte | (self.planes[bit] >> cell & 1) << bit) as u8)
    }
}

pub(crate) struct Blocks {
    size: Size,
    /// How far apart two blocks are that lie one above the other.
    pub stride: usize,
    pub blocks: Vec<Block>,
}

impl Blocks {
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let stride = size.width.div_ceil(SIDE) + 1;
        let walls = [Tile::WALL.0; SIDE];
        let guard = Block::from_rows([u64::from_le_bytes(walls); SIDE]);
        let mut blocks = Vec::with_capacity(stride * (size.height.div_ceil(SIDE) + 2));
        blocks.resize(stride, guard);

        // Eight rows at a time, padded with walls to whole blocks and a guard.
        let mut band = vec![walls; SIDE * stride];
        for rows in puzzle.tiles().chunks(SIDE * size.width) {
            band.fill(walls);
            for (padded, row) in band.chunks_mut(stride).zip(rows.chunks(size.width)) {
                padded.as_flattened_mut().iter_mut().zip(row).for_each(|(to, tile)| *to = tile.0);
            }
            blocks.extend((0..stride).map(|across| {
                let word = |row| u64::from_le_bytes(band[row * stride + across]);
                Block::from_rows(std::array::from_fn(word))
            }));
        }
        blocks.resize(blocks.len() + stride, guard);
        Self { size, stride, blocks }
    }

    /// Some cells of every block.
    pub fn select(&self, cells: impl Fn(&Block) -> Cells) -> Vec<Cells> {
        self.blocks.iter().map(cells).collect()
    }

    /// The cells of every block that lie next to the outside. A few past the map's edge are
    /// included, which does no harm since they are walls.
    pub fn border(&self) -> Vec<Cells> {
        let (last_row, last_col) = (self.size.height - 1, self.size.width - 1);
        let at = |row: usize, col: usize| (row / SIDE + 1) * self.stride + col / SIDE;
        let mut border = vec![0; self.blocks.len()];
        for col in (0..=last_col).step_by(SIDE) {
            border[at(0, col)] |= TOP_ROW;
            border[at(last_row, col)] |= TOP_ROW << (last_row % SIDE);
        }
        for row in (0..=last_row).step_by(SIDE) {
            border[at(row, 0)] |= LEFT_COLUMN;
            border[at(row, last_col)] |= LEFT_COLUMN << (last_col % SIDE * SIDE);
        }
        border
    }
}
