//! Splits a text into lines.

use super::ascii::{has_any, part};
use super::form::Form;
use super::line::{Line, STRETCH, is_invisible};
use super::{Mend, Notation, array, html};

/// The lines of a text that are not blank. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub(super) rest: &'a str,
    /// How many lines lie before `rest`.
    pub(super) passed: usize,
    /// How many characters of its own line lie before `rest`, where that line was broken.
    pub(super) indent: usize,
    pub(super) notation: Notation,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, passed: 0, indent: 0, notation: Notation::default() }
    }

    pub fn first_bytes(self, count: usize) -> Self {
        Self { rest: start(self.rest, count), ..self }
    }

    /// The lines before the last, if that one reads `word`.
    pub fn before_last(self, word: &str) -> Option<Self> {
        let text = self.rest.trim_end_matches(|s: char| s.is_ascii_whitespace() || is_invisible(s));
        Some(Self { rest: text.strip_suffix(word)?, ..self })
    }

    /// Moves past `count` whole lines of `bytes` in all.
    pub(super) fn pass(&mut self, bytes: usize, count: usize) {
        if count > 0 {
            (self.rest, self.passed, self.indent) =
                (part(self.rest, bytes..), self.passed + count, 0);
        }
    }

    /// The same lines, `bytes` further along the first.
    #[inline(never)]
    fn further(self, bytes: usize) -> Self {
        let indent = self.indent + part(self.rest, ..bytes).chars().count();
        Self { rest: part(self.rest, bytes..), indent, ..self }
    }

    /// The next line that is not blank, as it stands, with its number.
    pub fn next_raw(&mut self) -> Option<(usize, &'a str)> {
        self.pass_blank_lines()?;
        let (line, length) = first_line(self.rest);
        self.pass(length, 1);
        Some((self.passed, line))
    }

    /// `None` if nothing else is left.
    pub(super) fn pass_blank_lines(&mut self) -> Option<()> {
        let bytes = self.rest.as_bytes();
        let (mut at, mut line_start, mut count) = (0, 0, 0);
        loop {
            match line_end(&bytes[at..]) {
                0 if bytes.get(at)?.is_ascii_whitespace() => at += 1,
                0 => break,
                length => (at, line_start, count) = (at + length, at + length, count + 1),
            }
        }
        self.pass(line_start, count);
        Some(())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    /// The next line as a browser would show it: `<br>` ends one too, though it is not counted.
    /// An array among words is a line of its own.
    fn next(&mut self) -> Option<Line<'a>> {
        let before = self.passed;
        self.pass_blank_lines()?;
        let here @ Self { rest, passed, notation, .. } = *self;
        let raw = match html::first_break(start(rest, STRETCH)) {
            Some(end) => {
                *self = here.further(end);
                part(rest, ..end)
            }
            None => self.next_raw()?.1,
        };
        let parts = array::among_words(raw, notation);
        let [label, raw, after] = parts.unwrap_or(["", raw, ""]);
        let indent = here.further(label.len()).indent;
        let mut line = Line::new(raw, notation, passed + 1, indent, passed - before);
        if parts.is_some() {
            line.after_array = after;
            if has_any(raw, "[{") {
                line.form = Form::Array;
            }
            line.note(Some(if after.is_empty() { Mend::Heading } else { Mend::Prose }));
            if array::among_words(after, notation).is_some() {
                *self = here.further(label.len() + raw.len());
            }
        }
        Some(line)
    }
}

/// The first `bytes` of `text`, or a few less so as not to cut a character.
#[inline(never)]
pub(super) fn start(text: &str, bytes: usize) -> &str {
    part(text, ..text.floor_char_boundary(bytes))
}

/// The line that `text` opens with, and its length with its end.
fn first_line(text: &str) -> (&str, usize) {
    const RUN: usize = 32;
    // The bytes of a separator are common in Korean, so it is told by its first and its last.
    let may_end = |run: &[u8; RUN + 2], at: usize| {
        let is_next_line = (run[at] == 0xc2) & (run[at + 1] == 0x85);
        let is_separator = (run[at] == 0xe2) & (run[at + 2] | 1 == 0xa9);
        u8::from((run[at].wrapping_sub(b'\n') < 4) | is_next_line | is_separator)
    };
    let (bytes, mut start) = (text.as_bytes(), 0);
    while start < bytes.len() {
        // Summing over a whole run compiles to vector code.
        let run = bytes[start..].first_chunk();
        if run.is_none_or(|run| (0..RUN).map(|at| may_end(run, at)).sum::<u8>() > 0) {
            for at in start..bytes.len().min(start + RUN) {
                if let length @ 1.. = line_end(&bytes[at..]) {
                    return (part(text, ..at), at + length);
                }
            }
        }
        start += RUN;
    }
    (text, text.len())
}

/// The length of the line end that `bytes` open with, or 0. Word ends a line with a vertical tab,
/// and macOS at times with a Unicode separator.
pub(super) fn line_end(bytes: &[u8]) -> usize {
    match bytes {
        [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => 2,
        [b'\r', b'\r', b'\n', ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
        [b'\n' | b'\r' | 0x0b, ..] => 1,
        _ => 0,
    }
}
