//! Maze and Vault. Each key lies somewhere before its door, and often far off the way to it, so that
//! the walk doubles back. Plans have loops, so that there is a choice of routes.

use super::Style;
use super::areas::{Area, explore, nook};
use super::locks::unlock_some_gates;
use super::noise;
use super::plan::{self, GATE};
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Letter, Size, Tile};

/// A map with a start, and with keys and doors of up to `most_letters`.
pub(crate) struct Locked {
    pub plan: Sketch,
    /// In an order in which they can be opened.
    pub areas: Vec<Area>,
    pub letters: Vec<Letter>,
}

pub(crate) fn build(
    size: Size,
    style: Style,
    density: usize,
    most_letters: usize,
    dice: &mut Dice,
) -> Locked {
    let loops = if style == Style::Chain { 0 } else { 10 };
    let mut plan = plan::building(size, style, loops, 0, dice);
    let start = dice.pick(&plan.find(Tile::FLOOR));
    plan[start] = Tile::START;
    unlock_some_gates(&mut plan, style, density, dice);

    let (areas, mut letters) = (explore(&plan, Some(start), dice), Vec::new());
    for (index, area) in areas.iter().enumerate().skip(1) {
        // New letters are rationed, so that they last for the areas still to come.
        let is_due =
            letters.is_empty() || dice.below(areas.len() - index) < most_letters - letters.len();
        let host = if style == Style::Chain { index - 1 } else { dice.below(index) };
        let place = nook(&plan, &areas[host].floor, dice).filter(|_| is_due);
        let letter = match place.zip(Letter::new(letters.len())) {
            Some((place, letter)) => {
                plan[place] = Tile::key(letter);
                letters.push(letter);
                Some(letter)
            }
            None => any(&letters, dice),
        };
        if let Some(gate) = area.gate {
            plan[gate] = letter.map_or(Tile::FLOOR, Tile::door);
        }
    }
    // The gates that are left close loops, and so become short cuts.
    for gate in plan.find(GATE) {
        plan[gate] = any(&letters, dice).map_or(Tile::FLOOR, Tile::door);
    }
    Locked { plan, areas, letters }
}

fn any(letters: &[Letter], dice: &mut Dice) -> Option<Letter> {
    (!letters.is_empty()).then(|| dice.pick(letters))
}

/// A start, and keys and doors of some of the first `most_letters`, with no plan.
pub(crate) fn scatter(size: Size, density: usize, most_letters: usize, dice: &mut Dice) -> Sketch {
    let mut letters: Vec<_> = Letter::all().take(most_letters).collect();
    dice.shuffle(&mut letters);
    letters.truncate(dice.within(1..=1 + size.cells().isqrt() / 2));
    let doors_a_key = dice.within(1..=3);
    let items_of = |&letter: &Letter| {
        [[Tile::door(letter)].repeat(doors_a_key), vec![Tile::key(letter)]].concat()
    };
    let items: Vec<_> = letters.iter().flat_map(items_of).collect();
    let mut sketch = noise::tiles(size, &items, density / 2, dice);
    let rooms: Vec<_> = size.positions().filter(|&pos| sketch[pos] != Tile::WALL).collect();
    let start = if rooms.is_empty() { dice.pos(size) } else { dice.pick(&rooms) };
    sketch[start] = Tile::START;
    sketch
}
