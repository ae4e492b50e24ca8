//! The nodes of a linked list. A queue that never stops growing gets too long to walk at every step,
//! so only its ends are looked at.

use super::turnover::Turnover;
use crate::replay::{Now, Plain, Sort, Value};
use gridlatch_core::tape::End;
use std::collections::{HashSet, VecDeque};

pub struct Chain {
    /// The field that leads on.
    link: Plain,
    nodes: VecDeque<Value>,
    members: HashSet<Value>,
    /// Since it last caught up.
    relinked: Vec<Value>,
}

impl Chain {
    pub fn new(link: Plain) -> Self {
        Self { link, nodes: VecDeque::new(), members: HashSet::new(), relinked: Vec::new() }
    }

    /// Notes that a field of some object has been set.
    pub fn set(&mut self, object: Value, field: Plain) {
        if field == self.link {
            self.relinked.push(object);
        }
    }

    /// Catches up with the list that now begins at `head`.
    pub fn follow(&mut self, head: Value, now: &Now, turnover: &mut Turnover) {
        let (ahead, first_known) = self.new_nodes(Some(head), now);
        while let Some(first) = self.nodes.pop_front_if(|it| Some(*it) != first_known) {
            self.members.remove(&first);
            turnover.removed.push(first);
        }
        for node in self.relinked.drain(..) {
            while self.members.contains(&node)
                && !ahead.contains(&node)
                && let Some(last) = self.nodes.pop_back_if(|it| *it != node)
            {
                self.members.remove(&last);
                turnover.removed.push(last);
            }
        }
        if self.nodes.is_empty() {
            return self.append(ahead, turnover);
        }
        for &node in ahead.iter().rev() {
            self.nodes.push_front(node);
            turnover.added.push((node, End::Front));
        }
        let after_last = self.nodes.back().and_then(|&it| self.next(it, now));
        let (behind, _) = self.new_nodes(after_last, now);
        self.append(behind, turnover);
    }

    /// Makes members of the nodes from `next` on. It also gives the member that they lead to, if any.
    fn new_nodes(&mut self, mut next: Option<Value>, now: &Now) -> (Vec<Value>, Option<Value>) {
        let is_node = |it: &Value| now.heap.of(*it).is_some_and(|it| it.sort == Sort::Record);
        let mut nodes = Vec::new();
        while let Some(node) = next.filter(is_node) {
            if !self.members.insert(node) {
                return (nodes, Some(node));
            }
            nodes.push(node);
            next = self.next(node, now);
        }
        (nodes, None)
    }

    fn next(&self, node: Value, now: &Now) -> Option<Value> {
        now.heap.of(node)?.field(self.link, now.recording)
    }

    fn append(&mut self, nodes: Vec<Value>, turnover: &mut Turnover) {
        turnover.added.extend(nodes.iter().map(|&it| (it, End::Back)));
        self.nodes.extend(nodes);
    }
}
