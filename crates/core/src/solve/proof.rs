//! A solution as `gridlatch solve --json` prints it and `solve()` in JavaScript returns it.

use super::walk::{Leg, Walk};
use crate::{Answer, Escape, Flood, Letter, OverBudget, Pos, Problem, Puzzle, Solved, Tile};
use serde::Serialize;

/// Row and column, counted from 1 as people read them.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
struct Place(i16, i16);

impl From<Pos> for Place {
    fn from(pos: Pos) -> Self {
        Self(pos.row + 1, pos.col + 1)
    }
}

fn places(positions: impl IntoIterator<Item = Pos>) -> Vec<Place> {
    positions.into_iter().map(Place::from).collect()
}

/// An answer and its proof, ready to serialize.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Proof {
    kind: Problem,
    #[cfg_attr(feature = "ts", tsify(type = "number | null"))]
    answer: Answer,
    /// Of Keys, Lights and Mixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    flood: Option<FloodProof>,
    /// Of Jailbreak.
    #[serde(skip_serializing_if = "Option::is_none")]
    escape: Option<EscapeProof>,
    /// Of Maze and Vault.
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<WalkProof>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
struct FloodProof {
    /// The rooms reached, in an order in which they can be entered.
    reached: Vec<Place>,
    /// The dark rooms that get lit, reached or not.
    lit: Vec<Place>,
    /// The documents collected.
    documents: Vec<Place>,
    /// The doors opened.
    doors: Vec<OpenedDoor>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
struct OpenedDoor {
    at: Place,
    /// Where its key was found; null if it was held from the start.
    #[cfg_attr(feature = "ts", tsify(type = "Place | null"))]
    key: Option<Place>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
struct EscapeProof {
    /// The doors to open.
    doors: Vec<Place>,
    /// Each prisoner's walk, to the first cell off the map.
    routes: Vec<Vec<Place>>,
    /// Where routes join.
    joins: Vec<Place>,
    /// The prisoners who have no way out.
    trapped: Vec<Place>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
struct WalkProof {
    /// The walk, in order. Each leg ends at a new key or at an exit.
    legs: Vec<WalkedLeg>,
    /// Where there is no walk: all rooms that can be reached, in an order in which they can be.
    reached: Vec<Place>,
    /// The doors beside those rooms that stay locked.
    locked: Vec<Place>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
struct WalkedLeg {
    /// Walkers are counted from 1, in the order of their starts, row by row.
    walker: usize,
    /// From where she stands, both ends included.
    cells: Vec<Place>,
}

impl Proof {
    /// Solves `puzzle`.
    ///
    /// ```
    /// use gridlatch_core::{Kind, Proof, Puzzle};
    ///
    /// let proof = Proof::of(&Puzzle::from_rows(Kind::Keys, &["*$*"])?);
    /// assert_eq!(serde_json::to_value(proof)?["flood"]["documents"], serde_json::json!([[1, 2]]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(puzzle: &Puzzle) -> Self {
        puzzle.prove().expect("the documented API makes no puzzle whose search has a budget")
    }

    /// The answer that it proves.
    #[doc(hidden)]
    pub fn answer(&self) -> Answer {
        self.answer
    }

    pub(crate) fn by_flood(puzzle: &Puzzle) -> Self {
        let flood = Flood::new(puzzle);
        let proof = FloodProof::new(&flood, puzzle);
        Self { flood: Some(proof), ..Self::bare(puzzle, Some(flood.answer())) }
    }

    pub(crate) fn by_escape(puzzle: &Puzzle, escape: &Escape) -> Self {
        Self { escape: Some(EscapeProof::new(escape)), ..Self::bare(puzzle, escape.answer()) }
    }

    pub(crate) fn by_walk(puzzle: &Puzzle, walk: &Walk) -> Result<Self, OverBudget> {
        let bare = Self::bare(puzzle, walk.answer()?);
        let proof = match walk {
            Walk::Found(legs) => WalkProof::along(legs),
            _ => WalkProof::barred(puzzle),
        };
        Ok(Self { walk: Some(proof), ..bare })
    }

    fn bare(puzzle: &Puzzle, answer: Answer) -> Self {
        Self { kind: puzzle.problem, answer, flood: None, escape: None, walk: None }
    }
}

impl FloodProof {
    fn new(flood: &Flood, puzzle: &Puzzle) -> Self {
        let tile = |pos| puzzle.tiles()[puzzle.size().index(pos)];
        let mut found_at = [None; Letter::COUNT];
        let mut doors = Vec::new();
        for pos in flood.reached() {
            if let Some(letter) = tile(pos).as_key().filter(|&key| !puzzle.held().contains(key)) {
                found_at[letter.index()].get_or_insert(Place::from(pos));
            } else if let Some(letter) = tile(pos).as_door() {
                doors.push(OpenedDoor { at: pos.into(), key: found_at[letter.index()] });
            }
        }
        Self {
            reached: places(flood.reached()),
            lit: places(flood.lit().filter(|&pos| tile(pos).is_dark())),
            documents: places(flood.reached().filter(|&pos| tile(pos).lit() == Tile::DOCUMENT)),
            doors,
        }
    }
}

impl EscapeProof {
    fn new(escape: &Escape) -> Self {
        let copied = |positions: &[Pos]| places(positions.iter().copied());
        Self {
            doors: copied(escape.doors()),
            routes: escape.routes().iter().map(|route| copied(route)).collect(),
            joins: copied(escape.joins()),
            trapped: copied(escape.trapped()),
        }
    }
}

impl WalkProof {
    fn along(legs: &[Leg]) -> Self {
        let walked = |leg: &Leg| WalkedLeg {
            walker: leg.walker + 1,
            cells: places(leg.cells.iter().copied()),
        };
        Self { legs: legs.iter().map(walked).collect(), ..Self::default() }
    }

    fn barred(puzzle: &Puzzle) -> Self {
        let flood = Flood::new(puzzle);
        let is_locked = |&pos: &Pos| {
            let is_beside = pos.neighbours().into_iter().any(|it| flood.is_reached(it));
            is_beside && puzzle.is_room(pos) && !flood.is_reached(pos)
        };
        let locked = places(puzzle.size().positions().filter(is_locked));
        Self { reached: places(flood.reached()), locked, ..Self::default() }
    }
}
