//! The maps of Mixed, which has no judge and so no hard inputs.

use super::Makers;
use crate::dice::Dice;
use crate::generate::{locks, noise};
use crate::sketch::Sketch;
use gridlatch_core::{Switch, Tile};

pub(super) static MAKERS: Makers = Makers::generating(locks::build, |size, density, dice| {
    let mut sketch = noise::keys_and_doors(size, density, dice);
    darken(&mut sketch, density, dice);
    sketch
});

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
