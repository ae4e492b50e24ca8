//! Tells what a text that cannot be read is instead, where its start makes that plain.

use super::Lines;
use super::ascii::words_of;
use super::form::{Form, is_tile, number};
use super::line::Line;
use crate::ReadError;
use crate::input::{Fault, Foreign};

const BYTES_TO_WEIGH: usize = 1 << 16;

/// `error`, unless it comes of reading `lines` as what they never were.
pub(super) fn explain(lines: Lines, error: ReadError) -> ReadError {
    match error.fault() {
        // Its error is given only where the text is like its problem's.
        _ if lines.notation.is_own() => error,
        Fault::Ambiguous
        | Fault::OtherKind { .. }
        | Fault::BareAnswers { .. }
        | Fault::WordsBesideNumbers
        | Fault::TooMuchElse => error,
        // Many cases were read before these limits were met.
        Fault::CaseCount | Fault::TooManyCells if error.line() > Some(2) => error,
        // With words beside every row, all were taken for prose.
        Fault::NoPuzzle
            if let Some(cause) = lines.first_bytes(BYTES_TO_WEIGH).find_map(words_beside) =>
        {
            cause
        }
        _ => foreign(lines).map_or(error, |foreign| Fault::Foreign(foreign).into()),
    }
}

fn words_beside(line: Line) -> Option<ReadError> {
    let error = line.refuse_hidden_row(usize::MAX).err()?;
    matches!(error.fault(), Fault::WordsBesideRow { column: Some(_) }).then_some(error)
}

fn foreign(lines: Lines) -> Option<Foreign> {
    let (mut code, mut numbers, mut rows, mut digit_rows) = (0, 0, 0, 0);
    // Lines that are whole switches, and that have more numbers than a size.
    let (mut switches, mut lists) = (0, 0);
    let (mut seen, mut last_width, mut is_binary) = ([false; 128], 0, true);
    for line in lines.first_bytes(BYTES_TO_WEIGH) {
        let width = line.cells().unwrap_or(0);
        let is_as_wide = width > 2 && width == std::mem::replace(&mut last_width, width);
        if line.is_code() {
            code += 1;
        } else if line.form == Form::Numbers && line.is_all_numbers() {
            numbers += 1;
            digit_rows += usize::from(is_as_wide);
            switches += usize::from(line.words.is_multiple_of(4));
            lists += usize::from(line.words > 2);
            is_binary &= width < 3 || line.text.bytes().all(|byte| b"01 ".contains(&byte));
        } else if line.form == Form::Opening {
            return None;
        } else if line.text.is_ascii()
            && (width > 1 || line.raw.as_bytes().contains(&b'"'))
            && (line.form != Form::Prose || line.text.as_bytes().contains(&b'.'))
        {
            // The strings of an array are rows too.
            let is_grid = is_as_wide || width == 0 && line.words > 1;
            rows += 1 + 2 * usize::from(is_grid);
            line.text.bytes().for_each(|byte| seen[usize::from(byte)] = true);
        } else if line.form != Form::Prose {
            seen[usize::from(b'$')] |= line.text.as_bytes().contains(&b'$');
        }
    }
    let has = |symbol: u8| seen[usize::from(symbol)];
    let is_strange = |byte: u8| match byte {
        b' ' => false,
        b'@' => has(b'#') || lines.rest.trim_ascii_start().starts_with('['),
        b'a'..=b'z' | b'A'..=b'Z' => has(b'#') || numbers > 0 && !has(b'.'),
        _ => !is_tile(byte.into()),
    };
    let is_ours = has(b'$') || has(b'*') && !(has(b'#') && has(b'@'));
    if is_ours {
        None
    } else if code > 1 && code > rows && switches == 0 {
        Some(Foreign::Program)
    } else if rows > 0 && numbers > 0 && has(b'0') && has(b'1')
        || rows > 2 && (0..128).any(|byte| has(byte) && is_strange(byte))
    {
        Some(Foreign::Map)
    } else if rows > 0 {
        None
    } else if digit_rows > 0 && is_binary && (switches == 0 || has_grid_size(lines, switches)) {
        Some(Foreign::Bits)
    } else if switches == 0
        && (numbers > 3 || numbers == 2 && lists == 1 && lines.clone().next()?.words == 1)
    {
        Some(Foreign::Numbers)
    } else {
        None
    }
}

/// Whether the text opens with the size of a grid that has `rows` of four, which look like switches.
fn has_grid_size(mut lines: Lines, rows: usize) -> bool {
    let size = lines.find(|line| line.form == Form::Numbers).unwrap_or_default();
    let sides = || words_of(&size.text).filter_map(number);
    size.words < 3 && sides().any(|side| side == rows) && sides().any(|side| side.is_multiple_of(4))
}
