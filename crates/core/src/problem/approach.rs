//! How a problem is solved, proved, explained and played. Several problems may share one way.

use crate::ask::{self, Reasoning};
use crate::play::{Game, Walker};
use crate::{Flood, Pos, Proof, Puzzle, Solved};
use std::rc::Rc;

pub(crate) trait Approach {
    /// Solves a puzzle, keeping all that it takes to draw the answer.
    fn solve(puzzle: &Puzzle) -> Box<dyn Solved>;

    /// The answer with a proof that other code can check.
    fn prove(puzzle: &Puzzle) -> Proof;

    /// Why a room can be reached, or cannot.
    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning;

    /// A new game, for solving the puzzle by hand.
    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game>;
}

/// For a problem whose answer is what one walker can reach.
pub(crate) struct ByFlood;

impl Approach for ByFlood {
    fn solve(puzzle: &Puzzle) -> Box<dyn Solved> {
        Box::new(Flood::new(puzzle))
    }

    fn prove(puzzle: &Puzzle) -> Proof {
        Proof::by_flood(puzzle)
    }

    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning {
        ask::by_flood(puzzle, room)
    }

    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game> {
        Box::new(Walker::new(puzzle))
    }
}
