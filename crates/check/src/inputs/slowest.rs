//! The worst case of each usual algorithm. They show a cap on rounds, a queue or an "infinity" that
//! was enough for every other input.
//!
//! A judge accepts those algorithms, since its own inputs are mild. So each of these comes with the
//! time that they need in a slow language, and condemns only a wrong answer or a crash.

use super::largest::{FULL, SIDE, finish};
use crate::problem::Makers;
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Problem, Puzzle, Tile};

/// The last row and column inside the outer wall.
pub(crate) const LAST: i16 = SIDE as i16 - 2;
/// Times the usual limit, for 50 million steps and for a tenth of that.
pub(crate) const MUCH_TIME: u32 = 100;
pub(crate) const SOME_TIME: u32 = 15;

/// How many more times the usual time a program gets for `cases`.
pub(crate) fn extra_time(cases: &[Puzzle]) -> u32 {
    let [case] = cases else { return 0 };
    let makers = Makers::of(case.problem());
    let as_slowest = || {
        let slowest = if case.size() == FULL { makers.slowest } else { &[] };
        slowest.iter().find(|(make, _)| make(case.problem()) == *case).map_or(0, |&(_, time)| time)
    };
    (makers.extra_time)(case).unwrap_or_else(as_slowest)
}

/// A map whose only way in is at the top left.
pub(crate) fn walled(inside: impl Fn(i16, i16) -> Tile) -> Sketch {
    Sketch::drawn(FULL, |Pos { row, col }| match (row, col) {
        (0, 1) => Tile::FLOOR,
        (1..=LAST, 1..=LAST) => inside(row, col),
        _ => Tile::WALL,
    })
}

pub(crate) const FAR_END: [Pos; 2] = [Pos::new(LAST, LAST - 1), Pos::new(LAST, LAST)];

/// The longest way. Between diagonal walls a corridor takes two cells in three, not one in two.
pub(crate) fn staircase(problem: Problem, tile: Tile) -> Puzzle {
    let sketch = walled(|row, col| {
        let diagonal = row + col;
        let is_gap =
            if diagonal % 2 == 0 { row == 1 || col == LAST } else { col == 1 || row == LAST };
        if diagonal % 3 != 1 || is_gap { tile } else { Tile::WALL }
    });
    finish(sketch, problem, FAR_END)
}

/// The longest queue: two cells in three are doors, all met before any is passed.
pub(crate) fn comb(problem: Problem, door: Tile, at_far_end: Tile) -> Puzzle {
    let mut sketch = walled(|row, col| if col == 1 || row % 3 == 2 { Tile::FLOOR } else { door });
    sketch[Pos::new(LAST, LAST)] = at_far_end;
    finish(sketch, problem, [Pos::new(1, LAST), Pos::new(LAST - 1, LAST)])
}
