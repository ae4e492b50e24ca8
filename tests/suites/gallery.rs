//! The gallery's files as fixtures.

use crate::brute_force::Plain;
use crate::proof_checker::check_proof;
use gridlatch_core::formats::read_cases;
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::gallery::examples;
use gridlatch_core::{Direction, Kind, Problem, Puzzle, read};

/// The example that a first visit sees.
pub fn tour(kind: Kind) -> Puzzle {
    read(Problem::from(kind).tour(), Some(kind)).unwrap().cases.remove(0)
}

#[test]
fn each_is_clean_text_with_its_known_answer() {
    for (problem, example) in examples() {
        let (id, reading) = (example.id, read_cases(example.text, None).unwrap());
        let written = write_cases(&reading.cases);
        assert_eq!((written.as_str(), reading.findings.repairs), (example.text, vec![]), "{id}");
        assert_eq!(reading.findings.problem, problem, "{id}");
        assert_eq!(check_proof(&example.puzzle(problem)), example.answer, "{id}");
        assert_eq!(Plain::new(&example.puzzle(problem)).answer(), example.answer, "{id}");
    }
}

#[test]
fn every_file_is_listed() {
    let problems = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/core/src/problem");
    for problem in Problem::ALL {
        let files = std::fs::read_dir(format!("{problems}/{}/examples", problem.name())).unwrap();
        assert_eq!(files.count(), problem.examples().len(), "{problem:?}");
    }
}

#[test]
fn each_problem_has_a_tour_and_more() {
    for problem in Problem::ALL {
        let plain: Vec<_> = problem.examples().iter().filter(|it| it.mistake.is_none()).collect();
        assert!(plain.len() >= 4);
        assert_eq!(plain[0].text, problem.tour());
    }
}

#[test]
fn each_mistake_goes_wrong_on_its_map() {
    let mut fooled = Vec::new();
    for (problem, example) in examples() {
        let Some(mistake) = example.mistake else { continue };
        let printed = mistake.outcome(&example.puzzle(problem), Direction::ALL).answer;
        if printed == example.answer.map(|answer| answer as i32) {
            // On that map only the distances are wrong, not the answer.
            assert_eq!(example.id, "jailbreak-wrong-distance");
        } else {
            fooled.push(mistake);
        }
    }
    let algorithms = Problem::ALL.iter().flat_map(|problem| problem.algorithms());
    assert_eq!(fooled, Vec::from_iter(algorithms.copied().filter(|it| it.is_mistake)));
}
