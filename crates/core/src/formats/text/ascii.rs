//! Searches for ASCII in a text. Those of the standard library are compiled anew for each pattern,
//! which would add kilobytes to every figure.

use std::slice::SliceIndex;

/// `text[range]`. That would panic with a message whose tables of Unicode take 3 kB.
#[inline(never)]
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

/// `text.split(mark)`.
pub(crate) fn split(text: &str, mark: u8) -> impl Iterator<Item = &str> + Clone {
    Split { rest: Some(text), mark }
}

#[derive(Clone)]
struct Split<'a> {
    rest: Option<&'a str>,
    mark: u8,
}

impl<'a> Iterator for Split<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest?;
        let end = text.bytes().take_while(|&byte| byte != self.mark).count();
        self.rest = text.get(end + 1..);
        Some(part(text, ..end))
    }
}

pub(crate) fn words_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    split(text, b' ')
}

#[inline(never)]
pub(crate) fn first_word(text: &str) -> &str {
    words_of(text).next().unwrap_or("")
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
