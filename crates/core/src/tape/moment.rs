//! How things stand at one step, and the changes that lead from one step to the next.

use super::Cast;
use crate::field::Field;
use crate::overlay::{Marks, Pin};
use crate::problem::IS_LEAN;
use crate::{KeySet, Pos, Size, Switch};
use serde::Serialize;
use std::collections::VecDeque;

/// An end of a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Front,
    Back,
}

/// A cell, and the layer that it is in if that is a [slice](super::Slice).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub at: Pos,
    pub layer: Option<u16>,
}

impl From<Pos> for Spot {
    fn from(at: Pos) -> Self {
        Self { at, layer: None }
    }
}

/// One change. Layers, containers and counters go by their places in the [`Cast`], and cells lie
/// on the map or in its ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The cell has these marks now, and no others.
    Mark {
        at: Pos,
        marks: Marks,
    },
    Write {
        layer: u16,
        at: Pos,
        number: i32,
    },
    Erase {
        layer: u16,
        at: Pos,
    },
    /// The layer's numbers lie on the map from now on.
    Show {
        layer: u16,
    },
    Push {
        container: u8,
        spot: Spot,
        end: End,
    },
    Pop {
        container: u8,
        end: End,
    },
    /// A cell leaves from anywhere in a container, as from a heap.
    Remove {
        container: u8,
        index: u32,
    },
    Clear {
        container: u8,
    },
    Count {
        counter: u8,
        number: i32,
    },
    /// These are the keys in hand now.
    Hold(KeySet),
    /// The cell that is being worked on, in the layer on show.
    Focus(Option<Pos>),
    /// The best cell so far.
    Prefer(Pos),
    /// The next cell of the walk that the run found.
    Walk(Spot),
    /// A wire that is drawn for this step alone.
    Wire(Switch),
    /// A pin that is drawn for this step alone.
    Pin(Pos, Pin),
}

/// All that the changes up to some step add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub marks: Field<Marks>,
    /// A layer takes no memory until it is written to.
    layers: Vec<Option<Field<Option<i32>>>>,
    pub shown_layer: Option<u16>,
    pub containers: Vec<VecDeque<Spot>>,
    pub counters: Vec<Option<i32>>,
    pub keys: KeySet,
    pub focus: Option<Pos>,
    pub best: Option<Pos>,
    pub walk: Vec<Spot>,
}

impl Moment {
    pub(super) fn new(size: Size, cast: &Cast) -> Self {
        Self {
            marks: Field::new(size, Marks::empty()),
            layers: Vec::new(),
            shown_layer: None,
            containers: vec![VecDeque::new(); cast.containers.len()],
            counters: vec![None; cast.counters.len()],
            keys: KeySet::default(),
            focus: None,
            best: None,
            walk: Vec::new(),
        }
    }

    /// A layer, once anything has been written to it.
    #[inline(always)]
    pub fn layer(&self, layer: u16) -> Option<&Field<Option<i32>>> {
        self.layers.get(usize::from(layer))?.as_ref()
    }

    /// What a layer has for a cell.
    #[inline(always)]
    pub fn number(&self, layer: u16, at: Pos) -> Option<i32> {
        self.layer(layer)?[at]
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, change: Change) {
        match change {
            Change::Mark { at, marks } => self.marks[at] = marks,
            Change::Write { layer, at, number } => self.layer_mut(layer)[at] = Some(number),
            // The lean build plays no program.
            Change::Erase { .. } | Change::Remove { .. } if IS_LEAN => {}
            Change::Erase { layer, at } => self.layer_mut(layer)[at] = None,
            Change::Remove { container, index } => _ = self.cells(container).remove(index as usize),
            Change::Show { layer } => self.shown_layer = Some(layer),
            Change::Push { container, spot, end: End::Front } => {
                self.cells(container).push_front(spot)
            }
            Change::Push { container, spot, end: End::Back } => {
                self.cells(container).push_back(spot)
            }
            Change::Pop { container, end: End::Front } => _ = self.cells(container).pop_front(),
            Change::Pop { container, end: End::Back } => _ = self.cells(container).pop_back(),
            Change::Clear { container } => self.cells(container).clear(),
            Change::Count { counter, number } => self.counters[usize::from(counter)] = Some(number),
            Change::Hold(keys) => self.keys = keys,
            Change::Focus(at) => self.focus = at,
            Change::Prefer(at) => self.best = Some(at),
            Change::Walk(spot) => self.walk.push(spot),
            Change::Wire(_) | Change::Pin(..) => {}
        }
    }

    fn cells(&mut self, container: u8) -> &mut VecDeque<Spot> {
        &mut self.containers[usize::from(container)]
    }

    fn layer_mut(&mut self, layer: u16) -> &mut Field<Option<i32>> {
        let layer = usize::from(layer);
        while self.layers.len() <= layer {
            self.layers.push(None);
        }
        self.layers[layer].get_or_insert_with(|| self.marks.map(|_| None))
    }
}
