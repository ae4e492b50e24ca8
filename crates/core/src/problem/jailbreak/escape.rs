//! Jailbreak's solution: which doors to open, and how each prisoner then walks out.

use super::meeting::{self, Distances, UNREACHED};
use super::steiner;
use crate::field::{Cell, Field};
use crate::overlay::{Marks, Overlay, Pin};
use crate::summary::Summary;
use crate::{Answer, OverBudget, Pos, Puzzle, Solved, Tile, limits};
use std::collections::VecDeque;

/// The fewest doors that free every prisoner, or the prisoners whom no doors can free.
#[derive(Clone, Debug, Default)]
pub struct Escape {
    doors: Vec<Pos>,
    routes: Vec<Vec<Pos>>,
    joins: Vec<Pos>,
    trapped: Vec<Pos>,
}

impl Escape {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let map = Field::of(puzzle);
        let layout = map.layout();
        let outside = Distances::from(layout.outside(), &map, u32::MAX);
        let (trapped, free): (Vec<_>, Vec<_>) =
            puzzle.find(Tile::PRISONER).partition(|&pos| outside.doors[pos] == UNREACHED);
        if !trapped.is_empty() || free.is_empty() {
            return Self { trapped, ..Self::default() };
        }

        let prisoners: Vec<_> = free.iter().map(|&pos| layout.cell(pos)).collect();
        let tree = if prisoners.len() <= limits::JUDGE_PRISONERS {
            meeting::cheapest_tree(&map, &outside, &prisoners)
        } else {
            steiner::cheapest_tree(&map, &prisoners)
        };
        let mut opened = map.clone();
        for cell in tree.into_iter().filter(|&cell| map[cell] == Tile::JAIL_DOOR) {
            opened[cell] = Tile::FLOOR;
        }
        let mut doors = Vec::new();
        for cell in 0..layout.cells() {
            if map[cell] != opened[cell] {
                doors.push(layout.pos(cell));
            }
        }
        let (routes, joins) = walk_out(&opened, &prisoners);
        Self { doors, routes, joins, trapped }
    }

    /// How many doors to open, or `None` if a prisoner is walled in.
    pub fn answer(&self) -> Answer {
        self.trapped.is_empty().then_some(self.doors.len() as u32)
    }

    /// The doors to open, row by row.
    pub fn doors(&self) -> &[Pos] {
        &self.doors
    }

    /// For each prisoner, a shortest walk through those doors to the first cell of the outside.
    pub fn routes(&self) -> &[Vec<Pos>] {
        &self.routes
    }

    /// Where two routes join. They stay together from there on.
    pub fn joins(&self) -> &[Pos] {
        &self.joins
    }

    /// The prisoners who are walled in. If there are any, there are no doors and no routes.
    pub fn trapped(&self) -> &[Pos] {
        &self.trapped
    }
}

impl Solved for Escape {
    fn answer(&self) -> Result<Answer, OverBudget> {
        Ok(self.answer())
    }

    fn summary(&self, _: &Puzzle) -> Summary {
        if self.trapped.is_empty() {
            Summary::Escaped { doors: self.doors.len(), prisoners: self.routes.len() }
        } else {
            Summary::Trapped(self.trapped.clone())
        }
    }

    fn overlay(&self, puzzle: &Puzzle) -> Overlay {
        let mut overlay = Overlay { finished: true, ..Overlay::empty(puzzle.size()) };
        for &door in &self.doors {
            overlay.marks[door] = Marks::USED;
        }
        let mut sealed = self.trapped.clone();
        while let Some(pos) = sealed.pop() {
            if puzzle.is_room(pos) && overlay.marks[pos].is_empty() {
                overlay.marks[pos] = Marks::SEALED;
                sealed.extend(pos.neighbours());
            }
        }
        overlay.routes = self.routes.clone();
        overlay.pins.extend(self.joins.iter().map(|&pos| (pos, Pin::Join)));
        overlay.pins.extend(self.trapped.iter().map(|&pos| (pos, Pin::Trapped)));
        overlay
    }
}

/// The prisoners' routes over the floor of `map`, and where they join.
///
/// They are branches of one breadth-first tree grown from outside, so they never part or cross.
fn walk_out(map: &Field<Tile>, prisoners: &[Cell]) -> (Vec<Vec<Pos>>, Vec<Pos>) {
    let layout = map.layout();
    let mut next_step = Field::new(layout.size(), UNREACHED);
    let mut queue: VecDeque<_> =
        layout.size().approaches().map(|(pos, _)| layout.cell(pos)).collect();
    for &outside in &queue {
        next_step[outside] = outside;
    }
    let mut inside = prisoners.to_vec();
    while let (Some(&prisoner), Some(here)) = (inside.last(), queue.pop_front()) {
        if next_step[prisoner] != UNREACHED {
            inside.pop();
        }
        for cell in layout.neighbours(here) {
            if next_step[cell] == UNREACHED && !matches!(map[cell], Tile::WALL | Tile::JAIL_DOOR) {
                next_step[cell] = here;
                queue.push_back(cell);
            }
        }
    }

    let mut walked = Field::new(layout.size(), false);
    let (mut routes, mut joins) = (Vec::new(), Vec::new());
    for &prisoner in prisoners {
        let onward = |&cell: &Cell| Some(next_step[cell]).filter(|&next| next != cell);
        let route: Vec<_> =
            std::iter::successors(Some(prisoner), onward).map(|cell| layout.pos(cell)).collect();
        let join = route.iter().copied().find(|&pos| walked[pos]);
        joins.extend(join.filter(|pos| !joins.contains(pos)));
        for &pos in &route {
            walked[pos] = true;
        }
        routes.push(route);
    }
    (routes, joins)
}
