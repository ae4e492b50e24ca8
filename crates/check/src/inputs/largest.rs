//! Inputs at the judge's limits. They overrun arrays, queues, stacks and "infinities" that are a
//! little too small, and they stop algorithms that are too slow for any judge.

use super::{random_map, styled};
use crate::Style;
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Problem, Puzzle, Size, Tile, limits};

pub(crate) const SIDE: usize = *limits::JUDGE_SIDE.end();
pub(crate) const FULL: Size = Size::new(SIDE, SIDE);

pub(crate) fn thin_maps(problem: Problem, dice: &mut Dice) -> Vec<Puzzle> {
    let sizes = [2, 3, 5].into_iter().flat_map(|n| [Size::new(n, SIDE), Size::new(SIDE, n)]);
    sizes.map(|size| random_map(problem, size, dice)).collect()
}

pub(crate) fn every_style(problem: Problem, dice: &mut Dice) -> Vec<Puzzle> {
    Style::ALL.map(|style| styled(problem, FULL, style, 70, dice)).into()
}

pub(crate) fn most_cases(problem: Problem, dice: &mut Dice) -> Vec<Puzzle> {
    (0..limits::JUDGE_CASES).map(|_| random_map(problem, FULL, dice)).collect()
}

pub(crate) fn finish(
    mut sketch: Sketch,
    problem: Problem,
    prisoners_or_documents: [Pos; 2],
) -> Puzzle {
    prisoners_or_documents.into_iter().for_each(|pos| sketch[pos] = Tile::PRISONER);
    sketch.finish(problem).expect("only the problem's own tiles are used")
}

pub(crate) fn filled(problem: Problem, tile: Tile) -> Puzzle {
    finish(Sketch::drawn(FULL, |_| tile), problem, [Pos::new(49, 40), Pos::new(50, 60)])
}

/// One corridor that winds through the whole map, with `$` twice at its far end.
pub(crate) fn corridor(problem: Problem, tile_at_step: fn(usize) -> Tile) -> Puzzle {
    let last = SIDE as i16 - 2;
    let mut path = vec![Pos::new(0, 1)];
    for row in (1..last).step_by(2) {
        let col = |step| if row % 4 == 1 { step } else { last + 1 - step };
        path.extend((1..=last).map(|step| Pos::new(row, col(step))));
        path.push(Pos::new(row + 1, col(last)));
    }
    let mut sketch = Sketch::drawn(FULL, |_| Tile::WALL);
    path.iter().enumerate().for_each(|(step, &pos)| sketch[pos] = tile_at_step(step));
    finish(sketch, problem, [path[path.len() - 2], path[path.len() - 1]])
}
