//! The user's program, ready to be started: as given after `--`, or as built from a source file.

use gridlatch_check::{Ending, Options, Run};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

/// What a program gets when the options do not say.
#[derive(Clone, Copy)]
pub struct Pace {
    /// For small inputs. A job says how many times this the large ones get.
    pub time_limit: Duration,
    pub runs: usize,
}

impl Pace {
    pub const USUAL: Self = Self { time_limit: Duration::from_secs(2), runs: Options::RUNS };
}

pub struct Program {
    pub command: Vec<OsString>,
    pub pace: Pace,
    /// The full path and the text of the source that it was made of.
    pub source: Option<(PathBuf, String)>,
    /// Where the command expects that text, if its interpreter could not read the file as it is saved.
    pub recoded_script: Option<PathBuf>,
    /// What its runtime says on meeting the memory limit, if it was told the limit.
    pub full_heap_sign: Option<&'static str>,
    /// Holds what was built, and is removed with the program.
    pub _build_folder: Option<TempDir>,
}

impl Program {
    pub fn started_by(command: Vec<OsString>) -> Self {
        Self {
            command,
            pace: Pace::USUAL,
            source: None,
            recoded_script: None,
            full_heap_sign: None,
            _build_folder: None,
        }
    }

    pub fn has_used_up_its_heap(&self, run: &Run) -> bool {
        run.ending == Ending::Crashed
            && self.full_heap_sign.is_some_and(|sign| run.errors.contains(sign))
    }
}
