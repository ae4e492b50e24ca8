//! Works out which problem a program is for, from what it prints on samples of each.
//!
//! The program is probably wrong, so it need not answer every sample. But it must answer a few in a
//! way that luck cannot explain. That it merely reads an input without crashing counts for nothing,
//! since the formats are much alike.

mod samples;

use crate::files::answer_file;
use crate::input::Input;
use crate::{CounterExample, Ending, Run, excerpt};
use gridlatch_core::Problem;
use samples::samples;

/// By how much a program's answers may all be off, and how many must then agree.
const PROOFS: [(i64, usize); 3] = [(0, 3), (1, 4), (-1, 4)];
/// Runs without a number after which a program is taken not to read this problem's input.
const MOST_SILENT_RUNS: usize = 3;

/// A program's trial on the samples of one problem.
pub struct Audition {
    problem: Problem,
    samples: Vec<Input>,
    /// For each sample run so far, the number printed less the answer.
    differences: Vec<Option<i64>>,
    /// A run had to be stopped, which is too slow to repeat without reason.
    was_stopped: bool,
    has_only_crashed: bool,
    first_run: Option<Run>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Recognition {
    Solves(Problem),
    Several(Vec<Problem>),
    /// With the error text, if the program crashed on every sample.
    Unclear {
        errors: Option<String>,
    },
    /// The program did not compile or start, with this error text.
    NotStarted(String),
}

impl Audition {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            samples: samples(problem),
            differences: Vec::new(),
            was_stopped: false,
            has_only_crashed: true,
            first_run: None,
        }
    }

    /// The input to run next, until its run is reported. `None` once more runs would be in vain.
    pub fn next_sample(&self) -> Option<String> {
        let is_open = !self.is_passed() && !self.is_hopeless();
        self.samples.get(self.differences.len()).filter(|_| is_open).map(Input::text)
    }

    pub fn report(&mut self, run: &Run) {
        let Some(sample) = self.samples.get(self.differences.len()) else { return };
        let answer = i64::from(sample.answers[0]);
        self.differences.push(last_number(sample, run).and_then(|it| it.checked_sub(answer)));
        self.was_stopped |= !matches!(run.ending, Ending::Finished | Ending::Crashed);
        self.has_only_crashed &= run.ending == Ending::Crashed;
        self.first_run.get_or_insert_with(|| run.clone());
    }

    fn count_off_by(&self, difference: i64) -> usize {
        self.differences.iter().filter(|&&it| it == Some(difference)).count()
    }

    fn is_passed(&self) -> bool {
        PROOFS.iter().any(|&(difference, needed)| self.count_off_by(difference) >= needed)
    }

    fn is_hopeless(&self) -> bool {
        let left = self.samples.len() - self.differences.len();
        let may_pass = PROOFS.iter().any(|&(it, needed)| self.count_off_by(it) + left >= needed);
        let has_come_near = PROOFS.iter().any(|&(it, _)| self.count_off_by(it) > 0);
        let is_silent = self.differences.len() >= MOST_SILENT_RUNS
            && self.differences.iter().all(Option::is_none);
        !may_pass || is_silent || self.was_stopped && !has_come_near
    }
}

impl Recognition {
    pub fn of(auditions: &[Audition]) -> Self {
        let passed = auditions.iter().filter(|it| it.is_passed()).map(|it| it.problem);
        let problems = Vec::from_iter(passed);
        let first_runs = || auditions.iter().filter_map(|it| it.first_run.as_ref());
        let errors =
            || first_runs().next().map(|it| excerpt(&it.errors, CounterExample::ERROR_LINES));
        let is_unstarted = |run: &Run| run.ending == Ending::NotStarted || run.never_started();
        match problems[..] {
            [problem] => Self::Solves(problem),
            [_, _, ..] => Self::Several(problems),
            [] if first_runs().all(is_unstarted) => Self::NotStarted(errors().unwrap_or_default()),
            [] if auditions.iter().all(|it| it.has_only_crashed) => {
                Self::Unclear { errors: errors() }
            }
            [] => Self::Unclear { errors: None },
        }
    }
}

/// Debug prints and labels come before an answer. One that a crash follows counts too.
fn last_number(sample: &Input, run: &Run) -> Option<i64> {
    let output = answer_file(sample, run).map_or(&run.output, |file| &file.text);
    let number = output.split_whitespace().rev().find_map(|word| word.parse().ok());
    number.filter(|_| run.ending != Ending::Flooded)
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridlatch_core::formats::read_cases;
    use gridlatch_core::{Direction, Puzzle};

    /// `program` is given each sample's map. Gives the number of runs too.
    fn recognise(mut program: impl FnMut(&Puzzle) -> Run) -> (Recognition, usize) {
        let mut auditions = Vec::from_iter(Problem::judged().map(Audition::new));
        let mut runs = 0;
        for audition in &mut auditions {
            while let Some(text) = audition.next_sample() {
                let reading = read_cases(&text, Some(audition.problem)).unwrap();
                audition.report(&program(&reading.cases[0].puzzle));
                runs += 1;
            }
        }
        (Recognition::of(&auditions), runs)
    }

    fn printing(output: impl ToString) -> Run {
        Run { output: output.to_string(), ..Run::default() }
    }

    fn answer(map: &Puzzle) -> i64 {
        map.answer().unwrap().unwrap() as i64
    }

    const UNCLEAR: Recognition = Recognition::Unclear { errors: None };

    #[test]
    fn every_algorithm_is_recognised_whether_right_or_a_usual_mistake() {
        for problem in Problem::judged() {
            for algorithm in problem.algorithms() {
                let (found, _) = recognise(|map| match map.problem() == problem {
                    true => printing(algorithm.outcome(map, Direction::ALL).answer.unwrap_or(-1)),
                    false => printing(2),
                });
                assert_eq!(found, Recognition::Solves(problem), "{algorithm:?}");
            }
        }
    }

    #[test]
    fn debug_prints_and_answers_that_are_all_off_by_one_are_seen_through() {
        for (problem, offset) in Problem::judged().zip([1, -1].into_iter().cycle()) {
            let (found, _) = recognise(|map| match map.problem() == problem {
                true => printing(format!("at 1 1\nanswer: {}\n", answer(map) + offset)),
                false => Run { ending: Ending::Crashed, ..Run::default() },
            });
            assert_eq!(found, Recognition::Solves(problem));
        }
    }

    #[test]
    fn numbers_that_owe_nothing_to_the_rules_are_no_evidence() {
        let programs: [fn(&Puzzle) -> usize; 6] = [
            |_| 4,
            |_| i64::MAX as usize,
            |map| map.size().height,
            |map| map.size().width,
            |map| map.size().height + map.size().width,
            |map| map.switches().len(),
        ];
        for (index, program) in programs.into_iter().enumerate() {
            assert_eq!(recognise(|map| printing(program(map))).0, UNCLEAR, "{index}");
        }
    }

    #[test]
    fn a_program_for_every_problem_is_not_given_one() {
        let (found, _) = recognise(|map| printing(answer(map)));
        assert_eq!(found, Recognition::Several(Problem::judged().collect()));
    }

    #[test]
    fn a_run_that_has_to_be_stopped_is_not_repeated() {
        for ending in [Ending::TimedOut, Ending::Flooded, Ending::OutOfMemory] {
            let outcome = recognise(|_| Run { ending, ..Run::default() });
            assert_eq!(outcome, (UNCLEAR, Problem::judged().count()));
        }
    }
}
