//! The facts that it takes to tell of an algorithm's action.

use super::machine::{COUNTED, SCORE};
use super::{Action, Algorithm};
use crate::tape::{Name, Playhead};
use crate::{Pos, Size};

/// An action, and how things stand after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub algorithm: &'static Algorithm,
    pub action: Action,
    /// The size of the map, beyond which lies the outside.
    pub size: Size,
    /// The documents or rooms counted so far.
    pub count: i32,
    /// The action's cell has been counted more than once.
    pub repeated: bool,
    /// The distances of the action's cell in the maps so far, with -1 where it has none.
    pub distances: Vec<i32>,
    /// Where the sum is least so far.
    pub least: Option<Pos>,
    /// How far the walk around the outside has got, if this action ends a stretch of it.
    pub walked_to: Option<Pos>,
}

impl Narration {
    /// Of the step where `playhead` stands, at which `algorithm` did `action`.
    pub fn new(playhead: &Playhead, algorithm: &'static Algorithm, action: Action) -> Self {
        let (tape, now, cell) = (playhead.tape(), playhead.now(), action.place());
        let size = tape.puzzle.size();
        let mut distances = Vec::new();
        for (layer, name) in (0..).zip(&tape.cast.layers) {
            if let (Name::Outside | Name::Prisoner(_), Some(map), Some(at)) =
                (name, now.layer(layer), cell)
            {
                distances.push(map[at].unwrap_or(-1));
            }
        }
        let is_walking_outside =
            cell.is_some_and(|at| !size.contains(at)) && !matches!(action, Action::Sum { .. });
        Self {
            algorithm,
            action,
            size,
            count: now.counters[usize::from(SCORE)].unwrap_or(0),
            repeated: cell.and_then(|at| now.number(COUNTED, at)) > Some(1),
            distances,
            least: now.best,
            walked_to: now.focus.filter(|_| is_walking_outside && playhead.ends_routine()),
        }
    }
}
