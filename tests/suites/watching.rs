//! What needs no real recorder: printouts, printed grids, and recordings that make no sense. The
//! browser's tests watch real programs.

use crate::algorithms::map;
use gridlatch_check::{Ending, Lack, Printout, Run, Written};
use gridlatch_core::overlay::{Marks, Overlay};
use gridlatch_core::tape::{Author, Playhead};
use gridlatch_core::{Kind, Pos, Problem, Puzzle};
use gridlatch_watch::{
    GridComparison, Habits, PrintedGrids, Recording, Take, Trial, Upshot, Watch, probe,
};
use gridlatch_words::{FindingIn, Say, Voice};
use proptest::prelude::*;
use serde_json::json;

fn printing(output: &str) -> Run {
    Run { output: output.into(), ..Run::default() }
}

#[test]
fn answers_are_told_from_debug_prints() {
    let told = |run: Run| {
        let Printout { answers, debug, is_certain } =
            Printout::new(&run, &["3".into(), "0".into()]);
        (answers.join(" "), debug, is_certain)
    };
    assert_eq!(told(printing("3 0")), ("3 0".into(), "".into(), true));
    assert_eq!(
        told(printing("at 1 2\n3\n0010\n 7 \n")),
        ("3 7".into(), "at 1 2\n0010\n".into(), true)
    );
    assert_eq!(told(printing("5\n3\n0\n")), ("3 0".into(), "5\n".into(), false));
    assert_eq!(told(printing("answer: 3\n")), ("".into(), "answer: 3\n".into(), true));
    let written = vec![Written { name: "output.txt".into(), text: "3\n1\n".into() }];
    assert_eq!(told(Run { written, ..printing("hi\n") }), ("3 1".into(), "hi\n".into(), true));
}

#[test]
fn a_run_is_not_blamed_for_what_the_page_lacks() {
    let trial = |side: usize| {
        let rows = vec![".".repeat(side); side].join("/");
        Trial::new(vec![map(Kind::Keys, "$./..").into(), map(Kind::Keys, &rows).into()], 0)
    };
    let ended = |ending, lack| Run { ending, lack, ..Run::default() };
    let (small, large) = (trial(2), trial(40));
    assert_eq!(small.upshot(&printing("x\n1\n0\n")), Upshot::Right);
    assert_eq!(small.upshot(&printing("1\n")), Upshot::Wrong(1));
    assert_eq!(small.upshot(&ended(Ending::TimedOut, None)), Upshot::TimeOut);
    assert_eq!(large.upshot(&ended(Ending::TimedOut, None)), Upshot::Slow);
    assert_eq!(small.upshot(&ended(Ending::Crashed, Some(Lack::Room))), Upshot::Crash);
    assert_eq!(
        large.upshot(&ended(Ending::Crashed, Some(Lack::Room))),
        Upshot::Unsupported(Lack::Room)
    );
}

fn hook() -> Puzzle {
    map(Kind::Keys, "*.**/*.$*/****")
}

/// Each cell as its number, or as `x` if it is marked.
fn sketch(overlay: &Overlay) -> String {
    let cell = |at: Pos| match overlay.numbers.as_ref().and_then(|it| it[at]) {
        Some(number) => number.to_string(),
        None => if overlay.marks[at].contains(Marks::REACHED) { "x" } else { "." }.into(),
    };
    let row = |row| String::from_iter((0..4).map(|col| cell(Pos::new(row, col))));
    Vec::from_iter((0..3).map(row)).join("/")
}

fn laid(text: &str) -> Vec<String> {
    let grids = PrintedGrids::new(hook().into(), text);
    (0..grids.count()).map(|index| sketch(&grids.overlay(index))).collect()
}

#[test]
fn a_printed_grid_is_laid_on_the_map_in_whatever_form() {
    for text in [
        "0 1 0 0\n0 1 1 0\n0 0 0 0\n",
        "visited:\n0100\r\n0110\r\n0000\r\nend\n",
        "[False, True, False, False]\n[False, True, True, False]\n[False, False, False, False]\n",
        "seen [[0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]\n",
        "[\n  [\n    false, true,\n    false, false\n  ],\n  [ false, true, true, false ],\n  [ false, false, false, false ]\n]\n",
        "111111\n101001\n101101\n100001\n111111\n",
        "0 0 0 0 0\n0 0 1 0 0\n0 0 1 1 0\n0 0 0 0 0\n",
        "0 0 0\n1 1 0\n0 1 0\n0 0 0\n",
        "*v**\n*vv*\n****\n",
        "['*', 'v', '*', '*']\n['*', 'v', 'v', '*']\n['*', '*', '*', '*']\n",
    ] {
        assert_eq!(laid(text), [".x../.xx./...."], "{text}");
    }
    assert_eq!(laid("-1 0 -1 -1\n-1 1 2 -1\n-1 -1 -1 -1\n"), [".0../.12./...."]);
    assert_eq!(laid("0100\n0000\n0000\n0100\n0110\n0000\n"), [".x../..../....", ".x../.xx./...."]);
    assert_eq!(laid("1 2\n3 4\n[[\n]]]\n열쇠\n"), [""; 0]);
}

#[test]
fn a_printed_grid_is_compared_with_the_reference() {
    use GridComparison::*;
    let compared = |puzzle: Puzzle, text: &str| {
        let grids = PrintedGrids::new(puzzle.into(), text);
        grids.compare(grids.foremost().unwrap())
    };
    let (at, is_lit) = (Pos::new, false);
    let keys = || map(Kind::Keys, "*.****/*.$*.*/******");
    assert_eq!(compared(keys(), "010000\n011000\n000000\n"), Agrees { is_lit });
    assert_eq!(compared(keys(), "010000\n000000\n000000\n"), Missing { at: at(1, 1), is_lit });
    assert_eq!(compared(keys(), "010000\n011010\n000000\n"), Surplus { at: at(1, 4), is_lit });
    assert_eq!(compared(keys(), "*.****\n*.$*.*\n******\n"), Unclear);
    // Tiny maps, on which a grid would agree if it were laid askew or read as its negative.
    let short = compared(map(Kind::Keys, "**/*$"), "1 1 1 0\n1 0 0 0\n1 0 0 0\n0 0 0 0\n");
    assert_eq!(short, Missing { at: at(1, 1), is_lit });
    let locked = compared(map(Kind::Keys, "*A*/*$*/***"), "11111\n10101\n10101\n10001\n11111\n");
    assert_eq!(locked, Surplus { at: at(1, 1), is_lit });
    // Distances that count from 1, where 0 is "not seen".
    assert_eq!(compared(keys(), "0 1 0 0 0 0\n0 2 3 0 0 0\n0 0 0 0 0 0\n"), Agrees { is_lit });

    let jail = || map(Kind::Jailbreak, "*#***/*$#$*/*****");
    let doors = |row: &str| format!("-1 1 -1 -1 -1\n-1 {row} -1\n-1 -1 -1 -1 -1\n\n");
    assert_eq!(compared(jail(), &doors("1 2 2")), HasDoors(None));
    assert_eq!(compared(jail(), &doors("0 1 1")), HasDoors(Some(at(1, 1))));
    let one_wrong = doors("1 2 4") + &doors("0 1 1");
    assert_eq!(
        compared(jail(), &one_wrong),
        Doors { at: at(1, 3), source: None, yours: Some(4), right: 2 }
    );
    assert_eq!(compared(jail(), &doors("7 8 9")), Unclear);
}

/// Events of the right shape, on a few variables and objects, with no regard for sense.
fn any_event() -> impl Strategy<Value = Vec<i32>> {
    let value =
        || prop_oneof![(-2..14).prop_map(|it| it << 2), (0..24), Just(-1), Just(i32::MAX - 3)];
    let values = move || {
        prop::collection::vec(value(), 0..6).prop_map(|it| [vec![it.len() as i32], it].concat())
    };
    prop_oneof![
        (1..9, 0..2).prop_map(|(line, scope)| vec![0, line, scope]),
        Just(vec![1, 1]),
        Just(vec![2]),
        (0..3, value()).prop_map(|(variable, value)| vec![3, variable, value]),
        (0..6, 0..5, values())
            .prop_map(|(object, sort, rest)| [vec![4, object, sort], rest].concat()),
        (0..6, value(), value()).prop_map(|(object, key, value)| vec![5, object, key, value]),
        (0..6, value()).prop_map(|(object, key)| vec![6, object, key]),
        (0..6, 0..4, 0..3, values()).prop_map(|(object, start, removed, rest)| [
            vec![7, object, start, removed],
            rest
        ]
        .concat()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn any_recording_can_be_watched(events in prop::collection::vec(any_event(), 0..150), problem in 0..4_usize, cut in 0..3_usize) {
        let mut words = events.concat();
        words.truncate(words.len().saturating_sub(cut));
        let trial = Trial::new(vec![probe(Problem::judged().nth(problem).unwrap()).unwrap()], 0);
        let take = || {
            let variables = [("a", 0), ("b", 1), ("c", 1)].map(|(name, scope)| json!({ "name": name, "scope": scope }));
            let scopes = [json!({ "name": "main", "parent": 0 }), json!({ "name": "f", "parent": 0 })];
            let glossary = json!({ "texts": ["1,2", "True", "next", "ab"], "scopes": scopes, "variables": variables });
            Take::new(trial.clone(), printing("77"), Recording::new(serde_json::from_value(glossary).unwrap(), words.clone()))
        };
        let author = Author::Program { name: String::new(), source: String::new() };
        let mut watch = Watch::new(&trial, &printing("77"), take(), &Habits::of(&take()), author);
        prop_assert!(FindingIn(&watch).say(Voice::default()).ends_with(['.', '?']));
        for name in Vec::from_iter(watch.choices().map(String::from)) {
            watch.choose(&serde_json::from_value(json!({ "name": name, "row": 1, "col": 1, "isTransposed": true })).unwrap());
            prop_assert_eq!(watch.chosen().unwrap().name, name);
        }
        let mut playhead = Playhead::new(watch.tape().clone());
        for step in 0..=watch.tape().last() {
            playhead.seek(step);
            playhead.overlay();
            prop_assert_eq!(playhead.step().line, watch.line(step as u32));
            prop_assert!(watch.variables(step as u32).len() <= 3);
        }
    }
}
