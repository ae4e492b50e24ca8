//! The right distances: doors in Jailbreak, and moves with each set of keys in Maze.

use crate::sight::{Index, Write};
use gridlatch_core::tape::{Name, Playhead};
use gridlatch_core::walks::{self, Ground, Walks};
use gridlatch_core::{KeySet, Pos, Puzzle, Tile};
use std::collections::HashMap;
use std::rc::Rc;

/// The fewest doors from one source to each cell.
pub struct DoorMap {
    /// A prisoner, or else the outside.
    pub source: Option<Pos>,
    /// Its ways never leave the map, like those of a program with no ring.
    pub is_indoors: bool,
    walks: Walks,
}

impl DoorMap {
    /// Each that a right program might make.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let size = puzzle.size();
        let map = |(source, is_indoors): (Option<Pos>, bool)| {
            let ground = |at| match is_indoors && !size.contains(at) {
                true => Ground::Wall,
                false => Ground::in_jail(puzzle, at),
            };
            let sources = source.map_or_else(|| walks::outside(size), |at| vec![at]);
            Self { source, is_indoors, walks: Walks::new(size, &sources, &ground) }
        };
        let prisoners =
            puzzle.find(Tile::PRISONER).flat_map(|at| [(Some(at), false), (Some(at), true)]);
        [(None, false)].into_iter().chain(prisoners).map(map).collect()
    }

    pub fn doors(&self, at: Pos) -> Option<i32> {
        self.walks.obstacles(at).map(|it| it as i32)
    }

    /// The cells from `at` back to the source.
    pub fn back_from(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.walks.back_from(at)
    }
}

/// A table's marks, search by search: each round and each slice is one. A search has the last mark of
/// each cell, in the order in which the cells were first marked.
pub fn searches(marks: &[Write]) -> Vec<Vec<Write>> {
    let mut searches: Vec<Vec<Write>> = Vec::new();
    let mut numbers = HashMap::<(u32, Option<Index>), usize>::new();
    let mut places = HashMap::new();
    for &mark in marks {
        let number = *numbers.entry((mark.round, mark.slice)).or_insert(searches.len());
        searches.resize_with(searches.len().max(number + 1), Vec::new);
        let search = &mut searches[number];
        let place = *places.entry((number, mark.at)).or_insert(search.len());
        match search.get_mut(place) {
            Some(earlier) => *earlier = mark,
            None => search.push(mark),
        }
    }
    searches
}

/// The search over (cell, keys), as far as it goes before it finds an exit.
pub struct States {
    end: Playhead,
    layers: HashMap<KeySet, u16>,
    /// A shortest walk, state by state. It is empty if there is none.
    pub walk: Vec<(Pos, KeySet)>,
}

impl States {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        let mut end = Playhead::new(puzzle.problem().algorithms()[0].record(puzzle));
        end.seek(usize::MAX);
        let keys = |layer| match end.tape().name_of(layer) {
            Name::Keys(keys) => Some(*keys),
            _ => None,
        };
        let layers =
            end.tape().slices().iter().filter_map(|it| Some((keys(it.layer)?, it.layer))).collect();
        let walk = end.now().walk.iter().filter_map(|it| Some((it.at, keys(it.layer?)?))).collect();
        Self { end, layers, walk }
    }

    pub fn moves(&self, at: Pos, keys: KeySet) -> Option<i32> {
        self.end.now().number(*self.layers.get(&keys)?, at)
    }

    /// The fewest moves to a cell, whatever the keys.
    pub fn nearest(&self, at: Pos) -> Option<i32> {
        self.each(at).min()
    }

    /// The moves to a cell with each set of keys that gets there.
    pub fn each(&self, at: Pos) -> impl Iterator<Item = i32> {
        self.layers.values().filter_map(move |&layer| self.end.now().number(layer, at))
    }
}
