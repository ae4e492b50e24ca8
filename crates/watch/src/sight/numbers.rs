//! What a table's values and its third index mean, as the probe shows.

use super::{Index, Write, greatest};
use crate::distances::{DoorMap, States, searches};
use crate::reference::Reference;
use crate::replay::Recording;
use gridlatch_core::problem::Goal;
use gridlatch_core::problem::maze::JUDGE_LETTERS;
use gridlatch_core::{KeySet, Letter, Tile};
use std::collections::BTreeSet;

/// Fewer different values than this are flags.
const FEWEST_VALUES: usize = 3;
/// The share of its marks that must agree with the reference, for a table to be taken at its word.
const AGREEMENT: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers {
    /// They are drawn as numbers, and not as marks.
    pub are_shown: bool,
    pub distances: Option<Counting>,
    /// The share of the marks that had the right distance, if they are distances.
    pub agreement: f32,
    /// How the third index stands for the keys in hand, if it does.
    pub key_code: Option<KeyCode>,
}

/// How a program's distances differ from the reference's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counting {
    /// The number of the start.
    pub base: i32,
    /// A door counts on leaving it, and not on entering.
    pub is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCode {
    /// Key `a` has the bit with this number, and the next letter the next.
    Rising(u32),
    /// The last letter has the lowest bit.
    Falling,
}

impl Counting {
    /// Whether its numbers are just the reference's.
    pub fn is_plain(self) -> bool {
        self.base == 0 && !self.is_late
    }

    /// What the program should have for a cell at this distance.
    pub fn number(self, distance: i32, tile: Option<Tile>) -> i32 {
        distance + self.base - i32::from(self.is_late && tile == Some(Tile::JAIL_DOOR))
    }
}

impl KeyCode {
    /// The keys that a write is filed under, with the key in its own cell. Programs differ in whether
    /// that is picked up before or after the write.
    pub fn keys_at(self, write: &Write, reference: &Reference) -> KeySet {
        let mut keys = self.keys(write.slice.unwrap_or_default());
        if let Some(key) = reference.puzzle.tile(write.at).and_then(Tile::as_key) {
            keys.insert(key);
        }
        keys
    }

    pub fn keys(self, slice: Index) -> KeySet {
        let bit = |letter: Letter| match self {
            Self::Rising(first) => Some(letter.index() as u32 + first),
            Self::Falling => (JUDGE_LETTERS as u32 - 1).checked_sub(letter.index() as u32),
        };
        match slice {
            Index::Letters(keys) => keys,
            Index::Number(bits) => Letter::all()
                .filter(|&it| bit(it).is_some_and(|bit| bits >> bit & 1 == 1))
                .collect(),
        }
    }
}

impl Numbers {
    pub fn of(writes: &[Write], recording: &Recording, reference: &Reference) -> Self {
        let marks = Vec::from_iter(writes.iter().filter(|it| it.value.is_some()).copied());
        let values = BTreeSet::from_iter(marks.iter().filter_map(|it| it.number(recording)));
        let are_shown = values.len() >= FEWEST_VALUES;
        let mut numbers = Self { are_shown, ..Self::default() };
        let countings = [(0, false), (1, false), (0, true), (1, true)]
            .map(|(base, is_late)| Counting { base, is_late });
        // Distances that are mostly wrong still grow as distances do.
        let least =
            if are_shown && is_stepwise(&marks, recording) { f32::MIN_POSITIVE } else { AGREEMENT };
        let agrees = |write: &Write, counting: Counting, distance: Option<i32>| {
            let right = distance.map(|it| counting.number(it, reference.puzzle.tile(write.at)));
            right.is_some() && write.number(recording) == right
        };
        if reference.goal() == Goal::FewestDoors && are_shown {
            let (maps, searches) = (reference.door_maps(), searches(&marks));
            numbers.count_by(best(countings, least, |counting| {
                let fit = |search: &Vec<Write>, map: &DoorMap| {
                    let is_right = |it: &&Write| agrees(it, counting, map.doors(it.at));
                    search.iter().filter(is_right).count()
                };
                let right =
                    searches.iter().filter_map(|it| maps.iter().map(|map| fit(it, map)).max());
                right.sum::<usize>() as f32 / searches.iter().map(Vec::len).sum::<usize>() as f32
            }));
        } else if reference.goal().counts_moves() {
            let states: &States = reference.states();
            let share = |holds: &dyn Fn(&Write) -> bool| {
                marks.iter().filter(|it| holds(it)).count() as f32 / marks.len() as f32
            };
            if marks.iter().any(|it| it.slice != marks[0].slice) {
                numbers.key_code = best(
                    [KeyCode::Rising(0), KeyCode::Rising(1), KeyCode::Falling],
                    AGREEMENT,
                    |code| share(&|it| states.moves(it.at, code.keys_at(it, reference)).is_some()),
                )
                .map(|it| it.0);
            }
            let moves = |it: &Write| match numbers.key_code {
                Some(code) => states.moves(it.at, code.keys_at(it, reference)),
                None => states.nearest(it.at),
            };
            let fit = |counting| share(&|it| agrees(it, counting, moves(it)));
            numbers.count_by(best(countings, least, fit).filter(|_| are_shown));
        }
        numbers
    }

    fn count_by(&mut self, best: Option<(Counting, f32)>) {
        (self.distances, self.agreement) = (best.map(|it| it.0), best.map_or(0.0, |it| it.1));
    }
}

/// Whether nearly every number is that of a neighbour, or one more. An order of visit is not.
fn is_stepwise(marks: &[Write], recording: &Recording) -> bool {
    let mut written = BTreeSet::new();
    let follows = |mark: &&Write| {
        let Some(number) = mark.number(recording) else { return false };
        written.insert((mark.at, number));
        let is_before = |at| {
            written.contains(&(at, number)) || written.contains(&(at, number.saturating_sub(1)))
        };
        mark.at.neighbours().into_iter().any(is_before)
    };
    10 * marks.iter().filter(follows).count() >= 9 * marks.len()
}

/// The first of those that agree most, if that is enough.
fn best<T: Copy>(
    options: impl IntoIterator<Item = T>,
    least: f32,
    share: impl Fn(T) -> f32,
) -> Option<(T, f32)> {
    let scored = options.into_iter().map(|it| (it, share(it))).filter(|it| it.1 >= least);
    greatest(scored)
}
