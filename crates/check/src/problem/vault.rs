//! The maps of Vault, which has no judge and so no hard inputs.

use super::Makers;
use crate::Style;
use crate::dice::Dice;
use crate::generate::areas::nook;
use crate::generate::walks::{self, Locked};
use crate::sketch::Sketch;
use gridlatch_core::{Letter, Problem, Size, Tile};

/// With no plan there are many keys of each letter, and more letters would be slow to solve.
const SCATTERED_LETTERS: usize = 6;

pub(super) static MAKERS: Makers = Makers::generating(build, |size, density, dice| {
    walks::scatter(size, density, SCATTERED_LETTERS, dice)
});

/// The last areas get keys that open nothing, so that every door is worth opening.
fn build(_: Problem, size: Size, style: Style, density: usize, dice: &mut Dice) -> Sketch {
    let loose = (2 + size.cells() / 100).min(8);
    let Locked { mut plan, areas, letters } =
        walks::build(size, style, density, Letter::COUNT - loose, dice);
    for (letter, area) in
        Letter::all().skip(letters.len()).take(loose).zip(areas.iter().rev().cycle())
    {
        if let Some(place) = nook(&plan, &area.floor, dice) {
            plan[place] = Tile::key(letter);
        }
    }
    plan
}
