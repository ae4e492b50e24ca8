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

/// Where the player is, and the score against the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub problem: Problem,
    /// The walker, or the cursor.
    pub at: Pos,
    /// What the problem's goal counts.
    pub score: u32,
    pub best: Answer,
    pub moves: u32,
    pub keys: KeySet,
    /// The prisoners who cannot get out yet, in a game that has any to free.
    pub inside: Option<usize>,
    pub can_undo: bool,
}

impl Standing {
    /// Whether the puzzle is solved as well as it can be.
    pub fn is_best(self) -> bool {
        self.inside.unwrap_or(0) == 0 && Some(self.score) == self.best
    }
}
