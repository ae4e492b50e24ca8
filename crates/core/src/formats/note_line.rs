//! A note as a line of a draft, less the `note I` that opens it.
//!
//! ```text
//! arrow 1 2 3 2 3 5 "the way in" blue numbered
//! ```

use super::quoting::{quoted, unquoted};
use super::text::number;
use super::unknown::breaks_line;
use crate::formats::text::part;
use crate::note::{Hue, Note, NoteFlaw, NoteShape};
use crate::{Pos, limits};

const NUMBERED: &str = "numbered";

pub(super) fn write(note: &Note) -> String {
    let mut line = String::from(note.shape.name());
    for cell in &note.cells {
        line += &format!(" {} {}", cell.row + 1, cell.col + 1);
    }
    let hue = if note.hue == Hue::default() { "" } else { note.hue.name() };
    let numbered = if note.is_numbered { NUMBERED } else { "" };
    for field in [&quoted(&note.text), hue, numbered, &note.unknown] {
        line += if field.is_empty() { "" } else { " " };
        line += field;
    }
    line
}

/// Whether the note fits its map is not known yet, since the maps come after the head.
pub(super) fn read(line: &str) -> Result<Note, NoteFlaw> {
    let (before, text, fields) = around_text(line).ok_or(NoteFlaw::Malformed)?;
    let mut words = before.split_ascii_whitespace();
    let name = words.next();
    let shape = NoteShape::ALL.into_iter().find(|shape| Some(shape.name()) == name);
    let shape = shape.ok_or(NoteFlaw::Malformed)?;
    let text = unquoted(text).ok_or(NoteFlaw::Backslash)?;
    let mut note = Note { shape, text, ..Note::default() };
    while let Some(row) = words.next() {
        if note.cells.len() == limits::ARROW_CELLS {
            return Err(NoteFlaw::TooManyCells);
        }
        let cell = index(row).zip(words.next().and_then(index)).ok_or(NoteFlaw::Malformed)?;
        note.cells.push(Pos::new(cell.0, cell.1));
    }
    for field in fields.split_ascii_whitespace() {
        read_field(&mut note, field)?;
    }
    Ok(note)
}

/// Takes in one of the words that follow the text.
pub(super) fn read_field(note: &mut Note, field: &str) -> Result<(), NoteFlaw> {
    if let Some(hue) = Hue::ALL.into_iter().find(|hue| hue.name().eq_ignore_ascii_case(field)) {
        note.hue = hue;
    } else if field == NUMBERED {
        note.is_numbered = true;
    } else if field.contains(breaks_line) {
        return Err(NoteFlaw::Malformed);
    } else {
        note.unknown += if note.unknown.is_empty() { "" } else { " " };
        note.unknown += field;
    }
    Ok(())
}

/// The text ends at its next quotation mark, or at the last if the next is plainly inside it.
fn around_text(line: &str) -> Option<(&str, &str, &str)> {
    let bytes = line.as_bytes();
    let mut marks = (0..bytes.len()).filter(|&at| bytes[at] == b'"');
    let (open, next) = (marks.next()?, marks.next()?);
    let is_end = bytes.get(next + 1).is_none_or(u8::is_ascii_whitespace);
    let close = if is_end { next } else { marks.next_back()? };
    Some((part(line, ..open), part(line, open..=close), part(line, close + 1..)))
}

/// Any whole number is a row or a column, so that one off the map is refused as that.
fn index(word: &str) -> Option<i16> {
    match word.strip_prefix('-') {
        Some(digits) => number(digits).map(|_| -1),
        None => number(word).map(|it| it.min(limits::SIDE + 1) as i16 - 1),
    }
}
