//! What an author draws on a map to point at things. A note never changes the puzzle.

use crate::{Pos, Size, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub shape: NoteShape,
    /// An arrow's cells in order, a label's one cell, or two opposite corners of a box.
    pub cells: Vec<Pos>,
    /// It may be empty.
    pub text: String,
    pub hue: Hue,
    /// The arrows that have this are numbered in their order.
    pub is_numbered: bool,
    /// The fields of its line in a draft that only a later release understands.
    pub unknown: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NoteShape {
    #[default]
    Arrow,
    Label,
    Box,
}

/// The colour of a note. Each has a pattern of line too, so they differ without colour vision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Hue {
    #[default]
    Red,
    Blue,
    Green,
    Purple,
}

/// Why a note cannot be on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteFlaw {
    /// It has too few or too many cells for its shape, or its line is otherwise no note.
    Malformed,
    /// Its text has a backslash that opens no escape.
    Backslash,
    /// Its line is in a draft of version 1.
    InFirstVersion,
    /// Its line names a case that the draft does not have.
    NoSuchCase,
    OffTheMap(Size),
    /// It is an arrow whose cells are all the same.
    Pointless,
    TooManyCells,
    TooLong,
    /// Its case has as many as it may.
    TooMany,
    /// With it, the notes of all the cases take too much.
    TooBulky,
}

impl NoteShape {
    /// In the order in which links number them.
    pub const ALL: [Self; 3] = [Self::Arrow, Self::Label, Self::Box];

    /// As drafts have it.
    pub fn name(self) -> &'static str {
        ["arrow", "label", "box"][self as usize]
    }

    /// How many cells it has, if that is fixed.
    pub(crate) fn cells(self) -> Option<usize> {
        [None, Some(1), Some(2)][self as usize]
    }
}

impl Hue {
    /// In the order in which links number them.
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Green, Self::Purple];

    /// As drafts have it.
    pub fn name(self) -> &'static str {
        ["red", "blue", "green", "purple"][self as usize]
    }
}

impl Note {
    /// The top left and the bottom right of the least rectangle around its cells.
    pub fn bounds(&self) -> (Pos, Pos) {
        let first = self.cells.first().copied().unwrap_or_default();
        self.cells.iter().fold((first, first), |(least, most), cell| {
            (
                Pos::new(least.row.min(cell.row), least.col.min(cell.col)),
                Pos::new(most.row.max(cell.row), most.col.max(cell.col)),
            )
        })
    }

    /// What it counts towards [`limits::NOTE_BULK`].
    pub(crate) fn bulk(&self) -> usize {
        let characters = self.text.chars().count() + self.unknown.chars().count();
        limits::BULK_OF_A_NOTE + self.cells.len() + characters
    }

    /// Whether it can be on a map of `size`.
    pub(crate) fn check(&self, size: Size) -> Result<(), NoteFlaw> {
        let count = self.cells.len();
        let is_too_long = |text: &str| text.chars().count() > limits::NOTE_TEXT;
        if self.shape.cells().map_or(count < 2, |needed| count != needed) {
            Err(NoteFlaw::Malformed)
        } else if count > limits::ARROW_CELLS {
            Err(NoteFlaw::TooManyCells)
        } else if is_too_long(&self.text) || is_too_long(&self.unknown) {
            Err(NoteFlaw::TooLong)
        } else if !self.cells.iter().all(|&cell| size.contains(cell)) {
            Err(NoteFlaw::OffTheMap(size))
        } else if self.shape == NoteShape::Arrow && self.bounds().0 == self.bounds().1 {
            Err(NoteFlaw::Pointless)
        } else {
            Ok(())
        }
    }

    /// The note on a map of `size`, with each cell where `send` takes it. What then reaches past
    /// the edge is drawn in to it, and a note of which nothing is left goes.
    pub(crate) fn sent(&self, size: Size, send: &dyn Fn(Pos) -> Pos) -> Option<Self> {
        let mut note = self.clone();
        note.cells.iter_mut().for_each(|cell| *cell = send(*cell));
        let (least, most) = note.bounds();
        let last = Pos::new(size.height as i16 - 1, size.width as i16 - 1);
        let overlaps =
            most.row >= 0 && most.col >= 0 && least.row <= last.row && least.col <= last.col;
        for cell in &mut note.cells {
            *cell = Pos::new(cell.row.max(0).min(last.row), cell.col.max(0).min(last.col));
        }
        (overlaps && note.check(size).is_ok()).then_some(note)
    }
}

/// Each note with its number, if it is a numbered arrow.
pub fn numbered(notes: &[Note]) -> impl Iterator<Item = (&Note, Option<usize>)> {
    let mut count = 0;
    notes.iter().map(move |note| {
        let has_number = note.is_numbered && note.shape == NoteShape::Arrow;
        count += usize::from(has_number);
        (note, has_number.then_some(count))
    })
}
