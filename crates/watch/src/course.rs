//! What one run did on the map: its marks, where it stood, and its frontier.

use crate::reference::{Meaning, Reference};
use crate::replay::{Observer, Past, replay};
use crate::sight::{Shift, Sight, Stand, Table, Write, lay};

pub struct Course {
    /// One for each table of the sight.
    pub trails: Vec<Trail>,
    pub stands: Vec<Stand>,
    /// Wherever it stood, it had got to.
    pub stands_are_exact: bool,
    pub shifts: Vec<Shift>,
}

#[derive(Clone)]
pub struct Trail {
    pub table: Table,
    pub writes: Vec<Write>,
    /// The step at which the case on show begins. What came before was about other maps.
    pub since: u32,
}

impl Trail {
    /// The writes for this case that leave a mark.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &Write> + Clone {
        self.writes[self.writes.partition_point(|it| it.step < self.since)..]
            .iter()
            .filter(|it| it.value.is_some())
    }
}

impl Course {
    pub fn follow(past: &Past, reference: &Reference, sight: &Sight) -> Self {
        let size = reference.puzzle.size();
        let mut tables = Vec::from_iter(sight.tables.iter().map(Table::follower));
        let mut container = sight.frontier.as_ref().and_then(|it| it.follower());
        let mut observers = Vec::from_iter(tables.iter_mut().map(|it| it as &mut dyn Observer));
        observers.extend(container.iter_mut().map(|it| it as &mut dyn Observer));
        replay(&past.recording, &mut observers);

        let trails = sight.tables.iter().zip(tables).map(|(table, follower)| Trail {
            table: table.clone(),
            writes: lay(&follower.sink.marks, table.alignment, size),
            since: 0,
        });
        let traffic = container.map(|it| it.traffic).unwrap_or_default();
        let stands = sight.frontier.as_ref().map(|it| it.stands(past, size, &traffic));
        let stands =
            stands.or(sight.focus.as_ref().map(|it| it.stands(past, size))).unwrap_or_default();
        let shifts = sight.frontier.as_ref().map(|it| it.shifts(past, size, &traffic, &stands));
        Self {
            trails: trails.collect(),
            stands,
            stands_are_exact: sight.stands_are_exact,
            shifts: shifts.unwrap_or_default(),
        }
    }

    /// Leaves out what was done for earlier cases, but for the marks that those may have left behind.
    pub fn starting_at(mut self, step: u32) -> Self {
        self.trails.iter_mut().for_each(|it| it.since = step);
        self.stands.retain(|it| it.step >= step);
        self
    }

    pub fn trail(&self, meaning: Meaning) -> Option<&Trail> {
        self.trails.iter().find(|it| it.table.meaning == meaning)
    }
}
