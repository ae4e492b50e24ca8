//! Finding the tables: of all that a program wrote to, what looks most like the reachable cells?
//!
//! Each route from each variable is tried under each reading and alignment. Its fit is the share of
//! the due cells that it marks, less a price for marks where none can be. So a wrong program, which
//! marks only a part of the probe, still fits, and a table that is laid on askew does not.

use super::follower::{Entry, EntrySink, Follower, Hop, Route};
use super::reading::{Mark, Marker, Reading};
use super::{Alignment, Index, Indices, Numbers, greatest};
use crate::reference::{Claim, Meaning, Reference};
use crate::replay::{Now, Observer, Past, Plain, Recording, Value, replay};
use gridlatch_core::tape::Name;
use gridlatch_core::{Pos, Size};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// What a mark costs, where one on a due cell earns 1.
const FRINGE_PRICE: f32 = 0.3;
const IMPOSSIBLE_PRICE: f32 = 2.0;
/// A table with more marks than this for each cell of the map is something else.
const MOST_MARKS_A_CELL: usize = 80;

#[derive(Clone, Debug)]
pub struct Table {
    /// As in the source, without its indices: `visited`, `self.dist` or `cells.seen`.
    pub name: String,
    pub variable: usize,
    pub route: Route,
    pub reading: Reading,
    pub alignment: Alignment,
    pub meaning: Meaning,
    pub numbers: Numbers,
    /// 1 if it marks just the due cells.
    pub fit: f32,
    /// A write went into several rows, because they are one object.
    pub has_shared_rows: bool,
}

/// A mark, laid on the map or its ring.
#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub step: u32,
    pub round: u32,
    pub at: Pos,
    pub slice: Option<Index>,
    /// `None` if the mark is gone.
    pub value: Option<Value>,
}

impl Write {
    pub fn number(&self, recording: &Recording) -> Option<i32> {
        match recording.plain(self.value?) {
            Plain::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }
}

impl Table {
    /// Every table of the run under every reading, the likeliest first.
    pub fn all(past: &Past, reference: &Reference) -> Vec<Self> {
        let has_objects = |&it: &usize| past.values[it].iter().any(|it| it.1.object().is_some());
        let variables = Vec::from_iter((0..past.values.len()).filter(has_objects));
        let mut followers =
            Vec::from_iter(variables.iter().map(|&it| Follower::new(it, None, Routes::default())));
        let mut observers = Vec::from_iter(followers.iter_mut().map(|it| it as &mut dyn Observer));
        replay(&past.recording, &mut observers);

        let mut ranked = Vec::new();
        for (variable, follower) in variables.into_iter().zip(followers) {
            for ((route, _), entries) in follower.sink.0 {
                for reading in Reading::all(&entries, &past.recording) {
                    let candidate =
                        Candidate { past, reference, variable, route, entries: &entries };
                    ranked.extend(candidate.read(reading));
                }
            }
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, table)| table).collect()
    }

    pub fn follower(&self) -> Follower<Marker> {
        Follower::new(self.variable, Some(self.route), Marker::new(self.reading))
    }

    pub fn slice_name(&self, slice: Index) -> Name {
        match (self.numbers.key_code, slice) {
            (Some(code), _) => Name::Keys(code.keys(slice)),
            (None, Index::Letters(keys)) => Name::Keys(keys),
            (None, Index::Number(number)) => Name::Variable(format!("{}[{number}]", self.name)),
        }
    }

    /// A mark's value as the program would print it. A set's members have none.
    pub fn shown_value(&self, past: &Past, value: Value, step: u32) -> String {
        let has_values =
            self.route.last() != Some(&Hop::Member) && self.route.last() != Some(&Hop::Listed);
        past.preview(value, step, 0).filter(|_| has_values).map(|it| it.0).unwrap_or_default()
    }

    pub fn is_same_variable(&self, other: &Self) -> bool {
        (self.variable, self.route) == (other.variable, other.route)
    }
}

/// Those of `marks` that fall on a map of `size` or on its ring.
pub fn lay(marks: &[Mark], alignment: Alignment, size: Size) -> Vec<Write> {
    let write = |&Mark { step, round, indices, value }: &Mark| {
        let place = alignment.place(&indices, size).filter(|it| size.contains_with_ring(it.at))?;
        Some(Write { step, round, at: place.at, slice: place.slice, value })
    };
    marks.iter().filter_map(write).collect()
}

/// The entries of one variable by their route and their number of indices, from the first write on.
#[derive(Default)]
struct Routes(BTreeMap<(Route, usize), Vec<Entry>>);

impl EntrySink for Routes {
    fn take(&mut self, _: &Now, entry: Entry) {
        let key = (entry.route, entry.indices.len());
        if entry.is_write {
            self.0.entry(key).or_default().push(entry);
        } else if let Some(entries) = self.0.get_mut(&key) {
            entries.push(entry);
        }
    }
}

struct Candidate<'a> {
    past: &'a Past,
    reference: &'a Reference,
    variable: usize,
    route: Route,
    entries: &'a [Entry],
}

impl Candidate<'_> {
    /// The table at its best under `reading`, after its rank.
    fn read(&self, reading: Reading) -> Option<(f32, Table)> {
        let Self { past, reference, variable, route, entries } = *self;
        let mut marker = Marker::new(reading);
        entries.iter().for_each(|entry| marker.add(entry, &past.recording));
        let (size, mut seen) = (reference.puzzle.size(), HashSet::new());
        let marked = marker.marks.iter().filter(|it| it.value.is_some()).map(|it| it.indices);
        let marked = Vec::from_iter(marked.filter(|&it| seen.insert(it)));
        if marked.len() > MOST_MARKS_A_CELL * size.cells() {
            return None;
        }
        let fitted = reference.meanings().iter().filter_map(|&meaning| {
            let is_likely = |at| matches!(reference.claim(meaning, at), Claim::Due | Claim::Free);
            let due = reference.due(meaning).max(1) as f32;
            let score = |alignment| self.worth(&marked, alignment, meaning) / due;
            let (alignment, fit) = Alignment::best(&marked, size, is_likely, score)?;
            Some(((meaning, alignment), fit))
        });
        let ((meaning, alignment), fit) = greatest(fitted)?;
        let writes = lay(&marker.marks, alignment, size);
        let numbers = Numbers::of(&writes, &past.recording, reference);
        let has_shared_rows = entries.iter().any(|it| it.is_write && it.is_shared);
        let name = self.name();
        let table = Table {
            name,
            variable,
            route,
            reading,
            alignment,
            meaning,
            numbers,
            fit,
            has_shared_rows,
        };
        Some((self.rank(&table, &writes), table))
    }

    fn worth(&self, marked: &[Indices], alignment: Alignment, meaning: Meaning) -> f32 {
        let size = self.reference.puzzle.size();
        let cells = marked.iter().filter_map(|it| Some(alignment.place(it, size)?.at));
        let worth = |at| match self.reference.claim(meaning, at) {
            Claim::Due => 1.0,
            Claim::Free => 0.0,
            Claim::Fringe => -FRINGE_PRICE,
            Claim::Impossible => -IMPOSSIBLE_PRICE,
        };
        BTreeSet::from_iter(cells).into_iter().map(worth).sum()
    }

    /// The fit, and then whatever tells more or is plainer.
    fn rank(&self, table: &Table, writes: &[Write]) -> f32 {
        let Some((first, last)) = writes.first().zip(writes.last()) else { return table.fit };
        let is_global = self.past.recording.glossary.variables[self.variable].scope == 0;
        let preferences = [
            (0.3 * table.numbers.agreement, table.numbers.distances.is_some()),
            (0.1, table.numbers.key_code.is_some()),
            // A queue that is never emptied has the same cells as the table.
            (-0.25, self.route.contains(&Hop::Listed)),
            (-0.05, first.slice.is_some() && table.numbers.key_code.is_none()),
            // Of a parameter and the three tables that it stands for in turn.
            (0.004, last.round > 0 && last.value.is_some()),
            (0.002, is_global),
        ];
        let bonus: f32 = preferences.iter().filter(|it| it.1).map(|it| it.0).sum();
        let lateness = 0.001 * first.step as f32 / self.past.sites.len() as f32;
        table.fit * (1.0 + bonus - lateness)
    }

    fn name(&self) -> String {
        let fields = self.route.iter().filter_map(|hop| match *hop {
            Hop::Field(field) => Some(field),
            _ => None,
        });
        self.past.path_name(self.variable, fields)
    }
}
