//! Seeded maps. A floor plan is drawn first, and each kind then furnishes it in the order in which
//! a walker would explore it, so that keys and switches lead somewhere.

mod areas;
mod jail;
mod lights;
mod locks;
mod noise;
mod plan;

use crate::dice::Dice;
use gridlatch_core::{Invalid, Kind, Puzzle, Size};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Rectangular rooms joined by doorways.
    #[default]
    Rooms,
    /// Narrow corridors with dead ends.
    Maze,
    /// Each key or switch lies just beyond the one before.
    Chain,
    /// Rounded chambers. In Lights, light that spreads from room to room.
    Caves,
    /// Tiles and switches scattered with no plan.
    Noise,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Rooms, Self::Maze, Self::Chain, Self::Caves, Self::Noise];

    /// The name used in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rooms => "rooms",
            Self::Maze => "maze",
            Self::Chain => "chain",
            Self::Caves => "caves",
            Self::Noise => "noise",
        }
    }
}

/// All that decides a generated map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Recipe {
    pub kind: Kind,
    pub size: Size,
    pub style: Style,
    /// How many doors, documents and switches there are, from 0 to 100.
    pub density: usize,
    pub seed: u64,
}

impl Recipe {
    /// The map. A judge accepts it if it accepts the kind and the size.
    pub fn generate(self) -> Result<Puzzle, Invalid> {
        self.roll(&mut Dice::new(self.seed, 0))
    }

    /// As [`Recipe::generate`], with `dice` in place of the seed.
    pub(crate) fn roll(self, dice: &mut Dice) -> Result<Puzzle, Invalid> {
        let Self { kind, size, style, .. } = self;
        // Refuses a bad size before any work is done.
        Puzzle::blank(kind, size)?;
        let density = self.density.min(100);
        let sketch = match (kind, style) {
            (_, Style::Noise) => noise::scatter(kind, size, density, dice),
            (Kind::Lights, _) => lights::wire(size, style, density, dice),
            (Kind::Jailbreak, _) => jail::build(size, style, density, dice),
            (Kind::Keys | Kind::Mixed, _) => locks::build(kind, size, style, density, dice),
        };
        sketch.finish(kind)
    }
}
