//! The probe of each problem: the map on which a program shows which variable is its table.
//!
//! A probe has no symmetry, and where it can it is not square, so only one alignment fits it. Over a
//! third of its floor is out of reach, so a copy of the map does not pass for a table. Each usual
//! mistake gets it wrong, but only after most of it has been searched.

use gridlatch_core::formats::read_unwrapped;
use gridlatch_core::{Problem, Puzzle};
use std::rc::Rc;

/// `None` for a problem with no judge.
pub fn probe(problem: Problem) -> Option<Rc<Puzzle>> {
    let text = match problem {
        Problem::Keys => include_str!("keys.txt"),
        Problem::Lights => include_str!("lights.txt"),
        Problem::Jailbreak => include_str!("jailbreak.txt"),
        Problem::Maze => include_str!("maze.txt"),
        Problem::Mixed | Problem::Vault => return None,
    };
    Some(read_unwrapped(text, Some(problem)).ok()?.cases.swap_remove(0).puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridlatch_core::Direction;
    use gridlatch_core::input::asides;

    #[test]
    fn a_judge_would_take_each_probe_and_each_usual_mistake_gets_it_wrong() {
        for problem in Problem::judged() {
            let puzzle = probe(problem).unwrap();
            assert!(asides([&*puzzle]).is_empty(), "{problem:?}");
            let right = puzzle.answer().unwrap().map(|it| it as i32);
            for algorithm in problem.algorithms() {
                let answer = algorithm.outcome(&puzzle, Direction::ALL).answer;
                assert_eq!(answer != right, algorithm.is_mistake, "{algorithm:?}");
            }
        }
    }
}
