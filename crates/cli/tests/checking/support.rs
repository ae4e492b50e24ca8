//! Runs the command, and finds the programs to check.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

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

pub fn text_of(name: &str) -> String {
    fs::read_to_string(program(name)).unwrap()
}

/// A student's folder, and a temporary folder that only her checks use.
pub struct Desk {
    pub work: TempDir,
    pub temporary: TempDir,
}

impl Desk {
    pub fn with(name: &str, source: impl AsRef<[u8]>) -> Self {
        let [work, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        fs::write(work.path().join(name), source).unwrap();
        Self { work, temporary }
    }

    /// `gridlatch check` in her folder, with one random map and one at the judge's limits.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = patient("--no-traps --runs 1");
        command.args(arguments).current_dir(&self.work).env("TMPDIR", self.temporary.path());
        command
    }

    /// Insists that no file is left in either folder.
    pub fn check(&self, arguments: &[&str]) -> Outcome {
        let count = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
        let before = count(&self.work);
        let outcome = finish(&mut self.command(arguments));
        assert_eq!([count(&self.work), count(&self.temporary)], [before, 0], "{arguments:?}");
        outcome
    }
}

impl Outcome {
    /// `parts` may be in either stream.
    #[track_caller]
    pub fn assert(&self, code: i32, parts: &[&str]) {
        let said = format!("{}{}", self.errors, self.output);
        assert!(self.code == code && parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[cfg(unix)]
pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let mut pauses = (0..1200).map(|_| std::thread::sleep(std::time::Duration::from_millis(50)));
    assert!(holds() || pauses.any(|()| holds()), "{what}");
}
