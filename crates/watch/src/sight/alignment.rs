//! How a program's indices lie on the map.

use super::{Index, Indices, greatest};
use gridlatch_core::{Pos, Size};

/// The indices of the map's top left cell. A ring and counting from 1 both make them 1.
const ORIGINS: [(i32, i32); 5] = [(0, 0), (1, 1), (2, 2), (1, 0), (0, 1)];
/// How much longer than the map's a row of a flat table may be.
const MOST_PADDING: i32 = 4;
const ROUND_STRIDES: [i32; 12] =
    [128, 150, 200, 256, 500, 512, 1000, 1001, 1002, 1024, 10_000, 65_536];
/// Six keys make this many sets.
const KEY_SETS: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    /// Which of the indices comes first in the program's own order of axes.
    major: usize,
    minor: Minor,
    /// The column comes before the row.
    pub is_transposed: bool,
    /// The last row comes first, as when each row read is put in at the top.
    is_upside_down: bool,
    pub origin: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Minor {
    Index(usize),
    /// Both axes are in one number, `major * stride + minor`.
    Folded(Stride, Packing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stride {
    /// The map's side and so much more.
    Padded(i32),
    Fixed(i32),
}

/// Where that one number has a third index too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Packing {
    None,
    Last,
    First,
}

/// A cell, which may be far off the map, and the first index that is left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub at: Pos,
    pub slice: Option<Index>,
}

impl Alignment {
    /// Every way to lay so many indices on a map, the plainest first.
    pub fn all(arity: usize) -> impl Iterator<Item = Self> {
        let pairs = (0..arity)
            .flat_map(move |major| (major + 1..arity).map(move |it| (major, Minor::Index(it))));
        let fixed = (48..=66).chain(99..=112).chain(ROUND_STRIDES).map(Stride::Fixed);
        let strides = (0..=MOST_PADDING).map(Stride::Padded).chain(fixed);
        let folds =
            [Packing::None, Packing::Last, Packing::First].into_iter().flat_map(move |packing| {
                // With an index to spare, a program has no need to pack a third.
                let strides =
                    strides.clone().filter(move |_| arity == 1 || packing == Packing::None);
                strides.map(move |stride| Minor::Folded(stride, packing))
            });
        let folded = folds.flat_map(move |minor| (0..arity).map(move |major| (major, minor)));
        pairs.chain(folded).flat_map(|(major, minor)| {
            let turned = move |(is_transposed, is_upside_down)| {
                ORIGINS.map(|origin| Self { major, minor, is_transposed, is_upside_down, origin })
            };
            [(false, false), (true, false), (false, true)].into_iter().flat_map(turned)
        })
    }

    pub fn is_flat(self) -> bool {
        matches!(self.minor, Minor::Folded(..))
    }

    pub fn place(self, indices: &[Index], size: Size) -> Option<Place> {
        let number = |index: usize| indices.get(index)?.number();
        let (major, minor, packed) = match self.minor {
            Minor::Index(minor) => (number(self.major)?, number(minor)?, None),
            Minor::Folded(stride, packing) => {
                self.unfold(number(self.major)?, stride, packing, size)
            }
        };
        let (row, col) = if self.is_transposed { (minor, major) } else { (major, minor) };
        let near = |index: i32, origin: i32| index.saturating_sub(origin).clamp(-9, 9_999) as i16;
        let is_spare = |&index: &usize| index != self.major && self.minor != Minor::Index(index);
        let spare = (0..indices.len()).find(is_spare).map(|index| indices[index]);
        let (row, col) = (near(row, self.origin.0), near(col, self.origin.1));
        Some(Place {
            at: Pos::new(if self.is_upside_down { size.height as i16 - 1 - row } else { row }, col),
            slice: packed.map(Index::Number).or(spare),
        })
    }

    /// The cell, if it is on the map or in its ring.
    pub fn cell(self, indices: &[Index], size: Size) -> Option<Pos> {
        Some(self.place(indices, size)?.at).filter(|&at| size.contains_with_ring(at))
    }

    fn unfold(
        self,
        number: i32,
        stride: Stride,
        packing: Packing,
        size: Size,
    ) -> (i32, i32, Option<i32>) {
        let (height, width) = (size.height as i32, size.width as i32);
        let (majors, minors) = if self.is_transposed { (width, height) } else { (height, width) };
        let (stride, plane) = match stride {
            Stride::Padded(more) => (minors + more, (minors + more) * (majors + more)),
            Stride::Fixed(stride) => (stride, stride.saturating_mul(stride)),
        };
        let (cell, slice) = match packing {
            Packing::None => (number, None),
            Packing::Last => (number.div_euclid(KEY_SETS), Some(number.rem_euclid(KEY_SETS))),
            Packing::First => (number.rem_euclid(plane), Some(number.div_euclid(plane))),
        };
        (cell.div_euclid(stride), cell.rem_euclid(stride), slice)
    }

    /// The one under which `score` is greatest, and the plainest of equals.
    ///
    /// There are thousands, so each must first put half of a few `samples` on a cell that `is_likely`.
    pub fn best(
        samples: &[Indices],
        size: Size,
        is_likely: impl Fn(Pos) -> bool,
        mut score: impl FnMut(Self) -> f32,
    ) -> Option<(Self, f32)> {
        const FEW: usize = 16;
        let few = Vec::from_iter(samples.iter().step_by(samples.len().div_ceil(FEW).max(1)));
        let arity = few.iter().map(|it| it.len()).min()?;
        let is_promising = |alignment: &Self| {
            let lands = |indices: &&&Indices| {
                alignment.place(indices, size).is_some_and(|it| is_likely(it.at))
            };
            !alignment.is_flat() || 2 * few.iter().filter(lands).count() >= few.len()
        };
        greatest(Self::all(arity).filter(is_promising).map(|it| (it, score(it))))
    }
}
