//! Seeded chance. Every draw is 32 bits wide, so wasm and native builds see the same ones.

use gridlatch_core::{Pos, Size};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::ops::RangeInclusive;

pub(crate) struct Dice(Pcg32);

impl Dice {
    /// Dice of one seed and different streams are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Spreads the small seeds that people type over the whole state.
        Self(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pos(&mut self, size: Size) -> Pos {
        size.pos(self.below(size.cells()))
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of `items`, each as likely as its weight. Some weight must be above 0.
    pub fn weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> T {
        let mut roll = self.below(items.iter().map(|(_, weight)| weight).sum());
        let mut index = 0;
        while roll >= items[index].1 {
            roll -= items[index].1;
            index += 1;
        }
        items[index].0
    }

    /// Removes any one of `items`.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
