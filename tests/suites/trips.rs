//! Checking a program that its author runs herself, on programs that are closures.

use crate::algorithms::problem_of;
use crate::buggy::{BOUNDARY_BUGS, BUGS, Bug, printing};
use crate::search::{making, mistakes, puzzles, right, size};
use gridlatch_check::{CounterExample, Ending, Fault, Outcome, Run, Shell, Trip, Trips, Unusable};
use gridlatch_core::{Direction, Problem, Puzzle};
use gridlatch_words::TripNote;

type Program<'a> = &'a dyn Fn(&[Puzzle]) -> Run;

/// What the script writes for these runs: each one's output, exit status and error text.
fn transcript(trip: &Trip, runs: impl IntoIterator<Item = (String, i64, String)>) -> String {
    let (_, script) = &trip.archive()[0];
    let mark = script.split('"').find_map(|it| it.strip_suffix("$n").filter(|it| it.contains(':')));
    let entry = |(number, (output, status, errors))| {
        format!("{}{number}\n{output}gridlatch:exit {status}\n{errors}", mark.unwrap())
    };
    (1..).zip(runs).map(entry).collect()
}

/// Runs `program` as the script does, which stops after a run that it had to kill.
fn output_of(program: Program, trip: &Trip, problem: Problem) -> String {
    let mut runs = Vec::new();
    for input in trip.inputs() {
        let Run { ending, output, errors, .. } = program(&puzzles(input, problem));
        let is_killed = ending == Ending::TimedOut;
        runs.push((
            output,
            if is_killed { 137 } else { (ending != Ending::Finished).into() },
            errors,
        ));
        if is_killed {
            break;
        }
    }
    transcript(trip, runs)
}

fn travel(trips: &Trips, program: Program) -> Trips {
    let trip = trips.trip();
    trips.marked(&trip, &output_of(program, &trip, trips.problem)).unwrap()
}

fn after(count: usize, problem: Problem, program: Program) -> Trips {
    (1..count)
        .fold(travel(&Trips::new(problem), program), |trips, _| travel(&trips.next(), program))
}

fn found(trips: &Trips) -> CounterExample {
    trips.lead().and_then(|lead| lead.counter_example(trips.problem)).expect("it fails")
}

fn notes(trips: &Trips) -> Vec<TripNote> {
    TripNote::about(trips.lead().unwrap(), &found(trips))
}

fn bug(name: &str) -> Bug {
    BUGS.into_iter().chain(BOUNDARY_BUGS).find(|bug| bug.name == name).unwrap()
}

/// A program that ends in this way, with its buffer lost, if any case is `too_much`.
fn dying(ending: Ending, too_much: fn(&Puzzle) -> bool) -> impl Fn(&[Puzzle]) -> Run {
    move |cases| match cases.iter().any(too_much) {
        true => Run { ending, errors: "IndexOutOfBoundsException".into(), ..Run::default() },
        false => right(cases),
    }
}

/// The first trip of Keys, and its right answers with no marks.
fn keys() -> (Trips, Trip, String) {
    let trips = Trips::new(Problem::Keys);
    let trip = trips.trip();
    let answers = right(&puzzles(&trip.inputs()[0], Problem::Keys)).output;
    (trips, trip, answers)
}

#[test]
fn a_right_program_passes_inputs_that_reach_the_judges_limits() {
    for problem in Problem::judged() {
        let trip = Trips::new(problem).trip();
        assert_eq!(trip.inputs().len() == 1, problem.rules().has_cases());
        let cases = Vec::from_iter(trip.inputs().iter().flat_map(|it| puzzles(it, problem)));
        let longest = *problem.rules().judge.as_ref().unwrap().sides.end();
        assert!(cases.iter().any(|case| case.size().cells() == longest * longest));
        let outcome = after(1, problem, &right).outcome;
        assert_eq!(outcome, Some(Outcome::Passed { cases: cases.len() }));
    }
    let more = after(2, Problem::Keys, &right);
    assert_eq!(more.outcome, Some(Outcome::Passed { cases: 1000 }));
}

#[test]
fn the_first_trip_names_each_usual_mistake_on_one_small_map() {
    for (turn, mistake) in mistakes().enumerate() {
        let mut order = Direction::ALL;
        order.rotate_left(turn % 4);
        let found = found(&after(1, problem_of(mistake), &making(mistake, order)));
        assert_eq!((found.mistake, found.cases.len()), (Some(mistake), 1));
        assert!(size(&found) <= 25, "{}", found.text);
    }
}

#[test]
fn the_first_trip_catches_bugs_that_nobody_listed() {
    for problem in Problem::judged() {
        let trips = Trips::new(problem);
        let trip = trips.trip();
        let inputs = Vec::from_iter(trip.inputs().iter().map(|it| puzzles(it, problem)));
        let bugs = BUGS.iter().chain(&BOUNDARY_BUGS).filter(|bug| problem == bug.kind.into());
        for Bug { name, program, .. } in bugs {
            assert!(inputs.iter().any(|cases| program(cases) != right(cases)), "{name}");
        }
    }
}

#[test]
fn a_few_trips_make_a_failure_small() {
    for name in ["ignores held keys", "has no room for row 100", "misses a prisoner in row 100"] {
        let Bug { kind, program, size: most, .. } = bug(name);
        let found = found(&after(3, kind.into(), &program));
        assert!(size(&found) <= most, "{name}:\n{}", found.text);
        assert_ne!(program(&found.cases), right(&found.cases));
    }
}

#[test]
fn a_failure_keeps_the_earlier_case_that_it_needs() {
    let Bug { kind, program, .. } = bug("keeps keys from the case before");
    let first = after(1, kind.into(), &program);
    let case = found(&first).cases.len();
    assert_eq!(notes(&first), [TripNote::MayNeedCases { case }]);

    let third = travel(&travel(&first.next(), &program).next(), &program);
    assert_eq!(notes(&third), [TripNote::NeedsCases { case: 2 }]);
    let found = found(&third);
    assert!(size(&found) <= 20 && program(&found.cases) != right(&found.cases), "{}", found.text);
}

#[test]
fn a_crash_or_a_hang_that_loses_the_output_is_traced_to_its_case() {
    for (ending, fault) in [(Ending::Crashed, Fault::Crash), (Ending::TimedOut, Fault::Killed)] {
        let program = dying(ending, |case| case.size().width == 100);
        let first = after(1, Problem::Jailbreak, &program);
        assert_eq!((first.lead().unwrap().fault, found(&first).cases.len()), (fault, 100));
        assert!(notes(&first).contains(&TripNote::EndsAfter { answers: 0 }));

        let second = travel(&first.next(), &program);
        let [case] = &found(&second).cases[..] else { panic!("{fault:?} kept several cases") };
        assert_eq!((second.lead().unwrap().fault, case.size().width), (fault, 100));
    }
}

#[test]
fn shrinking_tells_a_smallest_failure_from_a_mended_program() {
    let program = |_: &[Puzzle]| printing([0]);
    let small = after(2, Problem::Lights, &program).next();
    assert_eq!(travel(&small, &program).outcome, Some(Outcome::NoSmaller));
    let mended = travel(&small, &right);
    assert_eq!((mended.lead(), &mended.outcome), (None, &Some(Outcome::Vanished)));
}

#[test]
fn an_output_reads_the_same_however_it_was_saved() {
    let (trips, trip, answers) = keys();
    let passed = Ok(Some(Outcome::Passed { cases: 100 }));
    let marked =
        |output: &str, errors: &str| transcript(&trip, [(output.into(), 0, errors.into())]);
    let command = &trip.commands(Shell::Unix, "java Main")[0];
    for text in [
        answers.clone(),
        answers.replace('\n', " "),
        answers.replace('\n', "\u{1b}[39m\n\u{1b}[33m"),
        format!("\u{feff}{}", answers.replace('\n', "\r\n")),
        marked(answers.trim_end(), "Picked up JAVA_TOOL_OPTIONS\n7\n"),
        marked(&answers, "").replace('\n', " \r\n"),
        format!("$ {command}\n{}", marked(&answers, "")),
    ] {
        assert_eq!(trips.marked(&trip, &text).map(|it| it.outcome), passed, "{text}");
    }
}

#[test]
fn what_is_not_this_trips_output_gets_no_verdict() {
    let (trips, trip, answers) = keys();
    let why = |text: &str| trips.marked(&trip, text).unwrap_err();
    let run = |output: &str, status, errors: &str| {
        why(&transcript(&trip, [(output.into(), status, errors.into())]))
    };
    assert_eq!(why(" \n"), Unusable::Empty);
    assert_eq!(why(&trip.inputs()[0].replace('\n', "\r\n")), Unusable::TheInput);
    assert_eq!(why("4\n1\n0\n"), Unusable::Unmarked);
    assert_eq!(why(&answers.repeat(2)), Unusable::Unmarked);
    assert!(matches!(why(&format!("{answers}Process finished")), Unusable::StrayLines(_)));
    assert_eq!(run("4\n1\n0\n", 0, ""), Unusable::IgnoresInput);

    let other = Trips::new(Problem::Jailbreak).trip();
    assert_eq!(why(&output_of(&right, &other, Problem::Jailbreak)), Unusable::OtherTrip);
    let bare = right(&puzzles(&other.inputs()[0], Problem::Jailbreak)).output;
    assert!(matches!(why(&bare), Unusable::OtherTrip | Unusable::Unmarked));
    let later = trips.next().trip();
    assert_eq!(why(&transcript(&later, [(answers, 0, String::new())])), Unusable::OtherTrip);

    for unusable in [
        why("bash: java: command not found"),
        run("", 127, "sh: 1: java: not found"),
        run("", 1, "'java'은(는) 내부 또는 외부 명령이 아닙니다."),
        run(
            "",
            1,
            "Error: Could not find or load main class Main\nCaused by: java.lang.ClassNotFoundException",
        ),
        run("", 1, "Exception in thread \"main\" java.io.FileNotFoundException: keys.in"),
        run("", 0, ""),
    ] {
        assert!(matches!(unusable, Unusable::NoAnswers(_)), "{unusable:?}");
    }
}

#[test]
fn an_output_that_stops_short_says_only_what_is_known() {
    let (trips, trip, answers) = keys();
    let half: String = answers.split_inclusive('\n').take(50).collect();
    let fault = |text: &str| trips.marked(&trip, text).unwrap().lead().unwrap().fault;
    let ended = |output: &str, status| transcript(&trip, [(output.into(), status, String::new())]);
    assert_eq!(fault(&half), Fault::CutOff);
    assert_eq!(fault(&format!("{half}Exception in thread \"main\"\n\tat Main.main")), Fault::Crash);
    assert_eq!(fault(&ended(&half, 0)), Fault::WrongAnswer);
    // A buffer may end in the middle of a number.
    assert_eq!(fault(&ended(&format!("{half}99"), 139)), Fault::Crash);
    assert_eq!(fault(&ended(&format!("{half}99\n"), 139)), Fault::WrongAnswer);
    assert_eq!(fault(&ended(&half, -1073741510)), Fault::CutOff);
    let cut = trips.marked(&trip, &half).unwrap();
    assert_eq!(notes(&cut), [TripNote::MayHaveHung, TripNote::EndsAfter { answers: 50 }]);
    assert_eq!(travel(&cut.next(), &right).outcome, Some(Outcome::Vanished));
}

#[test]
fn an_archive_passes_only_when_all_of_its_output_is_back() {
    let trips = Trips::new(Problem::Maze);
    let trip = trips.trip();
    let whole = output_of(&right, &trip, Problem::Maze);
    let last = whole.rfind(&whole[..16]).unwrap();
    for part in [&whole[..last], &whole[last..], &whole.repeat(2)] {
        assert_eq!(trips.marked(&trip, part), Err(Unusable::Incomplete));
    }
    let from_a_file = output_of(&|_| printing([7]), &trip, Problem::Maze);
    assert_eq!(trips.marked(&trip, &from_a_file), Err(Unusable::IgnoresInput));
}

#[test]
fn a_command_that_quotes_would_spoil_goes_to_a_script() {
    let (_, trip, _) = keys();
    let plain = trip.commands(Shell::Windows, r".\main.exe").concat();
    assert!(plain.starts_with("cmd ") && plain.matches('"').count() == 2, "{plain}");
    let quoted = r#"java -cp "my classes" Main"#;
    assert!(trip.commands(Shell::Windows, quoted)[1].ends_with(&format!(r"\run.bat {quoted}")));
    let (_, script) = &trip.archive()[1];
    assert!(!script.contains('{') && !script.replace("\r\n", "").contains('\n'), "{script}");
}
