//! Examples drawn for this project. They are also test fixtures, and the traps that the search for
//! a counter-example tries first. Each problem lists its own.

use crate::formats::read_cases;
use crate::trace::Algorithm;
use crate::{Answer, Problem, Puzzle};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// The name of its file in the problem's `examples` folder, less `.txt`.
    pub id: &'static str,
    /// One case, as clean judge text.
    pub text: &'static str,
    pub answer: Answer,
    /// The usual mistake that it shows, if any.
    pub mistake: Option<&'static Algorithm>,
}

impl Example {
    pub(crate) const fn trapping(self, mistake: &'static Algorithm) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    /// Its text, read as a puzzle of `problem`.
    pub fn puzzle(&self, problem: Problem) -> Puzzle {
        let case = read_cases(self.text, Some(problem)).ok().and_then(|mut it| it.cases.pop());
        Rc::unwrap_or_clone(case.expect("the tests read every example").puzzle)
    }
}

/// The whole gallery, problem by problem.
pub fn examples() -> impl Iterator<Item = (Problem, &'static Example)> {
    Problem::ALL.iter().flat_map(|&problem| problem.examples().iter().map(move |it| (problem, it)))
}

/// An [`Example`] from the `examples` folder beside the calling file.
macro_rules! example {
    ($id:literal, $answer:expr) => {
        Example {
            id: $id,
            text: include_str!(concat!("examples/", $id, ".txt")),
            answer: $answer,
            mistake: None,
        }
    };
}
pub(crate) use example;
