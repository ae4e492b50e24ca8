//! Finds a language's compiler or interpreter, and runs it.

use super::language::Language;
use crate::check::process::{self, Limits};
use crate::check::{Halt, is_interrupted};
use crate::console::Failure;
use gridlatch_check::{Ending, Run};
use gridlatch_words::command_line::Obstacle;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// No honest build comes near these, but a source can keep a compiler busy for ever.
const LIMITS: Limits = Limits { cpu_time: Duration::from_secs(60), megabytes: 4096 };

pub struct Tool {
    /// As the user would type it.
    pub name: String,
    pub path: PathBuf,
    /// Those that follow its name in a variable, as in `CXX="ccache g++"`.
    pub arguments: Vec<OsString>,
    /// What it printed in answer to its language's greeting.
    pub answer: String,
}

impl Tool {
    /// The first that works. It is tried in the user's folder, by which a version manager chooses.
    pub fn find(language: &Language, current: &Path) -> Result<Self, Halt> {
        let chosen = language.variable.and_then(|variable| Some((variable, value_of(variable)?)));
        let candidates = match &chosen {
            Some((_, line)) => Vec::from_iter(Self::in_line(line)),
            None => Self::installed(language),
        };
        let mut broken = Vec::new();
        for tool in candidates {
            let run = run_tool(tool.command(current, language.greeting))?;
            if run.ending == Ending::Finished {
                return Ok(Self { answer: run.output, ..tool });
            }
            broken.push(tool.path.display().to_string());
        }
        let sought = match chosen {
            Some((variable, line)) => vec![format!("{variable}={line}")],
            None => language.tools.iter().map(|&name| name.into()).collect(),
        };
        Err(Failure::refused(Obstacle::NoTool { language: language.name, sought, broken }).into())
    }

    /// Every one on the `PATH`, since a stub may stand before the real one of the same name.
    fn installed(language: &Language) -> Vec<Self> {
        let home = language.home_variable.and_then(value_of);
        let copies = |name: &&str| {
            let at_home =
                home.iter().flat_map(|it| which::which(Path::new(it).join("bin").join(name)));
            let paths = which::which_all(name).into_iter().flatten().chain(at_home);
            Vec::from_iter(paths.map(|path| Self::new(name, path, Vec::new())))
        };
        language.tools.iter().flat_map(copies).collect()
    }

    /// A path, which may hold spaces, or else a name and its arguments.
    fn in_line(line: &str) -> Option<Self> {
        if let Ok(path) = which::which(line) {
            return Some(Self::new(line, path, Vec::new()));
        }
        let mut words = line.split_whitespace();
        let path = which::which(words.next()?).ok()?;
        Some(Self::new(line, path, words.map(OsString::from).collect()))
    }

    fn new(name: &str, path: PathBuf, arguments: Vec<OsString>) -> Self {
        let path = std::path::absolute(&path).unwrap_or(path);
        Self { name: name.into(), path, arguments, answer: String::new() }
    }

    pub fn command(&self, folder: &Path, arguments: &[&str]) -> Command {
        let mut command = process::command_in(folder, &[self.path.clone().into()]);
        command.args(&self.arguments).args(arguments);
        command
    }
}

pub fn run_tool(command: Command) -> Result<Run, Halt> {
    let name = command.get_program().to_owned();
    let run = process::supervise(command, "", LIMITS, || false, is_interrupted);
    run.unwrap_or_else(|error| Some(process::not_started(&name, &error))).ok_or(Halt::Interrupted)
}

fn value_of(variable: &str) -> Option<String> {
    env::var(variable).ok().filter(|value| !value.trim().is_empty())
}
