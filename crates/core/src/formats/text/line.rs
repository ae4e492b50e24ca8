//! Undoes what blogs, chats and spreadsheets do to a line.

use super::ascii::part;
use super::form::{Form, has_marks};
use super::lines::start;
use super::{Mend, Notation, html};
use crate::Tile;

/// How many bytes of a line are mended at a time. A whole input may lie on one line, but so may
/// 64 MiB of nonsense, which its start gives away.
pub(super) const STRETCH: usize = 1 << 15;

#[derive(Default)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub raw: &'a str,
    pub(super) notation: Notation,
    /// How many characters stand before `raw`.
    pub(super) indent: usize,
    pub(super) blanks_before: usize,
    /// The words, mended, with one space between them.
    pub(super) text: String,
    pub(super) words: usize,
    pub(super) form: Form,
    /// What it took to get `text`.
    pub(super) mends: Vec<Mend>,
    /// A table row with an empty cell between two full ones.
    pub(super) has_hole: bool,
    /// The end of a long line, which is not yet in `text`.
    pub(super) unmended: &'a str,
    /// What follows `raw`, if that is an array and its line has other words.
    pub(super) after_array: &'a str,
    /// In a list of lists of tiles, each inner list is a word.
    is_nested: bool,
    /// What lies between the last word and the next.
    gaps: usize,
    dividers: usize,
}

/// What a piece of a line turns out to be.
pub(super) enum Piece<'a> {
    Text(&'a str),
    Symbol(char),
    Gap,
    /// The edge of a cell in a table.
    Divider,
    Nothing,
}

impl<'a> Line<'a> {
    pub(super) fn new(
        raw: &'a str,
        notation: Notation,
        number: usize,
        indent: usize,
        blanks_before: usize,
    ) -> Self {
        let (unmended, head) = (raw.trim_ascii_end(), start(raw, STRETCH));
        let closers = head.bytes().filter(|byte| matches!(byte, b']' | b'}'));
        let is_nested = closers.count() > 2 && (has_marks(head) || notation.has(Tile::START, head));
        let mut line = Self {
            number,
            raw,
            notation,
            indent,
            blanks_before,
            unmended,
            is_nested,
            ..Self::default()
        };
        line.mend_more();
        line.form = line.find_form();
        line
    }

    /// Adds the next stretch of the line to `text`.
    fn mend_more(&mut self) {
        let left = self.unmended.len().saturating_sub(STRETCH);
        self.text.reserve(self.unmended.len() - left);
        while self.unmended.len() > left
            && let Some((piece, mend, length)) = first_piece(self.unmended, self.words == 0)
        {
            let ends_word =
                !self.is_nested || matches!(self.unmended.as_bytes(), [b']' | b'}', ..]);
            self.unmended = part(self.unmended, length..);
            self.note(mend);
            let mut buffer = [0; 4];
            let text = match piece {
                Piece::Text(text) => text,
                Piece::Symbol(symbol) => symbol.encode_utf8(&mut buffer),
                Piece::Gap | Piece::Divider | Piece::Nothing => {
                    self.gaps += usize::from(ends_word && !matches!(piece, Piece::Nothing));
                    self.dividers += usize::from(ends_word && matches!(piece, Piece::Divider));
                    continue;
                }
            };
            if self.gaps > usize::from(self.words > 0) && self.mends.is_empty() {
                self.note(Some(Mend::Spaces));
            }
            if self.gaps > 0 && self.words > 0 {
                self.text.push(' ');
                self.has_hole |= self.dividers > 1;
            }
            self.words += usize::from(self.gaps > 0 || self.words == 0);
            self.text += text;
            (self.gaps, self.dividers) = (0, 0);
        }
    }

    /// Mends on until `text` has `bytes`, and gives the number of words that this adds.
    pub(super) fn mend_up_to(&mut self, bytes: usize) -> usize {
        let before = self.words;
        while self.text.len() < bytes && !self.unmended.is_empty() {
            self.mend_more();
        }
        self.words - before
    }

    pub(super) fn note(&mut self, mend: Option<Mend>) {
        if let Some(mend) = mend.filter(|mend| !self.mends.contains(mend)) {
            self.mends.push(mend);
        }
    }

    /// The column, counted from 1, in which `symbol` was first typed.
    pub(super) fn column_of(&self, symbol: char) -> usize {
        self.indent + self.raw.chars().position(|typed| plain(typed) == symbol).unwrap_or(0) + 1
    }
}

/// The piece that `text` opens with, the repair it takes, and its length in bytes.
fn first_piece(text: &str, opens_line: bool) -> Option<(Piece<'_>, Option<Mend>, usize)> {
    let is_plain =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'*' | b'.' | b'$' | b'#');
    let plain_bytes = text.bytes().take(STRETCH).take_while(is_plain).count();
    if plain_bytes > 0 {
        return Some((Piece::Text(part(text, ..plain_bytes)), None, plain_bytes));
    }
    let mut symbols = text.chars();
    let typed = symbols.next()?;
    let (symbol, after) = (plain(typed), symbols.as_str());
    let whole = |piece, mend, length| Some((piece, Some(mend), length));
    let (piece, mend) = match symbol {
        ' ' if after.starts_with("//") || after.starts_with("<-") => {
            return whole(Piece::Nothing, Mend::Prose, text.len());
        }
        '\\' if matches!(after.as_bytes(), [b'n' | b'r', ..]) => {
            return whole(Piece::Gap, Mend::LineBreaks, typed.len_utf8() + 1);
        }
        '-' | '=' if after.starts_with('>') => return whole(Piece::Gap, Mend::Separators, 2),
        '<' | '&' if let Some((piece, length)) = html::piece(text) => {
            return whole(piece, Mend::Markup, length);
        }
        '\\' if after.is_empty()
            || after
                .starts_with(|next| matches!(plain(next), '$' | '*' | '#' | '.' | '@' | '\\')) =>
        {
            (Piece::Nothing, Some(Mend::Escapes))
        }
        // Strings that a program joins, one to a line.
        '"' if after == " +" => return whole(Piece::Gap, Mend::Separators, text.len()),
        '-' | '+' | '•' if opens_line && after.starts_with(' ') => {
            (Piece::Gap, Some(Mend::Markup))
        }
        '>' if opens_line => (Piece::Nothing, Some(Mend::Markup)),
        '`' => (Piece::Gap, Some(Mend::Markup)),
        '|' => (Piece::Divider, Some(Mend::Markup)),
        '\t' if opens_line => (Piece::Gap, Some(Mend::Spaces)),
        '\t' | ',' | ';' => (Piece::Divider, Some(Mend::Separators)),
        '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}' | '→' | '\u{2018}'..='\u{201f}' => {
            (Piece::Gap, Some(Mend::Separators))
        }
        '…' | '⋯' => (Piece::Text("..."), Some(Mend::Ellipsis)),
        '‥' => (Piece::Text(".."), Some(Mend::Ellipsis)),
        ' ' => (Piece::Gap, (typed != ' ').then_some(Mend::Spaces)),
        _ if is_invisible(symbol) => (Piece::Nothing, Some(Mend::Invisible)),
        _ => (Piece::Symbol(symbol), (typed != symbol).then_some(Mend::LookAlikes)),
    };
    Some((piece, mend, typed.len_utf8()))
}

/// The ASCII character that `typed` stands for, if any.
pub(super) fn plain(typed: char) -> char {
    match typed {
        '\0'..='~' => typed,
        '！'..='～' => char::from((typed as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '\u{3164}' => ' ', // The Hangul filler, typed where spaces would be trimmed.
        '₩' | '￦' => '\\',
        '∗' | '⁎' | '﹡' => '*',
        '․' | '﹒' => '.',
        '﹩' => '$',
        '﹟' | '♯' => '#',
        _ => typed,
    }
}

/// Zero-width and direction marks, and the Ctrl-Z, NUL or form feed that ends an old file.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\0' | '\x0c' | '\x1a' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(symbol, '\u{2060}'..='\u{2069}')
}
