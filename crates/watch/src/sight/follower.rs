//! Follows one variable, and reports each write to whatever it leads to.
//!
//! Lists in lists, dicts, sets and fields all come to the same thing: a [`Route`] such as
//! `.cells[_][_].seen`, and the indices that fill its gaps. It is the variable that is followed and not
//! the object, so a table that is made anew is the same table.

use super::indices::indices_of;
use super::{Index, Indices};
use crate::BYTE_LIMIT;
use crate::replay::{Change, Event, Form, Now, Object, Observer, Plain, Sort, Value};
use std::collections::HashMap;
use std::ops::Range;
use tinyvec::ArrayVec;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hop {
    /// By an index or a key.
    #[default]
    Index,
    /// To a member of a set.
    Member,
    /// To an item of a list that serves as a set of places.
    Listed,
    Field(Plain),
}

pub type Route = ArrayVec<[Hop; 5]>;

/// A row, a column and one more.
const MOST_INDICES: usize = 3;
/// It does no harm if the two rows of a ring are one list.
const RING_ROWS: usize = 2;
/// Of the largest table that a judge asks for, with room to spare.
const LONGEST_SIDE: usize = 128;
const ALL: Range<usize> = 0..usize::MAX;
/// How many entries it looks at, since a queue or a graph of objects could lead it on for ever.
const PATIENCE: usize = 1_000_000;
/// Likewise on a known route. Every value of the longest recording may come and go.
const PATIENCE_ON_ROUTE: usize = 2 * BYTE_LIMIT / size_of::<Value>();

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Address {
    route: Route,
    indices: Indices,
}

/// What has become of one entry of a table.
#[derive(Clone, Copy)]
pub struct Entry {
    pub step: u32,
    pub route: Route,
    pub indices: Indices,
    /// `None` if it is gone.
    pub value: Option<Value>,
    /// The program put it there or took it away, as against making or dropping the whole table.
    pub is_write: bool,
    /// The same write shows under other indices too, since rows are one object.
    pub is_shared: bool,
}

pub struct Follower<Sink> {
    variable: usize,
    /// The only route that is reported, if there is one.
    wanted: Option<Route>,
    root: Value,
    /// Where each object is, seen from the variable.
    addresses: HashMap<usize, Vec<Address>>,
    /// What is left of it.
    patience: usize,
    is_shared: bool,
    pub sink: Sink,
}

pub trait EntrySink {
    fn take(&mut self, now: &Now, entry: Entry);
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Coming,
    Going,
}

impl<Sink: EntrySink> Follower<Sink> {
    pub fn new(variable: usize, wanted: Option<Route>, sink: Sink) -> Self {
        let patience = if wanted.is_some() { PATIENCE_ON_ROUTE } else { PATIENCE };
        let (root, addresses) = (Value::OPAQUE, HashMap::new());
        Self { variable, wanted, root, addresses, patience, is_shared: false, sink }
    }

    fn observe(&mut self, now: &Now, event: Event, way: Way) {
        match event {
            Event::Set { variable, value } if variable == self.variable && value != self.root => {
                if way == Way::Coming {
                    self.root = value;
                }
                self.visit(now, Address::default(), self.root, way, false);
            }
            Event::Change { object, change } if !self.addresses.is_empty() => {
                let (Some(addresses), Some(object)) =
                    (self.addresses.get(&object), now.heap.object(object))
                else {
                    return;
                };
                self.is_shared =
                    addresses.iter().filter(|it| it.route == addresses[0].route).count()
                        > RING_ROWS;
                for address in addresses.clone() {
                    self.change(now, address, object, change, way);
                }
                self.is_shared = false;
            }
            _ => {}
        }
    }

    /// Before a change what it replaces is going, and after it what it brought is coming.
    fn change(&mut self, now: &Now, address: Address, object: &Object, change: Change, way: Way) {
        match (change, way) {
            (Change::Fill { .. }, _) => self.visit_entries(now, address, object, ALL, way),
            (Change::Splice { start, removed, values }, _) => {
                // All that follows gets a new index, which is nothing to a list of places or a queue.
                let is_listed = self.wanted.is_some_and(|it| it.contains(&Hop::Listed));
                let count = match way {
                    _ if !is_listed && object.len() <= LONGEST_SIDE => usize::MAX,
                    Way::Coming => values.len(),
                    Way::Going => removed,
                };
                self.visit_entries(now, address, object, start..start.saturating_add(count), way)
            }
            (Change::Put { key, value }, Way::Coming) => {
                self.visit_entry(now, address, object, (key, value), way, true);
            }
            (Change::Put { key, value }, Way::Going) => match object.get(key) {
                Some(old) if old.object().is_some() => {
                    self.visit_entry(now, address, object, (key, old), way, false);
                }
                Some(old) => {
                    self.retype_row(now, self.inside(now, address, object, key), old, value)
                }
                None => {}
            },
            (Change::Drop { key }, Way::Going) => {
                if let Some(old) = object.get(key) {
                    self.visit_entry(now, address, object, (key, old), way, true);
                }
            }
            (Change::Drop { .. }, Way::Coming) => {}
        }
    }

    fn visit(&mut self, now: &Now, address: Address, value: Value, way: Way, is_write: bool) {
        self.report(now, address, Some(value).filter(|_| way == Way::Coming), is_write);
        let (Some(number), Some(object)) = (value.object(), now.heap.of(value)) else { return };
        let is_place = || object.members().all(|it| it.object().is_none());
        if object.sort == Sort::Tuple && is_place() || address.indices.len() == MOST_INDICES {
            return;
        }
        let addresses = self.addresses.entry(number).or_default();
        match (way, addresses.iter().position(|it| *it == address)) {
            (Way::Coming, None) => addresses.push(address),
            (Way::Going, Some(index)) => _ = addresses.swap_remove(index),
            _ => {}
        }
        if addresses.is_empty() {
            self.addresses.remove(&number);
        }
        self.visit_entries(now, address, object, ALL, way);
    }

    fn visit_entries(
        &mut self,
        now: &Now,
        address: Address,
        object: &Object,
        part: Range<usize>,
        way: Way,
    ) {
        // What a set or a dict starts with was put there on purpose, such as the first cell.
        let is_write = way == Way::Coming && matches!(object.sort, Sort::Set | Sort::Map);
        for entry in object.entries(part.start).take(part.len()) {
            if self.patience == 0 {
                return;
            }
            self.patience -= 1;
            self.visit_entry(now, address, object, entry, way, is_write);
        }
    }

    fn visit_entry(
        &mut self,
        now: &Now,
        address: Address,
        object: &Object,
        (key, value): (Value, Value),
        way: Way,
        is_write: bool,
    ) {
        if let Some(inner) = self.inside(now, address, object, key) {
            self.visit(now, inner, value, way, is_write);
        }
        let is_short = |item: &Object| (2..=MOST_INDICES).contains(&item.len());
        if object.sort == Sort::List
            && address.indices.is_empty()
            && now.heap.of(value).is_some_and(is_short)
        {
            let place = indices_of(value, &now.heap, now.recording);
            if let Some(listed) = self.extended(address, Hop::Listed, &place) {
                let is_coming = way == Way::Coming;
                self.report(now, listed, is_coming.then_some(Value::of_index(0)), is_coming);
            }
        }
    }

    /// A row that is a string cannot be written to, so a program replaces it with one that differs.
    fn retype_row(&mut self, now: &Now, row: Option<Address>, old: Value, new: Value) {
        let (Some(row), Form::String(before), Form::String(after)) =
            (row, now.recording.form(old), now.recording.form(new))
        else {
            return;
        };
        if before.len() == after.len() && after.len() > 1 {
            for (col, _) in
                (0..).zip(before.bytes().zip(after.bytes())).filter(|(_, it)| it.0 != it.1)
            {
                if let Some(cell) = self.extended(row, Hop::Index, &[Index::Number(col)]) {
                    self.report(now, cell, Some(new), true);
                }
            }
        }
    }

    /// The address of what `object` has for `key`.
    fn inside(&self, now: &Now, address: Address, object: &Object, key: Value) -> Option<Address> {
        let is_name =
            |text: &str| text.starts_with(|it: char| it.is_alphabetic() || "_$#".contains(it));
        let hop = if object.sort == Sort::Set { Hop::Member } else { Hop::Index };
        match now.recording.form(key) {
            Form::Integer(index) => self.extended(address, hop, &[Index::Number(index)]),
            Form::String(text) if object.sort == Sort::Record && is_name(text) => {
                self.extended(address, Hop::Field(now.recording.plain(key)), &[])
            }
            _ => self.extended(address, hop, &indices_of(key, &now.heap, now.recording)),
        }
    }

    fn extended(&self, mut address: Address, hop: Hop, indices: &[Index]) -> Option<Address> {
        let is_wanted =
            self.wanted.is_none_or(|route| route.get(address.route.len()) == Some(&hop));
        let fits = address.indices.len() + indices.len() <= MOST_INDICES;
        (is_wanted && fits && address.route.try_push(hop).is_none()).then(|| {
            address.indices.extend_from_slice(indices);
            address
        })
    }

    fn report(
        &mut self,
        now: &Now,
        Address { route, indices }: Address,
        value: Option<Value>,
        is_write: bool,
    ) {
        if !indices.is_empty() && self.wanted.is_none_or(|wanted| wanted == route) {
            let entry = Entry {
                step: now.step,
                route,
                indices,
                value,
                is_write,
                is_shared: self.is_shared,
            };
            self.sink.take(now, entry);
        }
    }
}

impl<Sink: EntrySink> Observer for Follower<Sink> {
    fn before(&mut self, now: &Now, event: Event) {
        self.observe(now, event, Way::Going);
    }

    fn after(&mut self, now: &Now, event: Event) {
        self.observe(now, event, Way::Coming);
    }
}
