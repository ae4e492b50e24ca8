//! The students' algorithms: the right ones against the solver, and each mistake on its map.

use crate::strategies::{any_puzzle, jailbreak, seeded};
use gridlatch_core::problem::jailbreak::{
    DOOR_THRICE, PLAIN_QUEUE, SEPARATE_ESCAPES, UNREACHED_SUM,
};
use gridlatch_core::problem::keys::{
    FORGOTTEN_DOOR, MISSED_ENTRANCE, RECOUNT, RESTART, WAITING_DOORS,
};
use gridlatch_core::problem::lights::{COUNT_VISITED, LATE_LIGHT};
use gridlatch_core::problem::maze::{BLOCKED_RETURN, FLAT_VISITED, SHARED_KEYS};
use gridlatch_core::trace::{Algorithm, VISIT_LIMIT};
use gridlatch_core::{Direction, KeySet, Kind, Pos, Problem, Puzzle, Size, Switch, answer};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// A map from its rows, with `/` between them.
pub fn map(problem: impl Into<Problem>, rows: &str) -> Puzzle {
    let (problem, height) = (problem.into(), rows.split('/').count());
    let tile = |symbol| problem.rules().alphabet.tile(symbol).unwrap();
    let tiles = Vec::from_iter(rows.replace('/', "").chars().map(tile));
    let size = Size::new(height, tiles.len() / height);
    Puzzle::from_parts(problem, size, tiles, KeySet::default(), Vec::new()).unwrap()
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

/// How many there are. A table with a row for each has this length, so that none is left out.
pub const MISTAKES: usize = 12;

/// Each mistake, in the order of the tables, with a map, the right answer and its own. Where it
/// finds no way, that is -1.
pub fn mistakes() -> [(&'static Algorithm, Puzzle, i32, i32); MISTAKES] {
    [
        (&FORGOTTEN_DOOR, map(Kind::Keys, "*A*/*$*/**a"), 1, 0),
        (&MISSED_ENTRANCE, map(Kind::Keys, "*a*/*$*/***"), 1, 0),
        (&RECOUNT, map(Kind::Keys, "$a/**"), 1, 2),
        (&COUNT_VISITED, lights(2, &[[1, 1, 2, 2]]), 2, 1),
        (&LATE_LIGHT, lights(2, &[[1, 1, 1, 2], [1, 2, 2, 1], [2, 1, 2, 2]]), 4, 3),
        (&PLAIN_QUEUE, map(Kind::Jailbreak, "$#/#$"), 0, 1),
        (&SEPARATE_ESCAPES, map(Kind::Jailbreak, "*#**/*$$*/****"), 1, 2),
        (&DOOR_THRICE, map(Kind::Jailbreak, "**#**/*$#$*/*****"), 2, 3),
        (&UNREACHED_SUM, map(Kind::Jailbreak, "$*$/*.*/***"), 0, -3),
        (&FLAT_VISITED, map(Problem::Maze, "0.A1/#.##/#a##"), 7, -1),
        (&SHARED_KEYS, map(Problem::Maze, "a../0A1"), 4, 2),
        (&BLOCKED_RETURN, map(Problem::Maze, "a.0A1"), 6, -1),
    ]
}

/// A puzzle of any problem that has playback.
pub fn playable(side: usize) -> impl Strategy<Value = Puzzle> {
    let runs = |puzzle: &Puzzle| !Algorithm::all_for(puzzle).is_empty();
    prop_oneof![4 => any_puzzle(side).prop_filter("too crowded", runs), 1 => jailbreak(side, 1..=2)]
}

/// The problem that lists `algorithm`.
pub fn problem_of(algorithm: &Algorithm) -> Problem {
    *Problem::ALL.iter().find(|problem| problem.algorithms().contains(&algorithm)).unwrap()
}

fn printed(algorithm: &'static Algorithm, puzzle: &Puzzle) -> Option<i32> {
    algorithm.outcome(puzzle, Direction::ALL).answer
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn right_algorithms_agree_with_the_solver_in_any_order_of_neighbours(
        puzzle in playable(8),
        order in Just(Direction::ALL).prop_shuffle(),
    ) {
        let expected = answer(&puzzle).map(|answer| answer as i32);
        for algorithm in Algorithm::all_for(&puzzle).iter().copied().filter(|algorithm| !algorithm.is_mistake) {
            let outcome = algorithm.outcome(&puzzle, order);
            prop_assert_eq!((outcome.answer, outcome.cut), (expected, false), "{:?}", algorithm);
        }
    }
}

#[test]
fn each_mistake_is_wrong_on_its_map() {
    for (mistake, puzzle, right, wrong) in mistakes() {
        assert_eq!(answer(&puzzle), Some(right as u32), "{mistake:?}");
        let text = puzzle.problem().printed(printed(mistake, &puzzle));
        assert_eq!(text, wrong.to_string(), "{mistake:?}");
    }
    let listed = Algorithm::all().filter(|algorithm| algorithm.is_mistake);
    assert!(listed.eq(mistakes().map(|(mistake, ..)| mistake)));
}

#[test]
fn each_mistake_is_right_on_the_maps_of_the_others_but_for_a_few() {
    let mut also_wrong = Vec::new();
    for (mistake, ..) in mistakes() {
        for (other, puzzle, right, _) in mistakes() {
            let is_its_problem = other != mistake && problem_of(mistake) == puzzle.problem();
            if is_its_problem && printed(mistake, &puzzle) != Some(right) {
                also_wrong.push([mistake.name, other.name]);
            }
        }
    }
    // The first map has its key on the border, and the second a door that both prisoners need.
    // The last map is solved only by going back for a key, which neither of the others pays for.
    assert_eq!(
        also_wrong,
        [
            ["missed-entrance", "forgotten-door"],
            ["separate-escapes", "door-thrice"],
            ["flat-visited", "blocked-return"],
            ["shared-keys", "blocked-return"]
        ]
    );
}

#[test]
fn restart_is_given_up_on_a_map_full_of_keys() {
    let outcome = RESTART.outcome(&full_of_keys(), Direction::ALL);
    assert_eq!((outcome.answer, outcome.visited, outcome.cut), (None, VISIT_LIMIT, true));
    assert_eq!(WAITING_DOORS.outcome(&full_of_keys(), Direction::ALL).visited, 100 * 100);
}

#[test]
fn names_and_codes_never_change() {
    let frozen = "1 waiting-doors, 2 restart, 3 forgotten-door, 4 missed-entrance, 5 recount, \
                  6 one-queue, 7 nested-flood, 8 search-again, 9 count-visited, 10 late-light, \
                  11 three-searches, 12 plain-queue, 13 separate-escapes, 14 door-thrice, \
                  15 unreached-sum, 16 mixed-pass, 17 key-sets, 18 flat-visited, \
                  19 shared-keys, 20 blocked-return, 21 every-key";
    let mut all = Vec::from_iter(Algorithm::all());
    all.sort_by_key(|algorithm| algorithm.code);
    let listed = Vec::from_iter(all.iter().map(|it| format!("{} {}", it.code, it.name)));
    assert_eq!(listed.join(", "), frozen);
    assert!(all.windows(2).all(|pair| pair[0].code < pair[1].code));
    assert_eq!(BTreeSet::from_iter(all.iter().map(|algorithm| algorithm.name)).len(), all.len());
}
