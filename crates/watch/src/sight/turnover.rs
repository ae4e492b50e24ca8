//! What one step has put into a container and taken out, less what has only moved inside it.

use crate::replay::Value;
use gridlatch_core::tape::End;
use std::collections::HashMap;

#[derive(Default)]
pub struct Turnover {
    pub added: Vec<(Value, End)>,
    pub removed: Vec<Value>,
}

impl Turnover {
    /// One that came in this very step is only passing through, as it sinks or rises in a heap.
    pub fn remove(&mut self, entries: impl IntoIterator<Item = Value>) {
        for entry in entries {
            match self.added.iter().rposition(|it| it.0 == entry) {
                Some(index) => _ = self.added.remove(index),
                None => self.removed.push(entry),
            }
        }
    }

    /// Those that left, and then those that joined with their end. `inside` counts the entries that were
    /// there before: the blanks of an array of fixed size are overwritten, but were never in it.
    pub fn net(self, inside: &HashMap<Value, u32>) -> Vec<(Value, Option<End>)> {
        let mut leaving = HashMap::<Value, u32>::new();
        for entry in &self.removed {
            let count = leaving.entry(*entry).or_default();
            *count = (*count + 1).min(inside.get(entry).copied().unwrap_or(0));
        }
        let mut is_leaving = |entry: &Value| match leaving.get_mut(entry) {
            Some(count @ 1..) => {
                *count -= 1;
                true
            }
            _ => false,
        };
        let joined = Vec::from_iter(self.added.into_iter().filter(|it| !is_leaving(&it.0)));
        let left = self.removed.into_iter().filter(is_leaving).map(|it| (it, None));
        left.chain(joined.into_iter().map(|(it, end)| (it, Some(end)))).collect()
    }
}
