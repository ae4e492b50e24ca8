//! The search for a counter-example, on programs that are closures.

use crate::buggy::{BOUNDARY_BUGS, BUGS, printing};
use gridlatch_check::{
    Batch, CounterExample, Ending, Fault, Marking, Options, Run, Search, Sort, Tally, Verdict,
};
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Direction, Kind, Puzzle, Tile, answer, read};
use gridlatch_words::Finding;

fn right(cases: &[Puzzle]) -> Run {
    printing(cases.iter().map(|case| answer(case).unwrap()))
}

fn ended(ending: Ending, errors: &str) -> Run {
    Run { ending, output: String::new(), errors: errors.into() }
}

/// Runs up to `width` jobs at a time and reports them last first, checking that each is legal.
fn search_with(options: &Options, width: usize, program: impl Fn(&[Puzzle]) -> Run) -> Search {
    let mut search = Search::new(options);
    loop {
        let jobs: Vec<_> = std::iter::from_fn(|| search.next_job()).take(width).collect();
        if jobs.is_empty() {
            return search;
        }
        for job in jobs.iter().rev() {
            let input = read(&job.text, Some(options.kind)).unwrap();
            assert!(input.repairs.is_empty() && input.remarks.is_empty(), "{}", job.text);
            search.report(job.number, program(&input.cases));
        }
    }
}

fn found(options: &Options, program: impl Fn(&[Puzzle]) -> Run) -> CounterExample {
    match search_with(options, 1, program).verdict() {
        Verdict::Failed(found) => *found,
        other => panic!("{other:?}"),
    }
}

fn without_traps(kind: Kind, seed: u64) -> Options {
    Options { traps: false, ..Options::new(kind, seed) }
}

/// Switches in Lights, and otherwise cells.
fn size(found: &CounterExample) -> usize {
    let of = |case: &Puzzle| match case.kind() {
        Kind::Lights => case.switches().len(),
        _ => case.size().cells(),
    };
    found.cases.iter().map(of).sum()
}

fn making(mistake: Algorithm, order: [Direction; 4]) -> impl Fn(&[Puzzle]) -> Run {
    move |cases| printing(cases.iter().map(|case| mistake.run(case, order).answer.unwrap()))
}

fn mistakes() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.into_iter().filter(|algorithm| algorithm.is_mistake())
}

#[test]
fn each_usual_mistake_is_found_shrunk_and_named() {
    for mistake in mistakes() {
        for seed in 0..2 {
            let mut order = Direction::ALL;
            order.rotate_left(seed);
            let options = Options { traps: seed == 0, ..Options::new(mistake.kind(), seed as u64) };
            let found = found(&options, making(mistake, order));
            let most = if mistake.kind() == Kind::Lights { 4 } else { 16 };
            assert!(size(&found) <= most, "{mistake:?}\n{}", found.text);
            assert_eq!((found.fault, found.mistake), (Fault::WrongAnswer, Some(mistake)));
            assert_eq!(making(mistake, order)(&found.cases).output.trim(), found.output);
            assert_ne!(found.output, found.expected);
        }
    }
}

#[test]
fn bugs_that_nobody_listed_are_found_and_shrunk_too() {
    for bug in BUGS {
        let found = found(&without_traps(bug.kind, 1), bug.program);
        assert!(size(&found) <= bug.size, "{}: {}\n{}", bug.name, size(&found), found.text);
        assert_eq!(found.mistake, None, "{}", bug.name);
    }
}

#[test]
fn bugs_at_the_limits_are_found_and_shrunk() {
    for bug in BOUNDARY_BUGS {
        for seed in 1..=if bug.kind == Kind::Lights { 2 } else { 1 } {
            let found = found(&Options::new(bug.kind, seed), bug.program);
            assert!(size(&found) <= bug.size, "{}, seed {seed}:\n{}", bug.name, found.text);
        }
    }
}

#[test]
fn a_batch_repeats_no_case() {
    for kind in Options::KINDS {
        let inputs = Batch::new(kind, 1).inputs();
        let cases: Vec<_> = inputs.iter().flat_map(|it| read(it, None).unwrap().cases).collect();
        assert!((1..cases.len()).all(|index| !cases[..index].contains(&cases[index])), "{kind:?}");
    }
}

#[test]
fn a_note_fits_its_failure() {
    let note = |program: &dyn Fn(&[Puzzle]) -> Run| {
        let found = found(&Options::new(Kind::Keys, 1), program);
        Finding::notes(&found, &Tally::default())[0]
    };
    let joined = note(&|cases| printing([right(cases).output.replace('\n', "")]));
    assert!(matches!(joined, Finding::FirstNeedsRest));
    let second = note(&|cases| right(&cases[..1]));
    assert!(matches!(second, Finding::NeedsCases { case: 2 }));
    let crash = |cases: &[Puzzle]| match cases.len() {
        1 => right(cases),
        _ => ended(Ending::Crashed, ""),
    };
    assert!(matches!(note(&crash), Finding::CrashNeedsCases));
    assert!(matches!(note(&|_| ended(Ending::TimedOut, "")), Finding::EndlessLoop));
}

#[test]
fn a_right_program_passes_inputs_of_every_sort() {
    for kind in Options::KINDS {
        let spaced = |cases: &[Puzzle]| {
            let run = right(cases);
            Run { output: format!("\r\n {}", run.output.replace('\n', " \t")), ..run }
        };
        let search = search_with(&Options::new(kind, 1), 2, spaced);
        assert_eq!(search.verdict(), Verdict::Passed);
        let mut wanted = vec![Sort::Trap, Sort::Random, Sort::ManyCases, Sort::Largest];
        wanted.retain(|&sort| sort != Sort::ManyCases || kind != Kind::Lights);
        assert!(search.tally().sorts.iter().map(|&(sort, _)| sort).eq(wanted));
        assert!(search.tally().inputs() > 900);
    }
}

#[test]
fn the_number_of_runs_at_once_changes_nothing() {
    for mistake in [Algorithm::ForgottenDoor, Algorithm::LateLight, Algorithm::DoorThrice] {
        let [one, many] = [1, 7].map(|width| {
            let options = without_traps(mistake.kind(), 5);
            let search = search_with(&options, width, making(mistake, Direction::ALL));
            (search.verdict(), search.progress(), search.tally().clone())
        });
        assert_eq!(one, many);
    }
}

#[test]
fn a_failure_does_not_turn_into_another_while_it_shrinks() {
    let program = |cases: &[Puzzle]| match cases[0].size().cells() {
        30.. => ended(Ending::Crashed, "IndexError: list index out of range"),
        20.. => ended(Ending::Crashed, "KeyError: 'a'"),
        _ => printing([-1]),
    };
    let earlier = vec![gridlatch_core::gallery::Example::tour(Kind::Keys).puzzle()];
    let found = found(&Options { earlier, ..Options::new(Kind::Keys, 1) }, program);
    assert_eq!((found.fault, size(&found)), (Fault::Crash, 30));
    assert!(found.errors.starts_with("IndexError"));
}

#[test]
fn time_outs_get_a_small_budget() {
    let time_outs = std::cell::Cell::new(0);
    let found = found(&without_traps(Kind::Jailbreak, 1), |cases| {
        if cases[0].find(Tile::JAIL_DOOR).count() < 40 {
            return right(cases);
        }
        time_outs.set(time_outs.get() + 1);
        ended(Ending::TimedOut, "")
    });
    assert_eq!(found.fault, Fault::TimeOut);
    assert!((2..=6).contains(&time_outs.get()));
    assert!(found.may_shrink_further);
}

#[test]
fn a_program_that_does_not_compile_has_no_counter_example() {
    let options = Options::new(Kind::Keys, 1);
    let errors = "SyntaxError: expected ':'";
    let search = search_with(&options, 2, |_| ended(Ending::Crashed, errors));
    assert_eq!(search.verdict(), Verdict::NotStarted(errors.into()));

    let errors = "SyntaxError: Cannot convert *$* to a BigInt";
    let found = found(&options, |_| ended(Ending::Crashed, errors));
    assert_eq!((found.fault, found.fails_everywhere, found.mistake), (Fault::Crash, true, None));
}

#[test]
fn output_past_the_last_answer_is_wrong() {
    let chatty = |cases: &[Puzzle]| Run { output: right(cases).output + "done", ..right(cases) };
    assert_eq!(found(&Options::new(Kind::Lights, 1), chatty).fault, Fault::WrongAnswer);
}

#[test]
fn a_batch_shows_each_usual_mistake() {
    for mistake in mistakes() {
        let batch = Batch::new(mistake.kind(), 1);
        let output = |program: &dyn Fn(&[Puzzle]) -> Run| -> String {
            let run = |text: &String| program(&read(text, None).unwrap().cases).output;
            batch.inputs().iter().map(run).collect()
        };
        let Marking::Wrong { found, .. } = batch.mark(&output(&making(mistake, Direction::ALL)))
        else {
            panic!("{mistake:?} passed")
        };
        assert_eq!(found.mistake, Some(mistake));

        let (good, cases) = (output(&right), batch.cases());
        assert_eq!(batch.mark(&good), Marking::Right { given: cases, cases });
        assert_eq!(batch.mark(good.lines().next().unwrap()), Marking::Right { given: 1, cases });
        assert_eq!(batch.mark(&(good + "0")), Marking::Surplus { cases });
    }
}
