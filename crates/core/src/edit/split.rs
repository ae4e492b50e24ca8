//! Making four walkers of one, as the second part of Advent of Code's puzzle does.
//!
//! ```text
//! . . .      @ # @
//! . @ .  →   # # #
//! . . .      @ # @
//! ```

use crate::{Pos, Puzzle, Size, Tile, limits};

const SQUARE: Size = Size::new(3, 3);

impl Puzzle {
    /// Whether it may have four starts, and has one, with floor all round it.
    #[doc(hidden)]
    pub fn can_split(&self) -> bool {
        let is_open = |(pos, _)| matches!(self.tile(pos), Some(Tile::FLOOR | Tile::START));
        self.rules().starts.contains(&limits::WALKERS)
            && self.find(Tile::START).count() == 1
            && square(self).all(is_open)
    }
}

pub(super) fn split(puzzle: &mut Puzzle) {
    if puzzle.can_split() {
        for (pos, tile) in square(puzzle) {
            puzzle.tiles[puzzle.size.index(pos)] = tile;
        }
    }
}

/// The cells round the first start, and what each becomes.
fn square(puzzle: &Puzzle) -> impl Iterator<Item = (Pos, Tile)> + use<> {
    let middle = puzzle.start().unwrap_or_default();
    (0..SQUARE.cells()).map(move |index| {
        let Pos { row, col } = SQUARE.pos(index);
        let tile = if row == 1 || col == 1 { Tile::WALL } else { Tile::START };
        (Pos::new(middle.row + row - 1, middle.col + col - 1), tile)
    })
}
