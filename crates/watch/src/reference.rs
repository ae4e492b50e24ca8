//! What a right program's table says of each cell, in whatever order it searches.

use crate::distances::{DoorMap, States};
use gridlatch_core::problem::Goal;
use gridlatch_core::wiring::Wiring;
use gridlatch_core::{Flood, Pos, Puzzle, Tile};
use std::cell::OnceCell;
use std::rc::Rc;

/// What a mark in a table stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Reached,
    Lit,
}

/// Whether a cell should have a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Due,
    /// The ring of outside, where the walker may go. Programs are free to do without it.
    Free,
    /// A wall, or a locked door or dark room beside the reachable ones. Some right programs mark what
    /// they have only looked at.
    Fringe,
    Impossible,
}

pub struct Reference {
    pub puzzle: Rc<Puzzle>,
    pub flood: Flood,
    pub wiring: Wiring,
    /// The walker starts outside, and may walk around the map.
    pub has_outside: bool,
    door_maps: OnceCell<Vec<DoorMap>>,
    states: OnceCell<States>,
}

impl Reference {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        Self {
            flood: Flood::new(&puzzle),
            wiring: Wiring::new(&puzzle),
            has_outside: puzzle.start().is_none(),
            puzzle,
            door_maps: OnceCell::new(),
            states: OnceCell::new(),
        }
    }

    pub fn door_maps(&self) -> &[DoorMap] {
        self.door_maps.get_or_init(|| DoorMap::all(&self.puzzle))
    }

    pub fn states(&self) -> &States {
        self.states.get_or_init(|| States::new(Rc::clone(&self.puzzle)))
    }

    pub fn goal(&self) -> Goal {
        self.puzzle.rules().goal
    }

    /// Those that a table for this problem may have, the one to show first.
    pub fn meanings(&self) -> &'static [Meaning] {
        match self.puzzle.rules().has_switches {
            true => &[Meaning::Reached, Meaning::Lit],
            false => &[Meaning::Reached],
        }
    }

    pub fn claim(&self, meaning: Meaning, at: Pos) -> Claim {
        let is_beside = || at.neighbours().into_iter().any(|it| self.can_stand(it));
        match (meaning, self.puzzle.tile(at)) {
            (Meaning::Reached, _) if self.flood.is_reached(at) => Claim::Due,
            (Meaning::Lit, _) if self.flood.is_lit(at) => Claim::Due,
            (_, None) if self.can_stand(at) => Claim::Free,
            (_, None) if self.puzzle.size().contains_with_ring(at) => Claim::Fringe,
            (_, Some(Tile::WALL)) => Claim::Fringe,
            (Meaning::Reached, Some(_)) if is_beside() => Claim::Fringe,
            _ => Claim::Impossible,
        }
    }

    pub fn can_stand(&self, at: Pos) -> bool {
        let size = self.puzzle.size();
        self.flood.is_reached(at)
            || self.has_outside && size.contains_with_ring(at) && !size.contains(at)
    }

    /// Whether a search may start there: on the start, on a prisoner, or in the corner of the outside.
    pub fn is_source(&self, at: Pos) -> bool {
        match self.puzzle.tile(at).map(Tile::lit) {
            Some(Tile::PRISONER) => self.goal() == Goal::FewestDoors,
            Some(tile) => tile == Tile::START,
            None => self.has_outside && at == Pos::new(-1, -1),
        }
    }

    /// Whether a table's first mark may be there. One of lights may leave out the start, which is lit already.
    pub fn may_begin(&self, meaning: Meaning, at: Pos) -> bool {
        let first_lit = || self.wiring.targets(self.puzzle.start()?).next();
        self.is_source(at) || meaning == Meaning::Lit && first_lit() == Some(at)
    }

    /// Whether standing on `from` can open the way to `to`, by a move or by a switch.
    pub fn leads(&self, from: Pos, to: Pos) -> bool {
        from.neighbours().contains(&to) || self.wiring.targets(from).any(|it| it == to)
    }

    /// How many cells are due.
    pub fn due(&self, meaning: Meaning) -> usize {
        match meaning {
            Meaning::Reached => self.flood.reached().count(),
            Meaning::Lit => self.flood.lit().count(),
        }
    }
}
