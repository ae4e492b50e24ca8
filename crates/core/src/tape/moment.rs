//! How things stand at one step, and the changes that lead from one step to the next.

use super::Cast;
use crate::field::Field;
use crate::overlay::{Marks, Pin};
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
    /// The layer's numbers lie on the map from now on.
    Show {
        layer: u16,
    },
    Push {
        container: u8,
        at: Pos,
        end: End,
    },
    Pop {
        container: u8,
        end: End,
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
    /// The cell that is being worked on.
    Focus(Option<Pos>),
    /// The best cell so far.
    Prefer(Pos),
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
    pub containers: Vec<VecDeque<Pos>>,
    pub counters: Vec<Option<i32>>,
    pub keys: KeySet,
    pub focus: Option<Pos>,
    pub best: Option<Pos>,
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
            Change::Show { layer } => self.shown_layer = Some(layer),
            Change::Push { container, at, end: End::Front } => self.cells(container).push_front(at),
            Change::Push { container, at, end: End::Back } => self.cells(container).push_back(at),
            Change::Pop { container, end: End::Front } => _ = self.cells(container).pop_front(),
            Change::Pop { container, end: End::Back } => _ = self.cells(container).pop_back(),
            Change::Clear { container } => self.cells(container).clear(),
            Change::Count { counter, number } => self.counters[usize::from(counter)] = Some(number),
            Change::Hold(keys) => self.keys = keys,
            Change::Focus(at) => self.focus = at,
            Change::Prefer(at) => self.best = Some(at),
            Change::Wire(_) | Change::Pin(..) => {}
        }
    }

    fn cells(&mut self, container: u8) -> &mut VecDeque<Pos> {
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
