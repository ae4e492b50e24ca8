//! A flood that moves through 64 cells at a time.
//!
//! Within a block, a few shifts take a step in all directions from all cells at once. What crosses
//! the block's edge is left *knocking* on the neighbour, which joins a queue.
//!
//! Sweeping the whole map until nothing changes would be quadratic on a spiral. Here a block is
//! queued only for a cell not yet seen, and each step but a visit's last sees another. So the worst
//! case, a corridor, takes a step a cell, and open ground far less.

use super::blocks::{BOTTOM_ROW, Block, Blocks, Cells, SIDE, TOP_ROW};
use crate::Tile;

pub(crate) struct Sweep {
    stride: usize,
    states: Vec<State>,
    /// The blocks with a cell knocking.
    queue: Queue,
}

struct State {
    /// Neither a wall nor seen yet.
    unseen: Cells,
    /// Where the flood goes on by itself. It sees the other cells, and stops there.
    open: Cells,
    knocking: Cells,
}

impl Sweep {
    pub fn new(map: &Blocks, shut: impl Fn(&Block) -> Cells) -> Self {
        let state = |block: &Block| State {
            unseen: !block.find(Tile::WALL),
            open: !shut(block),
            knocking: 0,
        };
        let states = map.blocks.iter().map(state).collect();
        Self { stride: map.stride, states, queue: Queue::new(map.blocks.len()) }
    }

    /// Brings the flood up to some cells.
    #[inline]
    pub fn knock(&mut self, block: usize, cells: Cells) {
        let state = &mut self.states[block];
        let cells = cells & state.unseen;
        self.queue.push_if((state.knocking == 0) & (cells != 0), block);
        state.knocking |= cells;
    }

    /// Lets the flood through some doors, now if it has seen them and otherwise when it does.
    #[inline]
    pub fn open(&mut self, block: usize, doors: Cells) {
        let state = &mut self.states[block];
        state.open |= doors;
        let seen = doors & !state.unseen;
        if seen != 0 {
            self.knock(block, step(seen));
            self.spill(block, seen);
        }
    }

    /// Floods one more block as far as it goes, and returns the cells seen there for the first time.
    #[inline]
    pub fn advance(&mut self) -> Option<(usize, Cells)> {
        let block = self.queue.pop()?;
        let state = &mut self.states[block];
        let (mut before, mut seen) = (0, std::mem::take(&mut state.knocking));
        while seen != before {
            (before, seen) = (seen, seen | step(seen & state.open) & state.unseen);
        }
        state.unseen &= !seen;
        let entered = seen & state.open;
        self.spill(block, entered);
        Some((block, seen))
    }

    /// The cells of each block that are walls or have been seen.
    pub fn seen(&self) -> impl Iterator<Item = Cells> {
        self.states.iter().map(|state| !state.unseen)
    }

    /// Steps from some cells into the four blocks around.
    #[inline]
    fn spill(&mut self, block: usize, cells: Cells) {
        const FAR: usize = SIDE - 1;
        self.knock(block - self.stride, (cells & TOP_ROW) << FAR);
        self.knock(block + self.stride, (cells & BOTTOM_ROW) >> FAR);
        self.knock(block - 1, cells << (FAR * SIDE));
        self.knock(block + 1, cells >> (FAR * SIDE));
    }
}

/// The neighbours of some cells, within their block.
fn step(cells: Cells) -> Cells {
    (cells & !TOP_ROW) >> 1 | (cells & !BOTTOM_ROW) << 1 | cells >> SIDE | cells << SIDE
}

/// A ring of blocks. Whether a neighbour joins it is as good as random, so a push has no branch to
/// mispredict: it always writes, and only moves on if it was wanted.
struct Queue {
    ring: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Queue {
    fn new(most: usize) -> Self {
        Self { ring: vec![0; (most + 1).next_power_of_two()], head: 0, tail: 0 }
    }

    #[inline]
    fn push_if(&mut self, is_wanted: bool, block: usize) {
        let last = self.ring.len() - 1;
        self.ring[self.tail] = block as u32;
        self.tail = (self.tail + usize::from(is_wanted)) & last;
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        if self.head == self.tail {
            return None;
        }
        let block = self.ring[self.head];
        self.head = (self.head + 1) & (self.ring.len() - 1);
        Some(block as usize)
    }
}
