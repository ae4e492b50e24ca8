//! Which writes to a table are marks. "Not seen" may be 0, -1, 1e9 or the map's own character.

use super::Indices;
use super::follower::{Entry, EntrySink};
use crate::replay::{Now, Plain, Recording, Value};
use std::collections::{BTreeMap, HashSet};

/// A smaller number above 0 is a distance or a flag, and never stands for "not seen".
const SMALLEST_INFINITY: i64 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Every write.
    Any,
    /// A write of anything but this, which wipes a mark.
    Except(Plain),
    /// A write of just this, as in a table with 1 for lit and 2 for visited. With `None` it is taking
    /// a cell out, as from a set of those not yet seen.
    Only(Option<Plain>),
}

impl Reading {
    /// Those worth trying on a table with these entries. Where two fit alike, the earlier is safer.
    pub fn all(entries: &[Entry], recording: &Recording) -> Vec<Self> {
        const COMMONEST: usize = 3;
        let mut counts = BTreeMap::new();
        for entry in entries.iter().filter(|it| it.is_write) {
            *counts.entry(entry.value.map(|it| recording.plain(it))).or_insert(0) += 1;
        }
        let mut values = Vec::from_iter(counts.keys().copied());
        values.sort_by_key(|value| -counts[value]);
        values.truncate(COMMONEST);
        // A number may be another on the next map, such as that of the case or an "infinity" of h * w.
        let (numbers, others): (Vec<_>, Vec<_>) =
            values.iter().partition(|it| matches!(it, Some(Plain::Number(_))));
        let may_be_blank = |it: &&Plain| !matches!(it, Plain::Number(1..SMALLEST_INFINITY));
        let wiping = values.iter().flatten().filter(may_be_blank).map(|&it| Self::Except(it));
        let mut all = Vec::from_iter(others.into_iter().map(Self::Only));
        all.push(Self::Any);
        all.extend(wiping.chain(numbers.into_iter().map(Self::Only)));
        all
    }

    fn is_mark(self, entry: &Entry, recording: &Recording) -> bool {
        let value = entry.value.map(|it| recording.plain(it));
        entry.is_write
            && match self {
                Self::Any => value.is_some(),
                Self::Except(blank) => value.is_some_and(|it| it != blank),
                Self::Only(mark) => value == mark,
            }
    }
}

/// An entry gains a mark, is marked again, or loses its mark.
#[derive(Clone, Copy)]
pub struct Mark {
    pub step: u32,
    /// How often the table has lost all its marks before.
    pub round: u32,
    pub indices: Indices,
    /// What was written. `None` if the mark is gone.
    pub value: Option<Value>,
}

/// Turns a table's entries into its marks.
pub struct Marker {
    reading: Reading,
    marked: HashSet<Indices>,
    round: u32,
    pub marks: Vec<Mark>,
}

impl Marker {
    pub fn new(reading: Reading) -> Self {
        Self { reading, marked: HashSet::new(), round: 0, marks: Vec::new() }
    }

    pub fn add(&mut self, entry: &Entry, recording: &Recording) {
        let mark =
            Mark { step: entry.step, round: self.round, indices: entry.indices, value: None };
        if self.reading.is_mark(entry, recording) {
            self.marked.insert(entry.indices);
            self.marks.push(Mark { value: entry.value.or(Some(Value::OPAQUE)), ..mark });
        } else if !self.marked.is_empty() && self.marked.remove(&entry.indices) {
            self.marks.push(mark);
            self.round += u32::from(self.marked.is_empty());
        }
    }
}

impl EntrySink for Marker {
    fn take(&mut self, now: &Now, entry: Entry) {
        self.add(&entry, now.recording);
    }
}
