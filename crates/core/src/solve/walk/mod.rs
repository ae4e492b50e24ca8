//! The shortest walk through keys and doors: to an exit, to a key of every letter, or to a cell.
//!
//! Where a walker can go depends on her keys, so a search must tell states apart by cell and keys,
//! and their number doubles with each letter. A search finds only the order of the keys, and the
//! cells in between are filled in afterwards.
//!
//! | File | Job |
//! |---|---|
//! | `terrain` | what each cell needs and gives, and which letters matter |
//! | `few_keys` | the search for one walker and up to six letters, which is all that a judge asks |
//! | `many_keys`, `states` | the search for the rest |
//! | `network`, `shortcuts` | the cells that matter to it, and the ways between them |
//! | `order`, `bridges`, `spanning` | its lower bounds |
//! | `legs` | the walk itself |
//! | `solution`, `blockage` | what there is to show and to say, with a walk or without one |

mod blockage;
mod bridges;
mod few_keys;
mod legs;
mod many_keys;
mod network;
mod order;
mod shortcuts;
mod solution;
mod spanning;
mod states;
mod terrain;

pub(crate) use solution::Walk;
pub(crate) use terrain::Terrain;

use super::{Job, Pace};
use crate::field::Cell;
use crate::{Answer, Letter, OverBudget, Pos, Puzzle};
use terrain::THERE;

/// A walker's way from where she stands to a key that is new, or to the goal.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    /// Walkers are counted from 0, row by row.
    pub walker: usize,
    /// Both ends included.
    pub cells: Vec<Pos>,
}

impl Leg {
    fn end(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    /// The key that it ends at.
    fn key(&self, puzzle: &Puzzle) -> Option<Letter> {
        puzzle.tile(self.end())?.as_key()
    }
}

/// The end of a leg.
#[derive(Clone, Copy)]
struct Stop {
    walker: usize,
    cell: Cell,
}

struct Plan {
    moves: u32,
    stops: Vec<Stop>,
}

/// `None` where there is no way.
type Outcome = Result<Option<Plan>, OverBudget>;

/// The fewest moves alone.
pub(crate) fn fewest_moves(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
    let terrain = Terrain::new(puzzle);
    let outcome = Job::new(async move { plan(&terrain, &mut Pace::default()).await }).finish();
    Ok(outcome?.map(|plan| plan.moves))
}

/// The walk itself.
pub(crate) async fn shortest(terrain: Terrain) -> Walk {
    let pace = &mut Pace::default();
    match plan(&terrain, pace).await {
        Ok(Some(plan)) => Walk::Found(legs::retrace(&terrain, &plan.stops, pace).await),
        Ok(None) => Walk::Blocked,
        Err(OverBudget) => Walk::OverBudget,
    }
}

async fn plan(terrain: &Terrain, pace: &mut Pace) -> Outcome {
    let letters = (terrain.useful & !THERE).count_ones();
    if terrain.wanted & !terrain.useful != 0 {
        Ok(None)
    } else if terrain.starts.iter().fold(terrain.wanted, |left, &it| left & !terrain.gives(it)) == 0
    {
        Ok(Some(Plan { moves: 0, stops: Vec::new() }))
    } else if terrain.starts.len() == 1 && letters <= few_keys::MOST_LETTERS {
        few_keys::search(terrain, pace).await
    } else {
        many_keys::search(terrain, pace).await
    }
}
