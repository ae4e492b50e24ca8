//! A value for each cell of a map and of the ring of outside around it, in one flat array.
//!
//! ```text
//! g g g g g g      m  the map
//! g o o o o o      o  the outside
//! g o m m m o      g  a guard, which searches treat as a wall
//! g o o o o o
//! g g g g g g
//! ```
//!
//! Every cell but a guard has four neighbours at fixed offsets, so searches need no edge cases.
//! One column of guards serves both sides, since a row ends where the next begins.
//!
//! The page's wasm is optimised for size, so what runs for every cell insists on being inlined.

use crate::geometry::OUTSIDE;
use crate::{Pos, Puzzle, Size, Tile};
use std::ops::{Index, IndexMut};

/// An index into any [`Field`] of one size.
pub type Cell = u32;

/// The numbering of cells that all fields of one size share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    stride: u32,
}

impl Layout {
    /// The numbering for a map of `size`.
    pub fn new(size: Size) -> Self {
        Self { size, stride: size.width as u32 + 3 }
    }

    /// Of the map, without its ring.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many cells there are, guards included.
    pub fn cells(self) -> Cell {
        (self.size.height as u32 + 4) * self.stride
    }

    /// The number of a position on the map or in its ring.
    #[inline(always)]
    pub fn cell(self, pos: Pos) -> Cell {
        debug_assert!(self.size.contains_with_ring(pos));
        (pos.row + 2) as u32 * self.stride + (pos.col + 2) as u32
    }

    /// The inverse of [`Layout::cell`].
    pub fn pos(self, cell: Cell) -> Pos {
        Pos::new((cell / self.stride) as i16 - 2, (cell % self.stride) as i16 - 2)
    }

    /// The top left corner of the ring.
    pub fn outside(self) -> Cell {
        self.cell(OUTSIDE)
    }

    /// In the order of [`crate::Direction::ALL`].
    #[inline(always)]
    pub fn neighbours(self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride, cell + self.stride, cell - 1, cell + 1]
    }
}

/// Indexed by [`Cell`] in searches and by [`Pos`] elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field<T> {
    layout: Layout,
    /// Not a `Vec`, whose indexing is a call in a build for size.
    values: Box<[T]>,
}

impl<T: Clone> Field<T> {
    /// `value` in every cell, guards included.
    pub fn new(size: Size, value: T) -> Self {
        let layout = Layout::new(size);
        Self { layout, values: vec![value; layout.cells() as usize].into() }
    }
}

impl<T> Field<T> {
    /// How its cells are numbered.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Every value in the order of [`Cell`], guards included.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// One row of the map itself.
    pub fn row(&self, row: i16) -> &[T] {
        &self.values[self.layout.cell(Pos::new(row, 0)) as usize..][..self.layout.size.width]
    }

    /// As [`Field::values`], to change them.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// A field of the same size, with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Field<U> {
        Field { layout: self.layout, values: self.values.iter().map(convert).collect() }
    }
}

impl Field<Tile> {
    /// The map, ringed with floor if the walker may go outside and with wall if not.
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let mut field = Self::new(size, Tile::WALL);
        let layout = field.layout;
        if puzzle.start().is_none() {
            for row in -1..=size.height as i16 {
                let first = layout.cell(Pos::new(row, -1)) as usize;
                field.values[first..][..size.width + 2].fill(Tile::FLOOR);
            }
        }
        for (row, tiles) in puzzle.tiles().chunks(size.width).enumerate() {
            let first = layout.cell(Pos::new(row as i16, 0)) as usize;
            field.values[first..][..size.width].copy_from_slice(tiles);
        }
        field
    }
}

impl<T> Index<Cell> for Field<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell as usize]
    }
}

impl<T> IndexMut<Cell> for Field<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell as usize]
    }
}

impl<T> Index<Pos> for Field<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, pos: Pos) -> &T {
        &self[self.layout.cell(pos)]
    }
}

impl<T> IndexMut<Pos> for Field<T> {
    #[inline(always)]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let cell = self.layout.cell(pos);
        &mut self[cell]
    }
}
