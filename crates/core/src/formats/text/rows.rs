//! The rows of a map: copied whole where they are clean, and otherwise put together or refused.

use super::ascii::words_of;
use super::form::{Form, is_tile, is_wordy};
use super::line::{Line, plain};
use super::scanner::Scanner;
use super::{Mend, Reader};
use crate::input::{Fault, Unit};
use crate::problem::Alphabet;
use crate::{Problem, ReadError, Size, Tile};

impl Scanner<'_> {
    /// Takes the rows that the size on line `size_line` announces.
    pub fn rows(
        &mut self,
        spelling: Spelling,
        size: Size,
        size_line: usize,
    ) -> Result<Vec<Tile>, ReadError> {
        let mut tiles = Vec::with_capacity(size.cells());
        for found in 0..size.height {
            if self.words_left == 0 && self.clean_row(spelling.alphabet, size.width, &mut tiles) {
                self.note_row();
                continue;
            }
            let is_row = match self.peek() {
                None | Some(Form::Fence) => false,
                Some(Form::Row | Form::Other) => true,
                // Digits that are tiles.
                Some(_)
                    if self.line.is_spelt()
                        && self.line.words == 1
                        && self.line.text.len() > 1
                        && self.line.form == Form::Numbers =>
                {
                    true
                }
                Some(_) if self.line.is_spelt() && self.line.cells() == Some(size.width) => true,
                // A line that the size counts is a row even if it reads "Input".
                Some(_) if self.word().chars().count() == size.width => self.word() != "0",
                Some(_) => self.numbers() == 0 && self.line.cells() == Some(size.width),
            };
            if !is_row {
                if self.words_left > 0 && self.opens_line() && self.line.form != Form::Numbers {
                    self.refuse_words_beside(size.width)?;
                }
                let announced = size.height;
                return Err(Fault::Missing { unit: Unit::Row, announced, found }.at(size_line));
            }
            if found == 0 && self.is_swapped(size) {
                return Err(Fault::Swapped(size).at(size_line));
            }
            self.row(spelling, size.width, &mut tiles)?;
        }
        Ok(tiles)
    }

    /// The fast path: takes the next line if it is exactly a row.
    fn clean_row(&mut self, alphabet: &Alphabet, width: usize, tiles: &mut Vec<Tile>) -> bool {
        let Some((row, after)) = self.lines.rest.as_bytes().split_at_checked(width) else {
            return false;
        };
        let line_end = match after {
            [b'\n', ..] => 1,
            [b'\r' | b' ', b'\n', ..] => 2,
            _ => return false,
        };
        let is_clean = alphabet.spells(row);
        if is_clean {
            alphabet.read(row, tiles);
            self.pass_clean_lines(width + line_end, 1);
        }
        is_clean
    }

    fn note_row(&mut self) {
        if self.lines.notation.is_own() {
            self.row_lines.push(self.line.number);
        }
    }

    fn is_swapped(&self, size: Size) -> bool {
        let fits = |line: &Line| {
            line.cells() == Some(size.height) && (line.form == Form::Row || line.is_spelt())
        };
        let rows = || 1 + self.ahead().take(size.width + 1).take_while(fits).count();
        size.height != size.width && self.opens_line() && fits(&self.line) && rows() == size.width
    }

    /// Takes one row from the line at hand.
    pub fn row(
        &mut self,
        Spelling { alphabet, problem }: Spelling,
        width: usize,
        tiles: &mut Vec<Tile>,
    ) -> Result<(), ReadError> {
        // Rows whose line breaks were lost stand side by side.
        let next_word = words_of(self.rest()).nth(1).unwrap_or("");
        let is_listed = self.is_in_list || !self.opens_line();
        let is_word = self.word().chars().count() == width
            && (self.words_left == 1 || is_listed || next_word.len() == width);
        let row = if is_word || is_listed { self.word() } else { self.rest() };
        let symbols = || row.chars().filter(|&symbol| symbol != ' ');
        if let Some(symbol) = symbols().find(|&symbol| alphabet.tile(symbol).is_none()) {
            self.refuse_words_beside(width)?;
            let kind = is_tile(symbol).then_some(problem);
            let column = self.line.column_of(symbol);
            return Err(self.fail(Fault::NotATile { column, symbol, kind }));
        }
        let found = symbols().count();
        if found != width || !is_word && self.line.cells().is_none() {
            self.refuse_words_beside(width)?;
            return Err(self.fail(self.why_no_row(found, width, tiles.len())));
        }
        symbols().filter_map(|symbol| alphabet.tile(symbol)).for_each(|tile| tiles.push(tile));
        self.note_row();
        if !self.opens_line() {
            self.note(Mend::LineBreaks);
        } else if !is_word && !self.line.mends.contains(&Mend::Separators) {
            self.note(Mend::SpacedTiles);
        }
        if is_word {
            self.take_word()
        } else {
            self.take_line()
        }
        Ok(())
    }

    /// Blames the words on a line that would be a row without them.
    pub fn refuse_words_beside(&self, width: usize) -> Result<(), ReadError> {
        let Line { text, form, .. } = &self.line;
        let is_parted = self.line.cells().is_none() || *form == Form::Prose && !text.is_ascii();
        let has_words = is_parted && words_of(text).any(is_wordy);
        if has_words && self.opens_line() && !self.is_in_list {
            self.line.refuse_hidden_row(width)
        } else {
            Ok(())
        }
    }

    fn why_no_row(&self, found: usize, width: usize, cells_above: usize) -> Fault {
        // What was taken for a gap may be a mistyped tile.
        let typed = self.line.head();
        let indent = self.line.raw.len() - self.line.raw.trim_ascii_start().len();
        let is_suspect = found == width || typed.chars().count() == width;
        match typed
            .chars()
            .enumerate()
            .find(|&(_, symbol)| !self.line.notation.is_tile(plain(symbol)))
        {
            _ if self.line.has_hole => Fault::EmptyCell,
            Some((index, symbol)) if is_suspect && self.opens_line() => Fault::NotATile {
                column: self.line.indent + indent + index + 1,
                symbol,
                kind: None,
            },
            _ => Fault::RowLength {
                row: cells_above.checked_div(width).filter(|_| self.is_in_list).map(|it| it + 1),
                found,
                width,
                has_emphasis_marks: !self.line.notation.is_own(),
            },
        }
    }
}

/// The characters that rows may hold, and the problem to name if one has another.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub alphabet: &'static Alphabet,
    pub problem: Problem,
}

impl Reader<'_, '_> {
    pub(super) fn spelling(&self) -> Spelling {
        Spelling { alphabet: &self.problem.rules().alphabet, problem: self.problem }
    }
}
