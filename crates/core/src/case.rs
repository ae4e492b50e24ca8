//! A puzzle with all that belongs to it.

use crate::note::Note;
use crate::{Answer, Flaw, Pos, Puzzle, limits};
use std::rc::Rc;

/// What is edited, linked and exported: a puzzle, and what has been said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Shared, so that a board, a tape or a game can hold on to it without a copy.
    pub puzzle: Rc<Puzzle>,
    pub(crate) title: String,
    /// Each is on the map, and within the limits.
    pub(crate) notes: Rc<[Note]>,
    /// The sample output that came with it.
    pub sample: Option<Answer>,
    /// The sections that a later release wrote for it, and that this one can only pass on. Each is
    /// a line of a draft's head, less the number of the case.
    pub(crate) unknown: String,
}

impl Case {
    /// What the case is called. It may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// In the order in which they are drawn and numbered.
    pub fn notes(&self) -> &Rc<[Note]> {
        &self.notes
    }

    /// Names the case, unless the title is too long.
    pub fn set_title(&mut self, title: &str) -> Result<(), Flaw> {
        check_title(title)?;
        self.title = title.into();
        Ok(())
    }

    /// The same case with `puzzle` in the place of its own. Its sample output is left behind.
    pub(crate) fn redrawn(&self, puzzle: Puzzle) -> Self {
        let mut case = Self { title: self.title.clone(), ..puzzle.into() };
        case.inherit(self);
        case
    }

    /// Takes over what points at the cells of `from`, which stay where they were. Unknown sections
    /// cannot be cut to fit, so they pass on only to a map of the same size.
    pub(crate) fn inherit(&mut self, from: &Self) {
        if self.puzzle.size == from.puzzle.size {
            self.unknown.clone_from(&from.unknown);
            self.notes.clone_from(&from.notes);
        } else {
            self.follow(from, &|pos| pos);
        }
    }

    /// Takes over the notes of `from`, each of whose cells is now where `send` takes it.
    pub(crate) fn follow(&mut self, from: &Self, send: &dyn Fn(Pos) -> Pos) {
        let notes = from.notes.iter().filter_map(|note| note.sent(self.puzzle.size, send));
        self.notes = Vec::from_iter(notes).into();
    }

    /// Whether it has anything that judge text cannot say.
    pub(crate) fn is_labelled(&self) -> bool {
        !self.title.is_empty() || !self.notes.is_empty() || !self.unknown.is_empty()
    }
}

impl From<Puzzle> for Case {
    fn from(mut puzzle: Puzzle) -> Self {
        let title = std::mem::take(&mut puzzle.title);
        Self {
            puzzle: Rc::new(puzzle),
            title,
            notes: Rc::default(),
            sample: None,
            unknown: String::new(),
        }
    }
}

/// The sample output of `cases`, if each of them has one.
pub fn samples(cases: &[Case]) -> Option<Vec<Answer>> {
    cases.iter().map(|case| case.sample).collect()
}

/// Gives each case its sample output, or takes it from all.
pub(crate) fn set_samples(cases: &mut [Case], samples: Option<&[Answer]>) {
    let samples = samples.filter(|samples| samples.len() == cases.len());
    for (index, case) in cases.iter_mut().enumerate() {
        case.sample = samples.map(|samples| samples[index]);
    }
}

pub(crate) fn check_title(title: &str) -> Result<(), Flaw> {
    if title.chars().count() > limits::TITLE { Err(Flaw::TitleTooLong) } else { Ok(()) }
}
