//! Hands out words and numbers, and notes the repairs of each line that it takes them from.

use super::line::{Line, Lines};
use super::repair::Repairs;
use super::shape::{OPENING, Shape, is_tile, number};
use super::{Mend, Repair};
use crate::ReadError;
use crate::input::{Fault, Wanted};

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
            word if word.eq_ignore_ascii_case(OPENING) => Shape::Opening,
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

    /// Drops a heading. What follows its colon stays, as a line of its own.
    pub fn skip_heading(&mut self) {
        let after = self.rest().split_once(':').map_or("", |(_, after)| after);
        let is_bold = self.rest().starts_with("**");
        let after =
            after.strip_prefix("**").filter(|_| is_bold).unwrap_or(after).trim_ascii_start();
        let (text, words) = (String::from(after), after.split(' ').count());
        self.skip_line(Mend::Heading);
        if !text.is_empty() && !text.contains(':') {
            (self.line.text, self.line.words) = (text, words);
            (self.offset, self.words_left) = (0, words);
        }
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

    /// Moves past lines that a fast path has read straight from `lines`.
    pub fn pass_clean_lines(&mut self, bytes: usize, count: usize) {
        self.lines = Lines { rest: &self.lines.rest[bytes..], passed: self.lines.passed + count };
        self.line.number = self.lines.passed;
    }
}
