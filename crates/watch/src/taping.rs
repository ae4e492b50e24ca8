//! A run as a tape, which the ordinary player and exporter take from there.

use crate::course::Trail;
use crate::evidence::Evidence;
use crate::judge::Difference;
use crate::reference::{Meaning, Reference};
use crate::sight::{Index, Shift, ShiftKind, Write};
use gridlatch_core::overlay::{Marks, Pin};
use gridlatch_core::problem::Goal;
use gridlatch_core::tape::{
    Author, Cast, Change, Effect, Emphasis, End, Limit, Name, Outcome, Recorder, SLICE_LIMIT,
    Sentence, Spot, Step, Tape,
};
use gridlatch_core::{Pos, Tile};
use std::rc::Rc;

const TABLE: u16 = 0;
const FRONTIER: u8 = 0;
/// More searches than this are no set of maps to lay side by side.
const MOST_CHAPTERS: u32 = 6;

/// What goes on one tape.
pub struct Footage<'a> {
    pub evidence: &'a Evidence,
    /// The one to draw.
    pub table: Option<&'a Trail>,
    pub difference: Option<&'a Difference>,
}

impl Footage<'_> {
    pub fn tape(&self, author: Author) -> Tape {
        let Evidence { take, reference, course, .. } = self.evidence;
        let (mut taping, first) = (Taping::new(self, author), self.evidence.first());
        let mut writes = self.table.map_or(&[][..], |it| &it.writes);
        // Rooms that are entered and not lit would make no sense to look at.
        let lights = course.trail(Meaning::Lit).filter(|_| self.is_of_visits());
        let mut lights = lights.map_or(&[][..], |it| &it.writes);
        let (mut shifts, mut stands) = (&course.shifts[..], &course.stands[..]);
        for step in first..=take.past.last() {
            taping.begin_step();
            up_to(&mut stands, |it| it.step <= step).iter().for_each(|it| taping.stand(it.at));
            up_to(&mut shifts, |it| it.step <= step).iter().for_each(|it| taping.shift(it));
            for light in up_to(&mut lights, |it| it.step <= step) {
                taping.set(light.at, Marks::LIT, light.value.is_some());
            }
            taping.write_all(up_to(&mut writes, |it| it.step <= step));
            if let Some(difference) = self.difference.filter(|it| it.step.max(first) == step) {
                taping.set(difference.at, Marks::DIFFERS, true);
            }
            taping.end_step(take.past.line(step));
        }
        let outcome = Outcome {
            answer: take.answer().and_then(|it| it.parse().ok()),
            visited: self.table.map_or(0, |it| it.marks().count() as u32),
            cut: take.cut().is_some(),
        };
        let mut tape = taping.recorder.finish(Rc::clone(&reference.puzzle), outcome);
        if outcome.cut {
            tape.limit = Limit::Program;
        }
        tape
    }

    fn is_of_visits(&self) -> bool {
        self.table.is_some_and(|it| it.table.meaning == Meaning::Reached)
    }
}

/// Takes the items that are due off the front of `rest`.
fn up_to<'a, T>(rest: &mut &'a [T], is_due: impl Fn(&T) -> bool) -> &'a [T] {
    let (due, later) = rest.split_at(rest.iter().take_while(|it| is_due(it)).count());
    *rest = later;
    due
}

struct Taping<'a> {
    evidence: &'a Evidence,
    trail: Option<&'a Trail>,
    recorder: Recorder,
    shows_numbers: bool,
    has_chapters: bool,
    /// The round of the latest chapter.
    round: Option<u32>,
    slices: Vec<(Name, u16)>,
    /// The slice of the entry that was last taken from the frontier.
    home: Option<u16>,
    effect: Effect,
    is_event: bool,
}

impl<'a> Taping<'a> {
    fn new(footage: &'a Footage<'a>, author: Author) -> Self {
        let evidence @ Evidence { take, reference, sight, .. } = footage.evidence;
        let (size, trail) = (reference.puzzle.size(), footage.table);
        let variable = |name: &str| Name::Variable(name.into());
        let marks = || trail.into_iter().flat_map(Trail::marks);
        let shows_numbers = trail.is_some_and(|it| it.table.numbers.are_shown);
        let cast = Cast {
            layers: Vec::from_iter(trail.map(|it| variable(&it.table.name))),
            containers: Vec::from_iter(sight.frontier.as_ref().map(|it| variable(&it.name))),
            walks_outside: reference.has_outside && marks().any(|it| !size.contains(it.at)),
            hides_numbers: !shows_numbers,
            is_conclusive: take.is_whole() && footage.is_of_visits(),
            ..Cast::new(author)
        };
        let mut recorder = Recorder::new(size, cast);
        if shows_numbers && marks().all(|it| it.slice.is_none()) {
            recorder.change(Change::Show { layer: TABLE });
        }
        let rounds = marks()
            .next()
            .zip(marks().next_back())
            .map_or(0, |(first, last)| last.round - first.round + 1);
        let adds_up = reference.goal() == Goal::FewestDoors && shows_numbers;
        let has_chapters = adds_up && (2..=MOST_CHAPTERS).contains(&rounds);
        let (slices, effect) = (Vec::new(), Effect::Nothing);
        Self {
            evidence,
            trail,
            recorder,
            shows_numbers,
            has_chapters,
            round: None,
            slices,
            home: None,
            effect,
            is_event: false,
        }
    }

    fn begin_step(&mut self) {
        (self.effect, self.is_event) = (Effect::Nothing, false);
        // A write to another slice shows that for its own step alone.
        self.show(self.home);
    }

    fn end_step(&mut self, line: u16) {
        let emphasis = if self.is_event { Emphasis::Event } else { Emphasis::Ordinary };
        self.recorder.end_step(Step { line, sentence: Sentence::Effect(self.effect), emphasis });
        if self.has_chapters && matches!(self.effect, Effect::Marks(..) | Effect::MarksMany(_)) {
            self.recorder.complete_chapter();
        }
    }

    fn stand(&mut self, at: Option<Pos>) {
        if at != self.recorder.now().focus {
            self.recorder.change(Change::Focus(at));
            self.effect = at.map_or(self.effect, Effect::Stands);
        }
        if let Some(at) = at.filter(|_| self.evidence.course.stands_are_exact) {
            self.use_item(at);
        }
    }

    fn shift(&mut self, &Shift { place, kind, .. }: &Shift) {
        let is_sliced = !self.slices.is_empty()
            || self.trail.is_some_and(|it| it.table.numbers.key_code.is_some());
        let layer = place.slice.filter(|_| is_sliced).and_then(|it| self.layer_of(it));
        let change = match kind {
            ShiftKind::Push(end) => {
                self.effect = Effect::Pushes(place.at);
                Change::Push { container: FRONTIER, spot: Spot { at: place.at, layer }, end }
            }
            ShiftKind::Take(index) => {
                (self.effect, self.home) = (Effect::Takes(place.at), layer);
                self.show(layer);
                match index {
                    0 => Change::Pop { container: FRONTIER, end: End::Front },
                    _ => Change::Remove { container: FRONTIER, index },
                }
            }
        };
        self.recorder.change(change);
    }

    fn write_all(&mut self, writes: &[Write]) {
        writes.iter().for_each(|it| self.write(it));
        let marks = Vec::from_iter(writes.iter().filter(|it| it.value.is_some()));
        self.is_event = !writes.is_empty();
        self.effect = match (writes, &marks[..]) {
            ([], _) => return,
            ([wiped], []) => Effect::Unmarks(wiped.at),
            _ if marks.len() < writes.len() => Effect::Renews,
            (_, [mark]) => Effect::Marks(mark.at, self.number(mark).filter(|_| self.shows_numbers)),
            _ => Effect::MarksMany(marks.len() as u32),
        };
        for mark in marks {
            self.recorder.change(Change::Pin(mark.at, Pin::Asked));
        }
    }

    fn write(&mut self, write: &Write) {
        let Some(trail) = self.trail else { return };
        let (at, is_mark) = (write.at, write.value.is_some());
        if self.has_chapters
            && is_mark
            && write.step >= trail.since
            && self.round != Some(write.round)
        {
            let first = trail.marks().next().map_or(0, |it| it.round);
            self.round = Some(write.round);
            self.recorder.begin_chapter(Name::Variable(format!(
                "{} #{}",
                trail.table.name,
                write.round - first + 1
            )));
        }
        let layer = match write.slice {
            Some(slice) => self.layer_of(slice),
            None => self.shows_numbers.then_some(TABLE),
        };
        if let Some(layer) = layer {
            self.recorder.change(match self.number(write) {
                _ if !is_mark => Change::Erase { layer, at },
                number => Change::Write { layer, at, number: number.unwrap_or(0) },
            });
        }
        if write.slice.is_some() {
            return self.show(layer);
        }
        let is_light = trail.table.meaning == Meaning::Lit;
        self.set(at, if is_light { Marks::LIT } else { Marks::REACHED }, is_mark);
        if is_mark
            && !is_light
            && !self.evidence.course.stands_are_exact
            && write.step >= trail.since
        {
            self.use_item(at);
        }
    }

    fn number(&self, write: &Write) -> Option<i32> {
        write.number(&self.evidence.take.past.recording)
    }

    /// The layer of a slice, which is added when it is first met. Those past the limit are left out.
    fn layer_of(&mut self, slice: Index) -> Option<u16> {
        let name = self.trail?.table.slice_name(slice);
        if let Some(known) = self.slices.iter().find(|it| it.0 == name) {
            return Some(known.1);
        }
        let layer =
            (self.slices.len() < SLICE_LIMIT).then(|| self.recorder.add_slice(name.clone()))??;
        self.slices.push((name, layer));
        Some(layer)
    }

    fn show(&mut self, layer: Option<u16>) {
        if let Some(layer) = layer.filter(|&it| Some(it) != self.recorder.now().shown_layer) {
            self.recorder.change(Change::Show { layer });
        }
    }

    /// A door of Jailbreak is passed by every search, and is not thereby opened.
    fn use_item(&mut self, at: Pos) {
        let Reference { flood, puzzle, .. } = &self.evidence.reference;
        if flood.is_reached(at) && puzzle.tile(at) != Some(Tile::JAIL_DOOR) {
            self.set(at, Marks::USED | Marks::PRESSED, true);
        }
    }

    fn set(&mut self, at: Pos, flags: Marks, is_on: bool) {
        let mut marks = self.recorder.now().marks[at];
        marks.set(flags, is_on);
        if marks != self.recorder.now().marks[at] {
            self.recorder.change(Change::Mark { at, marks });
        }
    }
}
