//! A network of the starts and keys alone, with a way straight from each to each.
//!
//! Where the map has loops, two keys may be joined by a short way through doors and by a longer one
//! round them. So a way is dropped only if another is no longer and has no other doors.
//!
//! A way also needs the keys that lie on it. Until they are held, going to the first of them is as
//! good a move, and the search has far fewer to try.

use super::network::{Network, NodeId, Way};
use super::terrain::Keys;
use crate::solve::Pace;

/// A set of stops is one machine word.
pub(super) const MOST_STOPS: usize = 64;

/// A way from the source to a node.
#[derive(Clone, Copy)]
struct Label {
    node: NodeId,
    moves: u32,
    doors: Keys,
    passed: Keys,
    /// The label of the same node before this one, or [`NONE`].
    earlier: u32,
}

const NONE: u32 = u32::MAX;

struct Labels {
    all: Vec<Label>,
    /// By node.
    latest: Vec<u32>,
}

/// `None` where the stops are too many, or the ways between them too various, to gain by it.
pub(super) async fn between_stops(network: &Network, pace: &mut Pace) -> Option<Network> {
    if network.stops > MOST_STOPS {
        return None;
    }
    let most_labels = 3 * network.nodes.len() + 100_000;
    let mut direct = Network::empty(network.walkers, network.stops);
    let mut labels = Labels { all: Vec::new(), latest: vec![NONE; network.nodes.len()] };
    for (source, stop) in (0..).zip(&network.nodes[..network.stops]) {
        labels.all.clear();
        labels.latest.fill(NONE);
        labels.offer(Label { node: source, moves: 0, doors: 0, passed: 0, earlier: NONE });
        let mut done = 0;
        while done < labels.all.len() {
            if labels.all.len() > most_labels {
                return None;
            }
            let work = labels.extend(network, done);
            done += 1;
            pace.spend(work).await;
        }
        for to in (0..network.stops as NodeId).filter(|&to| network.gives(to) & !stop.gives != 0) {
            for Label { moves, doors, passed, .. } in labels.of(to) {
                direct.add_way(Way { to, moves, needs: doors | passed });
            }
        }
        direct.add_node(stop.cell, stop.gives);
    }
    Some(direct)
}

impl Labels {
    fn of(&self, node: NodeId) -> impl Iterator<Item = Label> {
        let at = |index: u32| self.all.get(index as usize).copied();
        std::iter::successors(at(self.latest[node as usize]), move |label| at(label.earlier))
    }

    /// Takes a label along every way from its node, and tells how much work that was.
    fn extend(&mut self, network: &Network, index: usize) -> usize {
        let Label { node, moves, doors, passed, .. } = self.all[index];
        let passed = passed | network.gives(node);
        let onward = |way: &Way| Label {
            node: way.to,
            moves: moves + way.moves,
            doors: doors | way.needs,
            passed,
            earlier: NONE,
        };
        network.ways_from(node).iter().map(|way| self.offer(onward(way))).sum()
    }

    /// Keeps a label unless its node has one as good. Tells how many it was compared with.
    #[inline]
    fn offer(&mut self, new: Label) -> usize {
        let mut compared = 1;
        for old in self.of(new.node) {
            if old.moves <= new.moves && old.doors & !new.doors == 0 {
                return compared;
            }
            compared += 1;
        }
        let earlier = std::mem::replace(&mut self.latest[new.node as usize], self.all.len() as u32);
        self.all.push(Label { earlier, ..new });
        compared
    }
}
