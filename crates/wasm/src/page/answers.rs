//! What the playground shows beside an answer: those of the other cases, and the legs of a walk.

use crate::boundary::{Thrown, to_js};
use crate::live::editor::Editor;
use crate::live::solver::Solver;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct LegEntry {
    /// The key that it ends at. With none, it ends at an exit.
    key: Option<char>,
    moves: usize,
}

#[wasm_bindgen]
impl Editor {
    /// It is the solver that the map uses. The tuned ones would add 5 kB to the page's first load.
    #[wasm_bindgen(js_name = solverOf)]
    pub fn solver_of(&self, case: usize) -> Solver {
        Solver::new(Rc::clone(&self.document.cases()[case].puzzle))
    }

    /// As last solved.
    pub fn legs(&self) -> Thrown<Vec<Ts<LegEntry>>> {
        let legs = self.solved.as_ref().map(|it| it.summary.legs()).unwrap_or_default();
        legs.iter()
            .map(|leg| to_js(&LegEntry { key: leg.key.map(char::from), moves: leg.moves }))
            .collect()
    }
}

#[wasm_bindgen]
impl Solver {
    /// As `gridlatch solve` prints it. Nothing before it is done, or if it was given up.
    pub fn answer(&self) -> Option<String> {
        Some(self.puzzle.problem().printed(self.solution.as_ref()?.answer().ok()?))
    }
}
