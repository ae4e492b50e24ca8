//! An index out of range, which only the page's runner of C++ notices.

use crate::search::{found, making, right, search_with};
use gridlatch_check::{Ending, Options, Run, Stray, Symptom};
use gridlatch_core::problem::keys::FORGOTTEN_DOOR;
use gridlatch_core::{Direction, Problem, Puzzle};
use gridlatch_watch::{Trial, Upshot};
use gridlatch_words::{Bounds, Say, Voice};

fn options() -> Options {
    Options { runs: 200, ..Options::new(Problem::Keys, 1) }
}

fn stray() -> Stray {
    Stray { line: 7, access: Some("seen[x]".into()), index: Some(5), length: Some(5) }
}

/// As a program would whose rows hold five cells.
fn straying(cases: &[Puzzle], run: Run) -> Run {
    Run { stray: cases.iter().any(|it| it.size().width > 5).then(stray), ..run }
}

#[test]
fn a_harmless_one_is_reported_only_after_every_input_has_been_tried() {
    let program = |cases: &[Puzzle]| straying(cases, right(cases));
    let (found, tally) =
        (found(&options(), program), search_with(&options(), 2, program).tally().clone());
    assert_eq!(&tally, search_with(&options(), 1, right).tally());
    assert_eq!((found.symptom, found.cases[0].size().width), (Symptom::OutOfRange, 6));
    let notes =
        Vec::from_iter(Bounds::notes(&found, &tally).iter().map(|it| it.say(Voice::default())));
    assert_eq!(notes[0], "Line 7 uses index 5 in seen[x], but the array goes from 0 to 4.");
    assert!(notes[1].starts_with("The answer is still right"), "{notes:?}");
    assert!(notes[2].starts_with("With the checks off"), "{notes:?}");
}

#[test]
fn a_wrong_answer_behind_it_is_found_and_both_are_told() {
    let wrong = making(&FORGOTTEN_DOOR, Direction::ALL);
    let everywhere = found(&options(), |cases| Run { stray: Some(stray()), ..wrong(cases) });
    assert_eq!(
        (everywhere.symptom, everywhere.mistake),
        (Symptom::WrongAnswer, Some(&FORGOTTEN_DOOR))
    );
    assert_eq!((everywhere.stray, everywhere.other_stray), (Some(stray()), None));

    let apart = found(&options(), |cases| match cases.len() {
        1 => straying(cases, right(cases)),
        _ => Run::default(),
    });
    assert_eq!(
        (apart.symptom, apart.stray, apart.other_stray),
        (Symptom::WrongAnswer, None, Some(stray()))
    );
}

#[test]
fn one_that_ends_in_a_crash_goes_before_a_harmless_one() {
    let found = found(&options(), |cases| match cases[0].size().width {
        100 => straying(cases, Run { ending: Ending::Crashed, ..Run::default() }),
        _ => straying(cases, right(cases)),
    });
    assert_eq!((found.symptom, found.has_crashed), (Symptom::OutOfRange, true));
    assert_eq!(found.cases[0].size().width, 100);
}

#[test]
fn a_single_run_tells_it_from_a_wrong_answer() {
    let puzzle = Problem::Keys.examples()[0].puzzle(Problem::Keys);
    let answered = right(std::slice::from_ref(&puzzle));
    let upshot = |run| {
        Trial::new(vec![puzzle.clone().into()], 0).upshot(&Run { stray: Some(stray()), ..run })
    };
    assert_eq!(upshot(answered), Upshot::OutOfRange);
    assert_eq!(upshot(Run { output: "-5".into(), ..Run::default() }), Upshot::Wrong(0));
}
