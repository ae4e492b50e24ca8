//! One run of a program: what it is asked, what it did, and what is wrong with that.

use crate::input::Input;
use crate::{Extent, Printout, Written};
use serde::{Deserialize, Serialize};

/// Bytes of standard output after which a program is ended. A right answer takes under 1 kB.
pub const OUTPUT_LIMIT: usize = 1 << 20;

/// A run is stopped only at this many times its limit. A time-out is shrunk only to inputs that
/// were stopped, so that the result is well over the limit and will time out again.
pub const TIME_MARGIN: u32 = 2;

/// An input to run the program on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Job {
    pub number: u32,
    pub text: String,
    /// How many times the usual time limit a right program may need: 1, and more for heavy inputs.
    pub patience: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    #[default]
    Finished,
    /// By an exception, a signal or an exit code other than 0.
    Crashed,
    /// It crashed its interpreter too, which takes seconds to start again.
    Wrecked,
    /// It was stopped, at [`TIME_MARGIN`] times its limit.
    TimedOut,
    /// It printed more than [`OUTPUT_LIMIT`].
    Flooded,
    /// It was stopped at its limit on memory.
    OutOfMemory,
    /// It could not be compiled or launched.
    NotStarted,
}

/// What a program wanted that a judge may have, and its runner does not.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Lack {
    /// More stack or memory.
    Room,
    /// A module or a function, by its name.
    Feature(String),
    /// A compiler that takes all that GCC does.
    Compiler,
}

/// An index out of range. The run went on after it, as it would on a judge.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Stray {
    pub line: u32,
    /// As it is written there, such as `seen[x][y]`.
    pub access: Option<String>,
    /// None for the first or last item of an empty container.
    pub index: Option<i32>,
    pub length: Option<u32>,
}

/// Something in the source that a judge may refuse, or that may explain a failure.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Caution {
    /// A name of the program's that the standard library has too.
    Clash(String),
    /// A variable that is read before it has a value.
    Unset { name: String, line: u32 },
    /// This line gives `scanf` a value where it needs an address.
    NoAddress(u32),
    /// This line has a space that GCC does not take for one.
    OddSpace(u32),
    /// It turns off `sync_with_stdio`, and then reads or writes through both libraries.
    MixedStreams,
}

/// What a program did with a [`Job`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// Its standard error, and then whatever the runner knows about its end.
    pub errors: String,
    /// It took longer than its limit.
    #[serde(default)]
    pub is_late: bool,
    /// The names of the files in which it was given the input.
    #[serde(default)]
    pub read: Vec<String>,
    #[serde(default)]
    pub written: Vec<Written>,
    #[serde(default)]
    pub lack: Option<Lack>,
    /// The first, if its runner checks for them.
    #[serde(default)]
    pub stray: Option<Stray>,
    #[serde(default)]
    pub cautions: Vec<Caution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Symptom {
    WrongAnswer,
    Crash,
    /// A [`Stray`], after which the answers were right or the program crashed.
    OutOfRange,
    TimeOut,
    TooMuchOutput,
    TooMuchMemory,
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
    pub symptom: Symptom,
}

impl Failure {
    /// `None` if the run is right.
    pub fn of(input: &Input, run: Run) -> Option<Self> {
        let symptom = match run.ending {
            Ending::Finished if input.first_mismatch(&run.output).is_some() => Symptom::WrongAnswer,
            Ending::Finished | Ending::Crashed if run.stray.is_some() => Symptom::OutOfRange,
            Ending::Finished => run.is_late.then_some(Symptom::TimeOut)?,
            Ending::Crashed | Ending::Wrecked | Ending::NotStarted => Symptom::Crash,
            Ending::TimedOut => Symptom::TimeOut,
            Ending::Flooded => Symptom::TooMuchOutput,
            Ending::OutOfMemory => Symptom::TooMuchMemory,
        };
        Some(Self { input: input.clone(), run, symptom })
    }

    /// Whether the run cost seconds, so that only a few such can be afforded.
    pub fn is_costly(&self) -> bool {
        self.run.is_late
            || matches!(self.run.ending, Ending::TimedOut | Ending::Wrecked | Ending::OutOfMemory)
    }

    /// Whether the answers were right, and came soon after the limit.
    pub fn is_close_call(&self) -> bool {
        self.symptom == Symptom::TimeOut && self.run.ending == Ending::Finished
    }

    /// What the runner lacked, if that may be the cause. No tiny input needs much room.
    pub fn lack(&self) -> Option<&Lack> {
        let is_tiny = || Extent::of(&self.input.cases).is_tiny();
        self.run.lack.as_ref().filter(|&lack| *lack != Lack::Room || !is_tiny())
    }

    /// Whether the same run might well pass another time, or on a judge.
    pub fn is_doubtful(&self) -> bool {
        self.is_close_call() || self.lack().is_some()
    }

    /// Whether only the runner's checks object, so that a judge may well accept the run.
    pub fn is_harmless(&self) -> bool {
        self.symptom == Symptom::OutOfRange && self.run.ending == Ending::Finished
    }

    pub fn has_debug_prints(&self) -> bool {
        let expected = Vec::from_iter(self.input.answers.iter().map(i32::to_string));
        self.symptom == Symptom::WrongAnswer
            && Printout::new(&self.run, &expected).has_debug_prints()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let place = |it: &Self| (it.run.stray.as_ref().map(|it| it.line), it.run.ending);
        let has_same_cause = match self.symptom {
            Symptom::Crash => self.run.cause() == other.run.cause(),
            Symptom::OutOfRange => place(self) == place(other),
            _ => true,
        };
        self.symptom == other.symptom && !self.is_doubtful() && has_same_cause
    }

    /// The first case with no right answer printed, or else the last.
    pub fn culprit(&self) -> usize {
        self.input.first_mismatch(&self.run.output).unwrap_or(self.input.cases.len() - 1)
    }
}

/// The start and the end of a long text. Some languages name an error first, and others last.
pub fn excerpt(text: &str, most_lines: usize) -> String {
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
