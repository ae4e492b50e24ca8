//! The maps that belong to one problem. Each has a module with one [`Makers`].

mod jailbreak;
mod keys;
mod lights;
mod maze;
mod mixed;
mod vault;

pub(crate) use lights::baited;

use crate::Style;
use crate::dice::Dice;
use crate::inputs::edges;
use crate::sketch::Sketch;
use gridlatch_core::{Problem, Puzzle, Size, Tile};

/// How the maps of one problem are made. The numbers that they take are densities, from 0 to 100.
pub(crate) struct Makers {
    /// A map that follows a floor plan.
    pub planned: fn(Problem, Size, Style, usize, &mut Dice) -> Sketch,
    /// A map with no plan.
    pub scattered: fn(Size, usize, &mut Dice) -> Sketch,
    /// The cases of the sparse input with this index, at the judge's exact extremes. The simplest
    /// come first.
    pub at_edges: fn(Problem, usize, &mut Dice) -> Vec<Puzzle>,
    /// Inputs as large as the judge allows. The slowest come last, so a small budget leaves them out.
    pub largest: &'static [Largest],
    /// The worst case of each usual algorithm.
    pub slowest: &'static [Slowest],
    /// How many more times the usual time a program gets for one case, if the problem has a rule of
    /// its own for it.
    pub extra_time: fn(&Puzzle) -> Option<u32>,
    /// The tiles that shrinking must leave on the map.
    pub essential: &'static [Tile],
}

pub(crate) type Largest = fn(Problem, &mut Dice) -> Vec<Puzzle>;
/// A map, with how many more times the usual time it needs.
pub(crate) type Slowest = (fn(Problem) -> Puzzle, u32);

impl Makers {
    /// Enough for the generator. A problem with a judge adds its hard inputs.
    const fn generating(
        planned: fn(Problem, Size, Style, usize, &mut Dice) -> Sketch,
        scattered: fn(Size, usize, &mut Dice) -> Sketch,
    ) -> Self {
        Self {
            planned,
            scattered,
            at_edges: edges::stretched_maps,
            largest: &[],
            slowest: &[],
            extra_time: |_| None,
            essential: &[],
        }
    }

    pub fn of(problem: Problem) -> &'static Self {
        match problem {
            Problem::Keys => &keys::MAKERS,
            Problem::Lights => &lights::MAKERS,
            Problem::Jailbreak => &jailbreak::MAKERS,
            Problem::Mixed => &mixed::MAKERS,
            Problem::Maze => &maze::MAKERS,
            Problem::Vault => &vault::MAKERS,
        }
    }
}
