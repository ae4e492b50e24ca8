//! Who made a tape, and what there is on it.

use crate::KeySet;
use crate::trace::{Algorithm, Score};

/// What holds for a whole tape. Changes point into its lists by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    pub author: Author,
    /// Each layer has a number, or none, for every cell.
    pub layers: Vec<Name>,
    /// Each container holds cells in order. Those in the first are drawn as the frontier.
    pub containers: Vec<Name>,
    /// Each counter has a number, or none yet.
    pub counters: Vec<Name>,
    /// The run keeps a set of keys.
    pub has_keys: bool,
    /// The run keeps the doors that wait for their keys.
    pub has_waiting_doors: bool,
    /// The run works on the ring of outside as it does on the map.
    pub walks_outside: bool,
    /// Its slices hold mere marks, so their numbers are not shown.
    pub hides_numbers: bool,
    /// Its end shows what the run missed. A run that crashed, or has no table, does not.
    pub is_conclusive: bool,
    /// The ways in which its end can be compared with another tape's, the most telling first.
    pub comparisons: &'static [&'static [Respect]],
}

impl Cast {
    /// A tape with marks on the map and nothing else, which is compared by what it reached.
    pub fn new(author: Author) -> Self {
        Self {
            author,
            layers: Vec::new(),
            containers: Vec::new(),
            counters: Vec::new(),
            has_keys: false,
            has_waiting_doors: false,
            walks_outside: false,
            hides_numbers: false,
            is_conclusive: true,
            comparisons: &[&[Respect::Reached]],
        }
    }

    /// The place of the layer of that name.
    pub fn layer(&self, name: &Name) -> Option<u16> {
        self.layers.iter().position(|it| it == name).map(|layer| layer as u16)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Author {
    Algorithm(&'static Algorithm),
    /// Somebody's own code. `source` is its whole text.
    Program {
        name: String,
        source: String,
    },
}

impl Author {
    /// Whether it is known to be wrong.
    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::Algorithm(algorithm) if algorithm.is_mistake)
    }
}

/// What a layer, a container, a counter or a chapter is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// A variable of a program, which is the same in every language.
    Variable(String),
    Queue,
    InnerQueue,
    Deque,
    Visited,
    Score(Score),
    /// How often each cell went into the answer.
    Counted,
    /// The distances from outside.
    Outside,
    /// The distances from a prisoner. They are counted from 1, row by row.
    Prisoner(usize),
    /// The sum of those distances.
    Sum,
    /// The slice of the states in which just these keys are held.
    Keys(KeySet),
    /// The least number that any slice has for each cell.
    Nearest,
}

/// Something that two runs may have made differently of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Respect {
    Lit,
    Reached,
    /// Its number in the layer [`Name::Counted`].
    Counted,
    /// Its number in the layer [`Name::Sum`].
    Sum,
    /// Its number in the layer [`Name::Nearest`], as far as both searches went.
    Nearest,
}
