//! Solving a case a moment at a time, so that the page stays live.

use gridlatch_core::{Puzzle, Solved, Solving};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Freeing it cancels the work.
#[wasm_bindgen]
pub struct Solver {
    pub(crate) puzzle: Rc<Puzzle>,
    job: Solving,
    pub(crate) solution: Option<Box<dyn Solved>>,
}

impl Solver {
    pub(crate) fn new(puzzle: Rc<Puzzle>) -> Self {
        Self { job: puzzle.solving(), puzzle, solution: None }
    }
}

#[wasm_bindgen]
impl Solver {
    /// Works for a moment, and tells whether it is done.
    pub fn advance(&mut self) -> bool {
        if self.solution.is_none() {
            self.solution = self.job.advance();
        }
        self.solution.is_some()
    }
}
