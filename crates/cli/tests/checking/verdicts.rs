//! Right programs pass, and each sort of wrong one is told apart.

use crate::support::{Outcome, PYTHON, command, finish, patient, program};
use gridlatch_core::Problem;
use gridlatch_core::formats::read_cases;
use gridlatch_core::problem::lights::LATE_LIGHT;
use gridlatch_core::trace::Algorithm;
use gridlatch_words::{Say, Voice, listing};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Checks a program in either language.
fn check(mut command: Command, program: &Path) -> Outcome {
    if program.extension().unwrap() == "js" {
        command.args(["--", "node"]);
    } else {
        // Skipping `site` starts several times faster, and only `exit` is missed.
        let start = "import sys; exit = sys.exit; exec(compile(open(sys.argv[1]).read(), 'main.py', 'exec'))";
        command.args(["--", &PYTHON, "-S", "-c", start]);
    }
    finish(command.arg(program))
}

fn finds(mistake: &Algorithm, extension: &str) {
    let problem = *Problem::ALL.iter().find(|it| it.algorithms().contains(&mistake)).unwrap();
    let listed = fs::read_to_string(program("mistakes.json")).unwrap();
    let listed: Vec<serde_json::Value> = serde_json::from_str(&listed).unwrap();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let entry = listed
        .iter()
        .find(|it| it["mistake"] == mistake.name && text(&it["file"]).ends_with(extension))
        .unwrap_or_else(|| panic!("mistakes.json lacks {mistake:?} in {extension}"));
    let file = text(&entry["file"]);
    let mut source = fs::read_to_string(program(&file)).unwrap();
    for edit in entry["edits"].as_array().unwrap() {
        source = source.replace(&text(&edit[0]), &text(&edit[1]));
    }
    let folder = tempfile::tempdir().unwrap();
    let (wrong, saved) = (folder.path().join(file), folder.path().join("the input.txt"));
    fs::write(&wrong, source).unwrap();
    let mut command = patient(&format!("--kind {}", problem.name()));
    command.arg("--save").arg(&saved);
    let Outcome { code, output, .. } = check(command, &wrong);

    assert_eq!(code, 1, "{mistake:?}");
    assert!(output.starts_with("Wrong answer\n"), "{output}");
    assert!(
        output.contains(&listing(mistake).title.say(Voice::default())),
        "{mistake:?}\n{output}"
    );
    let text = fs::read_to_string(saved).unwrap();
    let input = read_cases(&text, Some(problem)).unwrap();
    assert!(output.contains(&text) && input.findings.asides.is_empty());
    let [case] = &input.cases[..] else { panic!("{text}") };
    assert!(case.puzzle.size().cells() <= 30 && case.puzzle.switches().len() <= 6, "{text}");
    assert_eq!(read_cases(output.lines().last().unwrap(), None).unwrap().cases, input.cases);
}

#[test]
#[ignore = "needs python3"]
fn with_python_each_usual_mistake_is_found_shrunk_and_named() {
    for mistake in Algorithm::all().filter(|algorithm| algorithm.is_mistake) {
        finds(mistake, ".py");
    }
}

/// Node.js is slow to start, so the browser's tests have the other mistakes in JavaScript.
#[test]
fn a_usual_mistake_in_javascript_is_found_shrunk_and_named() {
    finds(&LATE_LIGHT, ".js");
}

fn passes(options: &str, name: &str) {
    let kind = name.split(['.', '-']).next().unwrap();
    let outcome = check(patient(&format!("--kind {kind} {options}")), &program(name));
    assert_eq!(outcome.code, 0, "{name}\n{}", outcome.output);
    assert!(outcome.output.contains("at the judge's limits.\nThat does not prove"));
}

/// The browser's tests give a right program of every kind a run of this length.
#[test]
#[ignore = "needs python3"]
fn with_python_a_right_program_passes_a_default_run() {
    passes("--seed 1", "keys.py");
}

#[test]
#[ignore = "needs python3"]
fn with_python_the_other_right_programs_pass_a_short_run() {
    for name in ["keys-restart.py", "lights.py", "jailbreak.py"] {
        passes("--runs 20 --no-traps", name);
    }
}

#[test]
fn right_programs_in_javascript_pass_a_short_run() {
    for name in ["keys.js", "keys-restart.js", "lights.js", "jailbreak.js"] {
        passes("--runs 20 --no-traps", name);
    }
}

fn tells_faults_apart(extension: &str, error: &str) {
    let run = |command, name| check(command, &program(&format!("faults/{name}.{extension}")));
    let crash = run(patient("--kind lights"), "crash");
    assert!(crash.output.starts_with("Crash\n") && crash.output.contains(error));
    assert!(!crash.output.contains("usual mistake"));
    let flood = run(patient("--kind lights --no-traps"), "flood");
    assert!(flood.output.starts_with("Too much output\n") && flood.output.len() < 5000);
    let hang = run(command("check --kind keys --time-limit 0.2"), "hang");
    assert!(hang.output.starts_with("Time-out\nThe limit was 0.2 s"));
    assert_eq!([crash.code, flood.code, hang.code], [1; 3]);

    let Outcome { code, output, errors } = run(patient("--kind keys"), "syntax");
    assert_eq!((code, output.as_str()), (2, ""));
    assert!(errors.contains("does not compile or start") && errors.contains("SyntaxError"));
}

#[test]
#[ignore = "needs python3"]
fn with_python_faults_are_told_apart() {
    tells_faults_apart("py", "IndexError");
}

#[test]
fn faults_in_javascript_are_told_apart() {
    tells_faults_apart("js", "TypeError");
}

#[test]
fn a_program_that_is_not_there_is_no_counter_example() {
    let outcome = finish(&mut command("check --kind keys -- ./no-such-program"));
    assert_eq!((outcome.code, outcome.output.as_str()), (2, ""));
    assert!(outcome.errors.contains("./no-such-program"));
}
