//! Finds the size of a map that does not give it.

use super::Format;
use super::ascii::{first_word, has_any, words_of};
use super::form::{Form, has_marks};
use super::line::Line;
use super::maps::is_keys;
use super::mixed::Part;
use super::{Mend, Reader};
use crate::input::Fault;
use crate::{ReadError, Size, Tile, limits};

impl Reader<'_, '_> {
    /// The map runs up to a line that is no row, or a wider gap than there is between its rows.
    pub(super) fn measure(&mut self) -> Result<Size, ReadError> {
        let is_list = self.is_list();
        if is_list {
            self.scanner.look_ahead(limits::SIDE * (limits::SIDE + 1) + 1);
        }
        let (first, second) = (&self.scanner.line, self.scanner.next_line());
        let width = self.scanner.word().chars().count();
        if is_list && words_of(&first.text).all(|row| row.len() == width) {
            // Rows may go on below, as in a list that an editor has wrapped.
            if second.blanks_before == 0 && !second.raw.as_bytes().contains(&b'[') {
                second.refuse_hidden_row(width)?;
            }
            return Ok(Size::new(first.words, width));
        }
        if let (None, Some(width)) = (first.cells(), second.cells()) {
            self.scanner.refuse_words_beside(width)?;
        }
        let width = first.cells().unwrap_or(first.text.chars().count());
        let spacing = if self.is_whole_map(&second) { 0 } else { second.blanks_before };
        if let Some(above) = &self.scanner.dropped
            && first.blanks_before <= spacing
        {
            above.refuse_hidden_row(width)?;
        }
        let (mut height, mut last_may_be_keys) = (1, None);
        let lines =
            self.scanner.ahead().take(if width > limits::SIDE { 0 } else { limits::SIDE + 1 });
        for line in lines.take_while(|line| line.blanks_before <= spacing) {
            let is_as_wide = line.cells() == Some(width);
            let is_row = match line.form {
                Form::Row => is_as_wide || !is_line_of_keys(&line) && !self.is_part(&line),
                Form::Other => true,
                Form::Prose => (is_as_wide || is_mistyped(&line, width)) && line.text.is_ascii(),
                Form::Numbers => is_as_wide && (has_marks(&line.text) || line.is_spelt()),
                _ => false,
            };
            if !is_row {
                if line.form != Form::Row && !self.is_part(&line) {
                    line.refuse_hidden_row(width)?;
                }
                last_may_be_keys = last_may_be_keys.filter(|_| !is_line_of_keys(&line));
                break;
            }
            height += 1;
            last_may_be_keys = is_line_of_keys(&line).then_some(line.number);
        }
        match last_may_be_keys {
            Some(line)
                if self.problem.rules().holds_keys && self.format() != Format::NamedParts =>
            {
                Err(Fault::RowOrKeys.at(line))
            }
            _ => Ok(Size::new(height, width)),
        }
    }

    /// Whether the line at hand is a map of one row, and not the first of rows that stand apart.
    fn is_whole_map(&self, second: &Line) -> bool {
        let has_start = |line: &Line| line.notation.has(Tile::START, &line.text);
        let touches_third = || {
            self.scanner
                .ahead()
                .nth(1)
                .is_some_and(|it| it.blanks_before == 0 && it.cells() == second.cells())
        };
        has_start(&self.scanner.line)
            && (has_start(second) || second.cells() != self.scanner.line.cells() || touches_third())
    }

    /// Whether the line at hand could hold all the rows, side by side.
    fn is_list(&self) -> bool {
        let line = &self.scanner.line;
        let parts_rows = |mend: &Mend| matches!(mend, Mend::Separators | Mend::LineBreaks);
        line.mends.iter().any(parts_rows) && line.cells().is_none()
    }

    fn is_part(&self, line: &Line) -> bool {
        self.format() == Format::NamedParts && Part::named(first_word(&line.text)).is_some()
    }
}

/// Whether `line` was typed as one word, with a wall in it or as wide as the map. Where letters are
/// tiles beside `#`, a typo makes prose of a row.
fn is_mistyped(line: &Line, width: usize) -> bool {
    let typed = line.head();
    line.notation.is_own()
        && !has_any(typed, " ")
        && !line.is_label()
        && (typed.len() == width || line.notation.has(Tile::WALL, typed))
}

pub(super) fn is_line_of_keys(line: &Line) -> bool {
    !line.notation.is_own()
        && line.cells().is_some()
        && words_of(&line.text).all(is_keys)
        && matches!(line.form, Form::Row | Form::Numbers)
}
