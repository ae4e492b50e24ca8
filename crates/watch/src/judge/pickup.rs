//! The line at which a program picked up a key.

use super::{Hearing, Pickup};
use crate::replay::{Change, Event, Form, Value};
use crate::sight::Write;
use gridlatch_core::field::Field;
use gridlatch_core::{Letter, Tile};

/// A program stores a key within so many steps of marking its cell, or of standing on it.
const NEARBY_STEPS: u32 = 12;

impl Hearing<'_> {
    /// `met` is the step at which its door was marked, if it was.
    pub(super) fn pickup(
        &self,
        letter: Letter,
        marks: &Field<Option<Write>>,
        met: Option<u32>,
    ) -> Pickup {
        let puzzle = &self.reference.puzzle;
        let found =
            puzzle.find(Tile::key(letter)).filter_map(|at| marks[at]).min_by_key(|it| it.step);
        let Some(mark) = found.filter(|_| !puzzle.held().contains(letter)) else {
            let stand = self
                .course
                .stands
                .iter()
                .find(|it| it.at.and_then(|at| puzzle.tile(at)) == Some(Tile::key(letter)));
            return match stand {
                Some(stand) if !puzzle.held().contains(letter) => {
                    Pickup::Reached(self.past.line(stand.step))
                }
                _ => Pickup::Held,
            };
        };
        let around = |step: u32| {
            step.saturating_sub(NEARBY_STEPS)..=(step + NEARBY_STEPS).min(self.past.last())
        };
        let mut steps = around(mark.step).chain(around(self.arrival(&mark)));
        match steps
            .find(|&step| self.past.events(step).any(|event| self.stores(letter, event, step)))
        {
            Some(step) if met.is_some_and(|it| it < step) => {
                Pickup::StoredLate(self.past.line(step))
            }
            Some(step) => Pickup::Stored(self.past.line(step)),
            None => Pickup::Reached(self.past.line(mark.step)),
        }
    }

    /// Whether an event adds the key to a set, a list, a table of flags or a number's bits.
    fn stores(&self, letter: Letter, event: Event, step: u32) -> bool {
        let form = |value| self.past.recording.form(value);
        let is_letter = |value| matches!(form(value), Form::String(text) if text.eq_ignore_ascii_case(&letter.key_symbol().to_string()));
        let is_on = |value| matches!(form(value), Form::Integer(1) | Form::Atom("True" | "true"));
        match event {
            Event::Change { change: Change::Splice { values: &[value], .. }, .. } => {
                is_letter(value)
            }
            Event::Change { object, change: Change::Put { key, value } } => {
                let is_alphabet =
                    || self.past.heap.object(object).is_some_and(|it| it.len() == Letter::COUNT);
                is_letter(key) && value.object().is_none()
                    || key == Value::of_index(letter.index()) && is_on(value) && is_alphabet()
            }
            // A counter gains bits too, so here the name has to help.
            Event::Set { variable, value }
                if self.past.name(variable).to_lowercase().contains("key") =>
            {
                let before =
                    self.past.value(variable, step.saturating_sub(1)).and_then(|it| it.1.integer());
                before
                    .zip(value.integer())
                    .is_some_and(|(old, new)| new ^ old == 1 << letter.index() && new > old)
            }
            _ => false,
        }
    }
}
