//! Jailbreak: each search that the program made, against the map of doors from the same source.

use super::{Access, Difference, Hearing, Judgement, Measure, What};
use crate::distances::{DoorMap, searches};
use crate::reference::{Claim, Meaning};
use crate::sight::{Counting, Write};
use gridlatch_core::field::Field;
use gridlatch_core::{Pos, Size};

impl Hearing<'_> {
    pub(super) fn judge_doors(&self) -> Judgement {
        if let Some(difference) = self.trespass(Meaning::Reached) {
            return Judgement::Differs(difference);
        }
        let mut differences = Vec::new();
        // The sources of the maps that some search is equal to.
        let mut searched = Vec::new();
        for (table, trail) in self.course.trails.iter().enumerate() {
            let Some(counting) = trail.table.numbers.distances else { continue };
            for search in searches(&Vec::from_iter(trail.marks().copied())) {
                let against = |map| {
                    (
                        map,
                        Search { hearing: self, table, counting, marks: &search, map }
                            .differences(),
                    )
                };
                let compared: Vec<(&DoorMap, _)> = self.sources_of(&search).map(against).collect();
                searched.extend(compared.iter().filter(|it| it.1.is_empty()).map(|it| it.0.source));
                let likeliest = compared.into_iter().map(|it| it.1).min_by_key(Vec::len);
                let first = likeliest.into_iter().flatten().next();
                differences.extend(first.map(|it| self.false_start(&search, table).unwrap_or(it)));
            }
        }
        let mut sources = self.reference.door_maps().iter().map(|it| it.source);
        match (
            differences.into_iter().min_by_key(|it| it.step),
            sources.find(|it| !searched.contains(it)),
        ) {
            (Some(difference), _) => Judgement::Differs(difference),
            _ if searched.is_empty() => {
                self.missed().map_or_else(|| self.marks_agree(), Judgement::Differs)
            }
            (None, Some(source)) => Judgement::Unsearched(source),
            (None, None) => Judgement::Agrees,
        }
    }

    /// If a search starts on no prisoner and no way in, which explains all that it has wrong.
    fn false_start(&self, search: &[Write], table: usize) -> Option<Difference> {
        let (reference, Write { at, step, .. }) = (self.reference, search[0]);
        let size = reference.puzzle.size();
        // A table that starts as zeros has its first write beside the source.
        let is_unwritten =
            |it: Pos| reference.is_source(it) && search.iter().all(|mark| mark.at != it);
        let may_start = reference.is_source(at)
            || touches_outside(at, size)
            || at.neighbours().into_iter().any(is_unwritten);
        (!may_start).then_some(Difference { at, step, table, what: What::Source })
    }

    /// The maps that a search may have been meant as. Its first mark tells, where it can.
    fn sources_of(&self, search: &[Write]) -> impl Iterator<Item = &DoorMap> {
        let (size, maps, first) =
            (self.reference.puzzle.size(), self.reference.door_maps(), search[0].at);
        let has_ring = search.iter().any(|it| !size.contains(it.at));
        let is_from_prisoner = maps.iter().any(|it| it.source == Some(first))
            && (has_ring || !touches_outside(first, size));
        // A table that starts as zeros needs no write for the source.
        let may_begin = move |at: Pos| at == first || search.iter().all(|it| it.at != at);
        let is_possible = move |map: &&DoorMap| match map.source {
            Some(prisoner) if is_from_prisoner => may_begin(prisoner),
            Some(prisoner) => size.contains(first) || first.neighbours().contains(&prisoner),
            None => !is_from_prisoner,
        };
        maps.iter().filter(move |map| !(map.is_indoors && has_ring)).filter(is_possible)
    }
}

/// Whether a cell is on the border, or in the ring.
fn touches_outside(at: Pos, size: Size) -> bool {
    at.neighbours().into_iter().any(|it| !size.contains(it))
}

struct Search<'a> {
    hearing: &'a Hearing<'a>,
    table: usize,
    counting: Counting,
    marks: &'a [Write],
    map: &'a DoorMap,
}

impl Search<'_> {
    /// The nearest to the source first, and cells of the ring after all those of the map.
    fn differences(&self) -> Vec<Difference> {
        let (reference, size) = (self.hearing.reference, self.hearing.reference.puzzle.size());
        let mut marks = Field::new(size, None);
        self.marks.iter().for_each(|&mark| marks[mark.at] = Some(mark));
        let is_lacking = |&at: &Pos| {
            marks[at].is_none() && self.map.doors(at).is_some() && Some(at) != self.map.source
        };
        let missed = Vec::from_iter(size.positions().filter(is_lacking));

        // A prisoner's search may stop once it is out, and owes nothing from there on.
        let is_out = |it: &&Write| touches_outside(it.at, size);
        let escape = self.marks.iter().filter(is_out).filter_map(|it| self.map.doors(it.at)).min();
        let horizon =
            escape.filter(|_| self.map.source.is_some() && !missed.is_empty()).unwrap_or(i32::MAX);

        let wrong = self.marks.iter().filter(|it| {
            matches!(reference.claim(Meaning::Reached, it.at), Claim::Due | Claim::Free)
        });
        let mut found = Vec::from_iter(wrong.filter_map(|it| self.wrong_distance(it, horizon)));
        found.extend(
            missed
                .into_iter()
                .filter(|&at| self.map.doors(at) < Some(horizon))
                .map(|at| self.miss(at, &marks)),
        );
        found.sort_by_cached_key(|it| {
            (!size.contains(it.at), self.map.doors(it.at), self.map.back_from(it.at).count())
        });
        found
    }

    fn wrong_distance(&self, mark: &Write, horizon: i32) -> Option<Difference> {
        let Hearing { past, reference, .. } = self.hearing;
        let (yours, doors) = (mark.number(&past.recording)?, self.map.doors(mark.at));
        let right =
            doors.map_or(i32::MAX, |it| self.counting.number(it, reference.puzzle.tile(mark.at)));
        let of = Measure::Doors(self.map.source);
        let what = What::Distance { yours, right, of, counting: self.counting };
        let is_wrong = doors.is_some() && (yours < right || yours > right && doors < Some(horizon));
        is_wrong.then_some(Difference { at: mark.at, step: mark.step, table: self.table, what })
    }

    fn miss(&self, at: Pos, marks: &Field<Option<Write>>) -> Difference {
        let before = self.map.back_from(at).nth(1).unwrap_or(at);
        let is_on_map = self.hearing.reference.puzzle.size().contains(before);
        let access = if is_on_map { Access::Beside(before) } else { Access::Entrance };
        let step = marks[before].map_or(self.marks[0].step, |it| self.hearing.arrival(&it));
        Difference { at, step, table: self.table, what: What::MissedFrom(self.map.source, access) }
    }
}
