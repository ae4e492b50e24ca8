//! The program's objects, as they are at one moment.

use super::{Change, Plain, Recording, Sort, Value};
use std::collections::{BTreeMap, VecDeque};

pub struct Object {
    pub sort: Sort,
    /// Of a list or a tuple.
    items: VecDeque<Value>,
    /// Of the other sorts.
    pairs: BTreeMap<Value, Value>,
}

impl Default for Object {
    fn default() -> Self {
        Self { sort: Sort::List, items: VecDeque::new(), pairs: BTreeMap::new() }
    }
}

impl Object {
    pub fn is_sequence(&self) -> bool {
        matches!(self.sort, Sort::List | Sort::Tuple)
    }

    pub fn len(&self) -> usize {
        self.items.len() + self.pairs.len()
    }

    pub fn get(&self, key: Value) -> Option<Value> {
        match self.is_sequence() {
            true => self.items.get(usize::try_from(key.integer()?).ok()?).copied(),
            false => self.pairs.get(&key).copied(),
        }
    }

    /// What it has for the key that comes to `name`.
    pub fn field(&self, name: Plain, recording: &Recording) -> Option<Value> {
        self.pairs.iter().find(|(key, _)| recording.plain(**key) == name).map(|(_, value)| *value)
    }

    /// Each key with its value. A sequence begins at the index `start`.
    pub fn entries(&self, start: usize) -> impl Iterator<Item = (Value, Value)> {
        let start = start.min(self.items.len());
        let items = (start..).map(Value::of_index).zip(self.items.range(start..).copied());
        items.chain(self.pairs.iter().map(|(key, value)| (*key, *value)))
    }

    /// What it holds: the keys of a set, and the values of anything else.
    pub fn members(&self) -> impl Iterator<Item = Value> {
        self.entries(0).map(|(key, value)| if self.sort == Sort::Set { key } else { value })
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Fill { sort, values } => {
                *self = Self { sort, ..Self::default() };
                match sort {
                    Sort::List | Sort::Tuple => self.items.extend(values),
                    Sort::Set => {
                        self.pairs.extend(values.iter().map(|&it| (it, Value::of_index(0))))
                    }
                    Sort::Map | Sort::Record => {
                        self.pairs.extend(values.as_chunks().0.iter().map(|&[key, it]| (key, it)));
                    }
                }
            }
            Change::Put { key, value } if self.is_sequence() => {
                if let Some(item) = key.integer().and_then(|it| self.items.get_mut(it as usize)) {
                    *item = value;
                }
            }
            Change::Put { key, value } => _ = self.pairs.insert(key, value),
            Change::Drop { key } => _ = self.pairs.remove(&key),
            Change::Splice { start, removed, values } => {
                let start = start.min(self.items.len());
                self.items.drain(start..(start + removed).min(self.items.len()));
                for (index, &value) in (start..).zip(values) {
                    self.items.insert(index, value);
                }
            }
        }
    }
}

#[derive(Default)]
pub struct Heap(Vec<Object>);

impl Heap {
    pub fn object(&self, number: usize) -> Option<&Object> {
        self.0.get(number)
    }

    /// The object that `value` is, if it is one.
    pub fn of(&self, value: Value) -> Option<&Object> {
        self.object(value.object()?)
    }

    pub fn objects(&self) -> &[Object] {
        &self.0
    }

    pub(super) fn apply(&mut self, object: usize, change: Change) {
        if self.0.len() <= object {
            self.0.resize_with(object + 1, Object::default);
        }
        self.0[object].apply(change);
    }
}
