//! Running other programs, without a shell.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub trait Run {
    /// Runs to the end with its output on show, and fails if the program does.
    fn run(&mut self) -> Result<()>;
    /// Like `run`, but returns the trimmed standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", describe(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// A program on `PATH`. Unlike `Command::new`, this also finds Windows' `npm.cmd`.
pub fn program(name: &str) -> Result<Command> {
    let path = which::which(name).ok().with_context(|| format!("`{name}` is not on PATH"))?;
    Ok(Command::new(path))
}

pub fn cargo() -> Command {
    cargo_at(env::var_os("CARGO").map_or("cargo".into(), PathBuf::from))
}

/// Cargo describes xtask's own package in the environment. Build scripts watch some of those
/// variables, so passing them on would rebuild what a plain `cargo` had just built.
pub fn cargo_at(path: PathBuf) -> Command {
    let mut command = Command::new(path);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

/// A script of an npm package, given by its path inside `node_modules`, to run in `www`.
pub fn node_tool(script: &str) -> Result<Command> {
    let mut command = program("node")?;
    command.arg(path::absolute(Path::new("www/node_modules").join(script))?).current_dir("www");
    Ok(command)
}

/// A path inside Cargo's build folder.
pub fn in_target(path: &str) -> Result<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    Ok(path::absolute(target.join(path))?)
}
