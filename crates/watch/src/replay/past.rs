//! A whole run, indexed so that any variable can be looked up at any step.

use super::{Event, Heap, Now, Object, Observer, Plain, Recording, Site, Value, replay};

/// An object is not rebuilt from more changes than this. It would be too large to show.
const MOST_CHANGES: usize = 2_000;

pub struct Past {
    pub recording: Recording,
    /// Of each step.
    pub sites: Vec<Site>,
    /// As the run left it.
    pub heap: Heap,
    /// For each variable, every value that it took, with the step. A local is opaque from
    /// the call of its function until it is set.
    pub values: Vec<Vec<(u32, Value)>>,
    pub calls: Vec<Call>,
    /// Each change as its object and its offset, in that order.
    changes: Vec<(u32, u32)>,
}

/// A function is entered, or has been left, at a step.
#[derive(Clone, Copy)]
pub struct Call {
    pub step: u32,
    pub scope: usize,
    pub is_entry: bool,
}

impl Past {
    pub fn new(recording: Recording) -> Self {
        let mut index = Index::new(&recording);
        let (sites, heap) = replay(&recording, &mut [&mut index]);
        let Index { values, calls, mut changes, .. } = index;
        changes.sort_unstable();
        Self { recording, sites, heap, values, calls, changes }
    }

    pub fn last(&self) -> u32 {
        self.sites.len() as u32 - 1
    }

    pub fn line(&self, step: u32) -> u16 {
        self.sites[step as usize].line
    }

    pub fn name(&self, variable: usize) -> &str {
        &self.recording.glossary.variables[variable].name
    }

    /// A variable with some of its fields, as in the source: `self.queue`.
    pub fn path_name(&self, variable: usize, fields: impl Iterator<Item = Plain>) -> String {
        let fields = fields.filter_map(|field| self.recording.text_of(field));
        Vec::from_iter([self.name(variable)].into_iter().chain(fields)).join(".")
    }

    /// Its value after `step`, and the step at which it took that.
    pub fn value(&self, variable: usize, step: u32) -> Option<(u32, Value)> {
        let values = &self.values[variable];
        values[..values.partition_point(|it| it.0 <= step)].last().copied()
    }

    pub fn events(&self, step: u32) -> impl Iterator<Item = Event<'_>> {
        let (start, end) = (self.sites[step as usize].offset, self.end_of(step));
        let events = self.recording.events(start as usize);
        events.take_while(move |&(offset, _)| (offset as u32) < end).map(|(_, event)| event)
    }

    /// Whether a step has a statement of its own, and is not the rest of one that made a call.
    pub fn begins_statement(&self, step: u32) -> bool {
        self.events(step).any(|event| matches!(event, Event::Line { .. }))
    }

    /// An object as it was after `step`, and whether that step changed it.
    pub fn object(&self, number: usize, step: u32) -> Option<(Object, bool)> {
        let changes = self.changes_of(number, self.end_of(step));
        if changes.len() > MOST_CHANGES {
            return None;
        }
        let mut object = Object::default();
        for &(_, offset) in changes {
            if let (_, Event::Change { change, .. }) =
                self.recording.events(offset as usize).next()?
            {
                object.apply(change);
            }
        }
        Some((object, changes.last()?.1 >= self.sites[step as usize].offset))
    }

    /// Those of an object that lie before the offset `end`.
    pub(super) fn changes_of(&self, object: usize, end: u32) -> &[(u32, u32)] {
        let before = |offset| self.changes.partition_point(|&it| it < (object as u32, offset));
        &self.changes[before(0)..before(end)]
    }

    fn end_of(&self, step: u32) -> u32 {
        self.sites.get(step as usize + 1).map_or(u32::MAX, |next| next.offset)
    }
}

struct Index {
    values: Vec<Vec<(u32, Value)>>,
    calls: Vec<Call>,
    changes: Vec<(u32, u32)>,
    /// The variables of each scope.
    locals: Vec<Vec<usize>>,
    /// How many calls of each scope are under way.
    depths: Vec<u32>,
    /// Each call under way, with what its locals held before it.
    stack: Vec<(usize, Vec<Value>)>,
}

impl Index {
    fn new(recording: &Recording) -> Self {
        let (scopes, variables) = (recording.glossary.scopes.len(), &recording.glossary.variables);
        let locals_of =
            |scope| (0..variables.len()).filter(|&it| variables[it].scope == scope).collect();
        Self {
            values: vec![Vec::new(); variables.len()],
            calls: Vec::new(),
            changes: Vec::new(),
            locals: (0..scopes).map(locals_of).collect(),
            depths: vec![0; scopes],
            stack: Vec::new(),
        }
    }
}

impl Observer for Index {
    fn after(&mut self, now: &Now, event: Event) {
        match event {
            Event::Line { .. } => {}
            Event::Set { variable, value } => self.values[variable].push((now.step, value)),
            Event::Change { object, .. } => self.changes.push((object as u32, now.offset)),
            Event::Enter { scope } => {
                let mut kept = Vec::new();
                for &variable in &self.locals[scope] {
                    let value = self.values[variable].last().map_or(Value::OPAQUE, |it| it.1);
                    if value != Value::OPAQUE {
                        self.values[variable].push((now.step, Value::OPAQUE));
                    }
                    // Only a recursion has to get its values back.
                    kept.extend((self.depths[scope] > 0).then_some(value));
                }
                self.depths[scope] += 1;
                self.stack.push((scope, kept));
                self.calls.push(Call { step: now.step, scope, is_entry: true });
            }
            Event::Leave => {
                let Some((scope, kept)) = self.stack.pop() else { return };
                // The step that returns still shows the function's own values.
                let step = now.step + 1;
                for (&variable, value) in self.locals[scope].iter().zip(kept) {
                    self.values[variable].push((step, value));
                }
                self.depths[scope] -= 1;
                self.calls.push(Call { step, scope, is_entry: false });
            }
        }
    }
}
