//! A variable of a program that can be laid on the map.

use super::follower::{Follower, Hop, Route};
use super::reading::{Mark, Marker, Reading};
use super::{Alignment, Index, Numbers};
use crate::reference::Meaning;
use crate::replay::{Past, Plain, Recording, Value};
use gridlatch_core::tape::Name;
use gridlatch_core::{Pos, Size};

#[derive(Clone, Debug)]
pub struct Table {
    /// As in the source, without its indices: `visited`, `self.dist` or `cells.seen`.
    pub name: String,
    pub variable: usize,
    pub route: Route,
    pub reading: Reading,
    pub alignment: Alignment,
    pub meaning: Meaning,
    pub numbers: Numbers,
    /// 1 if it marks just the due cells.
    pub fit: f32,
    /// It may be drawn and judged without being asked for.
    pub is_credible: bool,
    /// A write went into several rows, because they are one object.
    pub has_shared_rows: bool,
}

/// A mark, laid on the map or its ring.
#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub step: u32,
    pub round: u32,
    pub at: Pos,
    pub slice: Option<Index>,
    /// `None` if the mark is gone.
    pub value: Option<Value>,
}

impl Write {
    pub fn number(&self, recording: &Recording) -> Option<i32> {
        match recording.plain(self.value?) {
            Plain::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }
}

impl Table {
    pub fn follower(&self) -> Follower<Marker> {
        Follower::new(self.variable, Some(self.route), Marker::new(self.reading))
    }

    pub fn slice_name(&self, slice: Index) -> Name {
        match (self.numbers.key_code, slice) {
            (Some(code), _) => Name::Keys(code.keys(slice)),
            (None, Index::Letters(keys)) => Name::Keys(keys),
            (None, Index::Number(number)) => Name::Variable(format!("{}[{number}]", self.name)),
        }
    }

    /// A mark's value as the program would print it. A set's members have none.
    pub fn shown_value(&self, past: &Past, value: Value, step: u32) -> String {
        let has_values =
            self.route.last() != Some(&Hop::Member) && self.route.last() != Some(&Hop::Listed);
        past.preview(value, step, 0).filter(|_| has_values).map(|it| it.0).unwrap_or_default()
    }

    pub fn is_same_variable(&self, other: &Self) -> bool {
        (self.variable, self.route) == (other.variable, other.route)
    }
}

/// Those of `marks` that fall on a map of `size` or on its ring.
pub fn lay(marks: &[Mark], alignment: Alignment, size: Size) -> Vec<Write> {
    let write = |&Mark { step, round, indices, value }: &Mark| {
        let place = alignment.place(&indices, size).filter(|it| size.contains_with_ring(it.at))?;
        Some(Write { step, round, at: place.at, slice: place.slice, value })
    };
    marks.iter().filter_map(write).collect()
}
