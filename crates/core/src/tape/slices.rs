//! A table with a third index, such as `visited[row][col][keys]`.
//!
//! Each value of that index is a slice: a layer of the tape, added when the run first writes to it.
//! The slices are shown side by side. A cell in a container or on the walk knows its slice, and the
//! focus lies in the layer on show.
//!
//! ```text
//! a . 0 A 1      no keys  . 1 0 . .      a  2 3 4 5 6
//! ```

use super::{Name, Playhead, Spot, Tape};
use crate::overlay::{Marks, Overlay, Pin};
use crate::problem::IS_LEAN;

/// Slices after which a recording is given up. Six letters make 64 sets of keys.
pub const SLICE_LIMIT: usize = 128;
/// Likewise, cells in all slices together. One slice of the largest map fits.
pub const SLICED_CELL_LIMIT: usize = crate::limits::SIDE * crate::limits::SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub layer: u16,
    /// The step at which it appears.
    pub first: usize,
}

/// How far a run has got in one slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The cells that have a number.
    pub written: usize,
    /// Those in the first container.
    pub queued: usize,
}

impl Tape {
    /// In the order in which they appear. Most tapes have none.
    pub fn slices(&self) -> &[Slice] {
        &self.reel.slices
    }

    /// If so, what the run visits is a state: a cell counts once for each slice.
    pub fn has_slices(&self) -> bool {
        !self.slices().is_empty()
    }

    /// What a layer is called.
    pub fn name_of(&self, layer: u16) -> &Name {
        &self.cast.layers[usize::from(layer)]
    }
}

impl Playhead {
    /// The slices that have appeared by now.
    pub fn slices(&self) -> &[Slice] {
        let all = self.tape().slices();
        &all[..all.partition_point(|slice| slice.first <= self.position())]
    }

    /// Which of them is being worked on.
    pub fn current_slice(&self) -> Option<usize> {
        // No algorithm of the lean build makes any.
        if IS_LEAN {
            return None;
        }
        self.slices().iter().position(|slice| Some(slice.layer) == self.now().shown_layer)
    }

    /// How far the run has got in each of them.
    pub fn progress(&self) -> Vec<Progress> {
        let mut queued = vec![0; self.tape().cast.layers.len()];
        for layer in self.frontier().filter_map(|spot| spot.layer) {
            queued[usize::from(layer)] += 1;
        }
        let progress = |&Slice { layer, .. }: &Slice| Progress {
            written: self.now().layer(layer).map_or(0, |it| it.values().iter().flatten().count()),
            queued: queued[usize::from(layer)],
        };
        self.slices().iter().map(progress).collect()
    }

    /// One slice, drawn on the map. Nothing in it is finished, since another may have what it lacks.
    pub fn slice_overlay(&self, Slice { layer, .. }: Slice) -> Overlay {
        let (tape, now) = (self.tape(), self.now());
        let mut overlay = Overlay::empty(tape.puzzle.size());
        overlay.shows_ring = self.shows_ring;
        if let Some(numbers) = now.layer(layer) {
            overlay.marks = numbers.map(|it| it.map_or(Marks::empty(), |_| Marks::REACHED));
            overlay.numbers = (!tape.cast.hides_numbers).then(|| numbers.clone());
        }
        if let Name::Keys(keys) = tape.name_of(layer) {
            for (index, tile) in tape.puzzle.tiles().iter().enumerate() {
                if tile.as_key().or(tile.as_door()).is_some_and(|it| keys.contains(it)) {
                    overlay.marks[tape.puzzle.size().pos(index)].insert(Marks::USED);
                }
            }
        }
        let is_here = |spot: &Spot| spot.layer == Some(layer);
        for spot in self.frontier().filter(is_here) {
            overlay.marks[spot.at].insert(Marks::FRONTIER);
        }
        if now.shown_layer == Some(layer) {
            overlay.pins.extend(now.focus.map(|at| (at, Pin::Current)));
            self.draw_passing(&mut overlay);
            for (marks, own) in overlay.marks.values_mut().iter_mut().zip(now.marks.values()) {
                marks.insert(*own & Marks::DIFFERS);
            }
        }
        self.draw_walk(&mut overlay, Some(layer));
        overlay
    }

    /// Adds the walk that the run found, with a leg for each slice that it passes through. A leg
    /// ends on the first cell of the next. With `only`, it adds that slice's leg alone.
    pub(super) fn draw_walk(&self, overlay: &mut Overlay, only: Option<u16>) {
        let mut rest = &self.now().walk[..];
        while let [first, _, ..] = rest {
            let moves =
                rest.iter().position(|it| it.layer != first.layer).unwrap_or(rest.len() - 1);
            if only.is_none() || only == first.layer {
                overlay.routes.push(rest[..=moves].iter().map(|it| it.at).collect());
                overlay.is_walk = true;
            }
            rest = &rest[moves..];
        }
    }
}
