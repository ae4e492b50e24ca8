//! Keys and Mixed. What opens an area is put in an earlier one, so every lock can be undone in
//! turn. Only the last is sometimes left without its key, so that a document is missed.

use super::Style;
use super::areas::{Area, explore, nook};
use super::plan::{self, GATE};
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Letter, Pos, Problem, Size, Switch, Tile};

/// How many cells past a dark gate are dark with it.
const DARK_STRETCH: usize = 3;

pub(crate) fn build(
    problem: Problem,
    size: Size,
    style: Style,
    density: usize,
    dice: &mut Dice,
) -> Sketch {
    let rules = problem.rules();
    let starts_inside = rules.alphabet.allows(Tile::START) && dice.chance(60);
    let entrances = match style {
        _ if starts_inside => 0,
        Style::Chain => 1,
        _ => 1 + (size.height + size.width) / 24,
    };
    let mut plan = plan::building(size, style, 0, entrances, dice);
    let start = starts_inside.then(|| dice.pick(&plan.find(Tile::FLOOR)));
    if let Some(start) = start {
        plan[start] = Tile::START;
    }
    unlock_some_gates(&mut plan, style, density, dice);

    let areas = explore(&plan, start, dice);
    for gate in plan.find(GATE) {
        plan[gate] = Tile::WALL;
    }
    let mut builder = Builder { plan, dice, letters: Vec::new() };
    for (index, area) in areas.iter().enumerate().skip(1) {
        let back = if style == Style::Chain { 0 } else { builder.dice.below(index.min(4)) };
        let host = &areas[index - 1 - back].floor;
        let to_come = areas.len() - 1 - index;
        if to_come == 0 && index > 2 && builder.dice.chance(70) {
            builder.shut_for_good(area);
        } else if rules.has_switches && !host.is_empty() && builder.dice.chance(45) {
            builder.darken(area, host);
        } else {
            builder.lock(area, host, to_come);
        }
    }
    for area in &areas {
        let documents = (area.floor.len() * (10 + density) + builder.dice.below(700)) / 700;
        (0..documents).for_each(|_| _ = builder.place(Tile::DOCUMENT, &area.floor));
    }
    if !builder.plan.tiles.iter().any(|tile| tile.lit() == Tile::DOCUMENT) {
        areas.iter().rev().any(|area| builder.place(Tile::DOCUMENT, &area.floor));
    }
    builder.plan
}

/// Turns gates into plain floor: those in the outer wall, and more of the rest the lower `density`.
pub(super) fn unlock_some_gates(plan: &mut Sketch, style: Style, density: usize, dice: &mut Dice) {
    let locked = match style {
        Style::Maze => 4 + density / 3,
        Style::Chain => 60 + density,
        _ => 35 + density * 3 / 4,
    };
    for gate in plan.find(GATE) {
        if plan.is_border(gate) || !dice.chance(locked) {
            plan[gate] = Tile::FLOOR;
        }
    }
}

struct Builder<'a> {
    plan: Sketch,
    dice: &'a mut Dice,
    /// The letters whose keys can be had so far.
    letters: Vec<Letter>,
}

impl Builder<'_> {
    fn place(&mut self, tile: Tile, cells: &[Pos]) -> bool {
        let Some(pos) = nook(&self.plan, cells, self.dice) else { return false };
        self.plan[pos] = if self.plan[pos].is_dark() { tile.dark() } else { tile };
        true
    }

    fn set_gate(&mut self, area: &Area, tile: Tile) {
        if let Some(gate) = area.gate {
            self.plan[gate] = tile;
        }
    }

    /// New letters are rationed, so that they last for the areas still `to_come`.
    fn lock(&mut self, area: &Area, host: &[Pos], to_come: usize) {
        let unused = Letter::COUNT - self.letters.len();
        let is_due = self.letters.is_empty() || self.dice.below(to_come + 1) < unused;
        let letter = match Letter::new(self.letters.len()).filter(|_| is_due) {
            Some(letter) => {
                if !self.place(Tile::key(letter), host) {
                    self.plan.held.insert(letter);
                }
                self.letters.push(letter);
                letter
            }
            None => self.dice.pick(&self.letters),
        };
        self.set_gate(area, Tile::door(letter));
    }

    fn darken(&mut self, area: &Area, host: &[Pos]) {
        self.set_gate(area, Tile::FLOOR);
        let from = nook(&self.plan, host, self.dice).unwrap_or(host[0]);
        for &to in area.gate.iter().chain(area.floor.iter().take(DARK_STRETCH)) {
            self.plan[to] = self.plan[to].dark();
            self.plan.switches.push(Switch { from, to });
        }
    }

    /// Locks a document in, along with the only key to it.
    fn shut_for_good(&mut self, area: &Area) {
        let Some(letter) = Letter::new(self.letters.len()) else { return };
        self.set_gate(area, Tile::door(letter));
        self.place(Tile::DOCUMENT, &area.floor);
        self.place(Tile::key(letter), &area.floor);
    }
}
