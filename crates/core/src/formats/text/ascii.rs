//! Searches for ASCII in a text. Those of the standard library are compiled anew for each pattern,
//! which would add kilobytes to every figure.

use std::slice::SliceIndex;

/// `text[range]`. That would panic with a message whose tables of Unicode take 3 kB.
pub(crate) fn part(text: &str, range: impl SliceIndex<str, Output = str>) -> &str {
    text.get(range).expect("a text is cut between characters")
}

/// What lies before and after the first `mark`.
#[inline(never)]
pub(crate) fn around<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let mark = mark.as_bytes();
    let at = text.as_bytes().windows(mark.len()).position(|it| it[0] == mark[0] && it == mark)?;
    Some((part(text, ..at), part(text, at + mark.len()..)))
}

#[inline(never)]
pub(super) fn has_any(text: &str, symbols: &str) -> bool {
    symbols.bytes().any(|symbol| text.as_bytes().contains(&symbol))
}

/// `text` without any of `symbols` at its start.
#[inline(never)]
pub(super) fn trim_start<'a>(text: &'a str, symbols: &str) -> &'a str {
    part(text, text.bytes().take_while(|byte| symbols.as_bytes().contains(byte)).count()..)
}

/// `text` without any of `symbols` at its end.
#[inline(never)]
pub(super) fn trim_end<'a>(text: &'a str, symbols: &str) -> &'a str {
    let count = text.bytes().rev().take_while(|byte| symbols.as_bytes().contains(byte)).count();
    part(text, ..text.len() - count)
}
