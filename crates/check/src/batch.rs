//! A fixed set of inputs, for a program that its author runs and whose output she pastes back.

use crate::diagnosis::Evidence;
use crate::dice::Dice;
use crate::input::{Input, Weight};
use crate::inputs::{random_map, random_size, traps};
use crate::run::Failure;
use crate::{CounterExample, Run, Symptom};
use gridlatch_core::{Problem, Puzzle, limits};
use std::ops::Range;

/// Where an input has one case, each run is one more thing to copy and paste.
const SINGLE_CASES: usize = 8;
/// Cells of the largest trap in a batch. The rest of it is random.
const TRAP_CELLS: usize = 16;

/// Small maps in order of size, so that the first mismatch is the simplest.
pub struct Batch {
    problem: Problem,
    all: Input,
}

/// How a pasted output compares with the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Every answer given is right, though some may be missing.
    Right { given: usize, cases: usize },
    /// The first mismatch, at this index among the cases.
    Wrong { case: usize, found: Box<CounterExample> },
    /// Every answer is right, but more follows.
    Surplus { cases: usize },
}

impl Batch {
    pub fn new(problem: Problem, seed: u64) -> Self {
        let mut dice = Dice::new(seed, 5);
        let (wanted, mut cases): (_, Vec<Puzzle>) = if problem.rules().has_cases() {
            let traps = traps(problem).into_iter().filter(|trap| trap.cells() <= TRAP_CELLS);
            (limits::JUDGE_CASES, traps.flat_map(|trap| trap.cases).collect())
        } else {
            let examples = problem.examples().iter();
            (SINGLE_CASES - 1, examples.map(|example| example.puzzle(problem)).collect())
        };
        cases.truncate(wanted);
        while cases.len() < wanted.max(SINGLE_CASES) {
            let size = random_size(problem, dice.pick(&[4, 6, 9]), &mut dice);
            let map = random_map(problem, size, &mut dice);
            if !cases.contains(&map) {
                cases.push(map);
            }
        }
        cases.sort_by_key(|case| Weight::of(std::slice::from_ref(case)));
        let singles = cases.into_iter().filter_map(|case| Input::new(vec![case]));
        let (cases, answers) = singles.map(|mut one| (one.cases.remove(0), one.answers[0])).unzip();
        Self { problem, all: Input { cases, answers } }
    }

    /// The text of each run: one for all the cases or, where an input has one case, one for each.
    pub fn inputs(&self) -> Vec<String> {
        if self.problem.rules().has_cases() {
            vec![self.all.text()]
        } else {
            (0..self.all.cases.len()).map(|case| self.part(case..case + 1).text()).collect()
        }
    }

    pub fn cases(&self) -> usize {
        self.all.cases.len()
    }

    /// Marks the outputs of all runs, one after another.
    pub fn mark(&self, output: &str) -> Marking {
        let (words, cases): (Vec<_>, _) = (output.split_whitespace().collect(), self.cases());
        let case = match self.all.first_mismatch(output) {
            None => return Marking::Right { given: cases, cases },
            Some(case) if case == words.len() => return Marking::Right { given: case, cases },
            Some(case) if words[case] == self.all.answers[case].to_string() => {
                return Marking::Surplus { cases };
            }
            Some(case) => case,
        };
        let mut evidence = Evidence::new(self.problem);
        self.all.cases.iter().zip(&words).for_each(|(case, word)| evidence.note(case, word));
        let is_one_a_case = words.len() == cases;
        let mistake = evidence.mistake().filter(|_| is_one_a_case);
        // One output cannot show that a case fails alone, unless it had a run to itself or a usual
        // mistake explains it. So whatever may have played a part stays in the input.
        let (kept, printed) = if !self.problem.rules().has_cases() || mistake.is_some() {
            (case..case + 1, &words[case..=case])
        } else if is_one_a_case {
            (0..case + 1, &words[..=case])
        } else {
            (0..cases, &words[..])
        };
        let run = Run { output: printed.join("\n"), ..Run::default() };
        let failure = Failure { input: self.part(kept), run, symptom: Symptom::WrongAnswer };
        Marking::Wrong {
            case,
            found: Box::new(CounterExample { mistake, ..CounterExample::new(&failure) }),
        }
    }

    fn part(&self, cases: Range<usize>) -> Input {
        let answers = self.all.answers[cases.clone()].into();
        Input { cases: self.all.cases[cases].into(), answers }
    }
}
