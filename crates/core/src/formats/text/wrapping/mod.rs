//! Takes an input out of what wraps all of its lines. Each line keeps its number, and loses only
//! its ends, so an error can be pointed at the text as it was typed.

mod comments;
mod numbering;
mod program;

use super::line::Line;
use super::{Detail, Lines, Notation, Repairs, detect, foreign};
use crate::input::{Cases, Fault, Findings};
use crate::{Problem, ReadError, limits};

/// Line numbers around comments, say, and a numbered table in those.
const MOST_LAYERS: usize = 3;

/// The lines of a text that are not blank, with their numbers.
type Numbered<'a> = [(usize, &'a str)];

/// The [`detect::TextReader`] that takes a text as it stands or, if it is wrapped, what is inside.
pub(crate) fn read_wrapped(
    lines: Lines,
    problem: Option<Problem>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    read_within(lines, MOST_LAYERS, problem, cases)
}

fn read_within(
    lines: Lines,
    layers: usize,
    problem: Option<Problem>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let plain = detect::read_with_answers(lines, problem, cases);
    let is_large = lines.rest.len() > limits::WRAPPED_BYTES;
    if layers == 0 || plain.as_ref().is_ok_and(|found| is_large || found.repairs.is_empty()) {
        return plain;
    }
    // The start of a large text is enough to tell that it is wrapped.
    let mut start = if is_large { lines.first_bytes(1 << 16) } else { lines };
    let mut typed = Vec::new();
    while let Some(line) = start.next_raw() {
        typed.push(line);
    }
    let (mut inner, notation) = (typed.clone(), lines.notation);
    let detail = if plain.is_err() && numbering::remove(&mut inner, notation) {
        Detail::Numbering
    } else if program::keep_inputs(&mut inner, notation) {
        Detail::Comments
    } else {
        return plain.map_err(|error| foreign::explain(lines, error));
    };
    if is_large {
        return Err(Fault::TooLongWrapped.into());
    }

    let (mut text, mut repairs, mut passed) = (String::new(), Repairs::default(), 1);
    for (&(number, content), (_, line)) in inner.iter().zip(&typed) {
        (passed..number).for_each(|_| text += "\n");
        text += content;
        passed = number;
        let is_mended =
            if detail == Detail::Comments { !content.is_empty() } else { content != *line };
        if is_mended {
            repairs.note_detail(detail, number);
        }
    }
    let mut repairs = repairs.list();
    match read_within(Lines { notation, ..Lines::new(&text) }, layers - 1, problem, cases) {
        Ok(mut findings) => {
            repairs.append(&mut findings.repairs);
            Ok(Findings { repairs, ..findings })
        }
        // Two lines may count up by chance.
        Err(_) if detail == Detail::Numbering && repairs.iter().all(|repair| repair.lines < 3) => {
            plain.map_err(|error| foreign::explain(lines, error))
        }
        Err(error) => {
            let index = typed.iter().position(|&(number, _)| Some(number) == error.line());
            Err(error.indented(index.map_or(0, |index| indent(typed[index].1, inner[index].1))))
        }
    }
}

/// How many characters of `line` stand before `part`, which is a slice of it.
fn indent(line: &str, part: &str) -> usize {
    let bytes = part.as_ptr().addr().wrapping_sub(line.as_ptr().addr());
    line.get(..bytes).map_or(0, |before| before.chars().count())
}

fn mended(line: &str, notation: Notation) -> Line<'_> {
    Line::new(line, notation, 0, 0, 0)
}

#[inline(never)]
fn trimmed(line: &str) -> &str {
    line.trim_ascii()
}
