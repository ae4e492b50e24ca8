//! Reads what the commands of a trip write. For each run that is:
//!
//! ```text
//! gridlatch:STAMP:input NUMBER
//! its standard output
//! gridlatch:exit STATUS
//! its standard error
//! ```
//!
//! A mark may come in the middle of a line, since a program need not end its last one.

use super::{Trip, Unusable};
use crate::{Ending, Run};

const MARK: &str = "gridlatch:";
pub(super) const EXIT_MARK: &str = "gridlatch:exit";

pub(super) fn input_mark(stamp: &str) -> String {
    format!("{MARK}{stamp}:input")
}

/// `text` less what a shell or an IDE adds: a byte-order mark, carriage returns and colours.
pub(super) fn plain(text: &str) -> String {
    let mut pieces = text.trim_start_matches('\u{feff}').split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let uncoloured = pieces.map(|piece| {
        let rest = piece.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
        rest.strip_prefix('m').unwrap_or(piece)
    });
    String::from_iter([first].into_iter().chain(uncoloured)).replace("\r\n", "\n")
}

pub(super) fn has_marks(text: &str) -> bool {
    text.lines().any(|line| line.contains(MARK) && line.trim_end().ends_with(":input 1"))
}

/// One run of the program.
pub(super) struct Entry {
    /// Among the inputs of the trip.
    pub index: usize,
    pub output: String,
    pub errors: String,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Finished,
    Crashed,
    Killed,
    /// It was stopped by hand, or its end is not in the text.
    Unknown,
}

/// The runs in `text`, which are none if it has no marks.
pub(super) fn entries(trip: &Trip, text: &str) -> Result<Vec<Entry>, Unusable> {
    let mut entries: Vec<Entry> = Vec::new();
    for piece in text.split(MARK).skip(1) {
        let (head, body) = piece.split_once('\n').unwrap_or((piece, ""));
        let Some((name, number)) = head.trim_end().split_once(' ') else { continue };
        // A command that is pasted along has the marks too, but more after them.
        let Ok(number) = number.parse::<i64>() else { continue };
        if let Some(stamp) = name.strip_suffix(":input") {
            if stamp != trip.stamp {
                return Err(Unusable::OtherTrip);
            }
            // The runs are numbered in order, so this is two outputs in one, or a part of one.
            if number != entries.len() as i64 + 1 || entries.len() == trip.inputs.len() {
                return Err(Unusable::Incomplete);
            }
            let (index, output) = (entries.len(), body.into());
            entries.push(Entry { index, output, errors: String::new(), end: End::Unknown });
        } else if name == "exit" {
            let entry = entries.last_mut().ok_or(Unusable::Incomplete)?;
            (entry.end, entry.errors) = (end_of(number), with_status(body, number));
        }
    }
    Ok(entries)
}

/// A shell reports a signal as 128 and its number.
fn end_of(status: i64) -> End {
    const WINDOWS_CTRL_C: u32 = 0xc000_013a;
    match status {
        0 => End::Finished,
        137 | 152 => End::Killed,
        130 | 143 => End::Unknown,
        _ if status as u32 == WINDOWS_CTRL_C => End::Unknown,
        _ => End::Crashed,
    }
}

fn with_status(errors: &str, status: i64) -> String {
    let meaning = match status as u32 {
        _ if end_of(status) != End::Crashed => return errors.into(),
        134 => " (SIGABRT)",
        136 => " (SIGFPE)",
        139 => " (SIGSEGV)",
        0xc000_0005 => " (access violation)",
        0xc000_00fd => " (stack overflow)",
        _ => "",
    };
    format!("{}\nexit status: {status}{meaning}", errors.trim_end()).trim_start().into()
}

/// Whether an error text is that of a program that ran and then crashed.
pub(super) fn tells_of_crash(errors: &str) -> bool {
    const SIGNS: [&str; 12] = [
        "Exception",
        "Traceback (",
        "Error: ",
        "Error)",
        "panic",
        "Fatal error",
        "terminate called",
        "Segmentation fault",
        "core dumped",
        "(SIG",
        "(access violation)",
        "(stack overflow)",
    ];
    SIGNS.iter().any(|sign| errors.contains(sign)) && !tells_of_no_start(errors)
}

/// Whether it is that of a program that never came as far as its input.
pub(super) fn tells_of_no_start(errors: &str) -> bool {
    const SIGNS: [&str; 12] = [
        "not found",
        "is not recognized",
        "exit status: 9009",
        "No such file",
        "FileNotFound",
        "NoSuchFile",
        "ENOENT",
        "ClassNotFound",
        "NoClassDefFound",
        "UnsupportedClassVersion",
        "Could not create the Java",
        "no main manifest",
    ];
    let run = Run { ending: Ending::Crashed, errors: errors.into(), ..Run::default() };
    run.never_started() || SIGNS.iter().any(|sign| errors.contains(sign))
}
