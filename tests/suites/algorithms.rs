//! The students' algorithms: the right ones against the solver, and each mistake on its map.

use crate::strategies::{any_puzzle, jailbreak, seeded};
use gridlatch_core::trace::{Algorithm, VISIT_LIMIT};
use gridlatch_core::{Direction, Kind, Pos, Puzzle, Switch, answer};
use proptest::prelude::*;

/// A map from its rows, with `/` between them.
pub fn map(kind: Kind, rows: &str) -> Puzzle {
    Puzzle::from_rows(kind, &rows.split('/').collect::<Vec<_>>()).unwrap()
}

/// Lights from the lines of its text, which count from 1.
pub fn lights(side: usize, lines: &[[i16; 4]]) -> Puzzle {
    let switch = |&[x, y, a, b]: &[i16; 4]| Switch {
        from: Pos::new(x - 1, y - 1),
        to: Pos::new(a - 1, b - 1),
    };
    Puzzle::lights(side, lines.iter().map(switch).collect()).unwrap()
}

/// The judge's largest map, with nothing but keys on it.
pub fn full_of_keys() -> Puzzle {
    Puzzle::from_rows(Kind::Keys, &["a".repeat(100).as_str(); 100]).unwrap()
}

/// Each mistake with a map, the right answer and its own.
pub fn mistakes() -> [(Algorithm, Puzzle, i32, i32); 9] {
    [
        (Algorithm::ForgottenDoor, map(Kind::Keys, "*A*/*$*/**a"), 1, 0),
        (Algorithm::MissedEntrance, map(Kind::Keys, "*a*/*$*/***"), 1, 0),
        (Algorithm::Recount, map(Kind::Keys, "$a/**"), 1, 2),
        (Algorithm::CountVisited, lights(2, &[[1, 1, 2, 2]]), 2, 1),
        (Algorithm::LateLight, lights(2, &[[1, 1, 1, 2], [1, 2, 2, 1], [2, 1, 2, 2]]), 4, 3),
        (Algorithm::PlainQueue, map(Kind::Jailbreak, "$#/#$"), 0, 1),
        (Algorithm::SeparateEscapes, map(Kind::Jailbreak, "*#**/*$$*/****"), 1, 2),
        (Algorithm::DoorThrice, map(Kind::Jailbreak, "**#**/*$#$*/*****"), 2, 3),
        (Algorithm::UnreachedSum, map(Kind::Jailbreak, "$*$/*.*/***"), 0, -3),
    ]
}

/// A puzzle of any kind that has playback.
pub fn playable(side: usize) -> impl Strategy<Value = Puzzle> {
    let runs = |puzzle: &Puzzle| Algorithm::ALL.iter().any(|algorithm| algorithm.runs_on(puzzle));
    prop_oneof![4 => any_puzzle(side).prop_filter("too crowded", runs), 1 => jailbreak(side, 1..=2)]
}

fn printed(algorithm: Algorithm, puzzle: &Puzzle) -> Option<i32> {
    algorithm.run(puzzle, Direction::ALL).answer
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn right_algorithms_agree_with_the_solver_in_any_order_of_neighbours(
        puzzle in playable(8),
        order in Just(Direction::ALL).prop_shuffle(),
    ) {
        let expected = answer(&puzzle).map(|answer| answer as i32);
        for algorithm in Algorithm::of(puzzle.kind()).filter(|algorithm| !algorithm.is_mistake()) {
            let outcome = algorithm.run(&puzzle, order);
            prop_assert_eq!((outcome.answer, outcome.cut), (expected, false), "{:?}", algorithm);
        }
    }
}

#[test]
fn each_mistake_is_wrong_on_its_map() {
    for (mistake, puzzle, right, wrong) in mistakes() {
        assert_eq!(answer(&puzzle), Some(right as u32), "{mistake:?}");
        assert_eq!(printed(mistake, &puzzle), Some(wrong), "{mistake:?}");
    }
    let listed = Algorithm::ALL.into_iter().filter(|algorithm| algorithm.is_mistake());
    assert!(listed.eq(mistakes().map(|(mistake, ..)| mistake)));
}

#[test]
fn each_mistake_is_right_on_the_maps_of_the_others() {
    for (mistake, ..) in mistakes() {
        let is_right = |(_, puzzle, right, _): &(_, Puzzle, i32, _)| {
            mistake.runs_on(puzzle) && printed(mistake, puzzle) == Some(*right)
        };
        assert!(mistakes().iter().any(is_right), "{mistake:?}");
    }
}

#[test]
fn restart_is_given_up_on_a_map_full_of_keys() {
    let outcome = Algorithm::Restart.run(&full_of_keys(), Direction::ALL);
    assert_eq!((outcome.answer, outcome.visited, outcome.cut), (None, VISIT_LIMIT, true));
    assert_eq!(Algorithm::WaitingDoors.run(&full_of_keys(), Direction::ALL).visited, 100 * 100);
}

#[test]
fn names_and_codes_never_change() {
    let names = "waiting-doors restart forgotten-door missed-entrance recount one-queue \
                 nested-flood search-again count-visited late-light three-searches plain-queue \
                 separate-escapes door-thrice unreached-sum mixed-pass";
    for (code, name) in (1..).zip(names.split(' ')) {
        assert_eq!(Algorithm::from_code(code).map(Algorithm::name), Some(name));
        assert_eq!(Algorithm::from_name(name).map(Algorithm::code), Some(code));
    }
    assert_eq!(Algorithm::from_code(0), None);
}
