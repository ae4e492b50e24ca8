//! A plan as a walker would explore it, opening its gates in random order.

use super::plan::GATE;
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Tile};

/// The floor that opening one gate adds.
pub(crate) struct Area {
    /// `None` for the first area, which lies behind no gate.
    pub gate: Option<Pos>,
    /// Nearest first. Only the first area can have none.
    pub floor: Vec<Pos>,
}

/// The areas in the order of their opening, from `start` or else from outside.
pub(crate) fn explore(plan: &Sketch, start: Option<Pos>, dice: &mut Dice) -> Vec<Area> {
    let mut seen = vec![false; plan.size.cells()];
    let mut flood = |mut touched: Vec<Pos>, gates: &mut Vec<Pos>| {
        let (mut floor, mut head) = (Vec::new(), 0);
        while let Some(&pos) = touched.get(head) {
            head += 1;
            let is_open = plan.get(pos).is_some_and(|tile| tile != Tile::WALL);
            if !is_open || std::mem::replace(&mut seen[plan.size.index(pos)], true) {
                continue;
            }
            if plan[pos] == GATE {
                gates.push(pos);
            } else {
                floor.extend((plan[pos] == Tile::FLOOR).then_some(pos));
                touched.extend(pos.neighbours());
            }
        }
        floor
    };

    let border = || plan.size.approaches().map(|(outside, way)| outside.step(way)).collect();
    let mut gates = Vec::new();
    let first = flood(start.map_or_else(border, |pos| vec![pos]), &mut gates);
    let mut areas = vec![Area { gate: None, floor: first }];
    while let Some(gate) = dice.take(&mut gates) {
        let floor = flood(gate.neighbours().to_vec(), &mut gates);
        if !floor.is_empty() {
            areas.push(Area { gate: Some(gate), floor });
        }
    }
    areas
}

/// A free cell among `cells`, by preference in a dead end or a corner, where things look placed.
pub(crate) fn nook(plan: &Sketch, cells: &[Pos], dice: &mut Dice) -> Option<Pos> {
    const TRIES: usize = 6;
    let walls_around = |pos: &Pos| {
        pos.neighbours().iter().filter(|&&next| plan.get(next) == Some(Tile::WALL)).count()
    };
    let is_free = |pos: &Pos| plan[*pos].lit() == Tile::FLOOR;
    let tries = (0..if cells.is_empty() { 0 } else { TRIES }).map(|_| dice.pick(cells));
    tries.filter(is_free).max_by_key(walls_around).or_else(|| cells.iter().copied().find(is_free))
}
