//! Which keys can only be had after which.

use super::network::Network;
use super::terrain::{BITS, Keys, each};
use crate::solve::Pace;

pub(super) struct Order {
    /// What is wanted, and all that must be picked up before it.
    pub required: Keys,
    /// For each seven bits of a set, all that comes after any of them.
    after: [[Keys; 128]; 4],
}

impl Order {
    /// `None` if something that is wanted cannot be had at all.
    pub async fn of(network: &Network, wanted: Keys, pace: &mut Pace) -> Option<Self> {
        let all = network.collectable(0);
        if wanted & !all != 0 {
            return None;
        }
        let (mut required, mut after_one) = (wanted, [0; BITS + 1]);
        for bit in each(all) {
            pace.spend(network.nodes.len()).await;
            after_one[bit] = all & !network.collectable(1 << bit) & !(1 << bit);
            required |= Keys::from(after_one[bit] & wanted != 0) << bit;
        }
        let mut after = [[0; 128]; 4];
        for (table, after_one) in after.iter_mut().zip(after_one.chunks(7)) {
            for set in 1..128_usize {
                table[set] = table[set & (set - 1)] | after_one[set.trailing_zeros() as usize];
            }
        }
        Some(Self { required, after })
    }

    /// All that cannot be had while one of `missing` is.
    #[inline(always)]
    pub fn after(&self, missing: Keys) -> Keys {
        let part = |index: usize| self.after[index][(missing >> (7 * index) & 127) as usize];
        part(0) | part(1) | part(2) | part(3)
    }
}
