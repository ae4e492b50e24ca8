//! Rows as the strings of an array, which is how LeetCode writes them. Any number may share a line.

use super::Reader;
use super::ascii::{has_any, part, trim_start};
use super::line::Line;
use crate::{Size, Tile, limits};

impl Line<'_> {
    /// Whether it holds rows in quotes, in a notation that has such arrays.
    #[inline(never)]
    pub(super) fn is_array(&self) -> bool {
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
        let width = self.text.split(' ').next().map(str::len);
        self.text.split(' ').all(|word| Some(word.len()) == width)
    }
}

#[inline(never)]
fn opens_with_quote(text: &str) -> bool {
    matches!(trim_start(text, " \\").chars().next(), Some('"' | '\'' | '\u{2018}'..='\u{201f}'))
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
