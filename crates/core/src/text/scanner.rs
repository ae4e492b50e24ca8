//! Hands out words, numbers and rows, and notes the repairs of each line that it takes them from.

use super::line::{Line, Lines, plain};
use super::repair::Repairs;
use super::shape::{Shape, is_tile, number};
use super::{Mend, Repair};
use crate::input::{Fault, Unit, Wanted};
use crate::{Kind, ReadError, Size, Tile};

pub(super) struct Scanner<'a> {
    /// What follows `line`.
    pub lines: Lines<'a>,
    pub line: Line<'a>,
    /// How many words of `line` are unread, and where they start in its text.
    pub words_left: usize,
    offset: usize,
    /// Blank lines before the next word are expected, and no repair.
    pub allows_blanks: bool,
    repairs: Repairs,
}

impl<'a> Scanner<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (line, repairs) = (Line::default(), Repairs::default());
        Self { lines, line, words_left: 0, offset: 0, allows_blanks: true, repairs }
    }

    pub fn repairs(&self) -> Vec<Repair> {
        self.repairs.list()
    }

    pub fn note(&mut self, mend: Mend) {
        self.repairs.note(mend, self.line.number);
    }

    pub fn note_at(&mut self, mend: Mend, line: usize) {
        self.repairs.note(mend, line);
    }

    pub fn fail(&self, fault: Fault) -> ReadError {
        fault.at(self.line.number)
    }

    /// The error for a next word that is not `wanted`, or is not there.
    pub fn expected(&self, wanted: Wanted) -> ReadError {
        Fault::Expected(wanted).at(self.line.number + usize::from(self.words_left == 0))
    }

    /// Moves on to a line with unread words, if need be, and tells what they look like.
    pub fn peek(&mut self) -> Option<Shape> {
        let mut blanks = 0;
        while self.words_left == 0 {
            self.line = self.lines.next()?;
            self.line.blanks_before += blanks;
            self.offset = 0;
            if !matches!(self.line.shape(), Shape::Filler) {
                self.words_left = self.line.words.max(1);
            } else if self.line.raw.contains('|') {
                self.note(Mend::Markup);
            } else {
                blanks = self.line.blanks_before + 1;
                let is_rule = self.line.words > 0;
                self.note(if is_rule { Mend::Markup } else { Mend::BlankLines });
            }
        }
        Some(match self.word() {
            _ if self.opens_line() => self.line.shape(),
            word if word.eq_ignore_ascii_case(super::shape::OPENING) => Shape::Opening,
            word if number(word).is_some() => Shape::Numbers,
            word if word.chars().all(is_tile) => Shape::Row,
            _ => Shape::Other,
        })
    }

    /// The lines after this one that have something on them.
    pub fn ahead(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.lines.filter(|line| line.shape() != Shape::Filler)
    }

    /// Whether no word of the line has been taken.
    pub fn opens_line(&self) -> bool {
        self.offset == 0
    }

    /// The unread words of the line.
    pub fn rest(&self) -> &str {
        self.line.text.get(self.offset..).unwrap_or("")
    }

    pub fn word(&self) -> &str {
        self.rest().split(' ').next().unwrap_or("")
    }

    /// How many numbers, up to five, open the unread part of the line.
    pub fn numbers(&self) -> usize {
        self.rest().split(' ').take(5).take_while(|word| number(word).is_some()).count()
    }

    pub fn take_word(&mut self) {
        self.pass(self.word().len() + 1, 1);
    }

    pub fn take_line(&mut self) {
        self.pass(self.rest().len() + 1, self.words_left);
    }

    fn pass(&mut self, bytes: usize, words: usize) {
        if self.opens_line() {
            if self.line.blanks_before > 0 && !self.allows_blanks {
                self.note_at(Mend::BlankLines, self.line.number - 1);
            }
            for &mend in &self.line.mends {
                self.repairs.note(mend, self.line.number);
            }
        }
        self.offset += bytes;
        self.words_left -= words;
        self.allows_blanks = false;
    }

    /// Drops the rest of the line as no part of any input.
    pub fn skip_line(&mut self, mend: Mend) {
        self.note(mend);
        (self.words_left, self.offset) = (0, self.line.text.len() + 1);
        self.allows_blanks = true;
    }

    /// Drops a heading up to its colon, and tells whether anything follows on the line.
    pub fn skip_heading(&mut self) -> bool {
        let after = self.rest().split_once(':').map_or("", |(_, after)| after);
        let after = after.strip_prefix("**").unwrap_or(after).trim_ascii_start();
        let is_value =
            after.split(' ').next().is_some_and(|w| w == "impossible" || number(w).is_some());
        let (length, words) = (after.len(), after.split(' ').count());
        self.skip_line(Mend::Heading);
        if is_value {
            (self.offset, self.words_left) = (self.line.text.len() - length, words);
        }
        is_value
    }

    /// Takes a number. `opens_line` says whether a clean text has it first on its line.
    pub fn number(&mut self, opens_line: bool, wanted: Wanted) -> Result<usize, ReadError> {
        if self.words_left == 0 && self.peek().is_none() {
            return Err(self.expected(wanted));
        }
        let word = self.word();
        let Some(value) = number(word) else {
            let symbol = word.chars().find(|symbol| !symbol.is_ascii_digit()).unwrap_or(' ');
            let is_typo = !self.opens_line() || word.contains(|s: char| s.is_ascii_digit());
            let fault = Fault::NotANumber { column: self.line.column_of(symbol), symbol };
            return Err(if is_typo { self.fail(fault) } else { self.expected(wanted) });
        };
        if word.contains('.') {
            self.note(Mend::Decimals);
        }
        if self.opens_line() != opens_line {
            self.note(Mend::LineBreaks);
        }
        self.take_word();
        Ok(value)
    }

    /// Takes the rows that the size on line `size_line` announces.
    pub fn rows(
        &mut self,
        kind: Kind,
        size: Size,
        size_line: usize,
    ) -> Result<Vec<Tile>, ReadError> {
        self.rows_of(Alphabet::of(kind), size, size_line)
    }

    pub fn rows_of(
        &mut self,
        alphabet: Alphabet,
        size: Size,
        size_line: usize,
    ) -> Result<Vec<Tile>, ReadError> {
        let mut tiles = Vec::with_capacity(size.cells());
        for found in 0..size.height {
            if self.words_left == 0 && self.clean_row(alphabet, size.width, &mut tiles) {
                continue;
            }
            let is_row = match self.peek() {
                None | Some(Shape::Fence) => false,
                Some(Shape::Row | Shape::Other) => true,
                // A line that the size counts is a row even if it reads "Input".
                Some(_) => self.word().chars().count() == size.width && self.word() != "0",
            };
            if !is_row
                && (self.words_left == 0
                    || self.line.cells() != Some(size.width)
                    || self.numbers() > 0)
            {
                let announced = size.height;
                return Err(Fault::Missing { unit: Unit::Row, announced, found }.at(size_line));
            }
            if found == 0 && self.is_swapped(size) {
                return Err(Fault::Swapped(size).at(size_line));
            }
            self.row(alphabet, size.width, &mut tiles)?;
        }
        Ok(tiles)
    }

    /// The fast path: takes the next line if it is exactly a row.
    fn clean_row(&mut self, alphabet: Alphabet, width: usize, tiles: &mut Vec<Tile>) -> bool {
        let Some((row, after)) = self.lines.rest.as_bytes().split_at_checked(width) else {
            return false;
        };
        let line_end = match after {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return false,
        };
        // No early exit, so that the compiler checks 16 bytes at a time.
        let is_clean = row.iter().fold(true, |all, &byte| all & alphabet.has(byte));
        if is_clean {
            tiles.extend(row.iter().map(|&byte| Tile(byte)));
            self.pass_clean_lines(width + line_end, 1);
        }
        is_clean
    }

    /// Moves past lines that a fast path has read straight from `lines`.
    pub fn pass_clean_lines(&mut self, bytes: usize, count: usize) {
        self.lines = Lines { rest: &self.lines.rest[bytes..], passed: self.lines.passed + count };
        self.line.number = self.lines.passed;
    }

    fn is_swapped(&self, size: Size) -> bool {
        let fits = |line: &Line| line.cells() == Some(size.height) && line.shape() == Shape::Row;
        let rows = || 1 + self.ahead().take(size.width + 1).take_while(fits).count();
        size.height != size.width && self.opens_line() && fits(&self.line) && rows() == size.width
    }

    /// Takes one row from the line at hand.
    pub fn row(
        &mut self,
        alphabet: Alphabet,
        width: usize,
        tiles: &mut Vec<Tile>,
    ) -> Result<(), ReadError> {
        // Rows whose line breaks were lost stand side by side.
        let next_word = self.rest().split(' ').nth(1).unwrap_or("");
        let is_word = self.word().chars().count() == width
            && (self.words_left == 1 || !self.opens_line() || next_word.len() == width);
        let row = if is_word || !self.opens_line() { self.word() } else { self.rest() };
        let symbols = || row.chars().filter(|&symbol| symbol != ' ');
        if let Some(symbol) = symbols().find(|&s| !s.is_ascii() || !alphabet.has(s as u8)) {
            let kind = is_tile(symbol).then_some(alphabet.kind);
            let column = self.line.column_of(symbol);
            return Err(self.fail(Fault::NotATile { column, symbol, kind }));
        }
        let found = symbols().count();
        if found != width || !is_word && self.line.cells().is_none() {
            return Err(self.fail(self.why_no_row(found, width)));
        }
        tiles.extend(symbols().map(|symbol| Tile(symbol as u8)));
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

    fn why_no_row(&self, found: usize, width: usize) -> Fault {
        // What was taken for a gap may be a mistyped tile.
        let typed = self.line.raw.trim_ascii();
        let indent = self.line.raw.len() - self.line.raw.trim_ascii_start().len();
        let is_suspect = found == width || typed.chars().count() == width;
        match typed.chars().enumerate().find(|&(_, symbol)| !is_tile(plain(symbol))) {
            _ if self.line.has_hole => Fault::EmptyCell,
            Some((index, symbol)) if is_suspect && self.opens_line() => {
                Fault::NotATile { column: indent + index + 1, symbol, kind: None }
            }
            _ => Fault::RowLength { found, width },
        }
    }
}

/// The bytes that a row may hold: [`Kind::allows`] in a form that vectorizes.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    kind: Kind,
    has_letters: bool,
    /// Beyond `*`, `.` and `$`.
    extras: [u8; 2],
}

impl Alphabet {
    /// Of the rows that show which rooms are dark.
    pub const DARKNESS: Self = Self { kind: Kind::Mixed, has_letters: true, extras: *b"#@" };

    pub fn of(kind: Kind) -> Self {
        let extra = [b'#', b'@'].into_iter().find(|&byte| kind.allows(Tile(byte))).unwrap_or(b'.');
        Self { kind, has_letters: kind.has_keys(), extras: [extra; 2] }
    }

    fn has(self, byte: u8) -> bool {
        let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
        let is_extra = (byte == self.extras[0]) | (byte == self.extras[1]);
        (byte == b'*') | (byte == b'.') | (byte == b'$') | is_extra | (is_letter & self.has_letters)
    }
}
