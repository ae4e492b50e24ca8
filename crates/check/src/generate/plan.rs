//! Floor plans: walls, floor and gates, a gate being a place where a door could stand.
//!
//! ```text
//! * * * * * * *      * * # * * * *     A style only divides the floor into closed chambers.
//! * . . * . . *      * . . # . . *     Walls between chambers are then pierced in random order,
//! * * * * . . *  ->  * * * * . . *     wherever that joins two that were still apart (Kruskal's
//! * . . * . . *      * . . # . . *     algorithm), and here and there to make a loop.
//! * * * * * * *      * * * * * * *
//! ```

use super::Style;
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Direction, Pos, Size, Tile};

pub(crate) const GATE: Tile = Tile::JAIL_DOOR;

/// A plan with an outer wall, if there is room for one, and up to `entrances` gates in it.
/// `loops` is the chance, in percent, of a gate between chambers that are already joined.
pub(crate) fn building(
    size: Size,
    style: Style,
    loops: usize,
    entrances: usize,
    dice: &mut Dice,
) -> Sketch {
    if size.height.min(size.width) < 4 {
        return interior(size, style, loops, dice);
    }
    let inside = interior(Size::new(size.height - 2, size.width - 2), style, loops, dice);
    let mut plan = inside.rearranged(size, |pos| Some(Pos::new(pos.row + 1, pos.col + 1)));
    let mut ways_in: Vec<_> = (size.approaches())
        .filter(|&(outside, way)| plan[outside.step(way).step(way)] == Tile::FLOOR)
        .map(|(outside, way)| outside.step(way))
        .collect();
    dice.shuffle(&mut ways_in);
    for pos in ways_in.into_iter().take(entrances) {
        pierce(&mut plan, pos);
    }
    plan
}

/// A plan with no outer wall. Its first cell is floor.
pub(crate) fn interior(size: Size, style: Style, loops: usize, dice: &mut Dice) -> Sketch {
    let mut plan = match style {
        Style::Maze => lattice(size),
        Style::Caves => caves(size, dice),
        Style::Chain => rooms(size, if size.cells() < 30 { 2 } else { 3 }, dice),
        Style::Rooms | Style::Noise if size.cells() < 30 => rooms(size, 2, dice),
        Style::Rooms | Style::Noise => {
            rooms(size, (size.cells().isqrt() / 3).clamp(4, 9) as i16, dice)
        }
    };
    join_chambers(&mut plan, loops, dice);
    plan
}

/// Chambers of one cell. Those by the far edges take up what an even side leaves over.
fn lattice(size: Size) -> Sketch {
    let is_open = |at: i16, side: usize| at % 2 == 0 || at as usize == side - 1;
    Sketch::drawn(size, |pos| {
        let open = is_open(pos.row, size.height) && is_open(pos.col, size.width);
        if open { Tile::FLOOR } else { Tile::WALL }
    })
}

/// Splits the floor with straight walls until no side of a room is over `longest`.
fn rooms(size: Size, longest: i16, dice: &mut Dice) -> Sketch {
    let mut plan = Sketch::drawn(size, |_| Tile::FLOOR);
    let mut halls = vec![[0..size.height as i16, 0..size.width as i16]];
    while let Some(hall) = halls.pop() {
        let axis = usize::from(hall[1].len() > hall[0].len());
        let (start, length) = (hall[axis].start, hall[axis].len());
        if length <= longest as usize {
            continue;
        }
        let margin = if length >= 5 && longest > 3 { 2 } else { 1 };
        let cut = start + dice.within(margin..=length - 1 - margin) as i16;
        for along in hall[1 - axis].clone() {
            plan[if axis == 0 { Pos::new(cut, along) } else { Pos::new(along, cut) }] = Tile::WALL;
        }
        for part in [start..cut, cut + 1..hall[axis].end] {
            let mut half = hall.clone();
            half[axis] = part;
            halls.push(half);
        }
    }
    plan
}

/// Grows chambers from scattered seeds, and leaves rock wherever two would touch.
fn caves(size: Size, dice: &mut Dice) -> Sketch {
    let chamber_cells = (size.cells() / 8).clamp(10, 70);
    let mut seeds: Vec<_> = (0..size.cells() / chamber_cells).map(|_| dice.pos(size)).collect();
    seeds.insert(0, Pos::new(0, 0));
    let mut seeds = seeds.into_iter().zip(0_u32..);
    let mut owners = vec![None; size.cells()];
    let mut frontier = Vec::new();
    while let Some((pos, chamber)) = seeds.next().or_else(|| dice.take(&mut frontier)) {
        let around = pos.neighbours().into_iter().filter(|&next| size.contains(next));
        let is_foreign = |next| owners[size.index(next)].is_some_and(|owner| owner != chamber);
        if owners[size.index(pos)].is_none() && !around.clone().any(is_foreign) {
            owners[size.index(pos)] = Some(chamber);
            frontier.extend(around.map(|next| (next, chamber)));
        }
    }
    Sketch::drawn(size, |pos| owners[size.index(pos)].map_or(Tile::WALL, |_| Tile::FLOOR))
}

fn join_chambers(plan: &mut Sketch, loops: usize, dice: &mut Dice) {
    let size = plan.size;
    let mut joined = Groups::new(size);
    let mut thin_walls = Vec::new();
    for pos in size.positions() {
        for way in [Direction::Down, Direction::Right] {
            let (before, after) = (pos.step(way.opposite()), pos.step(way));
            let is_floor = |pos| plan.get(pos) == Some(Tile::FLOOR);
            if is_floor(pos) && is_floor(after) {
                joined.unite(pos, after);
            } else if is_floor(before) && is_floor(after) {
                thin_walls.push((pos, before, after));
            }
        }
    }
    dice.shuffle(&mut thin_walls);
    for (wall, before, after) in thin_walls {
        let is_wanted = joined.root(before) != joined.root(after) || dice.chance(loops);
        if is_wanted && pierce(plan, wall) {
            joined.unite(before, after);
        }
    }
}

/// Makes a gate, unless it would stand next to another. Tells whether it did.
fn pierce(plan: &mut Sketch, wall: Pos) -> bool {
    let is_alone = wall.neighbours().iter().all(|&next| plan.get(next) != Some(GATE));
    if is_alone {
        plan[wall] = GATE;
    }
    is_alone
}

/// Disjoint sets of cells.
struct Groups {
    size: Size,
    parents: Vec<usize>,
}

impl Groups {
    fn new(size: Size) -> Self {
        Self { size, parents: (0..size.cells()).collect() }
    }

    fn root(&mut self, pos: Pos) -> usize {
        let mut index = self.size.index(pos);
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }

    fn unite(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[b] = a;
    }
}
