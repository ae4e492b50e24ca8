//! The cells that matter, and the corridors between them.
//!
//! ```text
//! # # # # # # #
//! # a . A . . #            A
//! # # # . # . #      a ───────── + ─── @      The dead end on the right holds nothing, and goes.
//! # @ . . . # #           2         4
//! ```
//!
//! Dead ends with nothing in them are filled in. What remains is the starts, the useful keys, the
//! exits and the junctions, joined by ways that each have a length and the doors along them.

use super::terrain::{Keys, NEVER, Terrain};
use crate::field::{Cell, Field};
use crate::solve::Pace;

/// A place in [`Network::nodes`].
pub(super) type NodeId = u32;

pub(super) struct Network {
    /// The starts come first, then the other cells that give something, then the junctions.
    pub nodes: Vec<Node>,
    pub walkers: usize,
    /// How many of the nodes are no junctions.
    pub stops: usize,
    ways: Vec<Way>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub cell: Cell,
    pub gives: Keys,
    /// Where its ways end in the list of all.
    last_way: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub to: NodeId,
    pub moves: u32,
    pub needs: Keys,
}

impl Network {
    pub async fn of(terrain: &Terrain, pace: &mut Pace) -> Self {
        let sides = open_sides(terrain);
        let layout = sides.layout();
        pace.spend(layout.cells() as usize).await;

        let (mut cells, mut junctions) = (terrain.starts.clone(), Vec::new());
        for (cell, &open) in (0..).zip(sides.values()).filter(|(_, open)| **open != 0) {
            if terrain.starts.contains(&cell) {
                continue;
            } else if terrain.gives(cell) != 0 {
                cells.push(cell);
            } else if open.count_ones() > 2 {
                junctions.push(cell);
            }
        }
        let mut network = Self::empty(terrain.starts.len(), cells.len());
        cells.append(&mut junctions);
        let mut ids = Field::new(layout.size(), NodeId::MAX);
        (0..).zip(&cells).for_each(|(id, &cell)| ids[cell] = id);

        network.ways.reserve(4 * cells.len());
        for cell in cells {
            for side in (0..4).filter(|side| sides[cell] >> side & 1 == 1) {
                network.add_way(follow(terrain, &sides, &ids, cell, side));
            }
            network.add_node(cell, terrain.gives(cell));
            pace.spend(4).await;
        }
        network
    }

    pub fn empty(walkers: usize, stops: usize) -> Self {
        Self { nodes: Vec::new(), walkers, stops, ways: Vec::new() }
    }

    /// It leads from the node that is added next.
    pub fn add_way(&mut self, way: Way) {
        self.ways.push(way);
    }

    pub fn add_node(&mut self, cell: Cell, gives: Keys) {
        self.nodes.push(Node { cell, gives, last_way: self.ways.len() as u32 });
    }

    #[inline(always)]
    pub fn ways_from(&self, node: NodeId) -> &[Way] {
        let first = if node == 0 { 0 } else { self.nodes[node as usize - 1].last_way };
        &self.ways[first as usize..self.nodes[node as usize].last_way as usize]
    }

    #[inline(always)]
    pub fn gives(&self, node: NodeId) -> Keys {
        self.nodes[node as usize].gives
    }

    /// All that can be collected without setting foot on any of `shunned`.
    pub fn collectable(&self, shunned: Keys) -> Keys {
        let mut is_seen = vec![false; self.nodes.len()];
        let start = |to| Way { to, moves: 0, needs: 0 };
        let mut open = Vec::from_iter((0..self.walkers as NodeId).map(start));
        let (mut keys, mut locked) = (0, Vec::new());
        loop {
            let before = keys;
            while let Some(way) = open.pop() {
                if way.needs & !keys != 0 {
                    locked.push(way);
                } else if !is_seen[way.to as usize] && self.gives(way.to) & shunned == 0 {
                    (is_seen[way.to as usize], keys) = (true, keys | self.gives(way.to));
                    open.extend(
                        self.ways_from(way.to).iter().filter(|it| !is_seen[it.to as usize]),
                    );
                }
            }
            if keys == before {
                return keys;
            }
            (open, locked) = (locked, open);
        }
    }
}

/// For each cell, a bit for each neighbour that it is joined to once the dead ends are filled in.
/// The bits are in the order of the neighbours, so flipping the lowest turns a side round.
#[inline(never)]
fn open_sides(terrain: &Terrain) -> Field<u8> {
    let is_open = terrain.map.map(|tile| u8::from(terrain.needs[usize::from(tile.0)] != NEVER));
    let (layout, open) = (is_open.layout(), is_open.values());
    let mut sides = Field::new(layout.size(), 0);
    // Whole rows at once, which compiles to vector code.
    let first = layout.outside();
    let [up, down, left, right] = layout.neighbours(first).map(|cell| &open[cell as usize..]);
    let (here, all) =
        (&open[first as usize..][..down.len()], &mut sides.values_mut()[first as usize..]);
    for index in 0..here.len() {
        all[index] =
            here[index] * (up[index] | down[index] << 1 | left[index] << 2 | right[index] << 3);
    }

    for mut cell in 0..layout.cells() {
        while sides[cell].is_power_of_two()
            && terrain.gives(cell) == 0
            && !terrain.starts.contains(&cell)
        {
            let side = std::mem::take(&mut sides[cell]).trailing_zeros() as usize;
            cell = layout.neighbours(cell)[side];
            sides[cell] &= !(1 << (side ^ 1));
        }
    }
    sides
}

/// Goes along the corridor that leaves `cell` by `side`, to the next node.
fn follow(
    terrain: &Terrain,
    sides: &Field<u8>,
    ids: &Field<NodeId>,
    mut cell: Cell,
    mut side: usize,
) -> Way {
    let (mut moves, mut needs) = (0, 0);
    loop {
        cell = sides.layout().neighbours(cell)[side];
        (moves, needs) = (moves + 1, needs | terrain.needs(cell));
        if ids[cell] != NodeId::MAX {
            return Way { to: ids[cell], moves, needs };
        }
        side = (sides[cell] & !(1 << (side ^ 1))).trailing_zeros() as usize;
    }
}
