//! The search for a counter-example, on programs that are closures.

use crate::algorithms::problem_of;
use crate::brute_force::Plain;
use crate::buggy::{BOUNDARY_BUGS, BUGS, printing};
use crate::gallery::tour;
use crate::key_sets;
use gridlatch_check::{
    CounterExample, Ending, Lack, Options, Run, Search, Served, Sort, Symptom, Tally, Verdict,
    Written,
};
use gridlatch_core::formats::{Reading, read_cases};
use gridlatch_core::problem::jailbreak::DOOR_THRICE;
use gridlatch_core::problem::keys::FORGOTTEN_DOOR;
use gridlatch_core::problem::lights::LATE_LIGHT;
use gridlatch_core::problem::maze::BLOCKED_RETURN;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Direction, Kind, Problem, Puzzle, Tile, answer};
use gridlatch_words::{Finding, Say, Voice};
use std::rc::Rc;

/// The puzzles of a text that is clean, and that the judge of its problem accepts.
pub fn puzzles(text: &str, problem: Problem) -> Vec<Puzzle> {
    // The first problems are told by their text alone. A later one may share a bare map with them.
    let is_later = Kind::from_name(problem.name()).is_none();
    let Reading { cases, findings } = read_cases(text, is_later.then_some(problem)).unwrap();
    assert_eq!(findings.problem, problem);
    assert!(findings.repairs.is_empty() && findings.asides.is_empty(), "{text}");
    cases.into_iter().map(|case| Rc::unwrap_or_clone(case.puzzle)).collect()
}

pub fn right(cases: &[Puzzle]) -> Run {
    printing(cases.iter().map(|case| case.problem().printed(answer(case))))
}

fn ended(ending: Ending, errors: &str) -> Run {
    Run { ending, errors: errors.into(), ..Run::default() }
}

/// Runs up to `width` jobs at a time and reports them last first, checking that each is legal.
pub fn search_with(options: &Options, width: usize, program: impl Fn(&[Puzzle]) -> Run) -> Search {
    let mut search = Search::new(options);
    loop {
        let jobs: Vec<_> = std::iter::from_fn(|| search.next_job()).take(width).collect();
        if jobs.is_empty() {
            return search;
        }
        for job in jobs.iter().rev() {
            search.report(job.number, program(&puzzles(&job.text, options.problem)));
        }
    }
}

pub fn found(options: &Options, program: impl Fn(&[Puzzle]) -> Run) -> CounterExample {
    match search_with(options, 1, program).verdict() {
        Verdict::Failed(found) => *found,
        other => panic!("{other:?}"),
    }
}

fn without_traps(kind: impl Into<Problem>, seed: u64) -> Options {
    Options { traps: false, ..Options::new(kind.into(), seed) }
}

/// Switches in Lights, and otherwise cells.
pub fn size(found: &CounterExample) -> usize {
    let of = |case: &Puzzle| match case.problem() {
        Problem::Lights => case.switches().len(),
        _ => case.size().cells(),
    };
    found.cases.iter().map(of).sum()
}

pub fn making(mistake: &'static Algorithm, order: [Direction; 4]) -> impl Fn(&[Puzzle]) -> Run {
    let printed = move |case: &Puzzle| case.problem().printed(mistake.outcome(case, order).answer);
    move |cases| printing(cases.iter().map(printed))
}

pub fn mistakes() -> impl Iterator<Item = &'static Algorithm> {
    Algorithm::all().filter(|algorithm| algorithm.is_mistake)
}

#[test]
fn each_usual_mistake_is_found_shrunk_and_named() {
    for mistake in mistakes() {
        for seed in 0..2 {
            let mut order = Direction::ALL;
            order.rotate_left(seed);
            let options =
                Options { traps: seed == 0, ..Options::new(problem_of(mistake), seed as u64) };
            let found = found(&options, making(mistake, order));
            let most = if problem_of(mistake) == Problem::Lights { 4 } else { 16 };
            assert!(size(&found) <= most, "{mistake:?}\n{}", found.text);
            assert_eq!((found.symptom, found.mistake), (Symptom::WrongAnswer, Some(mistake)));
            assert_eq!(making(mistake, order)(&found.cases).output.trim(), found.output);
            assert_ne!(found.output, found.expected);
        }
    }
}

#[test]
fn a_program_that_blocks_only_the_start_or_only_keys_is_named_too() {
    for part in ["start", "key"] {
        let printed = |case: &Puzzle| {
            Problem::Maze.printed(key_sets::program(&Plain::new(case), part, [0, 1, 2, 3]))
        };
        let found = found(&Options::new(Problem::Maze, 1), |it| printing(it.iter().map(printed)));
        assert!(size(&found) <= 20, "{part}\n{}", found.text);
        assert_eq!(found.mistake, Some(&BLOCKED_RETURN), "{part}");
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
            let found = found(&Options::new(bug.kind.into(), seed), bug.program);
            assert!(size(&found) <= bug.size, "{}, seed {seed}:\n{}", bug.name, found.text);
        }
    }
}

#[test]
fn a_note_fits_its_failure() {
    let note = |program: &dyn Fn(&[Puzzle]) -> Run| {
        let found = found(&Options::new(Kind::Keys.into(), 1), program);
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
}

#[test]
fn a_right_program_passes_inputs_of_every_sort() {
    for problem in Problem::judged() {
        let spaced = |cases: &[Puzzle]| {
            let run = right(cases);
            Run { output: format!("\r\n {}", run.output.replace('\n', " \t")), ..run }
        };
        let search = search_with(&Options::new(problem, 1), 2, spaced);
        assert_eq!(search.verdict(), Verdict::Passed);
        let mut wanted = vec![Sort::Trap, Sort::Random, Sort::ManyCases, Sort::Largest];
        wanted.retain(|&sort| sort != Sort::ManyCases || problem.rules().has_cases());
        assert!(search.tally().sorts.iter().map(|&(sort, _)| sort).eq(wanted));
        assert!(search.tally().inputs() > 900);
    }
}

#[test]
fn the_number_of_runs_at_once_changes_nothing() {
    for mistake in [&FORGOTTEN_DOOR, &LATE_LIGHT, &DOOR_THRICE] {
        let [one, many] = [1, 7].map(|width| {
            let options = without_traps(problem_of(mistake), 5);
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
    let earlier = vec![tour(Kind::Keys)];
    let found = found(&Options { earlier, ..Options::new(Kind::Keys.into(), 1) }, program);
    assert_eq!((found.symptom, size(&found)), (Symptom::Crash, 30));
    assert!(found.errors.starts_with("IndexError"));
}

#[test]
fn debug_prints_leave_the_previous_counter_example_as_it_is() {
    let chatty = |cases: &[Puzzle]| Run {
        output: format!("at 0 0\n{}", right(cases).output),
        ..right(cases)
    };
    let earlier = vec![tour(Kind::Keys)];
    let kept =
        found(&Options { earlier: earlier.clone(), ..Options::new(Kind::Keys.into(), 1) }, chatty);
    assert_eq!((kept.symptom, &kept.cases), (Symptom::WrongAnswer, &earlier));
    let notes = Finding::notes(&kept, &Tally::default());
    assert!(matches!(notes[..], [Finding::DebugPrints]));
    assert!(size(&found(&Options::new(Kind::Keys.into(), 1), chatty)) <= 4);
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
    assert_eq!(found.symptom, Symptom::TimeOut);
    assert!((2..=6).contains(&time_outs.get()));
    assert!(found.may_shrink_further);
}

fn notes(found: &CounterExample) -> String {
    let notes = Finding::notes(found, &Tally::default());
    notes.iter().map(|note| note.say(Voice::default()) + "\n").collect()
}

/// A short search, on a program that is right but for what `change` does, given the input's cells.
fn short_search(change: impl Fn(usize, Run) -> Run) -> Search {
    let options = Options { runs: 100, ..without_traps(Kind::Keys, 1) };
    let cells = |cases: &[Puzzle]| cases.iter().map(|case| case.size().cells()).sum();
    search_with(&options, 2, |cases| change(cells(cases), right(cases)))
}

fn failure(search: &Search) -> CounterExample {
    let Verdict::Failed(found) = search.verdict() else { panic!("{:?}", search.verdict()) };
    *found
}

#[test]
fn a_time_out_is_explained_by_its_input() {
    let past = |least| {
        let hangs = |cells, run| if cells >= least { ended(Ending::TimedOut, "") } else { run };
        notes(&failure(&short_search(hangs)))
    };
    let tiny = past(0);
    assert!(tiny.contains("trying random maps. The input below has one 2×2 map."), "{tiny}");
    assert!(tiny.contains("most likely an endless loop") && !tiny.contains("gentler"));
    assert!(past(150).contains("queued again and again"));
    let large = past(10_000);
    assert!(large.contains("trying the largest inputs.") && large.contains("100×"), "{large}");
    assert!(large.contains("for each key") && large.contains("may be gentler"));
    assert!(!large.contains("endless"));
}

#[test]
fn a_time_out_shrinks_only_to_inputs_well_over_the_limit() {
    let found = failure(&short_search(|cells, run| match cells {
        10_000.. => ended(Ending::TimedOut, ""),
        _ => Run { is_late: cells >= 5_000, ..run },
    }));
    assert_eq!((found.symptom, found.is_close_call), (Symptom::TimeOut, false));
    assert!(size(&found) >= 10_000);
}

#[test]
fn a_close_call_says_so_and_gives_way_to_a_clear_failure() {
    let found = failure(&short_search(|_, run| Run { is_late: true, ..run }));
    assert_eq!((found.symptom, found.is_close_call), (Symptom::TimeOut, true));
    assert!(notes(&found).contains("may be in time") && !notes(&found).contains("endless"));

    let runs = std::cell::Cell::new(0);
    let found = failure(&short_search(|cells, run| match runs.replace(runs.get() + 1) {
        0 => Run { is_late: true, ..run },
        _ if cells >= 30 => printing([-1]),
        _ => run,
    }));
    assert_eq!(found.symptom, Symptom::WrongAnswer);
}

#[test]
fn what_the_runner_lacks_is_never_the_programs_fault() {
    let module = || Lack::Feature("numpy".into());
    let lacking = |lack, errors| Run { lack: Some(lack), ..ended(Ending::Crashed, errors) };
    let search = short_search(|_, _| lacking(module(), "ImportError"));
    assert_eq!(search.verdict(), Verdict::Unsupported(module(), "ImportError".into()));
    assert_eq!(search.progress().runs, 3);
    let coping = short_search(|_, run| Run { lack: Some(module()), ..run });
    assert_eq!(coping.verdict(), Verdict::Passed);

    let deep = |least| move |cells, run| if cells >= least { lacking(Lack::Room, "") } else { run };
    assert_eq!(short_search(deep(5_000)).verdict(), Verdict::Unsupported(Lack::Room, "".into()));
    assert_eq!(failure(&short_search(deep(0))).symptom, Symptom::Crash);
}

#[test]
fn answers_count_in_a_file_that_is_no_log() {
    let writing = |printed: &str, files: &[(&str, &str)]| {
        short_search(|_, run| {
            let fill = |text: &str| text.replace("right", &run.output);
            let file =
                |&(name, text): &(&str, &str)| Written { name: name.into(), text: fill(text) };
            let written = files.iter().map(file).collect();
            Run { output: fill(printed), written, read: vec!["a.in".into()], ..Run::default() }
        })
    };
    let served = |outputs: &[&str]| Served {
        inputs: ["a.in".into()].into(),
        outputs: outputs.iter().map(|&name| name.into()).collect(),
    };
    let logging = writing("right", &[("a.out", "debug")]);
    assert_eq!((logging.verdict(), logging.served()), (Verdict::Passed, &served(&[])));
    let chatty = writing("debug", &[("a", "debug"), ("b", "right")]);
    assert_eq!((chatty.verdict(), chatty.served()), (Verdict::Passed, &served(&["b"])));

    assert_eq!(failure(&writing("-1", &[("log", "-2"), ("a.out", "-3")])).output, "-3");
    assert_eq!(failure(&writing("-1", &[("log", "-2")])).output, "-1");
    assert_eq!(failure(&writing("", &[("log", "-2")])).output, "-2");
    assert_eq!(failure(&writing("oops", &[("debug.txt", "right")])).output, "oops");
    assert_eq!(failure(&writing("-1", &[("count.txt", "right")])).output, "-1");
    assert_eq!(failure(&writing("", &[("count.txt", "right"), ("a.out", "-3")])).output, "-3");
}

#[test]
fn a_program_on_the_standard_streams_is_judged_by_what_it_prints() {
    let search = short_search(|_, run| {
        let written = vec![Written { name: "notes.txt".into(), text: run.output }];
        Run { output: "-1".into(), written, ..Run::default() }
    });
    assert_eq!((failure(&search).output.as_str(), search.served()), ("-1", &Served::default()));
}

#[test]
fn a_program_that_does_not_compile_has_no_counter_example() {
    let options = Options::new(Kind::Keys.into(), 1);
    let errors = "SyntaxError: expected ':'";
    let search = search_with(&options, 2, |_| ended(Ending::Crashed, errors));
    assert_eq!(search.verdict(), Verdict::NotStarted(errors.into()));

    let errors = "SyntaxError: Cannot convert *$* to a BigInt";
    let found = found(&options, |_| ended(Ending::Crashed, errors));
    assert_eq!(
        (found.symptom, found.fails_everywhere, found.mistake),
        (Symptom::Crash, true, None)
    );
}

#[test]
fn output_past_the_last_answer_is_wrong() {
    let chatty = |cases: &[Puzzle]| Run { output: right(cases).output + "done", ..right(cases) };
    assert_eq!(found(&Options::new(Kind::Lights.into(), 1), chatty).symptom, Symptom::WrongAnswer);
}
