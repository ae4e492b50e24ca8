//! The section of a link that holds the notes. As in `model`, one description serves both ways.

use super::coder::{Coder, Decoder, Encoder, Odds};
use super::model::characters;
use crate::formats::note_line::read_field;
use crate::input::Fault;
use crate::note::{Hue, Note, NoteFlaw, NoteShape};
use crate::{Pos, Size, limits};

pub(super) fn write(notes: &[Note], size: Size) -> Vec<u8> {
    let mut encoder = Encoder::new();
    // The notes of a case are within the limits, so nothing can be refused.
    let _ = all(&mut encoder, size, notes);
    encoder.finish()
}

pub(super) fn read(bytes: &[u8], size: Size) -> Result<Vec<Note>, Fault> {
    all(&mut Decoder::new(bytes), size, &[]).map_err(Fault::Note)
}

fn all(coder: &mut dyn Coder, size: Size, given: &[Note]) -> Result<Vec<Note>, NoteFlaw> {
    let (mut notes, nothing) = (Vec::new(), Note::default());
    let mut has_unknown = Odds::default();
    for index in 0..count(coder, given.len(), limits::NOTES, NoteFlaw::TooMany)? {
        notes.push(one(coder, size, &mut has_unknown, given.get(index).unwrap_or(&nothing))?);
    }
    Ok(notes)
}

fn one(
    coder: &mut dyn Coder,
    size: Size,
    has_unknown: &mut Odds,
    given: &Note,
) -> Result<Note, NoteFlaw> {
    let mut note = Note {
        shape: NoteShape::ALL[coder.below(NoteShape::ALL.len(), given.shape as usize)],
        hue: Hue::ALL[coder.below(Hue::ALL.len(), given.hue as usize)],
        is_numbered: coder.flag(given.is_numbered),
        ..Note::default()
    };
    let cells = match note.shape.cells() {
        Some(fixed) => fixed,
        None => count(coder, given.cells.len(), limits::ARROW_CELLS, NoteFlaw::TooManyCells)?,
    };
    for index in 0..cells {
        let cell = given.cells.get(index).copied().unwrap_or_default();
        let row = coder.below(size.height, cell.row as usize);
        note.cells.push(Pos::new(row as i16, coder.below(size.width, cell.col as usize) as i16));
    }
    note.text = text(coder, &given.text)?;
    if coder.ask(has_unknown, !given.unknown.is_empty()) {
        for field in text(coder, &given.unknown)?.split_ascii_whitespace() {
            read_field(&mut note, field)?;
        }
    }
    note.check(size).map(|()| note)
}

fn text(coder: &mut dyn Coder, given: &str) -> Result<String, NoteFlaw> {
    let length = count(coder, given.chars().count(), limits::NOTE_TEXT, NoteFlaw::TooLong)?;
    Ok(characters(coder, length, given))
}

/// How many of something follow. It is checked before any of them is read.
fn count(
    coder: &mut dyn Coder,
    given: usize,
    most: usize,
    excess: NoteFlaw,
) -> Result<usize, NoteFlaw> {
    Some(coder.number(given as u32) as usize).filter(|&count| count <= most).ok_or(excess)
}
