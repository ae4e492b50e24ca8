//! Maze: a state is a cell with a set of keys, and a search may stop at the first exit.
//!
//! So a table is held to two things. Each of its marks must follow by one legal move from an earlier
//! one, or the program has taken a short cut. And it must have every state of one shortest walk, as
//! far as the program searched, or the program has lost the way.

use super::{Barrier, Difference, Hearing, Judgement, Measure, What};
use crate::course::Trail;
use crate::reference::Meaning;
use crate::sight::Write;
use gridlatch_core::{KeySet, Pos, Tile};
use std::collections::HashMap;

impl Hearing<'_> {
    pub(super) fn judge_walk(&self) -> Judgement {
        let trail = &self.course.trails[0];
        let numbers = trail.table.numbers;
        let mut states = HashMap::new();
        for mark in trail.marks() {
            // A right program may write to a key's cell again, with a number that it never uses.
            let kept = states.entry((mark.at, self.keys_of(mark))).or_insert(*mark);
            if mark.number(&self.past.recording) < kept.number(&self.past.recording) {
                *kept = *mark;
            }
        }
        // A flat table that is wiped or rewritten keeps its keys in some way of its own.
        let is_plain = numbers.key_code.is_some() || states.len() + 1 >= trail.marks().count();
        let lost_way = || is_plain.then(|| self.lost_way(trail, &states)).flatten();
        match self.trespass(Meaning::Reached).or_else(|| self.short_cut(trail)).or_else(lost_way) {
            Some(difference) => Judgement::Differs(difference),
            None if !is_plain => Judgement::Open,
            None if numbers.distances.is_some() => Judgement::Agrees,
            None => Judgement::MarksAgree,
        }
    }

    /// `None` in a table that does not tell sets of keys apart.
    fn keys_of(&self, mark: &Write) -> Option<KeySet> {
        Some(self.course.trails[0].table.numbers.key_code?.keys_at(mark, self.reference))
    }

    /// The first mark that no legal move leads to.
    fn short_cut(&self, trail: &Trail) -> Option<Difference> {
        let puzzle = &self.reference.puzzle;
        // What may be in hand on each cell. For a flat table that is all that any way there has found.
        let mut hands =
            HashMap::<Pos, Vec<KeySet>>::from([(puzzle.start()?, vec![KeySet::default()])]);
        let mut locked: Vec<&Write> = Vec::new();
        for mark in trail.marks().filter(|it| puzzle.is_room(it.at)) {
            let (tile, filed) = (puzzle.tile(mark.at)?, self.keys_of(mark));
            let from = mark
                .at
                .neighbours()
                .into_iter()
                .chain([mark.at])
                .filter_map(|it| hands.get(&it))
                .flatten();
            let let_in = from.filter(|keys| tile.as_door().is_none_or(|it| keys.contains(it)));
            let mut arriving =
                let_in.map(|keys| KeySet::from_iter(keys.iter().chain(tile.as_key())));
            let hand = match filed {
                Some(keys) => arriving.find(|&it| it == keys),
                None => arriving.reduce(|all, keys| all.iter().chain(keys.iter()).collect()),
            };
            let is_locked =
                tile.as_door().is_some_and(|door| filed.is_none_or(|it| !it.contains(door)));
            match hand {
                Some(hand) if filed.is_none() => _ = hands.insert(mark.at, vec![hand]),
                Some(hand) => {
                    let known = hands.entry(mark.at).or_default();
                    known.extend((!known.contains(&hand)).then_some(hand));
                }
                None if is_locked => locked.push(mark),
                None => {
                    let is_way = |it: &&&Write| {
                        mark.at.neighbours().contains(&it.at)
                            && self.keys_of(it).is_none_or(|it| {
                                it.iter().all(|key| filed.is_some_and(|it| it.contains(key)))
                            })
                    };
                    let (mark, what) = match (locked.iter().rfind(is_way), filed) {
                        (Some(door), _) => {
                            (*door, What::Trespass(Barrier::DoorTooSoon(self.door_at(door.at)?)))
                        }
                        (None, Some(keys)) => (mark, What::Leap(keys)),
                        (None, None) => (mark, What::Trespass(Barrier::Apart)),
                    };
                    return Some(Difference { at: mark.at, step: mark.step, table: 0, what });
                }
            }
        }
        None
    }

    /// The first state of a shortest walk that the table lacks, or has another distance for.
    fn lost_way(
        &self,
        trail: &Trail,
        marked: &HashMap<(Pos, Option<KeySet>), Write>,
    ) -> Option<Difference> {
        let (puzzle, states) = (&self.reference.puzzle, self.reference.states());
        let (is_sliced, length) =
            (trail.table.numbers.key_code.is_some(), states.walk.len() as i32 - 1);
        let mark_of = |(at, keys): (Pos, KeySet)| marked.get(&(at, is_sliced.then_some(keys)));
        let moves = |&(at, keys): &(Pos, Option<KeySet>)| match keys {
            Some(keys) => states.moves(at, keys),
            None => states.nearest(at),
        };
        // A program that finds no way has searched all that it ever will.
        let searched = marked
            .keys()
            .filter(|it| self.reference.can_stand(it.0))
            .map(|it| moves(it).unwrap_or(length));
        let horizon =
            if self.answer.is_some_and(|it| it >= 0) { searched.max()? } else { i32::MAX };
        let is_too_long = self.answer.is_some_and(|it| it < 0 || it > length);

        let returning = |distance: i32, may_tie: bool| {
            let (before, (at, keys)) =
                (states.walk[distance as usize - 1], states.walk[distance as usize]);
            let rivals =
                states.each(at).filter(|&it| it < distance || may_tie && it == distance).count();
            let is_taken = !is_sliced
                && is_too_long
                && rivals > usize::from(may_tie)
                && (mark_of((at, keys)).is_some() || Some(at) == puzzle.start());
            let step = mark_of(before).map_or(self.first_step(), |it| self.arrival(it));
            is_taken.then_some(Difference { at, step, table: 0, what: What::Returning(keys) })
        };
        let lost = |distance: i32| {
            let (before, state @ (at, keys)) =
                (states.walk[distance as usize - 1], states.walk[distance as usize]);
            let Some(mark) = mark_of(state) else {
                let was_there = marked.keys().any(|it| it.0 == at) || Some(at) == puzzle.start();
                let miss = self.miss(at, 0, trail, &self.first_marks(trail), None);
                let step = mark_of(before).map_or(miss.step, |it| self.arrival(it));
                let what = if was_there { What::MissedWith(keys) } else { miss.what };
                let is_owed = distance < horizon
                    && !(puzzle.tile(at) == Some(Tile::EXIT) && horizon < i32::MAX);
                return is_owed.then_some(Difference { step, what, ..miss });
            };
            let right = if is_sliced { distance } else { states.nearest(at)? };
            let (yours, right) = (
                mark.number(&self.past.recording)?,
                trail.table.numbers.distances?.number(right, None),
            );
            let what =
                What::Distance { yours, right, of: Measure::Moves(is_sliced.then_some(keys)) };
            (yours != right).then_some(Difference { at, step: mark.step, table: 0, what })
        };
        let mut distances = 1..=length;
        let first = distances.clone().find_map(|it| returning(it, false).or_else(|| lost(it)));
        // Which of two walks of one length came first is the program's own affair, so that is a last resort.
        first.or_else(|| distances.find_map(|it| returning(it, true)))
    }
}
