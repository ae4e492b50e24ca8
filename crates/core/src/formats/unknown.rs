//! Sections that a later release wrote. A case keeps them, so that opening it here loses nothing.
//!
//! They are kept as lines of a draft's head. A section of a link that is no such line becomes one:
//! `section TAG HEX`.

use super::text::{first_word, number, split, words_of};
use crate::{Case, limits};
use std::ops::RangeInclusive;

/// The tags of a link's sections that belong to the case, and that no release has used yet.
pub(super) const CASE_TAGS: RangeInclusive<u32> = 3..=63;
/// What the lines of a draft's head open with in this release.
const KNOWN_NAMES: [&str; 6] = ["kind", "cases", "shown", "expected", "title", "note"];

/// Why a line cannot be kept.
pub(super) enum Unfit {
    Damaged,
    /// The case has more than [`limits::UNKNOWN_BYTES`].
    TooMuch,
}

/// Adds `line`, which is a name and what follows the case's number, to the lines in `kept`.
pub(super) fn keep(kept: &mut String, line: &str) -> Result<(), Unfit> {
    let name = first_word(line);
    if !is_name(name) || line.ends_with(' ') || line.contains(breaks_line) {
        return Err(Unfit::Damaged);
    }
    if kept.len() + line.len() >= limits::UNKNOWN_BYTES {
        return Err(Unfit::TooMuch);
    }
    *kept += line;
    kept.push('\n');
    Ok(())
}

/// Whether a later release could open a line with `word`.
pub(super) fn is_name(word: &str) -> bool {
    let is_lowercase = word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    is_lowercase && !word.is_empty() && !KNOWN_NAMES.contains(&word)
}

/// Whether some program would end a line at `symbol`, or take it for a command.
pub(super) fn breaks_line(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// The lines that `case` keeps.
pub(super) fn lines(case: &Case) -> impl Iterator<Item = &str> {
    split(&case.unknown, b'\n').filter(|section| !section.is_empty())
}

/// A link's section as a line.
pub(super) fn section_line(tag: u32, bytes: &[u8]) -> String {
    let mut line = format!("section {tag}");
    for (index, &byte) in bytes.iter().take(limits::UNKNOWN_BYTES).enumerate() {
        line += if index == 0 { " " } else { "" };
        line += &format!("{:02x}", u32::from(byte));
    }
    line
}

/// The section of which `line` is the [`section_line`], if it is of any.
pub(super) fn section_in(line: &str) -> Option<(u32, Vec<u8>)> {
    let mut words = words_of(line).skip(1);
    let tag = number(words.next()?)?.try_into().ok().filter(|tag| CASE_TAGS.contains(tag))?;
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let pairs = words.next().unwrap_or_default().as_bytes().chunks_exact(2);
    let bytes: Vec<_> = pairs.map(|pair| digit(pair[0]) << 4 | digit(pair[1])).collect();
    (section_line(tag, &bytes) == line).then_some((tag, bytes))
}
