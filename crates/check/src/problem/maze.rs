//! The maps of Maze.

use super::Makers;
use crate::Style;
use crate::dice::Dice;
use crate::generate::areas::nook;
use crate::generate::walks::{self, Locked};
use crate::inputs::edges::stretched;
use crate::inputs::styled;
use crate::sketch::Sketch;
use gridlatch_core::problem::maze::{JUDGE_LETTERS, JUDGE_SIDE};
use gridlatch_core::{Letter, Pos, Problem, Puzzle, Size, Tile};

const FULL: Size = Size::new(JUDGE_SIDE, JUDGE_SIDE);
const LAST: i16 = JUDGE_SIDE as i16 - 1;

pub(super) static MAKERS: Makers = Makers {
    at_edges: |problem, index, dice| {
        let long = JUDGE_SIDE - usize::from(index % 4 == 3);
        let other = dice.pick(&[1, 2, 3, JUDGE_SIDE - 1, JUDGE_SIDE]);
        let size = dice.pick(&[Size::new(long, other), Size::new(other, long)]);
        vec![stretched(problem, size, dice)]
    },
    largest: &[
        |problem, _| vec![to_and_fro(problem)],
        |problem, _| vec![hall(problem, Tile::FLOOR)],
        |problem, dice| vec![styled(problem, FULL, Style::Maze, 70, dice)],
        |problem, dice| vec![styled(problem, FULL, Style::Rooms, 70, dice)],
        |problem, dice| vec![styled(problem, FULL, Style::Caves, 70, dice)],
        |problem, _| vec![hall(problem, Tile::WALL)],
    ],
    // A map may have 64 states a cell, which a slow language needs a second or two for.
    extra_time: |case| Some(2 * u32::from(case.size().cells() > FULL.cells() / 2)),
    essential: &[Tile::START],
    ..Makers::generating(build, scatter)
};

fn build(_: Problem, size: Size, style: Style, density: usize, dice: &mut Dice) -> Sketch {
    let Locked { mut plan, areas, .. } = walks::build(size, style, density, JUDGE_LETTERS, dice);
    let far_end =
        areas.iter().rev().find_map(|area| nook(&plan, &area.floor[area.floor.len() / 2..], dice));
    add_exit(&mut plan, far_end, dice);
    plan
}

fn scatter(size: Size, density: usize, dice: &mut Dice) -> Sketch {
    let mut sketch = walks::scatter(size, density, JUDGE_LETTERS, dice);
    for _ in 0..dice.weighted(&[(1, 7), (2, 2), (4, 1)]) {
        add_exit(&mut sketch, None, dice);
    }
    sketch
}

/// In `cell`, or else anywhere but on the start.
fn add_exit(sketch: &mut Sketch, cell: Option<Pos>, dice: &mut Dice) {
    let others = || sketch.size.positions().filter(|&pos| sketch[pos] != Tile::START).collect();
    if let Some(cell) = cell.or_else(|| dice.take(&mut others())) {
        sketch[cell] = Tile::EXIT;
    }
}

fn letters() -> impl Iterator<Item = (usize, Letter)> {
    Letter::all().take(JUDGE_LETTERS).enumerate()
}

/// Every set of keys in every cell of an open hall. The exit lies behind all doors, and then `last`.
fn hall(problem: Problem, last: Tile) -> Puzzle {
    let is_wall = |pos: Pos| pos.row == LAST - 1 && pos.col < JUDGE_LETTERS as i16 + 2;
    let mut map = Sketch::drawn(FULL, |pos| if is_wall(pos) { Tile::WALL } else { Tile::FLOOR });
    for (index, letter) in letters() {
        map[Pos::new(5 + index as i16 % 2 * 4, 30 + 3 * index as i16)] = Tile::key(letter);
        map[Pos::new(LAST, 2 + index as i16)] = Tile::door(letter);
    }
    map[Pos::new(7, 37)] = Tile::START;
    (map[Pos::new(LAST, 0)], map[Pos::new(LAST, 1)]) = (Tile::EXIT, last);
    map.finish(problem).expect("only the tiles of Maze are used")
}

/// The longest walk: one winding corridor, with the keys at its two ends by turns, each behind the
/// door of the one before.
fn to_and_fro(problem: Problem) -> Puzzle {
    let mut path = Vec::new();
    for row in (0..=LAST).step_by(2) {
        let col = |step| if row % 4 == 0 { step } else { LAST - step };
        path.extend((0..=LAST).map(|step| Pos::new(row, col(step))));
        path.push(Pos::new(row + 1, col(LAST)));
    }
    let mut map = Sketch::drawn(FULL, |_| Tile::WALL);
    path.iter().for_each(|&pos| map[pos] = Tile::FLOOR);
    let from_end = |turn: usize, cells: usize| match turn % 2 {
        0 => path[cells + JUDGE_LETTERS - turn],
        _ => path[path.len() - 1 - cells - (JUDGE_LETTERS - turn)],
    };
    map[from_end(1, 2)] = Tile::START;
    for (turn, letter) in letters() {
        map[from_end(turn, 0)] = Tile::key(letter);
        map[from_end(turn + 1, 1)] = Tile::door(letter);
    }
    map[from_end(JUDGE_LETTERS, 0)] = Tile::EXIT;
    map.finish(problem).expect("only the tiles of Maze are used")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_walk_goes_down_its_corridor_seven_times() {
        let moves = to_and_fro(Problem::Maze).answer().unwrap().unwrap();
        assert!(moves > 7 * 1250, "{moves}");
    }
}
