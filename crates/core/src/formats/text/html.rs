//! The little of HTML that inputs are found in.

use super::ascii::part;
use super::form::is_among;
use super::line::Piece;
use super::lines::line_end;

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    /// Has a blank line on its outer side.
    Apart,
    /// Ends a line, even an empty one.
    Break,
    /// Ends a line that has anything on it.
    Block,
    /// May be all that parts two words.
    Span,
    /// May lie within a word.
    Style,
}

const TAGS: [(Tag, &str); 5] = [
    (Tag::Apart, "pre hr"),
    (Tag::Break, "br"),
    (Tag::Block, "p div li ul ol h1 h2 h3 h4 h5 h6 section blockquote textarea body html"),
    (Tag::Span, "code samp span"),
    (Tag::Style, "b i u em strong font tt mark"),
];

/// The tag or entity that `text` opens with, and its length.
pub(super) fn piece(text: &str) -> Option<(Piece<'static>, usize)> {
    if let Some((tag, length)) = tag(text) {
        return Some((if tag == Tag::Style { Piece::Nothing } else { Piece::Gap }, length));
    }
    let end = text.bytes().take(8).position(|byte| byte == b';')?;
    let piece = match part(text, ..end) {
        "&nbsp" | "&#160" | "&quot" => Piece::Gap,
        "&hellip" | "&#8230" => Piece::Text("..."),
        "&dollar" | "&#36" => Piece::Symbol('$'),
        "&ast" | "&#42" => Piece::Symbol('*'),
        "&num" | "&#35" => Piece::Symbol('#'),
        "&period" | "&#46" => Piece::Symbol('.'),
        _ => return None,
    };
    Some((piece, end + 1))
}

/// Where a browser would end the first line of `text`, if that is before its own end.
pub(super) fn first_break(text: &str) -> Option<usize> {
    let (mut at, mut has_text, mut end) = (0, false, None);
    while let rest @ [byte, ..] = &text.as_bytes()[at..]
        && line_end(rest) == 0
    {
        let found = if *byte == b'<' { tag(part(text, at..)) } else { None };
        let start = at;
        at += found.map_or(1, |(_, length)| length);
        match found {
            Some((Tag::Apart | Tag::Break, _)) | None if end.is_some() && *byte != b' ' => {
                return end;
            }
            Some((Tag::Apart, _)) if has_text => end = Some(start),
            Some((Tag::Apart | Tag::Break, _)) => end = Some(at),
            Some((Tag::Block, _)) if has_text => end = end.or(Some(at)),
            None => has_text |= *byte != b' ',
            Some(_) => {}
        }
    }
    None
}

fn tag(text: &str) -> Option<(Tag, usize)> {
    let rest = text.strip_prefix('<')?;
    let inside = rest.strip_prefix('/').unwrap_or(rest);
    let name = part(inside, ..inside.bytes().take_while(u8::is_ascii_alphanumeric).count());
    // Stopping at the next opener keeps a line full of them linear.
    let end = rest.bytes().position(|byte| matches!(byte, b'<' | b'>' | b'\n' | b'\r'))?;
    let is_closed = rest.as_bytes()[end] == b'>';
    let (tag, _) = TAGS.iter().find(|(_, names)| is_closed && is_among(names, name))?;
    Some((*tag, end + 2))
}
