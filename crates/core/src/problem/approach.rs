//! How a problem is solved, proved, explained and played. Several problems may share one way.

use crate::ask::{self, Reasoning};
use crate::play::{Game, Walker};
use crate::solve::walk::{self, Terrain};
use crate::{Flood, Job, OverBudget, Pos, Proof, Puzzle, Solved, Solving};
use std::rc::Rc;

pub(crate) trait Approach {
    /// Sets about solving a puzzle, keeping all that it takes to draw the answer.
    fn solve(puzzle: &Puzzle) -> Solving;

    /// The answer with a proof that other code can check.
    fn prove(puzzle: &Puzzle) -> Result<Proof, OverBudget>;

    /// Why a room can be reached, or cannot.
    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning;

    /// A new game, for solving the puzzle by hand.
    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game>;
}

/// For a problem whose answer is what one walker can reach.
pub(crate) struct ByFlood;

impl Approach for ByFlood {
    fn solve(puzzle: &Puzzle) -> Solving {
        Solving::done(Box::new(Flood::new(puzzle)))
    }

    fn prove(puzzle: &Puzzle) -> Result<Proof, OverBudget> {
        Ok(Proof::by_flood(puzzle))
    }

    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning {
        ask::by_flood(puzzle, room)
    }

    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game> {
        Box::new(Walker::new(puzzle))
    }
}

/// For a problem whose answer is the length of a shortest walk.
pub(crate) struct ByWalk;

impl Approach for ByWalk {
    fn solve(puzzle: &Puzzle) -> Solving {
        let terrain = Terrain::new(puzzle);
        Job::new(async { Box::new(walk::shortest(terrain).await) as Box<dyn Solved> })
    }

    fn prove(puzzle: &Puzzle) -> Result<Proof, OverBudget> {
        Proof::by_walk(puzzle, &Job::new(walk::shortest(Terrain::new(puzzle))).finish())
    }

    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning {
        ask::by_walk(puzzle, room)
    }

    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game> {
        Box::new(Walker::new(puzzle))
    }
}
