//! Finding the tables: of all that a program wrote to, what looks most like the reachable cells?
//!
//! Each route from each variable is tried under each reading and alignment. Its fit is the share of
//! the due cells that it marks, less a price for marks where none can be. So a wrong program, which
//! marks only a part of the probe, still fits, and a table that is laid on askew does not.
//!
//! Some mistakes spoil the fit: the search dies at once, or runs through walls. Such a table is known
//! by how it begins, or by covering the whole map.

use super::follower::{Entry, EntrySink, Follower, Hop, Route};
use super::reading::{Mark, Marker, Reading};
use super::{Alignment, Indices, Numbers, Table, Write, greatest, lay};
use crate::reference::{Claim, Meaning, Reference};
use crate::replay::{Now, Observer, Past, replay};
use gridlatch_core::Pos;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// What a mark costs, where one on a due cell earns 1.
const FRINGE_PRICE: f32 = 0.3;
const IMPOSSIBLE_PRICE: f32 = 2.0;
/// What it adds to an alignment's fit that the first mark is where a search starts.
const ANCHOR: f32 = 0.25;
/// The least fit that is proof enough by itself.
const LEAST_FIT: f32 = 0.3;
/// Likewise for an odd kind of table, which the switches or the moves may be too.
const LEAST_ODD_FIT: f32 = 0.6;
/// The rank of a table that is known in one of the other two ways.
const WEAK_RANK: f32 = 0.1;
/// Fewer may be in order by chance, or fit one of the many flat alignments.
const FEWEST_TELLING_MARKS: usize = 8;
/// A table with more marks than this for each cell of the map is something else.
const MOST_MARKS_A_CELL: usize = 80;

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
                    let candidate = Candidate::new(past, reference, &entries, reading);
                    ranked.extend(candidate.and_then(|it| it.table(variable, route)));
                }
            }
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|(table, _)| table).collect()
    }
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

/// One route under one reading.
struct Candidate<'a> {
    past: &'a Past,
    reference: &'a Reference,
    reading: Reading,
    marks: Vec<Mark>,
    /// Each entry that was ever marked, in the order in which they first were.
    marked: Vec<Indices>,
    has_shared_rows: bool,
}

impl<'a> Candidate<'a> {
    fn new(
        past: &'a Past,
        reference: &'a Reference,
        entries: &[Entry],
        reading: Reading,
    ) -> Option<Self> {
        let mut marker = Marker::new(reading);
        entries.iter().for_each(|entry| marker.add(entry, &past.recording));
        let mut seen = HashSet::new();
        let marked = marker.marks.iter().filter(|it| it.value.is_some()).map(|it| it.indices);
        let marked = Vec::from_iter(marked.filter(|&it| seen.insert(it)));
        let has_shared_rows = entries.iter().any(|it| it.is_write && it.is_shared);
        (1..=MOST_MARKS_A_CELL * reference.puzzle.size().cells()).contains(&marked.len()).then_some(
            Self { past, reference, reading, marks: marker.marks, marked, has_shared_rows },
        )
    }

    /// At its best, with its rank.
    fn table(&self, variable: usize, route: Route) -> Option<(Table, f32)> {
        let Self { past, reference, reading, has_shared_rows, .. } = *self;
        let fitted = reference.meanings().iter().filter_map(|&meaning| self.align(meaning));
        let ((mut meaning, mut alignment), _) = greatest(fitted)?;
        let fit = self.fit(alignment, meaning);
        let (is_odd, is_scan) = (self.is_odd(route), self.is_scan());
        let fits = fit >= if is_odd { LEAST_ODD_FIT } else { LEAST_FIT };
        let is_search = (meaning == Meaning::Lit || !is_scan)
            && (fits || !is_odd && self.begins_well(alignment, meaning));
        let mut is_credible = is_search || has_shared_rows && !is_odd;
        if let Some(covering) = (!fits && !is_odd && !is_scan).then(|| self.covering()).flatten() {
            (meaning, alignment, is_credible) = (Meaning::Reached, covering, true);
        }

        let writes = lay(&self.marks, alignment, reference.puzzle.size());
        let fields =
            route.iter().filter_map(|hop| if let Hop::Field(it) = *hop { Some(it) } else { None });
        let table = Table {
            name: past.path_name(variable, fields),
            numbers: Numbers::of(&writes, &past.recording, reference),
            variable,
            route,
            reading,
            alignment,
            meaning,
            fit,
            is_credible,
            has_shared_rows,
        };
        let base = if is_credible && !fits { WEAK_RANK + fit.max(0.0) / 2.0 } else { fit };
        let rank = base * (1.0 + self.preference(&table, &writes));
        Some((table, rank))
    }

    fn align(&self, meaning: Meaning) -> Option<((Meaning, Alignment), f32)> {
        let (reference, size) = (self.reference, self.reference.puzzle.size());
        let is_likely = |at| matches!(reference.claim(meaning, at), Claim::Due | Claim::Free);
        let is_anchored = |it: Alignment| {
            it.cell(&self.marked[0], size).is_some_and(|at| reference.may_begin(meaning, at))
        };
        let score = |it| self.fit(it, meaning) + if is_anchored(it) { ANCHOR } else { 0.0 };
        let (alignment, score) = Alignment::best(&self.marked, size, is_likely, score)?;
        // Few lights may all be in rooms that can be reached, but a walker does not leap.
        let leaps = meaning == Meaning::Reached
            && reference.meanings().len() > 1
            && !self.is_connected(alignment);
        Some(((meaning, alignment), if leaps { score / 2.0 } else { score }))
    }

    fn cells(&self, alignment: Alignment) -> impl Iterator<Item = Pos> {
        let size = self.reference.puzzle.size();
        self.marked.iter().filter_map(move |it| Some(alignment.place(it, size)?.at))
    }

    fn fit(&self, alignment: Alignment, meaning: Meaning) -> f32 {
        let worth = |at| match self.reference.claim(meaning, at) {
            Claim::Due => 1.0,
            Claim::Free => 0.0,
            Claim::Fringe => -FRINGE_PRICE,
            Claim::Impossible => -IMPOSSIBLE_PRICE,
        };
        let worth: f32 = BTreeSet::from_iter(self.cells(alignment)).into_iter().map(worth).sum();
        worth / self.reference.due(meaning).max(1) as f32
    }

    /// A list of places, a table of objects, or lists that hang on the objects of another list.
    fn is_odd(&self, route: Route) -> bool {
        let inner = route.iter().skip_while(|&&it| it != Hop::Index);
        route.contains(&Hop::Listed)
            || self.marks[0].value.is_some_and(|it| it.object().is_some())
            || inner.skip_while(|&&it| it == Hop::Index).any(|&it| it == Hop::Index)
    }

    /// Whether it was written index after index, as a copy of the map or a queue is, and no search.
    fn is_scan(&self) -> bool {
        let numbers = |indices: &Indices| Vec::from_iter(indices.iter().map(|it| it.number()));
        let turned = |indices| Vec::from_iter(numbers(indices).into_iter().rev());
        self.marked.len() >= FEWEST_TELLING_MARKS
            && (self.marked.is_sorted_by_key(numbers) || self.marked.is_sorted_by_key(turned))
    }

    /// Whether nearly every cell is marked beside one that already is.
    fn is_connected(&self, alignment: Alignment) -> bool {
        let mut known = BTreeSet::from_iter(self.reference.puzzle.start());
        let is_apart =
            |&at: &Pos| known.insert(at) && !at.neighbours().iter().any(|it| known.contains(it));
        10 * self.cells(alignment).filter(is_apart).count() < self.marked.len()
    }

    /// Whether the marks start where a search does, however soon they end.
    fn begins_well(&self, alignment: Alignment, meaning: Meaning) -> bool {
        let (reference, size) = (self.reference, self.reference.puzzle.size());
        let is_entrance = |at: Pos| {
            reference.can_stand(at)
                && at
                    .neighbours()
                    .into_iter()
                    .any(|it| reference.can_stand(it) && !size.contains(it))
        };
        let is_sound =
            |at| meaning == Meaning::Lit || reference.claim(meaning, at) != Claim::Impossible;
        self.cells(alignment)
            .next()
            .is_some_and(|at| reference.may_begin(meaning, at) || is_entrance(at))
            && self.cells(alignment).all(is_sound)
            && (!alignment.is_flat() || self.marked.len() >= FEWEST_TELLING_MARKS)
    }

    /// The alignment under which a search has marked nearly all of the map, from corner to corner.
    fn covering(&self) -> Option<Alignment> {
        let size = self.reference.puzzle.size();
        let corners = |ring: i16| {
            let (row, col) = (size.height as i16 - 1 + ring, size.width as i16 - 1 + ring);
            (Pos::new(-ring, -ring), Pos::new(row, col))
        };
        let covers = |&alignment: &Alignment| {
            let cells = BTreeSet::from_iter(self.cells(alignment));
            let ends = cells.first().copied().zip(cells.last().copied());
            10 * cells.len() >= 9 * size.cells() && [0, 1].map(corners).map(Some).contains(&ends)
        };
        Alignment::all(self.marked[0].len()).filter(|it| !it.is_flat()).find(covers)
    }

    /// A share of its rank, for whatever tells more or is plainer.
    fn preference(&self, table: &Table, writes: &[Write]) -> f32 {
        let Some((first, last)) = writes.first().zip(writes.last()) else { return 0.0 };
        let is_global = self.past.recording.glossary.variables[table.variable].scope == 0;
        let is_wiped_often = last.round as usize > self.reference.puzzle.size().height;
        let preferences = [
            (0.1 + 0.2 * table.numbers.agreement, table.numbers.distances.is_some()),
            (0.1, table.numbers.key_code.is_some()),
            // A queue has the same cells as the table, and so has the set of one level of a search.
            (-0.25, table.route.contains(&Hop::Listed)),
            (-0.02, is_wiped_often),
            (-0.05, first.slice.is_some() && table.numbers.key_code.is_none()),
            // Of a parameter and the three tables that it stands for in turn.
            (0.004, last.round > 0 && last.value.is_some()),
            (0.002, is_global),
        ];
        let lateness = 0.001 * first.step as f32 / self.past.sites.len() as f32;
        preferences.iter().filter(|it| it.1).map(|it| it.0).sum::<f32>() - lateness
    }
}
