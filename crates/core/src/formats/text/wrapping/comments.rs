//! Takes the marks off comments and long strings, in any usual language.

use super::{Notation, Numbered, mended, trimmed};
use crate::formats::text::ascii::{around, part};
use crate::formats::text::form::Form;

/// What opens and closes a block anywhere on a line.
const BLOCKS: [(&str, &str); 6] = [
    ("/*", "*/"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("<!--", "-->"),
    ("= `", "`"),
    ("R\"(", ")\""),
];
/// Likewise, but only as the first word of a line: elsewhere these mean other things.
const WORD_BLOCKS: [(&str, &str); 7] = [
    ("#if 0", "#endif"),
    ("=begin", "=end"),
    ("--[[", "]]"),
    ("(*", "*)"),
    ("{-", "-}"),
    ("#=", "=#"),
    ("<#", "#>"),
];

/// Tells for each line whether it was a comment.
pub(super) fn remove_marks(lines: &mut Numbered, notation: Notation) -> Vec<bool> {
    let mut is_comment = Vec::with_capacity(lines.len());
    while is_comment.len() < lines.len() {
        let start = is_comment.len();
        let is_marked = |(_, line): &&(usize, &str)| trimmed(line).starts_with('#');
        let (length, was_comment) = if let Some(length) = open_block(&mut lines[start..], notation)
        {
            (length, true)
        } else if let length @ 1.. = lines[start..].iter().take_while(is_marked).count() {
            let is_code =
                |index| lines.get(index).is_some_and(|&(_, it)| mended(it, notation).is_code());
            let in_program = is_code(start.wrapping_sub(1)) || is_code(start + length);
            (length, remove_margin(&mut lines[start..start + length], notation, b'#', in_program))
        } else if let Some(content) = behind_mark(lines[start].1) {
            lines[start].1 = content;
            (1, true)
        } else {
            (1, false)
        };
        is_comment.resize(start + length, was_comment);
    }
    is_comment
}

/// The rest of a line that opens with a comment mark which is no tile.
fn behind_mark(line: &str) -> Option<&str> {
    let line = trimmed(line);
    let mark = *line.as_bytes().first()?;
    let length = line.bytes().take_while(|&byte| byte == mark || byte == b'!').count();
    let is_comment = match mark {
        b'/' | b'-' => length > 1,
        // A table's row may open with an empty cell, and a string with a quote.
        b';' | b'\'' => !line.as_bytes()[length..].contains(&mark),
        _ => matches!(mark, b'%' | b'!'),
    };
    is_comment.then(|| trimmed(part(line, length..)))
}

/// What follows the opener of a block on `line`, and the closer.
fn block_opening(line: &str) -> Option<(&str, &'static str)> {
    for (index, &(opener, closer)) in WORD_BLOCKS.iter().chain(&BLOCKS).enumerate() {
        let Some((before, rest)) = around(line, opener) else { continue };
        let is_closed = around(rest, closer).is_some();
        let opens = if index < WORD_BLOCKS.len() {
            before.is_empty() && !is_closed && matches!(rest.as_bytes(), [] | [b' ', ..])
        } else {
            // After other text it may be a remark on a row, or lie in another comment.
            before.is_empty() || !is_closed && !line.starts_with('#') && behind_mark(line).is_none()
        };
        if opens {
            let is_doubled = matches!(rest.as_bytes(), [b'*'] | [b'*', b' ', b'0'..=b'9', ..]);
            return Some((part(rest, usize::from(is_doubled)..), closer));
        }
    }
    None
}

/// Takes the marks off the block that the first line opens, and gives the number of its lines.
fn open_block(lines: &mut Numbered, notation: Notation) -> Option<usize> {
    let (content, closer) = block_opening(trimmed(lines[0].1))?;
    let star = |index| Some(around(lines.get(index).map(|&(_, line)| line)?, "*")?.0.len());
    let has_margin = closer == "*/" && star(0) == star(1);
    lines[0].1 = content;
    // A comment that was copied without its end runs to that of the text.
    let mut length = 0;
    for (_, line) in lines.iter_mut() {
        let last = around(line, closer);
        (*line, length) = (trimmed(last.map_or(*line, |(before, _)| before)), length + 1);
        if last.is_some() {
            break;
        }
    }
    remove_margin(&mut lines[1..length], notation, b'*', has_margin);
    // Stars may frame it. A row of walls would be as wide as the next.
    for (end, inner) in [(0, 1), (length - 1, length.wrapping_sub(2))] {
        let row = lines[..length].get(inner).map_or("", |(_, row)| row);
        let is_as_wide = row.len() == lines[end].1.len() && mended(row, notation).form == Form::Row;
        if !is_as_wide && lines[end].1.bytes().all(|byte| byte == b'*') {
            lines[end].1 = "";
        }
    }
    Some(length)
}

/// Takes `mark` off the start of every line, unless it is as likely a column of tiles.
/// `is_expected` says that a program around the lines, or their alignment, calls for marks.
fn remove_margin(lines: &mut Numbered, notation: Notation, mark: u8, is_expected: bool) -> bool {
    let marks = |line: &str| line.bytes().take_while(|&byte| byte == mark).count();
    let (mut fewest, mut is_spaced, mut is_map, mut has_size) = (usize::MAX, true, true, false);
    for &(_, line) in &*lines {
        let line = trimmed(line);
        // A line of nothing but marks tells nothing.
        let Some(next) = line.as_bytes().get(marks(line)) else { continue };
        fewest = fewest.min(marks(line));
        is_spaced &= next.is_ascii_whitespace();
        // No map has both a jail's door and a letter.
        is_map &= mended(line, notation).form == Form::Row
            && (mark == b'*'
                || notation.is_own()
                || !line.bytes().any(|byte| byte.is_ascii_alphabetic()));
        has_size |=
            line.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b' ', b'0'..=b'9']));
    }
    let is_proven = if is_spaced {
        is_expected || !is_map
    } else {
        has_size || is_expected && !is_map && mark == b'#'
    };
    let is_margin = is_proven && fewest > 0 && fewest < usize::MAX;
    for (_, line) in lines.iter_mut().filter(|_| is_margin) {
        let text = trimmed(line);
        *line = trimmed(part(text, marks(text).min(if is_spaced { usize::MAX } else { fewest })..));
    }
    is_margin
}
