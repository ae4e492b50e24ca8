//! Maps with no plan. Each draws its own mix of tiles first, since one fixed mix would hardly ever
//! give a map with no floor, say, or one of nothing but doors.

use super::jail::imprison;
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Direction, Kind, Letter, Pos, Size, Switch, Tile, limits};

pub(super) fn scatter(kind: Kind, size: Size, density: usize, dice: &mut Dice) -> Sketch {
    let mut sketch = match kind {
        Kind::Lights => Sketch::drawn(size, |_| Tile::FLOOR),
        Kind::Jailbreak => tiles(size, &[Tile::JAIL_DOOR], density, dice),
        Kind::Keys | Kind::Mixed => keys_and_doors(size, density, dice),
    };
    match kind {
        Kind::Keys => {}
        Kind::Lights => wander(&mut sketch, density, dice),
        Kind::Jailbreak => {
            (0..limits::JUDGE_PRISONERS).for_each(|_| imprison(&mut sketch, None, dice));
        }
        Kind::Mixed => darken(&mut sketch, density, dice),
    }
    sketch
}

/// Walls, floor and `items`, often inside an outer wall with a few gaps.
fn tiles(size: Size, items: &[Tile], density: usize, dice: &mut Dice) -> Sketch {
    let walls = dice.pick(&[5, 20, 35, 50]);
    let outer_wall = dice.pick(&[0, 50, 75, 90]);
    let mut sketch = Sketch::drawn(size, |_| Tile::WALL);
    for pos in size.positions() {
        if !dice.chance(if sketch.is_border(pos) { outer_wall.max(walls) } else { walls }) {
            sketch[pos] = if dice.chance(10 + density) { dice.pick(items) } else { Tile::FLOOR };
        }
    }
    sketch
}

fn keys_and_doors(size: Size, density: usize, dice: &mut Dice) -> Sketch {
    let mut letters: Vec<_> = Letter::all().collect();
    match dice.below(4) {
        0 => letters.reverse(),
        1 => dice.shuffle(&mut letters),
        _ => {}
    }
    let most = if dice.chance(10) { Letter::COUNT } else { 1 + size.cells().isqrt() / 2 };
    letters.truncate(dice.within(1..=most));

    let mut items = vec![Tile::DOCUMENT; letters.len() * dice.within(1..=2)];
    let doors_a_key = dice.within(1..=3);
    for &letter in &letters {
        items.push(Tile::key(letter));
        items.extend([Tile::door(letter)].repeat(doors_a_key));
    }
    let mut sketch = tiles(size, &items, density, dice);
    let held = dice.weighted(&[(0, 5), (30, 3), (70, 1), (100, 1)]);
    sketch.held = letters.into_iter().filter(|_| dice.chance(held)).collect();
    sketch
}

/// Switches that mostly lie in rooms within reach and light rooms beside those. Wholly random ones
/// would nearly always leave the walker in her first room.
fn wander(sketch: &mut Sketch, density: usize, dice: &mut Dice) {
    let size = sketch.size;
    let (from_reached, to_beside) = (dice.pick(&[60, 90, 100]), dice.pick(&[40, 70, 95]));
    let (mut reached, mut lit) = (vec![Pos::new(0, 0)], vec![Pos::new(0, 0)]);
    let mut is_reached = vec![false; size.cells()];
    for _ in 0..(size.cells() * (10 + density) / 55).max(1) {
        let is_pressed = dice.chance(from_reached);
        let from = if is_pressed { dice.pick(&reached) } else { dice.pick(&lit) };
        let way = dice.pick(&Direction::ALL);
        let beside = dice.pick(&reached).step(way);
        let extends = size.contains(beside) && dice.chance(to_beside);
        let to = if extends { beside } else { dice.pos(size) };
        sketch.switches.push(Switch { from, to });
        lit.push(if dice.chance(80) { to } else { dice.pos(size) });
        if is_pressed && extends && !std::mem::replace(&mut is_reached[size.index(to)], true) {
            reached.push(to);
        }
    }
    dice.shuffle(&mut sketch.switches);
}

fn darken(sketch: &mut Sketch, density: usize, dice: &mut Dice) {
    let rooms: Vec<_> = sketch.size.positions().filter(|&pos| sketch[pos] != Tile::WALL).collect();
    for &to in &rooms {
        if dice.chance(10 + density / 4) {
            sketch[to] = sketch[to].dark();
            if dice.chance(80) {
                sketch.switches.push(Switch { from: dice.pick(&rooms), to });
            }
        }
    }
}
