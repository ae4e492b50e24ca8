//! Positions, directions and sizes on a grid.

use serde::{Deserialize, Serialize};

/// A cell, counted from 0. Row and column -1, and those just past the far edges, are the outside.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Pos {
    pub row: i16,
    pub col: i16,
}

impl Pos {
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row + down, self.col + right)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change of row and of column.
    pub fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Size {
    pub height: usize,
    pub width: usize,
}

impl Size {
    pub const fn new(height: usize, width: usize) -> Self {
        Self { height, width }
    }

    pub fn cells(self) -> usize {
        self.height * self.width
    }

    #[inline(always)]
    pub fn contains(self, pos: Pos) -> bool {
        (pos.row as usize) < self.height && (pos.col as usize) < self.width
    }

    /// Whether `pos` is on the map or in the ring of outside around it.
    pub fn contains_with_ring(self, pos: Pos) -> bool {
        (-1..=self.height as i16).contains(&pos.row) && (-1..=self.width as i16).contains(&pos.col)
    }

    /// Where `pos` stands in a row-by-row list of the cells.
    #[inline(always)]
    pub fn index(self, pos: Pos) -> usize {
        debug_assert!(self.contains(pos));
        pos.row as usize * self.width + pos.col as usize
    }

    /// The inverse of [`Size::index`].
    pub fn pos(self, index: usize) -> Pos {
        Pos::new((index / self.width) as i16, (index % self.width) as i16)
    }

    /// Every cell, row by row.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let (height, width) = (self.height as i16, self.width as i16);
        (0..height).flat_map(move |row| (0..width).map(move |col| Pos::new(row, col)))
    }

    /// Each way in: a cell of the outside, and the direction of the border cell next to it.
    pub fn approaches(self) -> impl Iterator<Item = (Pos, Direction)> {
        let (height, width) = (self.height as i16, self.width as i16);
        let top = (0..width).map(|col| (Pos::new(-1, col), Direction::Down));
        let left = (0..height).map(|row| (Pos::new(row, -1), Direction::Right));
        let right = (0..height).map(move |row| (Pos::new(row, width), Direction::Left));
        let bottom = (0..width).map(move |col| (Pos::new(height, col), Direction::Up));
        top.chain(left).chain(right).chain(bottom)
    }
}
