//! Maps with no plan. Each draws its own mix of tiles first, since one fixed mix would hardly ever
//! give a map with no floor, say, or one of nothing but doors.

use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Letter, Size, Tile};

/// Walls, floor and `items`, often inside an outer wall with a few gaps.
pub(crate) fn tiles(size: Size, items: &[Tile], density: usize, dice: &mut Dice) -> Sketch {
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

pub(crate) fn keys_and_doors(size: Size, density: usize, dice: &mut Dice) -> Sketch {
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
