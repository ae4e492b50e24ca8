//! What there is to say about a solution or a cell, as data.

use crate::legend::{Sign, Stage};
use crate::overlay::Overlay;
use crate::{Letter, Pos, Puzzle};

/// An answer with the figures that put it in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Summary {
    Collected { collected: usize, documents: usize },
    Lit { lit: usize, reached: usize, rooms: usize },
    CollectedAndLit { collected: usize, documents: usize, lit: usize, reached: usize },
    Escaped { doors: usize, prisoners: usize },
    Trapped(Vec<Pos>),
    Walk(WalkSummary),
}

/// What came of a search for a shortest walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WalkSummary {
    Exited(Vec<LegSummary>),
    Gathered { legs: Vec<LegSummary>, walkers: usize },
    NoExit,
    Blocked(Blockage),
    OverBudget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegSummary {
    /// The key that it ends at. With `None` it ends at an exit.
    pub key: Option<Letter>,
    pub moves: usize,
}

impl Summary {
    /// Those of its walk, in order, if it has one.
    pub fn legs(&self) -> &[LegSummary] {
        match self {
            Self::Walk(WalkSummary::Exited(legs) | WalkSummary::Gathered { legs, .. }) => legs,
            _ => &[],
        }
    }
}

/// Something that a walk must get to and cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blockage {
    pub at: Pos,
    /// Of the key that lies there. With `None` it is an exit.
    pub letter: Option<Letter>,
    /// The first door on the way that stays locked. With `None`, walls cut it off.
    pub door: Option<LockedDoor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockedDoor {
    pub at: Pos,
    pub letter: Letter,
    /// Where its key lies out of reach, if the map has one.
    pub key: Option<Pos>,
}

/// All that the picture shows in one cell, for the read-out and for screen readers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSummary {
    pub at: Pos,
    pub item: Option<Sign>,
    /// Of the key or door in the cell.
    pub letter: Option<Letter>,
    pub ground: Sign,
    /// Of the door that the cell lies behind.
    pub zone: Option<Letter>,
    pub switches: usize,
    pub on_route: bool,
    pub stage: Stage,
}

impl CellSummary {
    /// `None` off the map.
    pub fn new(puzzle: &Puzzle, overlay: &Overlay, at: Pos) -> Option<Self> {
        let tile = puzzle.tile(at)?;
        let alphabet = &puzzle.rules().alphabet;
        let marks = overlay.marks[at];
        let zone = overlay.zones[at].filter(|_| tile.as_door().is_none());
        Some(Self {
            at,
            item: Sign::of_item(alphabet, tile, marks, overlay.finished),
            letter: tile.as_key().or(tile.as_door()),
            ground: Sign::of_ground(alphabet, tile, marks, zone.is_some()),
            zone,
            switches: puzzle.switches().iter().filter(|switch| switch.from == at).count(),
            on_route: overlay.routes.iter().any(|route| route.contains(&at)),
            stage: Stage::of(overlay),
        })
    }
}
