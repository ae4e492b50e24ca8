//! The frontier as a row of cells, step by step.

use super::container::Traffic;
use super::frontier::{Entries, Keeping};
use super::{Frontier, Place, Stand};
use crate::replay::{Past, Value};
use gridlatch_core::Size;
use gridlatch_core::tape::End;
use std::collections::VecDeque;

/// How far from the front of a queue with a cursor the entry at that cursor is looked for.
const NEAR_FRONT: usize = 200;

/// One change to the frontier.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub step: u32,
    pub place: Place,
    pub kind: ShiftKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShiftKind {
    Push(End),
    /// From this far behind the front.
    Take(u32),
}

impl Frontier {
    /// Entries that are off the map and its ring are left out.
    pub fn shifts(
        &self,
        past: &Past,
        size: Size,
        traffic: &[Traffic],
        stands: &[Stand],
    ) -> Vec<Shift> {
        let mut row = Row::default();
        match &self.keeping {
            Keeping::Shrinking(entries) => {
                traffic.iter().for_each(|it| row.pass(it, entries, size))
            }
            Keeping::Growing(entries, _) => {
                let mut stands = stands.iter().peekable();
                for traffic in traffic {
                    while let Some(stand) = stands.next_if(|it| it.step < traffic.step) {
                        row.reach(stand);
                    }
                    row.pass(traffic, entries, size);
                }
                stands.for_each(|it| row.reach(it));
            }
            Keeping::Recursion(focus) => {
                let scope = past.recording.glossary.variables[focus.variable].scope;
                // Whether each call under way is in the row.
                let mut calls = Vec::new();
                for call in past.calls.iter().filter(|it| it.scope == scope) {
                    if call.is_entry {
                        let stand =
                            stands[..stands.partition_point(|it| it.step <= call.step)].last();
                        let place = stand.and_then(|it| it.at).map(|at| Place { at, slice: None });
                        calls.push(
                            place
                                .inspect(|&it| row.push(call.step, Value::OPAQUE, it, End::Back))
                                .is_some(),
                        );
                    } else if calls.pop() == Some(true) {
                        row.remove(call.step, row.entries.len() - 1);
                    }
                }
            }
        }
        row.shifts
    }
}

#[derive(Default)]
struct Row {
    entries: VecDeque<(Value, Place)>,
    shifts: Vec<Shift>,
}

impl Row {
    fn pass(
        &mut self,
        &Traffic { step, entry, indices, end, .. }: &Traffic,
        entries: &Entries,
        size: Size,
    ) {
        let Some(place) =
            entries.alignment.place(&indices, size).filter(|it| size.contains_with_ring(it.at))
        else {
            return;
        };
        let packed = place.slice.filter(|_| indices.len() == 1);
        let slice = entries.slice.and_then(|it| indices.get(it).copied()).or(packed);
        match end {
            Some(end) => self.push(step, entry, Place { slice, ..place }, end),
            None => self.take(step, usize::MAX, |it| it.0 == entry),
        }
    }

    fn reach(&mut self, stand: &Stand) {
        self.take(stand.step, NEAR_FRONT, |it| Some(it.1.at) == stand.at);
    }

    fn push(&mut self, step: u32, entry: Value, place: Place, end: End) {
        match end {
            End::Front => self.entries.push_front((entry, place)),
            End::Back => self.entries.push_back((entry, place)),
        }
        self.shifts.push(Shift { step, place, kind: ShiftKind::Push(end) });
    }

    /// Entries mostly leave at an end, so those are tried first.
    fn take(&mut self, step: u32, depth: usize, is_it: impl Fn(&(Value, Place)) -> bool) {
        let length = self.entries.len();
        let mut order = [0, length.wrapping_sub(1)].into_iter().chain(1..length.min(depth));
        if let Some(index) = order.find(|&it| self.entries.get(it).is_some_and(&is_it)) {
            self.remove(step, index);
        }
    }

    fn remove(&mut self, step: u32, index: usize) {
        if let Some((_, place)) = self.entries.remove(index) {
            self.shifts.push(Shift { step, place, kind: ShiftKind::Take(index as u32) });
        }
    }
}
