//! The rules, followed to the letter and slowly. Nothing here comes from the solvers.

use gridlatch_core::{Problem, Puzzle};
use std::collections::BTreeSet;

pub type At = (i16, i16);

pub fn around((row, col): At) -> [At; 4] {
    [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
}

/// A puzzle as plain characters and pairs of numbers, counted from 1. Whatever the problem
/// writes, a wall is `*` here, as [`Tile::symbol`](gridlatch_core::Tile::symbol) has it.
pub struct Plain {
    pub problem: Problem,
    pub cells: std::collections::BTreeMap<At, char>,
    pub dark: BTreeSet<At>,
    pub held: BTreeSet<char>,
    pub switches: Vec<(At, At)>,
}

impl Plain {
    pub fn new(puzzle: &Puzzle) -> Self {
        let at = |pos: gridlatch_core::Pos| (pos.row + 1, pos.col + 1);
        let tiles = || puzzle.size().positions().map(at).zip(puzzle.tiles());
        Self {
            problem: puzzle.problem(),
            cells: tiles().map(|(at, tile)| (at, tile.symbol())).collect(),
            dark: tiles().filter(|(_, tile)| tile.is_dark()).map(|(at, _)| at).collect(),
            held: puzzle.held().iter().map(char::from).collect(),
            switches: puzzle.switches().iter().map(|s| (at(s.from), at(s.to))).collect(),
        }
    }

    pub fn all(&self, symbol: char) -> Vec<At> {
        self.cells.iter().filter(|(_, s)| **s == symbol).map(|(at, _)| *at).collect()
    }

    fn on_border(&self, at: At) -> bool {
        around(at).iter().any(|next| !self.cells.contains_key(next))
    }

    /// Whether a walker who has been in `reached` can now step into `at`.
    pub fn can_enter(&self, at: At, reached: &BTreeSet<At>) -> bool {
        let symbol = self.cells[&at];
        let key = symbol.to_ascii_lowercase();
        let has_key = || self.held.contains(&key) || reached.iter().any(|r| self.cells[r] == key);
        let from_outside = || self.on_border(at) && self.all('@').is_empty();
        symbol != '*'
            && (symbol == '@' || around(at).iter().any(|r| reached.contains(r)) || from_outside())
            && self.is_lit(at, reached)
            && (!symbol.is_ascii_uppercase() || has_key())
    }

    pub fn is_lit(&self, at: At, reached: &BTreeSet<At>) -> bool {
        !self.dark.contains(&at)
            || self.switches.iter().any(|(from, to)| *to == at && reached.contains(from))
    }

    /// Adds any room that can be entered, until none can.
    pub fn reached(&self) -> BTreeSet<At> {
        let mut reached = BTreeSet::new();
        while let Some(&at) =
            self.cells.keys().find(|at| !reached.contains(*at) && self.can_enter(**at, &reached))
        {
            reached.insert(at);
        }
        reached
    }

    pub fn score(&self, reached: &BTreeSet<At>) -> u32 {
        match self.problem {
            Problem::Lights => {
                self.cells.keys().filter(|at| self.is_lit(**at, reached)).count() as u32
            }
            _ => reached.iter().filter(|at| self.cells[at] == '$').count() as u32,
        }
    }

    /// Whether `prisoner` gets out with just the doors in `open` opened.
    pub fn escapes(&self, prisoner: At, open: &[At]) -> bool {
        let (mut seen, mut stack) = (BTreeSet::new(), vec![prisoner]);
        while let Some(at) = stack.pop() {
            match self.cells.get(&at) {
                None => return true,
                Some('*') => {}
                Some('#') if !open.contains(&at) => {}
                Some(_) => stack.extend(seen.insert(at).then(|| around(at)).into_iter().flatten()),
            }
        }
        false
    }

    /// Whether some `more` of `doors`, added to `open`, free everybody.
    fn can_free_all(&self, open: &mut Vec<At>, doors: &[At], more: usize) -> bool {
        if more == 0 {
            return self.all('$').iter().all(|&prisoner| self.escapes(prisoner, open));
        }
        (0..doors.len()).any(|i| {
            open.push(doors[i]);
            let works = self.can_free_all(open, &doors[i + 1..], more - 1);
            open.pop();
            works
        })
    }

    pub fn answer(&self) -> Option<u32> {
        match self.problem {
            Problem::Keys | Problem::Lights | Problem::Mixed => Some(self.score(&self.reached())),
            Problem::Jailbreak => self.fewest_doors(),
            Problem::Maze | Problem::Vault => self.fewest_moves(),
        }
    }

    /// The keys in hand after a step into `at`, unless a wall, a door or the edge bars it.
    pub fn keys_after(&self, at: At, keys: &BTreeSet<char>) -> Option<BTreeSet<char>> {
        let symbol = *self.cells.get(&at)?;
        let is_locked = symbol.is_uppercase() && !keys.contains(&symbol.to_ascii_lowercase());
        let found = Some(symbol).filter(char::is_ascii_lowercase);
        (symbol != '*' && !is_locked).then(|| keys.iter().copied().chain(found).collect())
    }

    /// Whether a walk is over when its walkers stand there with these keys.
    pub fn is_done(&self, walkers: &[At], keys: &BTreeSet<char>) -> bool {
        match self.problem {
            Problem::Maze => self.cells[&walkers[0]] == '1',
            _ => self.cells.values().all(|it| !it.is_lowercase() || keys.contains(it)),
        }
    }

    /// Tries every move of every walker, in every state that the moves before can lead to.
    fn fewest_moves(&self) -> Option<u32> {
        let mut states = vec![(self.all('@'), BTreeSet::new())];
        let mut seen = BTreeSet::from_iter(states.clone());
        for moves in 0.. {
            if states.is_empty() || states.iter().any(|(walkers, keys)| self.is_done(walkers, keys))
            {
                return (!states.is_empty()).then_some(moves);
            }
            for (walkers, keys) in std::mem::take(&mut states) {
                for (walker, way) in
                    (0..walkers.len()).flat_map(|it| [0, 1, 2, 3].map(|way| (it, way)))
                {
                    let mut moved = walkers.clone();
                    moved[walker] = around(walkers[walker])[way];
                    let next = self.keys_after(moved[walker], &keys).map(|keys| (moved, keys));
                    states.extend(next.filter(|next| seen.insert(next.clone())));
                }
            }
        }
        None
    }

    fn fewest_doors(&self) -> Option<u32> {
        let doors = self.all('#');
        if !self.can_free_all(&mut doors.clone(), &[], 0) {
            return None;
        }
        (0..).find(|&count| self.can_free_all(&mut Vec::new(), &doors, count as usize))
    }
}
