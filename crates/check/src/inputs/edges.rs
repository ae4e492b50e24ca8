//! Sparse inputs at the judge's exact extremes. They show a row that runs into the next, an index
//! of -1 and a table one short, and they hold so little else that they shrink well.

use super::largest::SIDE;
use super::{random_map, random_size};
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Problem, Puzzle, Size, Tile};

/// The long side of the input at `index`: mostly the judge's longest, and sometimes one less.
pub(crate) fn long_side(index: usize) -> usize {
    if index % 4 == 3 { SIDE - 1 } else { SIDE }
}

/// A tall map, a wide one and a nearly square one.
pub(crate) fn stretched_maps(problem: Problem, index: usize, dice: &mut Dice) -> Vec<Puzzle> {
    let long = long_side(index);
    let (short, other) = (dice.pick(&[2, 3, 5]), dice.pick(&[SIDE, SIDE, SIDE - 1]));
    let sizes = [Size::new(long, short), Size::new(short, long), Size::new(long, other)];
    sizes.map(|size| stretched(problem, size, dice)).into()
}

/// A small random map, pulled apart to `size` at one row and one column, which repeat without their
/// items. So all that it holds lies by the corners, and every way out remains.
pub(crate) fn stretched(problem: Problem, size: Size, dice: &mut Dice) -> Puzzle {
    let wanted = random_size(problem, 8, dice);
    let small = Size::new(wanted.height.min(size.height), wanted.width.min(size.width));
    let model = Sketch::of(&random_map(problem, small, dice));
    let seam = dice.pos(small);
    // The model's line for the line `at`, and whether this is a repeat of it.
    let source = |at: i16, seam: i16, added: usize| {
        let line = at.min(seam).max(at - added as i16);
        (line, line == seam && at != seam + added as i16)
    };
    let mut map = Sketch::drawn(size, |pos| {
        let (row, repeats_row) = source(pos.row, seam.row, size.height - small.height);
        let (col, repeats_col) = source(pos.col, seam.col, size.width - small.width);
        let tile = model[Pos::new(row, col)];
        if (repeats_row || repeats_col) && tile != Tile::WALL { Tile::FLOOR } else { tile }
    });
    map.held = model.held;
    map.finish(problem).expect("only the model's tiles are used")
}
