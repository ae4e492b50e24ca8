//! One run of a program: what it is asked, what it did, and what is wrong with that.

use crate::input::Input;
use serde::{Deserialize, Serialize};

/// Bytes of standard output after which a program is ended. A right answer takes under 1 kB.
pub const OUTPUT_LIMIT: usize = 1 << 20;

/// An input to run the program on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Job {
    pub number: u32,
    pub text: String,
    /// How many times the usual time limit a right program may need: 1, and up to 11 for the largest.
    pub patience: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Finished,
    /// By an exception, a signal or an exit code other than 0.
    Crashed,
    /// It crashed its interpreter too, which takes seconds to start again.
    Wrecked,
    TimedOut,
    /// It printed more than [`OUTPUT_LIMIT`].
    Flooded,
    /// It could not be compiled or launched.
    NotStarted,
}

/// What a program did with a [`Job`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// Its standard error, and then whatever the runner knows about its end.
    pub errors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeOut,
    TooMuchOutput,
}

/// What interpreters, loaders and shells say when they exit without having run the program.
const SIGNS_OF_NO_START: [&str; 13] = [
    "SyntaxError",
    "IndentationError",
    "TabError",
    "ModuleNotFoundError",
    "ImportError",
    "can't open file",
    "Cannot find module",
    "Could not find or load main class",
    "Unable to access jarfile",
    "compilation failed",
    "error while loading shared libraries",
    "exit status: 126",
    "exit status: 127",
];

impl Run {
    /// Whether the program never ran. An interpreter reports that as it would a crash.
    pub(crate) fn never_started(&self) -> bool {
        // These raise a SyntaxError over what the program read, not over its source.
        let parses_input = ["JSON", "BigInt"];
        let has = |signs: &[&str]| signs.iter().any(|sign| self.errors.contains(sign));
        self.ending == Ending::Crashed && has(&SIGNS_OF_NO_START) && !has(&parses_input)
    }

    /// The name of the exception or signal, by which one crash is told from another.
    fn cause(&self) -> Option<&str> {
        let is_cause = |word: &&str| {
            word.ends_with("Error") || word.ends_with("Exception") || word.starts_with("SIG")
        };
        self.errors.split(|c: char| !c.is_ascii_alphabetic()).rfind(is_cause)
    }
}

/// A run that a judge would reject.
#[derive(Clone)]
pub(crate) struct Failure {
    pub input: Input,
    pub run: Run,
    pub fault: Fault,
}

impl Failure {
    /// `None` if the run is right.
    pub fn of(input: &Input, run: Run) -> Option<Self> {
        let fault = match run.ending {
            Ending::Finished => input.first_mismatch(&run.output).map(|_| Fault::WrongAnswer)?,
            Ending::Crashed | Ending::Wrecked | Ending::NotStarted => Fault::Crash,
            Ending::TimedOut => Fault::TimeOut,
            Ending::Flooded => Fault::TooMuchOutput,
        };
        Some(Self { input: input.clone(), run, fault })
    }

    /// Whether the run cost seconds, so that only a few such can be afforded.
    pub fn is_costly(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut | Ending::Wrecked)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.fault == other.fault
            && (self.fault != Fault::Crash || self.run.cause() == other.run.cause())
    }

    /// The first case with no right answer printed, or else the last.
    pub fn culprit(&self) -> usize {
        self.input.first_mismatch(&self.run.output).unwrap_or(self.input.cases.len() - 1)
    }
}

/// The start and the end of a long text. Some languages name an error first, and others last.
pub(crate) fn excerpt(text: &str, most_lines: usize) -> String {
    const LINE_LENGTH: usize = 200;
    let clipped = |line: &str| match line.char_indices().nth(LINE_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > most_lines {
        lines.splice(most_lines / 2..lines.len() - most_lines / 2, ["…"]);
    }
    lines.into_iter().map(clipped).collect::<Vec<_>>().join("\n")
}
