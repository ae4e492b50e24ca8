//! Runs the command, and finds the programs to check.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub struct Outcome {
    pub code: i32,
    pub output: String,
    pub errors: String,
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlatch"));
    command.args(["--lang", "en"]).args(arguments.split(' '));
    command
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        output: text(output.stdout),
        errors: text(output.stderr),
    }
}

pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases/programs").join(name)
}

/// The interpreter itself, since a version manager's wrapper takes longer than a run.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let answer = asked.ok().filter(|it| it.status.success()).expect("this test needs python3");
    String::from_utf8(answer.stdout).unwrap().trim().into()
});

/// A limit that no loaded machine makes a right program miss.
pub fn patient(options: &str) -> Command {
    command(&format!("check --time-limit 300 {options}"))
}
