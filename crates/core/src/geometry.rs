//! Positions, directions and sizes on a grid.

use serde::{Deserialize, Serialize};

/// A cell, counted from 0. Row and column -1, and those just past the far edges, are the outside.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Pos {
    /// From the top.
    pub row: i16,
    /// From the left.
    pub col: i16,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    /// The next cell in `direction`, which may be off the map.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row + down, self.col + right)
    }

    /// The four cells beside it, in the order of [`Direction::ALL`].
    pub fn neighbours(self) -> [Self; 4] {
        let [up, down, left, right] = Direction::ALL;
        [self.step(up), self.step(down), self.step(left), self.step(right)]
    }
}

/// The top left corner of the ring, where a search or a walk from outside starts.
pub(crate) const OUTSIDE: Pos = Pos::new(-1, -1);

/// One of the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the row after.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
}

impl Direction {
    /// Up, down, left and right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change of row and of column.
    #[inline(always)]
    pub fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// How large a map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Size {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
}

impl Size {
    /// A map of `height` rows and `width` columns.
    pub const fn new(height: usize, width: usize) -> Self {
        Self { height, width }
    }

    /// How many cells the map has.
    pub fn cells(self) -> usize {
        self.height * self.width
    }

    /// Whether `pos` is on the map.
    #[inline(always)]
    pub fn contains(self, pos: Pos) -> bool {
        (pos.row as usize) < self.height && (pos.col as usize) < self.width
    }

    /// Whether `pos` is on the map or in the ring of outside around it.
    #[inline(always)]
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
