//! Seeded maps. A floor plan is drawn first, and each problem then furnishes it in the order in which
//! a walker would explore it, so that keys and switches lead somewhere.

pub(crate) mod areas;
pub(crate) mod locks;
pub(crate) mod noise;
pub(crate) mod plan;
pub(crate) mod walks;

use crate::dice::Dice;
use crate::problem::Makers;
use gridlatch_core::{Flaw, Problem, Puzzle, Size};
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
    pub problem: Problem,
    pub size: Size,
    pub style: Style,
    /// How many doors, documents and switches there are, from 0 to 100.
    pub density: usize,
    pub seed: u64,
}

impl Recipe {
    /// The map. A judge accepts it if it accepts the problem and the size.
    pub fn generate(self) -> Result<Puzzle, Flaw> {
        self.roll(&mut Dice::new(self.seed, 0))
    }

    /// As [`Recipe::generate`], with `dice` in place of the seed.
    pub(crate) fn roll(self, dice: &mut Dice) -> Result<Puzzle, Flaw> {
        let Self { problem, size, style, .. } = self;
        // Refuses a bad size before any work is done.
        Puzzle::empty(problem, size)?;
        let density = self.density.min(100);
        let makers = Makers::of(problem);
        let sketch = match style {
            Style::Noise => (makers.scattered)(size, density, dice),
            _ => (makers.planned)(problem, size, style, density, dice),
        };
        sketch.finish(problem)
    }
}
