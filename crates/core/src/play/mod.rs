//! Playing a puzzle by hand. Each problem names the game that it is played as.

mod walker;

pub(crate) use walker::Walker;

use crate::overlay::Overlay;
use crate::{Answer, Direction, KeySet, Letter, Pos, Problem, Tile};

/// A puzzle being solved by hand. The puzzle itself never changes.
pub trait Game {
    /// Takes an arrow key.
    fn step(&mut self, way: Direction);

    /// Takes a tap on a cell, which may be off the map.
    fn choose(&mut self, cell: Pos);

    /// Takes back the last turn, if there is one.
    fn undo(&mut self);

    /// How things stand.
    fn standing(&self) -> Standing;

    /// What came of the last action.
    fn report(&self) -> Report;

    /// The game, drawn on the map.
    fn overlay(&self) -> Overlay;
}

/// What came of the player's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Begun(Problem),
    /// The walker has moved to a room or, with `None`, outside, and found these on the way.
    Walked {
        to: Option<Pos>,
        keys: KeySet,
        documents: u32,
        lit: u32,
    },
    /// Another walker is to move, who stands here.
    Switched(Pos),
    /// The walk is over, after so many moves.
    Arrived(u32),
    Wall,
    /// There is no going further out, or outside at all.
    Edge,
    Locked(Letter),
    Dark(Pos),
    /// The cell could be entered, but not from where the walker stands.
    NoWay(Pos),
    /// Jailbreak's cursor has moved, or was pressed on something that is no door.
    Pointed {
        at: Pos,
        tile: Tile,
        open: bool,
    },
    Door {
        at: Pos,
        open: bool,
    },
    Undone,
}

/// Where the player is, and the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub problem: Problem,
    /// The walker who is to move, or the cursor.
    pub at: Pos,
    /// What the problem's goal counts.
    pub score: u32,
    /// The game has an end that a score needs, and has not come to it.
    pub is_unfinished: bool,
    /// In a game of walking whose score is something else.
    pub moves: Option<u32>,
    pub walkers: usize,
    pub keys: KeySet,
    /// The prisoners who cannot get out yet, in a game that has any to free.
    pub inside: Option<usize>,
    pub can_undo: bool,
}

/// A score against the best. A game does not solve its puzzle, since whoever shows it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub standing: Standing,
    /// `None` while the answer is not known.
    pub best: Option<Answer>,
}

impl Judgement {
    /// Whether the puzzle is solved as well as it can be.
    pub fn is_best(self) -> bool {
        !self.standing.is_unfinished && self.best == Some(Some(self.standing.score))
    }
}
