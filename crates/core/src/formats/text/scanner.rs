//! Hands out words and numbers, and notes the repairs of each line that it takes them from.

use super::ascii::{around, first_word, has_any, words_of};
use super::form::{Form, OPENING, number};
use super::line::{Line, STRETCH};
use super::lines::Lines;
use super::{Detail, Mend};
use crate::input::{Fault, Repair, Repairs, Wanted};
use crate::{ReadError, limits};
use std::mem::{replace, take};

pub(super) struct Scanner<'a> {
    /// What follows `line`.
    pub lines: Lines<'a>,
    pub line: Line<'a>,
    /// How many words of `line` are unread, and where they start in its text.
    pub words_left: usize,
    offset: usize,
    /// Blank lines before the next word are expected, and no repair.
    pub allows_blanks: bool,
    /// The line before `line`, if it was dropped.
    pub dropped: Option<Line<'a>>,
    is_dropping: bool,
    /// A line of a program has been dropped.
    pub follows_code: bool,
    /// Each word is a row, whatever its length.
    pub is_in_list: bool,
    /// The line of each row of the map at hand, where its starts are to be checked.
    pub row_lines: Vec<usize>,
    /// The lines and bytes that were no input. Those that are pay some back.
    wasted: (usize, usize),
    repairs: Repairs,
}

impl<'a> Scanner<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (line, repairs) = (Line::default(), Repairs::default());
        Self {
            lines,
            line,
            words_left: 0,
            offset: 0,
            allows_blanks: true,
            dropped: None,
            is_dropping: false,
            follows_code: false,
            is_in_list: false,
            row_lines: Vec::new(),
            wasted: (0, 0),
            repairs,
        }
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

    pub fn note_detail(&mut self, detail: Detail) {
        self.repairs.note_detail(detail, self.line.number);
    }

    /// Whether so much of the text has been no input that the rest is not looked at.
    pub fn has_given_up(&self) -> bool {
        self.wasted.0 > limits::OTHER_LINES || self.wasted.1 > limits::OTHER_BYTES
    }

    fn waste_line(&mut self) {
        self.wasted.0 += 1;
        self.wasted.1 += self.line.raw.len().min(STRETCH);
    }

    pub fn fail(&self, fault: Fault) -> ReadError {
        fault.at(self.line.number)
    }

    /// The error for a next word that is not `wanted`, or is not there.
    pub fn expected(&self, wanted: Wanted) -> ReadError {
        Fault::Expected(wanted).at(self.line.number + usize::from(self.words_left == 0))
    }

    /// Moves on to a line with unread words, if need be, and tells what they look like.
    pub fn peek(&mut self) -> Option<Form> {
        let mut blanks = 0;
        while self.words_left == 0 {
            let next = self.lines.next().filter(|_| !self.has_given_up())?;
            let last = replace(&mut self.line, next);
            if take(&mut self.is_dropping) {
                self.dropped = Some(last);
            }
            self.line.blanks_before += blanks;
            self.offset = 0;
            if self.line.form == Form::Filler {
                blanks = blanks_through(&self.line);
                let is_markup = self.line.words > 0 || self.line.mends.contains(&Mend::Markup);
                self.note(if is_markup { Mend::Markup } else { Mend::BlankLines });
                self.waste_line();
            } else {
                self.words_left = self.line.words.max(1);
            }
        }
        Some(match self.word() {
            _ if self.opens_line() => self.line.form,
            word if word.eq_ignore_ascii_case(OPENING) => Form::Opening,
            word if number(word).is_some() => Form::Numbers,
            word if word.chars().all(|symbol| self.line.notation.is_tile(symbol)) => Form::Row,
            _ => Form::Other,
        })
    }

    /// The lines after this one that have something on them.
    pub fn ahead(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        const MOST_FILLERS: usize = 100;
        let mut lines = self.lines;
        std::iter::from_fn(move || {
            let mut blanks = 0;
            for mut line in lines.by_ref().take(MOST_FILLERS) {
                line.blanks_before += blanks;
                if line.form != Form::Filler {
                    return Some(line);
                }
                blanks = blanks_through(&line);
            }
            None
        })
    }

    /// The line after this one, or an empty one.
    #[inline(never)]
    pub fn next_line(&self) -> Line<'a> {
        self.ahead().next().unwrap_or_default()
    }

    /// Whether there is a line after this one, and it passes `test`.
    #[inline(never)]
    pub fn next_is(&self, test: fn(&Line<'a>) -> bool) -> bool {
        self.ahead().next().is_some_and(|next| test(&next))
    }

    /// Mends a long line until `bytes` of it are unread.
    #[inline(never)]
    pub fn look_ahead(&mut self, bytes: usize) {
        self.words_left += self.line.mend_up_to(self.offset + bytes);
    }

    /// Whether no word of the line has been taken.
    pub fn opens_line(&self) -> bool {
        self.offset == 0
    }

    /// The unread words of the line.
    #[inline(never)]
    pub fn rest(&self) -> &str {
        self.line.text.get(self.offset..).unwrap_or("")
    }

    #[inline(never)]
    pub fn word(&self) -> &str {
        first_word(self.rest())
    }

    /// How many numbers, up to five, open the unread part of the line.
    #[inline(never)]
    pub fn numbers(&self) -> usize {
        words_of(self.rest()).take(5).take_while(|word| number(word).is_some()).count()
    }

    pub fn take_word(&mut self) {
        if !self.line.unmended.is_empty() {
            self.look_ahead(4 * limits::SIDE);
        }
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
            self.dropped = None;
            self.wasted.0 = self.wasted.0.saturating_sub(10);
            self.wasted.1 = self.wasted.1.saturating_sub(1000 + bytes * 4);
        }
        if self.opens_line() || self.words_left == words {
            for &mend in &self.line.mends {
                self.repairs.note(mend, self.line.number);
            }
        }
        self.offset += bytes;
        self.words_left -= words;
        self.allows_blanks = false;
    }

    /// Drops the rest of the line as no part of any input.
    #[inline(never)]
    pub fn skip_line(&mut self, mend: Mend) {
        self.note(mend);
        self.follows_code = self.follows_code || self.line.is_code();
        (self.words_left, self.offset) = (0, self.line.text.len() + 1);
        (self.allows_blanks, self.is_dropping) = (true, true);
        self.waste_line();
    }

    /// Drops a heading. What follows its colon stays, as a line of its own.
    pub fn skip_heading(&mut self) {
        let after = around(self.rest(), ":").map_or("", |(_, after)| after);
        let is_bold = self.rest().starts_with("**");
        let after =
            after.strip_prefix("**").filter(|_| is_bold).unwrap_or(after).trim_ascii_start();
        let kept = if after.as_bytes().contains(&b':') { "" } else { after };
        self.skip_label(kept.into());
    }

    /// Drops the line but for `kept`, which becomes a line of its own.
    pub fn skip_label(&mut self, kept: String) {
        self.skip_line(Mend::Heading);
        if !kept.is_empty() {
            let words = words_of(&kept).count();
            (self.line.text, self.line.words) = (kept, words);
            self.line.form = self.line.find_form();
            (self.offset, self.words_left, self.is_dropping) = (0, words, false);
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
            let is_typo = !self.opens_line() || has_any(word, "0123456789");
            let fault = Fault::NotANumber { column: self.line.column_of(symbol), symbol };
            return Err(if is_typo { self.fail(fault) } else { self.expected(wanted) });
        };
        if word.as_bytes().contains(&b'.') {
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
        if count > 0 {
            self.lines.pass(bytes, count);
            self.line.number = self.lines.passed;
        }
    }
}

/// How many blank lines `filler` and those before it make. A table's rule or empty row is none.
fn blanks_through(filler: &Line) -> usize {
    let is_in_table =
        matches!(filler.raw.as_bytes(), [b',' | b';', ..]) || filler.raw.as_bytes().contains(&b'|');
    if is_in_table { 0 } else { filler.blanks_before + 1 }
}
