//! An algorithm, as a picker lists it.

use crate::phrase::Phrase;
use gridlatch_core::trace::Algorithm;
use gridlatch_words::listing;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct AlgorithmEntry {
    /// What links store.
    code: u8,
    name: &'static str,
    title: Phrase,
    wrong: bool,
    /// It has a small map for each set of keys.
    sliced: bool,
}

impl AlgorithmEntry {
    pub fn of(algorithm: &Algorithm) -> Self {
        let Algorithm { code, name, is_mistake: wrong, .. } = *algorithm;
        Self {
            code,
            name,
            title: Phrase::of(&listing(algorithm).title),
            wrong,
            sliced: algorithm.has_slices(),
        }
    }
}
