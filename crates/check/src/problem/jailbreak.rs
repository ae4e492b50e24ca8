//! The maps of Jailbreak.

use super::Makers;
use crate::Style;
use crate::dice::Dice;
use crate::generate::areas::{explore, nook};
use crate::generate::noise;
use crate::generate::plan::{self, GATE};
use crate::inputs::largest::{corridor, every_style, filled, finish, most_cases, thin_maps};
use crate::inputs::slowest::{FAR_END, LAST, MUCH_TIME, SOME_TIME, comb, staircase, walled};
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Problem, Puzzle, Size, Tile, limits};

pub(super) static MAKERS: Makers = Makers {
    largest: &[
        |problem, _| vec![filled(problem, Tile::JAIL_DOOR)],
        |problem, _| vec![filled(problem, Tile::FLOOR)],
        |problem, _| vec![corridor(problem, |_| Tile::JAIL_DOOR)],
        |problem, _| vec![corridor(problem, |_| Tile::FLOOR)],
        thin_maps,
        every_style,
        most_cases,
    ],
    slowest: &[
        (|problem| staircase(problem, Tile::JAIL_DOOR), SOME_TIME),
        (|problem| comb(problem, Tile::JAIL_DOOR, Tile::FLOOR), SOME_TIME),
        (detours, MUCH_TIME),
    ],
    essential: &[Tile::PRISONER],
    ..Makers::generating(build, scatter)
};

fn scatter(size: Size, density: usize, dice: &mut Dice) -> Sketch {
    let mut sketch = noise::tiles(size, &[Tile::JAIL_DOOR], density, dice);
    (0..limits::JUDGE_PRISONERS).for_each(|_| imprison(&mut sketch, None, dice));
    sketch
}

/// Plans have loops and several exits, so that there is a real choice of routes.
fn build(_: Problem, size: Size, style: Style, density: usize, dice: &mut Dice) -> Sketch {
    let exits = 2 + (size.height + size.width) / 24;
    let (loops, exits, doors) = match style {
        Style::Chain => (0, 1, 60 + density),
        Style::Maze => (15, exits, 10 + density * 2 / 3),
        _ => (8, exits, 50 + density * 2 / 3),
    };
    let mut plan = plan::building(size, style, loops, exits, dice);
    for gate in plan.find(GATE) {
        if !plan.is_border(gate) && !dice.chance(doors) {
            plan[gate] = Tile::FLOOR;
        }
    }
    let areas = explore(&plan, None, dice);
    let mut deepest: Vec<_> = areas[areas.len() * 2 / 3..].iter().collect();
    for _ in 0..limits::JUDGE_PRISONERS {
        let cell = dice.take(&mut deepest).and_then(|area| nook(&plan, &area.floor, dice));
        imprison(&mut plan, cell, dice);
    }
    plan
}

/// Puts a prisoner in `cell`, or else anywhere that has a way out. No way is ever blocked by it.
fn imprison(plan: &mut Sketch, cell: Option<Pos>, dice: &mut Dice) {
    let cell = cell.or_else(|| {
        let mut floor = explore(plan, None, dice).into_iter().flat_map(|a| a.floor).collect();
        let is_vacant = |&pos: &Pos| plan.is_border(pos) && plan[pos] != Tile::PRISONER;
        let mut border = plan.size.positions().filter(is_vacant).collect();
        dice.take(&mut floor).or_else(|| dice.take(&mut border))
    });
    if let Some(cell) = cell {
        plan[cell] = Tile::PRISONER;
    }
}

/// The most corrections in a search with a plain queue. Every door on the way to a hall
/// has a detour, so each cell is reached again and again, later and through one door fewer.
fn detours(problem: Problem) -> Puzzle {
    const HALL: i16 = 61;
    let sketch = walled(|row, col| {
        let end = if row / 3 % 2 == 1 { LAST } else { 1 };
        match (row % 3, col % 4) {
            _ if row >= HALL => Tile::FLOOR,
            (0, _) if col != end => Tile::WALL,
            (1, 2) if col < LAST => Tile::JAIL_DOOR,
            (2, 0) => Tile::WALL,
            _ => Tile::FLOOR,
        }
    });
    finish(sketch, problem, FAR_END)
}
