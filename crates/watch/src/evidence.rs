//! A recorded run, seen as the probe has taught.

use crate::cases::start_of_last;
use crate::course::Course;
use crate::habits::Habits;
use crate::reference::Reference;
use crate::sight::{Sight, Table};
use crate::take::Take;
use std::rc::Rc;

/// A longer run is not searched for tables, where the probe has shown none.
const LONGEST_SEARCHED: u32 = 100_000;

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
            Some(_) if habits.sight.tables.is_empty() => guess(&take, &habits.sight, &reference),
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

/// For a program that marked too little of the probe. It is good enough to draw, and not to judge by.
fn guess(take: &Take, on_probe: &Sight, reference: &Reference) -> Sight {
    if let Some(shared) = on_probe.choices.iter().find(|it| it.has_shared_rows) {
        return Sight { tables: vec![shared.clone()], ..on_probe.clone() };
    }
    let is_small = take.past.last() <= LONGEST_SEARCHED && take.trial.objection.is_none();
    let own = (is_small && take.trial.cases.len() == 1).then(|| Sight::of(&take.past, reference));
    // On a tiny map nearly anything fits, so the probe must have seen it written to, if it saw anything.
    let is_known = |table: &Table| {
        on_probe.choices.is_empty() || on_probe.choices.iter().any(|it| it.is_same_variable(table))
    };
    own.filter(|it| it.tables.first().is_some_and(is_known)).unwrap_or_else(|| on_probe.clone())
}
