//! Resizing, turning and flipping: each sends every cell somewhere else, and switches follow.

use super::CaseEdit;
use crate::puzzle::check_sides;
use crate::{Flaw, Pos, Puzzle, Size, Switch};

/// Where `edit` sends a cell of a map of `size`. That may be off the new map.
pub(super) fn destination(edit: &CaseEdit, size: Size, Pos { row, col }: Pos) -> Pos {
    let (last_row, last_col) = (size.height as i16 - 1, size.width as i16 - 1);
    match *edit {
        CaseEdit::Resize(top, _, _, left) => {
            Pos::new(row.saturating_add(top), col.saturating_add(left))
        }
        CaseEdit::Rotate => Pos::new(col, last_row - row),
        CaseEdit::FlipLeftRight => Pos::new(row, last_col - col),
        CaseEdit::FlipTopBottom => Pos::new(last_row - row, col),
        _ => Pos::new(row, col),
    }
}

fn size_after(edit: &CaseEdit, Size { height, width }: Size) -> Size {
    let grown = |side: usize, before: i16, after: i16| {
        side.saturating_add_signed(isize::from(before) + isize::from(after))
    };
    match *edit {
        CaseEdit::Resize(top, right, bottom, left) => {
            Size::new(grown(height, top, bottom), grown(width, left, right))
        }
        CaseEdit::Rotate => Size::new(width, height),
        _ => Size::new(height, width),
    }
}

/// Cells that land off the new map go, with their switches; cells that nothing lands on are blank.
pub(super) fn rearrange(puzzle: &mut Puzzle, edit: &CaseEdit) -> Result<(), Flaw> {
    let (before, size) = (puzzle.size, size_after(edit, puzzle.size));
    check_sides(size)?;
    let send = |pos| destination(edit, before, pos);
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
    Ok(())
}
