//! Jailbreak. Plans have loops and several exits, so that there is a real choice of routes.

use super::Style;
use super::areas::{explore, nook};
use super::plan::{self, GATE};
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Size, Tile, limits};

pub(super) fn build(size: Size, style: Style, density: usize, dice: &mut Dice) -> Sketch {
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
pub(super) fn imprison(plan: &mut Sketch, cell: Option<Pos>, dice: &mut Dice) {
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
