//! The temporary folder in which a source is compiled.
//!
//! The compiler gets a copy in UTF-8 under a plain name, so that neither the name nor the encoding
//! of the user's file can trouble it.

use super::SourceFile;
use super::tool::run_tool;
use crate::check::report::NoStart;
use crate::check::{Halt, cannot_run};
use crate::console::Failure;
use gridlatch_check::{Ending, Run};
use gridlatch_words::command_line::Obstacle;
use std::path::Path;
use std::process::Command;
use std::{fs, io};
use tempfile::TempDir;

/// The first errors are the ones to mend, and the rest mostly follow from them.
const MOST_ERROR_LINES: usize = 40;

pub struct Workshop(TempDir);

impl Workshop {
    pub fn new() -> io::Result<Self> {
        crate::check::folder::private_temporary_folder().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn into_folder(self) -> TempDir {
        self.0
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Failure> {
        let path = self.path().join(name);
        let folder = path.parent().unwrap_or(self.path());
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, text)).map_err(cannot_run)
    }

    /// The compiler's own temporary files go here too, since one that is ended leaves them behind.
    pub fn compile(&self, mut command: Command) -> Result<Run, Halt> {
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, self.path())));
        let run = run_tool(command)?;
        match run.ending {
            Ending::TimedOut | Ending::OutOfMemory => {
                Err(Failure::refused(Obstacle::EndlessBuild).into())
            }
            _ => Ok(run),
        }
    }
}

/// What a compiler said of the file `copy`, as if it had been given the user's own.
pub fn compile_error(run: &Run, copy: &str, source: &SourceFile) -> Halt {
    let text = format!("{}\n{}", run.output.trim_end(), run.errors);
    let text = text.replace(&format!("{copy}:"), &format!("{}:", source.name));
    let mut lines = Vec::from_iter(text.trim_start_matches('\n').lines());
    if lines.len() > MOST_ERROR_LINES {
        lines.splice(MOST_ERROR_LINES.., ["…"]);
    }
    Failure::refused(NoStart(lines.join("\n"))).into()
}
