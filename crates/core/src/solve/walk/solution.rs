//! What came of a search for a walk, as it is drawn and told.

use super::{Leg, blockage};
use crate::overlay::{Marks, Overlay, Pin};
use crate::problem::Goal;
use crate::summary::{LegSummary, Summary, WalkSummary};
use crate::{Answer, Flood, OverBudget, Puzzle, Solved, Tile};

#[derive(Clone, Debug)]
pub(crate) enum Walk {
    /// No legs if there is nothing to do.
    Found(Vec<Leg>),
    Blocked,
    OverBudget,
}

impl Solved for Walk {
    fn answer(&self) -> Result<Answer, OverBudget> {
        match self {
            Self::Found(legs) => Ok(Some(legs.iter().map(|leg| leg.cells.len() as u32 - 1).sum())),
            Self::Blocked => Ok(None),
            Self::OverBudget => Err(OverBudget),
        }
    }

    fn summary(&self, puzzle: &Puzzle) -> Summary {
        Summary::Walk(match self {
            Self::Found(legs) => {
                let told =
                    |leg: &Leg| LegSummary { key: leg.key(puzzle), moves: leg.cells.len() - 1 };
                let legs = legs.iter().map(told).collect();
                match puzzle.rules().goal {
                    Goal::FewestMovesToExit => WalkSummary::Exited(legs),
                    _ => WalkSummary::Gathered { legs, walkers: puzzle.find(Tile::START).count() },
                }
            }
            Self::Blocked => blockage::find(puzzle, &Flood::new(puzzle))
                .map_or(WalkSummary::NoExit, WalkSummary::Blocked),
            Self::OverBudget => WalkSummary::OverBudget,
        })
    }

    fn overlay(&self, puzzle: &Puzzle) -> Overlay {
        let mut overlay = Overlay::empty(puzzle.size());
        match self {
            Self::Found(legs) => {
                for (number, leg) in (1..).zip(legs) {
                    leg.cells.iter().for_each(|&cell| overlay.marks[cell] = Marks::USED);
                    overlay.pins.extend(leg.key(puzzle).map(|_| (leg.end(), Pin::Turn(number))));
                    overlay.routes.push(leg.cells.clone());
                }
                (overlay.is_walk, overlay.finished) = (true, true);
            }
            Self::Blocked => {
                let flood = Flood::new(puzzle);
                overlay = flood.overlay(puzzle);
                let blocked =
                    blockage::find(puzzle, &flood).map(|it| it.door.map_or(it.at, |it| it.at));
                overlay.pins.extend(blocked.map(|at| (at, Pin::Blocked)));
            }
            Self::OverBudget => {}
        }
        overlay
    }
}
