//! Undo and redo, stored as differences.
//!
//! A difference holds what is *not* in the document now. Applying it swaps that with what is, so
//! the same value undoes an edit and then redoes it. Titles are no part of it: a case keeps the
//! title that it has now.

use crate::case::{samples, set_samples};
use crate::note::Note;
use crate::{Answer, Case, KeySet, Switch, Tile};
use std::collections::VecDeque;
use std::mem::{size_of_val, swap};
use std::rc::Rc;

/// Past either of these the oldest entries are forgotten.
const MOST_ENTRIES: usize = 1_000;
const MOST_BYTES: usize = 256 << 20;

/// All that an undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub cases: Vec<Case>,
    pub shown: usize,
}

/// One undo, or one redo.
#[derive(Debug)]
pub(super) struct Entry {
    pub amendment: Amendment,
    /// The case to show, and the sample output, once this entry is applied.
    pub shown: usize,
    pub expected: Option<Vec<Answer>>,
}

#[derive(Debug)]
pub(super) enum Amendment {
    /// Within the case on show.
    Case(Patch),
    Cases {
        splice: Splice<Case>,
        /// The cases that are on both sides of the splice: where each is among those that come,
        /// and among those that go.
        kept: Vec<(usize, usize)>,
    },
}

impl Entry {
    fn swap_with(&mut self, contents: &mut Contents) {
        let expected = samples(&contents.cases);
        match &mut self.amendment {
            Amendment::Case(difference) => {
                contents.shown = self.shown;
                difference.swap_with(&mut contents.cases[self.shown]);
            }
            Amendment::Cases { splice, kept } => {
                for (coming, going) in kept {
                    let title = &contents.cases[splice.at + *going].title;
                    splice.items[*coming].title.clone_from(title);
                    swap(coming, going);
                }
                splice.swap_with(&mut contents.cases);
            }
        }
        swap(&mut self.shown, &mut contents.shown);
        set_samples(&mut contents.cases, self.expected.as_deref());
        self.expected = expected;
    }

    fn bytes(&self) -> usize {
        let of_case = |Case { puzzle, notes, .. }: &Case| {
            let of_map = size_of_val(&**puzzle) + puzzle.tiles.len();
            of_map + size_of_val(&puzzle.switches[..]) + note_bytes(notes)
        };
        match &self.amendment {
            Amendment::Case(it) => {
                size_of_val(&it.tiles[..]) + size_of_val(&it.switches.items[..]) + it.note_bytes
            }
            Amendment::Cases { splice, .. } => splice.items.iter().map(of_case).sum(),
        }
    }
}

fn note_bytes(notes: &[Note]) -> usize {
    notes.iter().map(|it| size_of_val(it) + size_of_val(&it.cells[..]) + it.text.len()).sum()
}

/// Items to put in the place of `count` others, from `at` on.
#[derive(Debug)]
pub(super) struct Splice<T> {
    pub at: usize,
    pub count: usize,
    pub items: Vec<T>,
}

impl<T: Clone + PartialEq> Splice<T> {
    /// Turns `old` into `new`, leaving alone the beginning and the end that they share.
    fn between(old: &[T], new: &[T]) -> Self {
        let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[at..], &new[at..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        Self { at, count: old.len() - tail, items: new[..new.len() - tail].to_vec() }
    }

    fn swap_with(&mut self, list: &mut Vec<T>) {
        let mut tail = list.split_off(self.at + self.count);
        let removed = list.split_off(self.at);
        self.count = self.items.len();
        list.append(&mut self.items);
        list.append(&mut tail);
        self.items = removed;
    }
}

/// Between two cases of one problem and size.
#[derive(Debug)]
pub(super) struct Patch {
    tiles: Vec<(u32, Tile)>,
    switches: Splice<Switch>,
    held: KeySet,
    /// All of them, shared with the case where they are the same.
    notes: Rc<[Note]>,
    /// About what they take, where they are not.
    note_bytes: usize,
    unknown: String,
}

impl Patch {
    fn swap_with(&mut self, case: &mut Case) {
        swap(&mut self.unknown, &mut case.unknown);
        swap(&mut self.notes, &mut case.notes);
        let puzzle = Rc::make_mut(&mut case.puzzle);
        for (index, tile) in &mut self.tiles {
            swap(tile, &mut puzzle.tiles[*index as usize]);
        }
        self.switches.swap_with(&mut puzzle.switches);
        swap(&mut self.held, &mut puzzle.held);
    }
}

impl Amendment {
    /// Turns `old`, the case at `index`, into `new`.
    pub fn between(index: usize, old: &Case, new: Case) -> Self {
        if old.puzzle.size != new.puzzle.size {
            let splice = Splice { at: index, count: 1, items: vec![new] };
            return Self::Cases { splice, kept: vec![(0, 0)] };
        }
        let Case { puzzle: new, notes, unknown, .. } = new;
        let note_bytes = if Rc::ptr_eq(&notes, &old.notes) { 0 } else { note_bytes(&notes) };
        let old = &old.puzzle;
        let changed = (0..)
            .zip(new.tiles.iter().copied())
            .filter(|&(at, tile)| tile != old.tiles[at as usize]);
        Self::Case(Patch {
            tiles: changed.collect(),
            switches: Splice::between(&old.switches, &new.switches),
            held: new.held,
            notes,
            note_bytes,
            unknown,
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    done: VecDeque<Entry>,
    undone: Vec<Entry>,
}

impl History {
    pub fn apply(&mut self, mut entry: Entry, contents: &mut Contents) {
        entry.swap_with(contents);
        self.undone.clear();
        self.done.push_back(entry);
        let mut bytes: usize = self.done.iter().map(Entry::bytes).sum();
        while self.done.len() > MOST_ENTRIES || (bytes > MOST_BYTES && self.done.len() > 1) {
            bytes -= self.done.pop_front().map_or(0, |entry| entry.bytes());
        }
    }

    /// Undoes the last entry, and returns it.
    pub fn undo(&mut self, contents: &mut Contents) -> Option<&Entry> {
        let mut entry = self.done.pop_back()?;
        entry.swap_with(contents);
        self.undone.push(entry);
        self.undone.last()
    }

    pub fn redo(&mut self, contents: &mut Contents) -> Option<&Entry> {
        let mut entry = self.undone.pop()?;
        entry.swap_with(contents);
        self.done.push_back(entry);
        self.done.back()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}
