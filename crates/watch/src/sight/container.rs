//! Follows what goes into a queue, a stack or a heap, and what comes out.

use super::Indices;
use super::chain::Chain;
use super::indices::indices_of;
use super::turnover::Turnover;
use crate::replay::{Change, Event, Heap, Now, Observer, Past, Plain, Recording, Sort, Value};
use gridlatch_core::tape::End;
use std::collections::{BTreeSet, HashMap};

/// A list that starts with more equal items than this is only room for entries to come.
const MOST_EQUAL_ITEMS: usize = 3;

/// Where a container is: in a variable, or in fields of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Container {
    pub variable: usize,
    pub fields: Vec<Plain>,
    /// It is the head of a linked list, whose nodes lead on by this field.
    link: Option<Plain>,
}

/// An entry goes in at one end, or comes out.
#[derive(Clone, Copy)]
pub struct Traffic {
    pub step: u32,
    pub entry: Value,
    pub indices: Indices,
    pub end: Option<End>,
    /// It came out by itself, and not because the whole container was replaced.
    pub is_taken: bool,
}

impl Container {
    /// All that the variables of a run led to.
    pub fn all(past: &Past) -> BTreeSet<Self> {
        let (heap, recording) = (&past.heap, &past.recording);
        let mut links = BTreeSet::new();
        for node in heap.objects().iter().filter(|it| it.sort == Sort::Record) {
            let leads_on = |&(key, next): &(Value, Value)| {
                heap.of(next).is_some_and(|it| it.get(key).is_some())
            };
            links.extend(node.entries(0).filter(leads_on).map(|(key, _)| recording.plain(key)));
        }
        let mut all = BTreeSet::new();
        for (variable, values) in past.values.iter().enumerate() {
            let mut objects = values.iter().map(|it| it.1).filter(|it| it.object().is_some());
            let mut open = Vec::from_iter(objects.next().map(|value| (Vec::new(), value)));
            while let Some((fields, value)) = open.pop() {
                let object = heap.of(value);
                let is_node =
                    object.is_none_or(|it| it.sort == Sort::Record) && value.integer().is_none();
                let own_links = links.iter().filter(|_| is_node).map(|&it| Some(it));
                for link in
                    own_links.chain(object.filter(|it| it.sort != Sort::Tuple).map(|_| None))
                {
                    all.insert(Self { variable, fields: fields.clone(), link });
                }
                for (key, inner) in object
                    .filter(|it| it.sort == Sort::Record && fields.len() < 2)
                    .iter()
                    .flat_map(|it| it.entries(0))
                {
                    if let field @ Plain::Text(_) = recording.plain(key) {
                        open.push(([&fields[..], &[field]].concat(), inner));
                    }
                }
            }
        }
        all
    }

    /// A linked list goes by the name of the object that has its head.
    pub fn name(&self, past: &Past) -> String {
        let fields = self.fields.len().saturating_sub(usize::from(self.link.is_some()));
        past.path_name(self.variable, self.fields[..fields].iter().copied())
    }

    /// A little, by which the program's own name for a queue beats those inside the queue's methods.
    pub fn obscurity(&self, past: &Past) -> f32 {
        let sets = past.values[self.variable].len().min(1_000);
        let is_inner = matches!(past.name(self.variable), "this" | "self");
        // A set may be the table itself, which has the same cells.
        let is_set = past.values[self.variable]
            .iter()
            .any(|it| past.heap.of(it.1).is_some_and(|it| it.sort == Sort::Set));
        0.02 * f32::from(is_inner || is_set) + 1e-5 * sets as f32
    }
}

pub struct ContainerFollower {
    container: Container,
    root: Value,
    /// The object that the variable and fields led to at the end of the last step.
    object: Value,
    chain: Option<Chain>,
    /// A variable or a field has been set in this step.
    may_have_moved: bool,
    /// How many of each entry are in it.
    inside: HashMap<Value, u32>,
    turnover: Turnover,
    /// An array of fixed size never does, though its entries are overwritten.
    has_shrunk: bool,
    /// The lowest index written. A deque in an array grows at the front by going below it.
    lowest: i32,
    pub traffic: Vec<Traffic>,
}

impl ContainerFollower {
    pub fn new(container: Container) -> Self {
        Self {
            chain: container.link.map(Chain::new),
            container,
            root: Value::OPAQUE,
            object: Value::OPAQUE,
            may_have_moved: false,
            inside: HashMap::new(),
            turnover: Turnover::default(),
            has_shrunk: false,
            lowest: i32::MIN,
            traffic: Vec::new(),
        }
    }

    fn resolve(&self, heap: &Heap, recording: &Recording) -> Option<Value> {
        self.container
            .fields
            .iter()
            .try_fold(self.root, |value, &field| heap.of(value)?.field(field, recording))
    }

    fn add_all(&mut self, members: impl Iterator<Item = Value>) {
        let members = Vec::from_iter(members);
        if members.len() <= MOST_EQUAL_ITEMS || members.iter().any(|&it| it != members[0]) {
            self.turnover.added.extend(members.into_iter().map(|it| (it, End::Back)));
        }
    }

    /// Notes what differs, if the variable leads to another object or the links have changed.
    fn look_again(&mut self, now: &Now) -> bool {
        let object = self.resolve(&now.heap, now.recording).unwrap_or(Value::OPAQUE);
        if let Some(chain) = &mut self.chain {
            chain.follow(object, now, &mut self.turnover);
        } else if object != self.object {
            (self.object, self.lowest) = (object, i32::MIN);
            self.turnover.added.clear();
            self.turnover.removed =
                self.inside.iter().flat_map(|(&it, &count)| (0..count).map(move |_| it)).collect();
            self.add_all(now.heap.of(object).into_iter().flat_map(|it| it.members()));
            return true;
        }
        false
    }
}

impl Observer for ContainerFollower {
    fn before(&mut self, now: &Now, event: Event) {
        let Event::Change { object, change } = event else { return };
        let Some(old) = now.heap.object(object).filter(|_| self.object.object() == Some(object))
        else {
            return;
        };
        let member = |key, value| if old.sort == Sort::Set { key } else { value };
        match change {
            Change::Fill { sort, values } => {
                self.turnover.removed.extend(old.members());
                let stride = if matches!(sort, Sort::Map | Sort::Record) { 2 } else { 1 };
                self.add_all(values.iter().copied().skip(stride - 1).step_by(stride));
            }
            Change::Put { key, value } => {
                self.turnover.remove(old.get(key).map(|it| member(key, it)));
                let index = key.integer().filter(|_| old.sort == Sort::List).unwrap_or(i32::MAX);
                let end = if index < self.lowest && old.sort == Sort::List {
                    End::Front
                } else {
                    End::Back
                };
                self.lowest = if self.lowest == i32::MIN { index } else { self.lowest.min(index) };
                self.turnover.added.push((member(key, value), end));
            }
            Change::Drop { key } => self.turnover.remove(old.get(key).map(|it| member(key, it))),
            Change::Splice { start, removed, values } => {
                self.turnover.remove(old.entries(start).take(removed).map(|it| it.1));
                let end = if start == 0 && old.len() > removed { End::Front } else { End::Back };
                self.turnover.added.extend(values.iter().map(|&it| (it, end)));
            }
        }
    }

    fn after(&mut self, now: &Now, event: Event) {
        match event {
            Event::Set { variable, value } if variable == self.container.variable => {
                (self.root, self.may_have_moved) = (value, true);
            }
            Event::Change { object, change: Change::Put { key, .. } }
                if now.heap.object(object).is_some_and(|it| it.sort == Sort::Record) =>
            {
                self.may_have_moved = true;
                if let Some(chain) = &mut self.chain {
                    chain.set(Value::of_object(object), now.recording.plain(key));
                }
            }
            _ => {}
        }
    }

    fn end_step(&mut self, now: &Now) {
        let is_replaced = std::mem::take(&mut self.may_have_moved) && self.look_again(now);
        let turnover = std::mem::take(&mut self.turnover);
        if turnover.added.is_empty() && turnover.removed.is_empty() {
            return;
        }
        self.has_shrunk |= !is_replaced && turnover.removed.len() > turnover.added.len();
        for (entry, end) in turnover.net(&self.inside) {
            let count = self.inside.entry(entry).or_default();
            *count = if end.is_some() { *count + 1 } else { *count - 1 };
            let indices = indices_of(entry, &now.heap, now.recording);
            let is_taken = end.is_none() && !is_replaced && self.has_shrunk;
            self.traffic.push(Traffic { step: now.step, entry, indices, end, is_taken });
        }
    }
}
