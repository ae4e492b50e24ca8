//! A recorded run, seen as the probe has taught.

use crate::cases::start_of_last;
use crate::course::Course;
use crate::habits::Habits;
use crate::reference::{Meaning, Reference};
use crate::sight::Sight;
use crate::take::Take;
use std::rc::Rc;

/// A longer run is not searched for tables, where the probe has shown none.
const LONGEST_SEARCHED: u32 = 100_000;
/// Nor is a map with fewer cells to reach, which nearly anything would fit.
const FEWEST_CELLS: usize = 8;

pub struct Evidence {
    pub take: Take,
    pub reference: Reference,
    pub sight: Sight,
    pub course: Course,
    /// The step at which the case on show begins, if the run got that far.
    pub start: Option<u32>,
}

impl Evidence {
    pub fn new(take: Take, habits: &Habits) -> Self {
        let reference = Reference::new(Rc::clone(take.trial.puzzle()));
        let start = start_of_last(&take.past, &habits.opening_lines, take.trial.cases.len());
        let sight = match start {
            None => Sight::default(),
            Some(_) if habits.sight.tables.is_empty() => {
                guess(&take, &reference).unwrap_or_else(|| habits.sight.clone())
            }
            Some(_) => habits.sight.clone(),
        };
        let course = Course::follow(&take.past, &reference, &sight).starting_at(start.unwrap_or(0));
        Self { take, reference, sight, course, start }
    }

    /// The step of the run that is step 0 of its tape.
    pub fn first(&self) -> u32 {
        self.start.unwrap_or(0)
    }
}

/// For a program that never got to search the probe. It is good enough to draw, and not to judge by.
fn guess(take: &Take, reference: &Reference) -> Option<Sight> {
    let is_telling = take.past.last() <= LONGEST_SEARCHED
        && take.trial.objection.is_none()
        && take.trial.cases.len() == 1
        && reference.due(Meaning::Reached) >= FEWEST_CELLS;
    is_telling.then(|| Sight::of(&take.past, reference)).filter(|it| !it.tables.is_empty())
}
