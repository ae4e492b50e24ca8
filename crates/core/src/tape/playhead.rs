//! Winding a tape to any step, and what there is to show there.
//!
//! A tape has a copy of the moment now and then. Seeking takes the last copy before its goal and
//! applies the changes from there, so going back costs no more than going on.

use super::{Change, Emphasis, End, Fate, Moment, Name, Spot, Step, Tape};
use crate::overlay::{Marks, Overlay, Pin};
use crate::problem::IS_LEAN;
use crate::{Letter, Pos, Tile};
use std::rc::Rc;

/// No row has room for more than this many cells of each end of a container.
const LISTED: usize = 6;

/// A tape, and a position on it.
pub struct Playhead {
    tape: Rc<Tape>,
    position: usize,
    now: Moment,
    /// Where it ends up differing from the tape that it was compared with, and how.
    differing: Vec<(Pos, Fate)>,
    /// This tape or that one walks outside, so their two maps are of one size.
    pub(super) shows_ring: bool,
}

/// A cell in a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queued {
    pub at: Pos,
    /// Its character, unless it is plain floor or in the outside.
    pub symbol: Option<char>,
    /// The layer that it is in, if that is a slice.
    pub layer: Option<u16>,
    /// Its number in that layer, or else in the one on show.
    pub number: Option<i32>,
}

impl Playhead {
    /// Stands at step 0.
    pub fn new(tape: impl Into<Rc<Tape>>) -> Self {
        let tape = tape.into();
        let (now, shows_ring) = (tape.reel.copies[0].clone(), tape.cast.walks_outside);
        Self { tape, position: 0, now, differing: Vec::new(), shows_ring }
    }

    /// The tape that it plays.
    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// The number of the step that was taken last.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The step that was taken last.
    pub fn step(&self) -> Step {
        self.tape.reel.steps[self.position].0
    }

    /// How things stand after that step.
    pub fn now(&self) -> &Moment {
        &self.now
    }

    /// Goes to a step, or to the last if there are fewer.
    pub fn seek(&mut self, goal: usize) {
        let (goal, interval) = (goal.min(self.tape.last()), self.tape.reel.interval);
        let copy = goal / interval;
        if !(copy * interval..=goal).contains(&self.position) {
            self.now = self.tape.reel.copies[copy].clone();
            self.position = copy * interval;
        }
        for &change in self.tape.changes(self.position + 1, goal) {
            self.now.apply(change);
        }
        self.position = goal;
    }

    /// Has the last steps of both show the cells on which they end up differing, and counts those.
    /// `None` if the tapes cannot be compared.
    pub fn compare(&mut self, other: &mut Self) -> Option<usize> {
        self.shows_ring |= other.shows_ring;
        other.shows_ring = self.shows_ring;
        let cells = self.tape.differences(&other.tape)?;
        let side = |side: usize| cells.iter().map(|it| (it.at, it.fates[side])).collect();
        (self.differing, other.differing) = (side(0), side(1));
        Some(cells.len())
    }

    /// Those cells, row by row, and what this run made of each.
    pub fn differing(&self) -> &[(Pos, Fate)] {
        &self.differing
    }

    /// The step, drawn on the map. Where a slice is being worked on, that alone is shown.
    pub fn overlay(&self) -> Overlay {
        let Self { tape, now, .. } = self;
        if let Some(index) = self.current_slice() {
            return self.slice_overlay(tape.slices()[index]);
        }
        let mut overlay = Overlay {
            marks: now.marks.clone(),
            numbers: now.shown_layer.and_then(|layer| now.layer(layer)).cloned(),
            finished: self.position == tape.last() && !tape.outcome.cut && tape.cast.is_conclusive,
            shows_ring: self.shows_ring,
            ..Overlay::empty(tape.puzzle.size())
        };
        for spot in self.frontier() {
            overlay.marks[spot.at].insert(Marks::FRONTIER);
        }
        // A walk and numbers would hide each other, and it is in the numbers that two runs differ.
        if !IS_LEAN && !now.walk.is_empty() && self.differing.is_empty() {
            overlay.numbers = None;
            self.draw_walk(&mut overlay, None);
        }
        overlay.pins.extend(now.best.map(|at| (at, Pin::Join)));
        overlay.pins.extend(now.focus.map(|at| (at, Pin::Current)));
        self.draw_passing(&mut overlay);
        for &(at, fate) in self.differing.iter().filter(|_| self.position == tape.last()) {
            overlay.marks[at].insert(Marks::DIFFERS);
            // The picture shows every other fate already.
            if let Fate::Counted(times) = fate {
                overlay.pins.push((at, Pin::Times(times)));
            }
        }
        overlay
    }

    /// The cell at `index` from the front of a container, if it has that many.
    pub fn queued(&self, container: usize, index: usize) -> Option<Queued> {
        let Spot { at, layer } = *self.now.containers[container].get(index)?;
        let numbered = layer.or(self.now.shown_layer).filter(|_| !self.tape.cast.hides_numbers);
        let number = numbered.and_then(|layer| self.now.number(layer, at));
        let puzzle = &self.tape.puzzle;
        let item = puzzle.tile(at).filter(|tile| tile.lit() != Tile::FLOOR);
        Some(Queued {
            at,
            symbol: item.map(|it| puzzle.rules().alphabet.symbol(it)),
            layer,
            number,
        })
    }

    /// The cells at each end of a container, from front to back, and how many lie between.
    pub fn ends(&self, container: usize) -> (Vec<Queued>, usize, Vec<Queued>) {
        let between = self.now.containers[container].len().saturating_sub(2 * LISTED);
        let listed =
            |from| (from..from + LISTED).map_while(|it| self.queued(container, it)).collect();
        (listed(0), between, listed(LISTED + between))
    }

    /// The end at which this step last put a cell into a container, if it did.
    pub fn pushed(&self, into: usize) -> Option<End> {
        self.changes().iter().rev().find_map(|change| match *change {
            Change::Push { container, end, .. } if usize::from(container) == into => Some(end),
            _ => None,
        })
    }

    /// The counters that have a number by now.
    pub fn counters(&self) -> impl Iterator<Item = (&Name, i32)> {
        let counters = self.tape.cast.counters.iter().zip(&self.now.counters);
        counters.filter_map(|(name, &number)| Some((name, number?)))
    }

    /// For each letter, how many doors wait for its key. `None` if the run lets no door wait.
    pub fn waiting_doors(&self) -> Option<[u32; Letter::COUNT]> {
        let (marks, mut waiting) = (&self.now.marks, [0; Letter::COUNT]);
        if !self.tape.cast.has_waiting_doors {
            return None;
        }
        for (cell, _) in (0..).zip(marks.values()).filter(|(_, m)| m.contains(Marks::WAITING)) {
            let tile = self.tape.puzzle.tile(marks.layout().pos(cell));
            if let Some(letter) = tile.and_then(Tile::as_door) {
                waiting[letter.index()] += 1;
            }
        }
        Some(waiting)
    }

    /// The chapter that this step is in.
    pub fn chapter(&self) -> Option<&Name> {
        let chapters = self.tape.reel.chapters.iter();
        chapters.rev().find(|chapter| chapter.first <= self.position).map(|chapter| &chapter.name)
    }

    /// Whether this is the last of several routine steps in a row.
    pub fn ends_routine(&self) -> bool {
        let is_routine = |step| self.tape.has_emphasis(step, Emphasis::Routine);
        let at = self.position;
        is_routine(at) && is_routine(at.wrapping_sub(1)) && !is_routine(at + 1)
    }

    /// The cells in the first container.
    pub(super) fn frontier(&self) -> impl Iterator<Item = Spot> {
        self.now.containers.first().into_iter().flatten().copied()
    }

    /// Adds the wires and pins that last for this step alone.
    pub(super) fn draw_passing(&self, overlay: &mut Overlay) {
        for &change in self.changes() {
            if let Change::Wire(switch) = change {
                overlay.wires.push(switch);
            } else if let Change::Pin(at, pin) = change {
                overlay.pins.push((at, pin));
            }
        }
    }

    fn changes(&self) -> &[Change] {
        self.tape.changes(self.position, self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tape::{Author, Cast, Effect, Outcome, Recorder, Sentence};
    use crate::{Problem, Puzzle, Size};

    #[test]
    fn every_seek_finds_the_moment_that_the_recorder_was_in() {
        let puzzle = Puzzle::empty(Problem::default(), Size::new(3, 4)).unwrap();
        let author = Author::Program { name: String::new(), source: String::new() };
        let cast = Cast { containers: vec![Name::Deque], ..Cast::new(author) };
        let mut recorder = Recorder::with_interval(puzzle.size(), cast, 7);
        let (layer, sentence) = (recorder.add_layer(Name::Sum), Sentence::Effect(Effect::Nothing));
        let mut moments = Vec::new();
        for (number, at) in (0..30).zip(puzzle.size().positions().cycle()) {
            recorder.change(Change::Write { layer, at, number });
            let end = if number % 2 == 0 { End::Front } else { End::Back };
            recorder.change(match number % 3 {
                2 => Change::Pop { container: 0, end },
                _ => Change::Push { container: 0, spot: at.into(), end },
            });
            recorder.end_step(Step { line: 0, sentence, emphasis: Emphasis::Ordinary });
            moments.push(recorder.now().clone());
        }

        let outcome = Outcome { answer: None, visited: 0, cut: false };
        let mut playhead = Playhead::new(recorder.finish(puzzle.into(), outcome));
        for (from, to) in (0..35).flat_map(|from| (0..30).map(move |to| (from, to))) {
            playhead.seek(from);
            playhead.seek(to);
            assert_eq!(playhead.now(), &moments[to], "from {from} to {to}");
        }
    }
}
