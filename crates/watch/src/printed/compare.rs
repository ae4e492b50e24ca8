//! Sets a printed grid against the reference.
//!
//! Nothing tells what the grid stands for, or at what moment it was printed. So a comparison speaks of
//! the grid alone, and says nothing of one that is too unlike any table.

use super::{Laid, no_among};
use crate::distances::DoorMap;
use crate::reference::{Claim, Meaning, Reference};
use crate::sight::Counting;
use gridlatch_core::Pos;
use gridlatch_core::problem::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridComparison {
    /// It marks just the cells that are reached, or lit.
    Agrees {
        is_lit: bool,
    },
    /// It has the fewest doors from this prisoner, or from outside.
    HasDoors(Option<Pos>),
    /// It marks no cell that cannot be reached, and a search for an exit need not mark the rest.
    NoTrespass,
    Missing {
        at: Pos,
        is_lit: bool,
    },
    Surplus {
        at: Pos,
        is_lit: bool,
    },
    /// `yours` is none where it has no number.
    Doors {
        at: Pos,
        source: Option<Pos>,
        yours: Option<i32>,
        right: i32,
    },
    Unclear,
}

impl GridComparison {
    /// The first cell that differs.
    pub fn difference(self) -> Option<Pos> {
        match self {
            Self::Missing { at, .. } | Self::Surplus { at, .. } | Self::Doors { at, .. } => {
                Some(at)
            }
            _ => None,
        }
    }
}

pub(super) fn compare(grid: &Laid, reference: &Reference) -> GridComparison {
    let is_lit = grid.meaning == Meaning::Lit;
    // Among distances, 0 is shown in any room, since it may stand for the start or for "not seen".
    let is_marked = |at: Pos| grid.is_marked[at] && grid.words[at] != grid.blank;
    let marked = |claim| {
        let cells = reference.puzzle.size().positions();
        cells.filter(move |&at| is_marked(at) && reference.claim(grid.meaning, at) == claim)
    };
    let (due, impossible) = (marked(Claim::Due).count(), marked(Claim::Impossible).count());
    let by_marks = match (marked(Claim::Impossible).next(), reference.goal()) {
        _ if no_among(&grid.words).is_none() && (due == 0 || impossible > 2 * due) => {
            GridComparison::Unclear
        }
        (Some(at), _) => GridComparison::Surplus { at, is_lit },
        (None, Goal::FewestMovesToExit) => GridComparison::NoTrespass,
        (None, _) => match first_missing(grid, reference) {
            Some(at) => GridComparison::Missing { at, is_lit },
            None => GridComparison::Agrees { is_lit },
        },
    };
    if reference.goal() != Goal::FewestDoors {
        return by_marks;
    }
    // A grid of two values may be marks or distances, and is given the benefit of the doubt.
    match compare_doors(grid, reference) {
        right @ GridComparison::HasDoors(_) => right,
        by_doors if grid.has_many_numbers => by_doors,
        _ if by_marks.difference().is_some() => GridComparison::Unclear,
        _ => by_marks,
    }
}

/// The earliest on the reference's way. Many right programs never mark their start, or a door.
fn first_missing(grid: &Laid, Reference { puzzle, flood, wiring, .. }: &Reference) -> Option<Pos> {
    let is_missing = |&at: &Pos| !grid.is_marked[at] && Some(at) != puzzle.start();
    if grid.meaning == Meaning::Lit {
        return flood.reached().flat_map(|at| wiring.targets(at)).find(is_missing);
    }
    let is_passed = |at: Pos| !flood.is_reached(at) || grid.is_marked[at];
    let is_open_door = |at: Pos| {
        puzzle.tile(at).is_some_and(|it| it.as_door().is_some())
            && at.neighbours().into_iter().all(is_passed)
    };
    flood.reached().filter(is_missing).find(|&at| !is_open_door(at))
}

/// With the map of doors, and the way of counting, that the grid is most like.
fn compare_doors(grid: &Laid, reference: &Reference) -> GridComparison {
    let puzzle = &reference.puzzle;
    let number = |at: Pos| grid.words[at].and_then(|it| it.parse::<i32>().ok());
    let against = |map: &DoorMap, counting: Counting| {
        let due = puzzle.size().positions().filter_map(|at| Some((at, map.doors(at)?)));
        let (mut cells, mut wrong) = (0, Vec::new());
        for (at, doors) in due {
            let right = counting.number(doors, puzzle.tile(at));
            cells += 1;
            if number(at) != Some(right) {
                wrong.push(((doors, map.back_from(at).count()), at, right));
            }
        }
        let comparison = match wrong.iter().min_by_key(|it| it.0) {
            None => GridComparison::HasDoors(map.source),
            Some(_) if 2 * wrong.len() > cells => GridComparison::Unclear,
            Some(&(_, at, right)) => {
                let yours = number(at).filter(|_| grid.is_marked[at]);
                GridComparison::Doors { at, source: map.source, yours, right }
            }
        };
        // Of two maps that are equally far off, the larger explains more.
        ((wrong.len() * 1000 / cells.max(1), usize::MAX - cells), comparison)
    };
    let countings = [(0, false), (1, false), (0, true), (1, true)]
        .map(|(base, is_late)| Counting { base, is_late });
    let all = reference.door_maps().iter().flat_map(|map| countings.map(|it| against(map, it)));
    all.min_by_key(|it| it.0).map_or(GridComparison::Unclear, |it| it.1)
}
