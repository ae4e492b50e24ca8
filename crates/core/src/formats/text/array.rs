//! Rows as the strings of an array, which is how LeetCode writes them. Any number may share a line.

use super::ascii::{has_any, part, trim_start, words_of};
use super::form::Form;
use super::line::{Line, STRETCH};
use super::{Notation, Reader, is_bare};
use crate::{Size, Tile, limits};

/// Parts a line that has words around an array into what stands before the array, as much of it as
/// is on the line, and what follows.
#[inline(never)]
pub(super) fn among_words(raw: &str, notation: Notation) -> Option<[&str; 3]> {
    if !is_bare(notation.owner?) || raw.len() > STRETCH {
        return None;
    }
    let (mut open, raw) = (0, raw.trim_ascii_end());
    for (at, byte) in raw.bytes().enumerate() {
        let goes_on = byte == b',' && at + 1 == raw.len();
        if matches!(byte, b'[' | b'{') {
            open = at;
        } else if goes_on || matches!(byte, b']' | b'}') {
            let parts @ [before, array, after] =
                [part(raw, ..open), part(raw, open..at + 1), part(raw, at + 1..)];
            // A program has other arrays. Only a map on several lines may have its start elsewhere.
            let is_part = goes_on || open == 0 && !has_any(array, "[{");
            if (is_part || notation.has(Tile::START, array))
                && is_rows(array)
                && !matches!(before.as_bytes(), [.., b'[' | b'{'])
                && (has_words(before) || has_words(after))
            {
                return Some(parts);
            }
            open = at + 1;
        }
    }
    None
}

/// Whether `array` is strings of several characters, or only the bracket under them. Single
/// characters are cells, or a program's tiles.
fn is_rows(array: &str) -> bool {
    let mut symbols = trim_start(array, "[{ \t").chars();
    match symbols.next() {
        Some(']' | '}') => !has_any(array, "[{"),
        first => {
            first.is_some_and(is_quote)
                && !symbols.nth(1).is_none_or(is_quote)
                && !has_any(array, ":")
        }
    }
}

#[inline(never)]
fn has_words(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}

#[inline(never)]
fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '\u{2018}'..='\u{201f}')
}

impl Line<'_> {
    /// Whether it holds rows in quotes, in a notation that has such arrays.
    #[inline(never)]
    pub(super) fn is_array(&self) -> bool {
        if self.form == Form::Array {
            return true;
        }
        if !self.notation.is_own() || self.words == 2 && self.is_all_numbers() {
            return false;
        }
        let (head, has) = (self.head(), |tile| self.notation.has(tile, &self.text));
        // A row of letters alone is told by the comma after it.
        if !has(Tile::START)
            && !has(Tile::WALL)
            && !has(Tile::FLOOR)
            && !matches!(head.as_bytes(), [.., b','])
        {
            return false;
        }
        match head.bytes().rposition(|byte| matches!(byte, b'[' | b'{')) {
            Some(bracket) => opens_with_quote(part(head, bracket + 1..)),
            // A sentence may open with a tile in quotes.
            None => opens_with_quote(head) && self.has_even_words(),
        }
    }

    #[inline(never)]
    pub(super) fn has_even_words(&self) -> bool {
        let width = words_of(&self.text).next().map(str::len);
        words_of(&self.text).all(|word| Some(word.len()) == width)
    }
}

#[inline(never)]
fn opens_with_quote(text: &str) -> bool {
    trim_start(text, " \\").chars().next().is_some_and(is_quote)
}

fn goes_on(line: &Line) -> bool {
    line.blanks_before == 0 && opens_with_quote(line.head())
}

impl Reader<'_, '_> {
    /// The size of the map whose rows are the words from the line at hand on, if they are.
    pub(super) fn measure_array(&mut self) -> Option<Size> {
        let scanner = &mut self.scanner;
        if !scanner.line.notation.is_own() {
            return None;
        }
        let (line, next) = (&scanner.line, scanner.next_line());
        let is_alone = !next.is_adjacent_row() || next.is_answer();
        let is_whole = is_alone && line.is_array() && matches!(line.head().as_bytes(), [.., b']']);
        let is_list = match scanner.word().len() {
            _ if line.form == Form::Array => true,
            // Single tiles are the cells of a row, unless they are the whole array.
            1 => is_whole,
            _ if line.is_array() => is_whole || line.words > 1 || next.words > 1 && goes_on(&next),
            // The line breaks were lost.
            _ => is_alone && line.words > 1 && line.is_spelt() && line.has_even_words(),
        };
        if !is_list {
            return None;
        }
        scanner.look_ahead(limits::SIDE * (limits::SIDE + 1) + 1);
        let (mut height, mut is_closed) = (scanner.words_left, has_any(scanner.line.raw, "]}"));
        for line in scanner.ahead().take(limits::SIDE) {
            if is_closed || !goes_on(&line) {
                break;
            }
            (height, is_closed) = (height + line.words, has_any(line.raw, "]}"));
        }
        scanner.is_in_list = true;
        Some(Size::new(height, scanner.word().chars().count()))
    }
}
