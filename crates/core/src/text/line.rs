//! Splits a text into lines, and undoes what blogs, chats and spreadsheets do to each.

use super::Mend;

/// The lines of a text that are not blank. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub(super) rest: &'a str,
    /// How many lines lie before `rest`.
    pub(super) passed: usize,
}

#[derive(Default)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub raw: &'a str,
    /// The words, mended, with one space between them.
    pub(super) text: String,
    pub(super) words: usize,
    /// What it took to get `text`.
    pub(super) mends: Vec<Mend>,
    pub(super) blanks_before: usize,
    /// A table row with an empty cell between two full ones.
    pub(super) has_hole: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, passed: 0 }
    }

    pub fn first_bytes(self, count: usize) -> Self {
        Self { rest: &self.rest[..self.rest.floor_char_boundary(count)], ..self }
    }

    /// The lines before the last, if that one reads `word`.
    pub fn before_last(self, word: &str) -> Option<Self> {
        let text = self.rest.trim_end_matches(|s: char| s.is_ascii_whitespace() || is_invisible(s));
        Some(Self { rest: text.strip_suffix(word)?, ..self })
    }

    /// The next line that is not blank, as it stands, with its number.
    pub fn next_raw(&mut self) -> Option<(usize, &'a str)> {
        while !self.rest.is_empty() {
            let (line, rest) = split_line(self.rest);
            *self = Self { rest, passed: self.passed + 1 };
            if !line.trim_ascii().is_empty() {
                return Some((self.passed, line));
            }
        }
        None
    }
}

/// Word ends a line with a vertical tab, and macOS at times with a Unicode separator.
fn split_line(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    for (index, &byte) in bytes.iter().enumerate() {
        let length = match (byte, &bytes[index + 1..]) {
            (b' '..0x80, _) => continue,
            (b'\r', [b'\n', ..]) | (0xc2, [0x85, ..]) => 2,
            (b'\r', [b'\r', b'\n', ..]) | (0xe2, [0x80, 0xa8 | 0xa9, ..]) => 3,
            (b'\n' | b'\r' | 0x0b, _) => 1,
            _ => continue,
        };
        return (&text[..index], &text[index + length..]);
    }
    (text, "")
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let before = self.passed;
        let (number, raw) = self.next_raw()?;
        let mut line = Line { number, raw, blanks_before: number - before - 1, ..Line::default() };
        line.mend();
        Some(line)
    }
}

/// What a piece of a line turns out to be.
enum Piece<'a> {
    Text(&'a str),
    Symbol(char),
    Gap,
    /// The edge of a cell in a table.
    Divider,
    Nothing,
}

impl Line<'_> {
    fn mend(&mut self) {
        let mut rest = self.raw.trim_ascii_end();
        self.text.reserve(rest.len());
        // In a list of lists of tiles, each inner list is a word.
        let is_nested = rest.contains(['*', '$', '#']) && rest.matches([']', '}']).nth(2).is_some();
        // What lies between the last word and the next.
        let (mut gaps, mut dividers) = (0, 0);
        while let Some((piece, mend, length)) = first_piece(rest, self.words == 0) {
            let ends_word = !is_nested || rest.starts_with([']', '}']);
            rest = &rest[length..];
            self.note(mend);
            let mut buffer = [0; 4];
            let text = match piece {
                Piece::Text(text) => text,
                Piece::Symbol(symbol) => symbol.encode_utf8(&mut buffer),
                Piece::Gap | Piece::Divider | Piece::Nothing => {
                    gaps += usize::from(ends_word && !matches!(piece, Piece::Nothing));
                    dividers += usize::from(ends_word && matches!(piece, Piece::Divider));
                    continue;
                }
            };
            if gaps > usize::from(self.words > 0) && self.mends.is_empty() {
                self.note(Some(Mend::Spaces));
            }
            if gaps > 0 && self.words > 0 {
                self.text.push(' ');
                self.has_hole |= dividers > 1;
            }
            self.words += usize::from(gaps > 0 || self.words == 0);
            self.text += text;
            (gaps, dividers) = (0, 0);
        }
    }

    fn note(&mut self, mend: Option<Mend>) {
        if let Some(mend) = mend.filter(|mend| !self.mends.contains(mend)) {
            self.mends.push(mend);
        }
    }

    /// The column, counted from 1, in which `symbol` was first typed.
    pub(super) fn column_of(&self, symbol: char) -> usize {
        self.raw.chars().position(|typed| plain(typed) == symbol).unwrap_or(0) + 1
    }
}

/// The piece that `text` opens with, the repair it takes, and its length in bytes.
fn first_piece(text: &str, opens_line: bool) -> Option<(Piece<'_>, Option<Mend>, usize)> {
    let is_plain =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'*' | b'.' | b'$' | b'#');
    let plain_bytes = text.bytes().take_while(is_plain).count();
    if plain_bytes > 0 {
        return Some((Piece::Text(&text[..plain_bytes]), None, plain_bytes));
    }
    let mut symbols = text.chars();
    let typed = symbols.next()?;
    let (symbol, after) = (plain(typed), symbols.as_str());
    let whole = |piece, mend, length| Some((piece, Some(mend), length));
    let (piece, mend) = match symbol {
        ' ' if after.starts_with("//") || after.starts_with("<-") => {
            return whole(Piece::Nothing, Mend::Prose, text.len());
        }
        '\\' if after.starts_with(['n', 'r']) => {
            return whole(Piece::Gap, Mend::LineBreaks, typed.len_utf8() + 1);
        }
        '-' if after.starts_with('>') => return whole(Piece::Gap, Mend::Separators, 2),
        '<' | '&' if let Some((piece, length)) = html(text) => {
            return whole(piece, Mend::Markup, length);
        }
        '\\' if after.is_empty() || after.starts_with(|next| "$*#.@\\".contains(plain(next))) => {
            (Piece::Nothing, Some(Mend::Escapes))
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
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\0' | '\x0c' | '\x1a' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(symbol, '\u{2060}'..='\u{2069}')
}

/// The tag or entity that `text` opens with, and its length.
fn html(text: &str) -> Option<(Piece<'_>, usize)> {
    const TAGS: [&str; 7] = ["br", "code", "div", "p", "pre", "samp", "span"];
    let (opener, rest) = text.split_at_checked(1)?;
    // Stopping at the next opener keeps a line full of them linear.
    let end = rest
        .bytes()
        .position(|byte| matches!(byte, b'<' | b'&' | b'>') || byte == b';' && opener == "&")?;
    let piece = match (opener, &rest[..=end]) {
        ("<", tag) => {
            let name = tag.strip_suffix('>')?.trim_start_matches('/').split([' ', '/']).next()?;
            TAGS.contains(&name).then_some(Piece::Gap)?
        }
        (_, "nbsp;" | "#160;" | "quot;") => Piece::Gap,
        (_, "hellip;" | "#8230;") => Piece::Text("..."),
        (_, "dollar;" | "#36;") => Piece::Symbol('$'),
        (_, "ast;" | "#42;") => Piece::Symbol('*'),
        (_, "num;" | "#35;") => Piece::Symbol('#'),
        (_, "period;" | "#46;") => Piece::Symbol('.'),
        _ => return None,
    };
    Some((piece, end + 2))
}
