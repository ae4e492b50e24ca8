//! Resizing, turning and flipping: each sends every cell somewhere else, and switches follow.

use crate::puzzle::check_sides;
use crate::{Flaw, Pos, Puzzle, Size, Switch};

pub(super) fn resize(
    puzzle: &mut Puzzle,
    [top, right, bottom, left]: [i16; 4],
) -> Result<(), Flaw> {
    let grown = |side: usize, before: i16, after: i16| {
        side.saturating_add_signed(isize::from(before) + isize::from(after))
    };
    let size =
        Size::new(grown(puzzle.size.height, top, bottom), grown(puzzle.size.width, left, right));
    check_sides(size)?;
    let shifted = |pos: Pos| Pos::new(pos.row.saturating_add(top), pos.col.saturating_add(left));
    rearrange(puzzle, size, &shifted);
    Ok(())
}

pub(super) fn rotate(puzzle: &mut Puzzle) {
    let Size { height, width } = puzzle.size;
    rearrange(puzzle, Size::new(width, height), &|pos| {
        Pos::new(pos.col, height as i16 - 1 - pos.row)
    });
}

pub(super) fn flip_left_right(puzzle: &mut Puzzle) {
    let size = puzzle.size;
    rearrange(puzzle, size, &|pos| Pos::new(pos.row, size.width as i16 - 1 - pos.col));
}

pub(super) fn flip_top_bottom(puzzle: &mut Puzzle) {
    let size = puzzle.size;
    rearrange(puzzle, size, &|pos| Pos::new(size.height as i16 - 1 - pos.row, pos.col));
}

/// Cells that land off the new map go, with their switches; cells that nothing lands on are blank.
fn rearrange(puzzle: &mut Puzzle, size: Size, send: &dyn Fn(Pos) -> Pos) {
    let mut tiles = vec![puzzle.rules().alphabet.blank(); size.cells()];
    for (pos, &tile) in puzzle.size.positions().map(send).zip(&puzzle.tiles) {
        if size.contains(pos) {
            tiles[size.index(pos)] = tile;
        }
    }
    puzzle.switches.retain_mut(|switch| {
        *switch = Switch { from: send(switch.from), to: send(switch.to) };
        size.contains(switch.from) && size.contains(switch.to)
    });
    (puzzle.size, puzzle.tiles) = (size, tiles);
}
