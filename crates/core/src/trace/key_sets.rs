//! The breadth-first search over (cell, keys) for one walker, and the ways to get it wrong.
//!
//! Where a walk can go next depends on its cell and on the keys that it has picked up, and on nothing
//! else. So those two are the state, and a cell is new again with each set of keys. Every move
//! costs one, so states leave the queue in order of distance, and the first that ends the walk ends
//! a shortest one. With k letters there are at most 2^k states for each cell.
//!
//! ```text
//! a . 0 A 1      no keys  . 1 0 . .      a  2 3 4 5 6
//! ```

use super::machine::{QUEUE, SCORE, VISITED};
use super::{Action, Deed, Machine, Score, Stride};
use crate::overlay::Marks;
use crate::tape::{Change, End, Name, Spot};
use crate::{KeySet, Pos, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// A cell is visited once, whatever the keys.
    FlatVisited,
    /// A key that any branch picks up opens doors for all.
    SharedKeys,
    /// The start, a key that is held, or both are as walls.
    BlockedReturn { start: bool, key: bool },
}

/// A state that has joined the queue.
#[derive(Clone, Copy)]
struct State {
    at: Pos,
    /// The slice that has its distance.
    layer: u16,
    /// What its own walk has picked up.
    keys: KeySet,
    /// The index of the state that it was reached from.
    from: u32,
}

struct Search<'a, 'm> {
    machine: &'a mut Machine<'m>,
    mistake: Option<Mistake>,
    /// In the order in which they joined the queue, and so in which they leave it.
    states: Vec<State>,
    slices: Vec<(KeySet, u16)>,
    /// The layer of the fewest moves to each cell, whatever the keys.
    nearest: u16,
}

/// Runs the search, with one of its mistakes or none.
pub(crate) fn run(machine: &mut Machine, mistake: Option<Mistake>) -> Option<i32> {
    let (puzzle, score) = (machine.puzzle, machine.algorithm.score);
    let every_key = KeySet::from_iter(puzzle.tiles().iter().filter_map(|tile| tile.as_key()));
    let is_goal = |state: State| match score {
        Score::MovesToEveryKey => state.keys == every_key,
        _ => puzzle.tile(state.at) == Some(Tile::EXIT),
    };
    let nearest = machine.recorder.add_layer(Name::Nearest);
    let mut search = Search { machine, mistake, states: Vec::new(), slices: Vec::new(), nearest };
    search.begin(puzzle.start()?)?;
    let mut index = 0;
    while index < search.states.len() && !search.machine.is_spent() {
        let (state, here) = (search.states[index], search.take(index));
        if is_goal(state) {
            search.machine.perform(Action::Stride(Stride { deed: Deed::Arrive, ..here }));
            search.change(Change::Count { counter: SCORE, number: here.moves });
            search.retrace(index);
            break;
        }
        for at in search.machine.neighbours(here.at) {
            search.offer(index, at, here.moves + 1)?;
        }
        index += 1;
    }
    if search.machine.score().is_none() {
        (0..search.states.len()).for_each(|index| search.use_item(search.states[index].at));
    }
    search.change(Change::Show { layer: nearest });
    search.machine.score()
}

impl Search<'_, '_> {
    /// Here and below, `None` is a tape with no room for another slice.
    fn begin(&mut self, at: Pos) -> Option<()> {
        let keys = KeySet::default();
        let layer = self.add_slice(keys)?;
        self.change(Change::Show { layer });
        self.push(
            State { at, layer, keys, from: 0 },
            Stride { deed: Deed::Start, at, keys, moves: 0 },
        );
        Some(())
    }

    /// Takes the state at the front of the queue, which has this index.
    fn take(&mut self, index: usize) -> Stride {
        let (State { at, layer, keys, .. }, now) =
            (self.states[index], self.machine.recorder.now());
        let keys = if self.mistake == Some(Mistake::SharedKeys) { now.keys } else { keys };
        let moves = now.number(layer, at).unwrap_or(0);
        let is_first_visit = !now.marks[at].contains(Marks::REACHED);
        if now.shown_layer != Some(layer) {
            self.change(Change::Show { layer });
            self.change(Change::Hold(keys));
        }
        if is_first_visit {
            self.change(Change::Mark { at, marks: Marks::REACHED });
        }
        self.change(Change::Pop { container: QUEUE, end: End::Front });
        self.change(Change::Focus(Some(at)));
        self.change(Change::Count { counter: VISITED, number: index as i32 + 1 });
        let stride = Stride { deed: Deed::Take, at, keys, moves };
        self.machine.perform(Action::Stride(stride));
        stride
    }

    /// Looks at a neighbour of the state with the index `from`, and queues it if it is open and new.
    fn offer(&mut self, from: usize, at: Pos, moves: i32) -> Option<()> {
        let (tile, held) = (self.machine.tile(at), self.machine.recorder.now().keys);
        if tile == Tile::WALL {
            return Some(());
        }
        let (mut keys, mut own_keys) = (held, self.states[from].keys);
        if let Some(letter) = tile.as_key() {
            keys.insert(letter);
            own_keys.insert(letter);
        }
        let slice = self.slices.iter().find(|slice| slice.0 == keys).map(|slice| slice.1);
        let is_written = |layer| self.machine.recorder.now().number(layer, at).is_some();
        if slice.is_some_and(is_written) {
            return Some(());
        }
        let is_known = is_written(self.nearest);
        if let Some(deed) = self.refusal(tile, held, is_known) {
            self.machine.perform(Action::Stride(Stride { deed, at, keys, moves }));
            return Some(());
        }

        let deed = match (tile.as_key(), tile.as_door()) {
            (Some(letter), _) if keys != held => {
                Deed::PickUp { letter, opens_slice: slice.is_none() }
            }
            (_, Some(letter)) if own_keys.contains(letter) => Deed::Open(letter),
            (_, Some(letter)) => Deed::Borrow(letter),
            _ if is_known => Deed::Return,
            _ => Deed::Reach,
        };
        let layer = slice.or_else(|| self.add_slice(keys))?;
        if self.mistake == Some(Mistake::SharedKeys) && keys != held {
            self.change(Change::Hold(keys));
        }
        let state = State { at, layer, keys: own_keys, from: from as u32 };
        self.push(state, Stride { deed, at, keys, moves });
        Some(())
    }

    /// Why a new state is not queued, if it is not. `is_known` if its cell has been reached.
    fn refusal(&self, tile: Tile, held: KeySet, is_known: bool) -> Option<Deed> {
        if let Some(letter) = tile.as_door().filter(|&letter| !held.contains(letter)) {
            return Some(Deed::Locked(letter));
        }
        match self.mistake? {
            Mistake::FlatVisited => is_known.then_some(Deed::SkipVisited),
            Mistake::BlockedReturn { start, .. } if tile == Tile::START => {
                start.then_some(Deed::SkipStart)
            }
            Mistake::BlockedReturn { key, .. } => {
                tile.as_key().filter(|&it| key && held.contains(it)).map(Deed::SkipKey)
            }
            Mistake::SharedKeys => None,
        }
    }

    fn push(&mut self, state @ State { at, layer, .. }: State, stride: Stride) {
        if self.machine.recorder.now().number(self.nearest, at).is_none() {
            self.change(Change::Write { layer: self.nearest, at, number: stride.moves });
        }
        self.change(Change::Write { layer, at, number: stride.moves });
        let spot = Spot { at, layer: Some(layer) };
        self.change(Change::Push { container: QUEUE, spot, end: End::Back });
        self.states.push(state);
        self.machine.perform(Action::Stride(stride));
    }

    /// Puts the walk to the state with this index on the tape, with the keys and doors that it uses.
    fn retrace(&mut self, last: usize) {
        let before = |&index: &usize| (index > 0).then(|| self.states[index].from as usize);
        for index in Vec::from_iter(std::iter::successors(Some(last), before)).into_iter().rev() {
            let State { at, layer, .. } = self.states[index];
            self.change(Change::Walk(Spot { at, layer: Some(layer) }));
            self.use_item(at);
        }
    }

    /// Has the last step show the cell's key as picked up, or its door as opened.
    fn use_item(&mut self, at: Pos) {
        let tile = self.machine.tile(at);
        if tile.as_key().or(tile.as_door()).is_some() && !self.machine.has(at, Marks::USED) {
            self.change(Change::Mark { at, marks: Marks::REACHED | Marks::USED });
        }
    }

    fn add_slice(&mut self, keys: KeySet) -> Option<u16> {
        let layer = self.machine.recorder.add_slice(Name::Keys(keys))?;
        self.slices.push((keys, layer));
        Some(layer)
    }

    fn change(&mut self, change: Change) {
        self.machine.recorder.change(change);
    }
}
