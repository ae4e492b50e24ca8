//! Changes to the notes of a case.

use super::Refusal;
use crate::note::{Note, NoteFlaw};
use crate::{Case, limits};
use serde::Deserialize;

/// Notes go by their places in the list. An edit of one that is not there does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NoteEdit {
    Add(Note),
    Replace(usize, Note),
    Remove(usize),
    /// Changes places with the note before it, and so may get a lower number.
    Advance(usize),
}

impl NoteEdit {
    /// The case after this edit.
    pub(super) fn applied(self, case: &Case) -> Result<Case, Refusal> {
        if let Self::Add(note) | Self::Replace(_, note) = &self {
            note.check(case.puzzle.size).map_err(Refusal::Note)?;
        }
        let mut notes = case.notes.to_vec();
        match self {
            Self::Add(_) if notes.len() == limits::NOTES => {
                return Err(Refusal::Note(NoteFlaw::TooMany));
            }
            Self::Add(note) => notes.push(note),
            Self::Replace(index, note) if index < notes.len() => notes[index] = note,
            Self::Remove(index) if index < notes.len() => _ = notes.remove(index),
            Self::Advance(index) if (1..notes.len()).contains(&index) => {
                notes.swap(index - 1, index)
            }
            _ => {}
        }
        Ok(Case { notes: notes.into(), ..case.clone() })
    }
}
