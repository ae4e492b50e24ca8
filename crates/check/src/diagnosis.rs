//! Names the usual mistake, if there is one, that would have printed just what a program printed.

use crate::input::{Input, as_number};
use crate::{Ending, Run};
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Direction, Problem, Puzzle};

/// What a program printed for each case, right or wrong.
pub(crate) struct Evidence {
    problem: Problem,
    /// `None` where the output was not one number a case, which no usual mistake explains.
    printed: Vec<(Puzzle, Option<i32>)>,
}

impl Evidence {
    pub fn new(problem: Problem) -> Self {
        Self { problem, printed: Vec::new() }
    }

    pub fn add(&mut self, input: &Input, run: &Run) {
        if run.ending == Ending::Finished && run.lack.is_none() {
            let words: Vec<_> = run.output.split_whitespace().collect();
            let is_whole = words.len() == input.cases.len();
            for (index, case) in input.cases.iter().enumerate() {
                self.note(case, if is_whole { words[index] } else { "" });
            }
        }
    }

    pub fn note(&mut self, case: &Puzzle, printed: &str) {
        self.printed.push((case.clone(), printed.parse().ok()));
    }

    /// A mistake that gives every output seen, whole or in part, under one order of neighbours.
    pub fn mistake(&self) -> Option<&'static Algorithm> {
        (self.problem.algorithms().iter().copied()).filter(|algorithm| algorithm.is_mistake).find(
            |&mistake| {
                let mut forms = std::iter::once(mistake).chain(mistake.parts);
                forms.any(|form| neighbour_orders().any(|order| self.is_explained_by(form, order)))
            },
        )
    }

    fn is_explained_by(&self, mistake: &'static Algorithm, order: [Direction; 4]) -> bool {
        // The latest cases are the smallest and the likeliest to tell.
        self.printed.iter().rev().all(|(case, printed)| {
            let outcome = mistake.outcome(case, order);
            printed.is_some()
                && (outcome.cut || as_number(self.problem, outcome.answer) == *printed)
        })
    }
}

/// All 24.
fn neighbour_orders() -> impl Iterator<Item = [Direction; 4]> {
    (0..24).map(|number| {
        let mut order = Direction::ALL;
        order.swap(3, number % 4);
        order.swap(2, number / 4 % 3);
        order.swap(1, number / 12);
        order
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_order_of_neighbours_repeats() {
        let orders: Vec<_> = super::neighbour_orders().collect();
        assert!((0..24).all(|index| !orders[..index].contains(&orders[index])));
    }
}
