//! Line numbers, and the numbers of a table's rows and columns.

use super::{Notation, Numbered, mended};
use crate::formats::text::form::{Form, has_marks, number};
use crate::formats::text::part;

/// Removes them, and tells whether there were any.
pub(super) fn remove(lines: &mut Numbered, notation: Notation) -> bool {
    let (mut index, mut found) = (0, false);
    while index < lines.len() {
        if heads_columns(&lines[index..], notation) {
            (lines[index].1, found) = ("", true);
        }
        let (length, are_labels) = counting_lines(&lines[index..], notation);
        for (_, line) in lines[index..index + length].iter_mut().filter(|_| are_labels) {
            *line = split_number(line).map_or(*line, |(_, content)| content);
        }
        found |= are_labels;
        // The last of a short run may open another. A long one is not gone through again.
        index += if are_labels { length } else { length.max(2) - 1 };
    }
    found
}

/// The number that opens `line`, and what follows it.
fn split_number(line: &str) -> Option<(usize, &str)> {
    let line = after(line, " \t\u{a0}|│>\"");
    let bold = line.strip_prefix("**");
    let line = bold.unwrap_or(line);
    let rest = after(line, "0123456789");
    let label = number(part(line, ..line.len() - rest.len()))?;
    let rest = if bold.is_some() { rest.strip_prefix("**")? } else { rest };
    let has_stop =
        matches!(rest.as_bytes(), [b':' | b')' | b'"', ..] | [b'.'] | [b'.', b' ' | b'\t', ..]);
    let content = after(part(rest, usize::from(has_stop)..), " \t\u{a0}|│,;");
    Some((label, content))
}

#[inline(never)]
fn after<'a>(line: &'a str, symbols: &str) -> &'a str {
    line.trim_start_matches(|symbol| symbols.chars().any(|it| it == symbol))
}

fn is_rule(line: &str) -> bool {
    after(line, "-=+|:─┼ ").is_empty()
}

fn has_tiles(text: &str) -> bool {
    has_marks(text) || text.as_bytes().contains(&b'.')
}

/// How many lines count up from the first, and whether those numbers are no part of an input.
fn counting_lines(lines: &Numbered, notation: Notation) -> (usize, bool) {
    let Some((first, opener)) = split_number(lines[0].1) else { return (0, false) };
    // The digit is a tile of the row.
    if notation.spells(lines[0].1.trim_ascii())
        && mended(lines[0].1, notation).words == 1
        && !opener.is_empty()
    {
        return (0, false);
    }
    let numbers_rows = has_marks(opener)
        && mended(opener, notation).form == Form::Row
        && mended(opener, notation).words == 1;
    let (mut length, mut count, mut is_bare, mut has_input) = (0, 0, true, false);
    for (index, &(_, line)) in lines.iter().enumerate().filter(|(_, (_, line))| !is_rule(line)) {
        let Some((label, content)) = split_number(line) else { break };
        // What follows numbered rows, or a column of numbers, may happen to count on.
        let is_size = numbers_rows && number(content) > Some(0);
        if label.wrapping_sub(first) != count
            || is_size
            || is_bare && count > 2 && !content.is_empty()
        {
            break;
        }
        // A switch has four numbers of its own.
        has_input = has_input
            || has_tiles(content)
            || mended(content, notation).words > 3 && mended(content, notation).is_all_numbers();
        is_bare &= content.is_empty();
        (length, count) = (index + 1, count + 1);
    }
    // Some blogs put all the numbers above all the lines.
    let is_column = is_bare && first == 1 && count > 2 && length < lines.len();
    (length, is_column || has_input && count > if first > 1 { 2 } else { 1 })
}

/// Whether the first line counts the cells of the row under it: `1 2 3`, `012` or `A B C`.
fn heads_columns(lines: &Numbered, notation: Notation) -> bool {
    let Some(&(_, below)) = lines[1..].iter().take(2).find(|(_, line)| !is_rule(line)) else {
        return false;
    };
    let (row_number, row) = split_number(below).map_or((None, below), |(n, row)| (Some(n), row));
    if !has_tiles(row) || row_number > Some(1) {
        return false;
    }
    let (head, row) = (mended(lines[0].1, notation), mended(row, notation));
    let Some(width) = row.cells().filter(|_| row.form == Form::Row) else { return false };
    // The last character of each label is enough, and there may be a word in the corner.
    let bytes = head.text.as_bytes();
    let ends_label = |&at: &usize| head.words == 1 || bytes.get(at + 1).is_none_or(|&b| b == b' ');
    let mut labels = Vec::new();
    (0..bytes.len()).filter(ends_label).for_each(|at| labels.push(bytes[at]));
    let corner = labels.len().wrapping_sub(width);
    // `1 2` is a size, and `A B C` a row, unless the rows are numbered too.
    let series: &[&[u8]] = match row_number {
        Some(_) => &[b"0123456789", b"1234567890", b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
        None if width > 2 => &[b"0123456789", b"1234567890"],
        None => &[],
    };
    corner < 2
        && series.iter().any(|it| labels[corner..].chunks(it.len()).all(|run| it.starts_with(run)))
}
