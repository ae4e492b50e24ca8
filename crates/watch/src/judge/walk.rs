//! Maze: a state is a cell with a set of keys, and a search may stop at the first exit.
//!
//! So a table is held to two things. Each of its marks must follow by one legal move from an earlier
//! one, or the program has taken a short cut. And it must have every state of one shortest walk, as
//! far as the program searched, or the program has lost the way.

use super::{Barrier, Difference, Hearing, Judgement, Measure, What};
use crate::course::Trail;
use crate::distances::States;
use crate::reference::Meaning;
use crate::sight::Write;
use gridlatch_core::{KeySet, Pos};
use std::collections::HashMap;

/// The keys are `None` in a flat table, which does not tell sets of keys apart.
type State = (Pos, Option<KeySet>);

struct Walk<'a> {
    hearing: &'a Hearing<'a>,
    trail: &'a Trail,
    right: &'a States,
    /// The mark of each state.
    marked: HashMap<State, Write>,
}

impl Hearing<'_> {
    pub(super) fn judge_walk(&self) -> Judgement {
        let walk = Walk::new(self);
        let numbers = walk.trail.table.numbers;
        // A flat table that is wiped or rewritten keeps its keys in some way of its own.
        let is_plain =
            numbers.key_code.is_some() || walk.marked.len() + 1 >= walk.trail.marks().count();
        let lost_way = || is_plain.then(|| walk.lost_way()).flatten();
        match self.trespass(Meaning::Reached).or_else(|| walk.short_cut()).or_else(lost_way) {
            Some(difference) => Judgement::Differs(difference),
            None if !is_plain => Judgement::Open,
            None if numbers.distances.is_some() => Judgement::Agrees,
            None => self.marks_agree(),
        }
    }
}

impl<'a> Walk<'a> {
    fn new(hearing: &'a Hearing<'a>) -> Self {
        let (trail, right) = (&hearing.course.trails[0], hearing.reference.states());
        let mut walk = Self { hearing, trail, right, marked: HashMap::new() };
        for mark in trail.marks() {
            // A right program may write to a key's cell again, with a number that it never uses.
            let state = walk.state_of(mark);
            let kept = walk.marked.entry(state).or_insert(*mark);
            if mark.number(&hearing.past.recording) < kept.number(&hearing.past.recording) {
                *kept = *mark;
            }
        }
        walk
    }

    fn state_of(&self, mark: &Write) -> State {
        let key_code = self.trail.table.numbers.key_code;
        (mark.at, key_code.map(|it| it.keys_at(mark, self.hearing.reference)))
    }

    /// The first mark that no legal move leads to.
    fn short_cut(&self) -> Option<Difference> {
        let puzzle = &self.hearing.reference.puzzle;
        // What may be in hand on each cell. For a flat table that is all that any way there has found.
        let mut hands = HashMap::from([(puzzle.start()?, vec![KeySet::default()])]);
        let mut locked = Vec::new();
        for mark in self.trail.marks().filter(|it| puzzle.is_room(it.at)) {
            let (tile, (at, filed)) = (puzzle.tile(mark.at)?, self.state_of(mark));
            let before =
                at.neighbours().into_iter().chain([at]).filter_map(|it| hands.get(&it)).flatten();
            let let_in = before.filter(|keys| tile.as_door().is_none_or(|it| keys.contains(it)));
            let mut after = let_in.map(|keys| KeySet::from_iter(keys.iter().chain(tile.as_key())));
            let hand = match filed {
                Some(keys) => after.find(|&it| it == keys),
                None => after.reduce(|all, keys| all.iter().chain(keys.iter()).collect()),
            };
            let is_locked =
                tile.as_door().is_some_and(|door| filed.is_none_or(|it| !it.contains(door)));
            match hand {
                Some(hand) => {
                    let known = hands.entry(at).or_default();
                    known.retain(|&it| filed.is_some() && it != hand);
                    known.push(hand);
                }
                None if is_locked => locked.push(mark),
                None => return self.blame(mark, &locked),
            }
        }
        None
    }

    /// For a mark that no legal move leads to: the locked door beside it, or else itself.
    fn blame(&self, mark: &Write, locked: &[&Write]) -> Option<Difference> {
        let held = |mark: &Write| self.state_of(mark).1.unwrap_or_default();
        let is_way = |door: &&&Write| {
            mark.at.neighbours().contains(&door.at)
                && held(door).iter().all(|it| held(mark).contains(it))
        };
        let filed = self.trail.table.numbers.key_code.zip(mark.slice);
        let (mark, what) = match (locked.iter().rfind(is_way), filed) {
            (Some(&door), _) => {
                (door, What::Trespass(Barrier::DoorTooSoon(self.hearing.door_at(door.at)?)))
            }
            (None, Some((code, slice))) => (mark, What::Leap(code.keys(slice))),
            (None, None) => (mark, What::Trespass(Barrier::Apart)),
        };
        Some(Difference { at: mark.at, step: mark.step, table: 0, what })
    }

    /// The first state of a shortest walk that the table lacks, or has another distance for.
    fn lost_way(&self) -> Option<Difference> {
        let (moves, horizon) = (1..self.right.walk.len(), self.horizon());
        let astray = |moves| match self.mark_after(moves) {
            Some(mark) => self.wrong_distance(mark),
            None => ((moves as i32) < horizon).then(|| self.miss(moves)),
        };
        let elsewhere = || {
            let wrong = self.marked.values().filter_map(|it| self.wrong_distance(it));
            wrong.min_by_key(|it| it.step)
        };
        (moves.clone().find_map(|it| self.returning(it, false).or_else(|| astray(it))))
            // Which of two walks of one length came first is the program's own affair, so that is a last resort.
            .or_else(|| moves.clone().find_map(|it| self.returning(it, true)))
            .or_else(elsewhere)
    }

    /// The moves to the farthest state that the program got to. It owes all that are nearer.
    fn horizon(&self) -> i32 {
        // One that finds no way has searched all that it ever will.
        if self.hearing.answer.is_none_or(|it| it < 0) {
            return i32::MAX;
        }
        let reached = self.marked.keys().filter(|it| self.hearing.reference.can_stand(it.0));
        let is_open = |&&(at, keys): &&State| {
            self.hearing.door_at(at).zip(keys).is_none_or(|(door, keys)| keys.contains(door))
        };
        reached
            .filter(is_open)
            .map(|&it| self.moves_to(it).unwrap_or(self.right.walk.len() as i32))
            .max()
            .unwrap_or(0)
    }

    fn moves_to(&self, (at, keys): State) -> Option<i32> {
        match keys {
            Some(keys) => self.right.moves(at, keys),
            None => self.right.nearest(at),
        }
    }

    /// Of the state that the shortest walk is in after so many moves.
    fn mark_after(&self, moves: usize) -> Option<&Write> {
        let (at, keys) = self.right.walk[moves];
        self.marked.get(&(at, self.trail.table.numbers.key_code.and(Some(keys))))
    }

    /// When the program stood where that move is made from.
    fn step_before(&self, moves: usize) -> Option<u32> {
        self.mark_after(moves - 1).map(|it| self.hearing.arrival(it))
    }

    fn was_on(&self, at: Pos) -> bool {
        self.marked.keys().any(|it| it.0 == at) || Some(at) == self.hearing.reference.puzzle.start()
    }

    fn wrong_distance(&self, mark: &Write) -> Option<Difference> {
        let state @ (at, keys) = self.state_of(mark);
        let yours = mark.number(&self.hearing.past.recording)?;
        let counting = self.trail.table.numbers.distances?;
        let right = counting.number(self.moves_to(state)?, None);
        let what = What::Distance { yours, right, of: Measure::Moves(keys), counting };
        // A start that was left unmarked is come back to, which does no harm.
        let is_harmless = self.moves_to(state) == Some(0);
        (yours != right && !is_harmless).then_some(Difference {
            at,
            step: mark.step,
            table: 0,
            what,
        })
    }

    fn miss(&self, moves: usize) -> Difference {
        let (at, keys) = self.right.walk[moves];
        let miss =
            self.hearing.miss(at, 0, self.trail, &self.hearing.first_marks(self.trail), None);
        let what = if self.was_on(at) { What::MissedWith(keys) } else { miss.what };
        Difference { step: self.step_before(moves).unwrap_or(miss.step), what, ..miss }
    }

    /// Where a flat table bars that move, because a walk with other keys got there sooner, or as soon.
    fn returning(&self, moves: usize, may_tie: bool) -> Option<Difference> {
        let ((at, keys), length) = (self.right.walk[moves], self.right.walk.len() as i32 - 1);
        let rivals =
            self.right.each(at).filter(|&it| it < moves as i32 + i32::from(may_tie)).count();
        let is_barred = self.trail.table.numbers.key_code.is_none()
            && self.hearing.answer.is_some_and(|it| it < 0 || it > length)
            && rivals > usize::from(may_tie)
            && self.was_on(at);
        is_barred.then(|| {
            let step = self.step_before(moves).unwrap_or(self.hearing.first_step());
            Difference { at, step, table: 0, what: What::Returning(keys) }
        })
    }
}
