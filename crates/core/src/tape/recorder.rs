//! Making a tape.

use super::{
    Cast, Change, Chapter, Limit, Moment, Name, Outcome, Reel, SLICE_LIMIT, SLICED_CELL_LIMIT,
    STEP_LIMIT, Slice, Step, Tape,
};
use crate::{Puzzle, Size};
use std::rc::Rc;

/// The fewest steps between two copies of the moment.
const LEAST_INTERVAL: usize = 1 << 15;

/// Takes the changes of a run, step by step, and keeps track of what they add up to.
///
/// ```
/// use gridlatch_core::overlay::Marks;
/// use gridlatch_core::tape::*;
/// use gridlatch_core::{Kind, Pos, Puzzle};
///
/// let puzzle = Puzzle::from_rows(Kind::Keys, &["..$"])?;
/// let author = Author::Program { name: "walk.py".into(), source: "seen[0][1] = True".into() };
/// let mut recorder = Recorder::new(puzzle.size(), Cast::new(author));
/// recorder.change(Change::Mark { at: Pos::new(0, 1), marks: Marks::REACHED });
/// let sentence = Sentence::Effect(Effect::Marks(Pos::new(0, 1), None));
/// recorder.end_step(Step { line: 1, sentence, emphasis: Emphasis::Ordinary });
///
/// let outcome = Outcome { answer: Some(0), visited: 1, cut: false };
/// let playhead = Playhead::new(recorder.finish(puzzle.into(), outcome));
/// assert_eq!(playhead.overlay().marks[Pos::new(0, 1)], Marks::REACHED);
/// # Ok::<(), gridlatch_core::Invalid>(())
/// ```
pub struct Recorder {
    cast: Cast,
    now: Moment,
    reel: Reel,
    /// How many steps have been ended, kept or not.
    steps: usize,
    /// How many steps are kept.
    room: usize,
    /// The limit that a slice was refused by.
    overflow: Option<Limit>,
}

impl Recorder {
    /// A recorder for a map of `size`. It keeps step 0 and [`STEP_LIMIT`] more.
    pub fn new(size: Size, cast: Cast) -> Self {
        // With four steps a cell between them, the copies take less memory than the steps do.
        Self::with_interval(size, cast, LEAST_INTERVAL.max(4 * size.cells()))
    }

    /// One that keeps no step, for a run of which only the outcome is wanted.
    pub(crate) fn blind(size: Size, cast: Cast) -> Self {
        Self { room: 0, ..Self::new(size, cast) }
    }

    pub(super) fn with_interval(size: Size, cast: Cast, interval: usize) -> Self {
        let (steps, changes, chapters, slices, copies) = Default::default();
        let reel = Reel { steps, changes, chapters, slices, copies, interval };
        Self {
            now: Moment::new(size, &cast),
            cast,
            reel,
            steps: 0,
            room: STEP_LIMIT + 1,
            overflow: None,
        }
    }

    /// How things stand after the changes so far.
    pub fn now(&self) -> &Moment {
        &self.now
    }

    /// Whether further steps would be lost.
    pub fn is_full(&self) -> bool {
        self.steps >= self.room
    }

    /// Adds a layer to the cast, and gives its place there.
    pub fn add_layer(&mut self, name: Name) -> u16 {
        self.cast.layers.push(name);
        self.cast.layers.len() as u16 - 1
    }

    /// Adds a layer that is a [`Slice`], and appears with the step under way or, if it is the
    /// first, with step 0. Past a limit there is none, and the tape is cut.
    pub fn add_slice(&mut self, name: Name) -> Option<u16> {
        let count = self.reel.slices.len() + 1;
        let cells = count * self.now.marks.layout().size().cells();
        if count > SLICE_LIMIT || cells > SLICED_CELL_LIMIT {
            let limit = if count > SLICE_LIMIT { Limit::Slices } else { Limit::SlicedCells };
            // A tape that is out of steps was cut for that.
            self.overflow.get_or_insert(if self.is_full() { Limit::Steps } else { limit });
            self.room = self.room.min(self.steps);
            return None;
        }
        // The copies grow with each slice, so fewer are kept.
        while self.reel.interval < cells / 4 {
            self.reel.interval *= 2;
            self.reel.copies =
                std::mem::take(&mut self.reel.copies).into_iter().step_by(2).collect();
        }
        let layer = self.add_layer(name);
        self.reel.slices.push(Slice { layer, first: if count == 1 { 0 } else { self.steps } });
        Some(layer)
    }

    /// Whether a slice has been refused.
    pub fn has_overflowed(&self) -> bool {
        self.overflow.is_some()
    }

    /// Makes a change, as a part of the step under way.
    #[inline]
    pub fn change(&mut self, change: Change) {
        self.now.apply(change);
        if !self.is_full() {
            self.reel.changes.push(change);
        }
    }

    /// Makes one step of the changes since the last.
    #[inline]
    pub fn end_step(&mut self, step: Step) {
        if !self.is_full() {
            if self.steps.is_multiple_of(self.reel.interval) {
                self.reel.copies.push(self.now.clone());
            }
            self.reel.steps.push((step, self.reel.changes.len() as u32));
        }
        self.steps += 1;
    }

    /// Has the step under way open a chapter.
    pub fn begin_chapter(&mut self, name: Name) {
        if !self.is_full() {
            self.reel.chapters.push(Chapter { name, first: self.steps, complete: None });
        }
    }

    /// Has the latest chapter be complete at the step just ended. A later call moves that on.
    pub fn complete_chapter(&mut self) {
        if let Some(chapter) = self.reel.chapters.last_mut().filter(|_| self.steps <= self.room) {
            chapter.complete = self.steps.checked_sub(1);
        }
    }

    /// The tape of a run on `puzzle`. Panics if no step has been ended.
    pub fn finish(mut self, puzzle: Rc<Puzzle>, outcome: Outcome) -> Tape {
        assert!(!self.reel.steps.is_empty());
        let cut = outcome.cut || self.steps > self.room || self.has_overflowed();
        let (outcome, limit) = (Outcome { cut, ..outcome }, self.overflow.unwrap_or(Limit::Steps));
        self.reel.slices.retain(|slice| slice.first < self.reel.steps.len());
        Tape { puzzle, cast: self.cast, outcome, limit, reel: self.reel, end: self.now }
    }
}
