//! Rows as the strings of an array, which is how LeetCode writes them. Any number may share a line.

use super::Reader;
use super::ascii::{has_any, trim_start};
use super::line::Line;
use crate::{Size, Tile, limits};

impl Line<'_> {
    /// Whether it holds rows in quotes, in a notation that has such arrays.
    #[inline(never)]
    pub(super) fn is_array(&self) -> bool {
        let has = |tile| self.notation.has(tile, &self.text);
        if !has(Tile::START) && !has(Tile::WALL) && !has(Tile::FLOOR) {
            return false;
        }
        let head = self.head();
        match head.bytes().rposition(|byte| matches!(byte, b'[' | b'{')) {
            Some(bracket) => opens_with_quote(&head[bracket + 1..]),
            // A sentence may open with a tile in quotes.
            None => opens_with_quote(head) && self.has_even_words(),
        }
    }

    pub(super) fn has_even_words(&self) -> bool {
        let width = self.text.split(' ').next().map(str::len);
        self.text.split(' ').all(|word| Some(word.len()) == width)
    }
}

fn opens_with_quote(text: &str) -> bool {
    matches!(trim_start(text, " \\").chars().next(), Some('"' | '\'' | '\u{2018}'..='\u{201f}'))
}

impl Reader<'_, '_> {
    /// The size of the map whose rows are the words from the line at hand on, if they are.
    pub(super) fn measure_array(&mut self) -> Option<Size> {
        let scanner = &mut self.scanner;
        let touches_row =
            |next: &Line| next.blanks_before == 0 && next.cells() > Some(1) && next.is_spelt();
        let line = &scanner.line;
        let is_list = match scanner.word().len() {
            // Single tiles are the cells of a row, unless they are the whole array.
            1 => line.is_array() && has_any(line.head(), "]") && !scanner.next_is(touches_row),
            _ if line.is_array() => {
                line.words > 1
                    || scanner.next_is(|next| {
                        next.words > 1 && next.blanks_before == 0 && opens_with_quote(next.head())
                    })
            }
            // The line breaks were lost.
            _ => {
                line.words > 1
                    && line.is_spelt()
                    && line.has_even_words()
                    && !scanner.next_is(touches_row)
            }
        };
        if !is_list {
            return None;
        }
        scanner.look_ahead(limits::SIDE * (limits::SIDE + 1) + 1);
        let (mut height, mut is_closed) = (scanner.words_left, has_any(scanner.line.raw, "]}"));
        for line in scanner.ahead().take(limits::SIDE) {
            if is_closed || line.blanks_before > 0 || !opens_with_quote(line.head()) {
                break;
            }
            (height, is_closed) = (height + line.words, has_any(line.raw, "]}"));
        }
        scanner.is_in_list = true;
        Some(Size::new(height, scanner.word().chars().count()))
    }
}
