//! "Why can I, or can't I, get there?": the route to a cell, or the reason that there is none.

mod barred;
mod reached;
mod shortest;

use crate::overlay::{Overlay, Pin};
use crate::{Flood, Letter, Pos, Puzzle, Solved, Switch, Tile, walks};

/// What keeps a cell shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Key(Letter),
    /// The light of this room.
    Light(Pos),
}

/// One sentence of an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wall {
        at: Pos,
    },

    /// The cell is reached by a route of so many moves, from the start or from outside.
    Route {
        to: Pos,
        moves: usize,
        from_outside: bool,
    },
    /// The shortest walk to the cell has so many moves.
    Shortest {
        to: Pos,
        moves: u32,
    },
    /// The cell can be reached, but the shortest walk to it would take too long to find.
    Reachable {
        to: Pos,
    },
    /// The route passes a door, whose key is found at `key` or held from the start.
    Opened {
        door: Pos,
        letter: Letter,
        key: Option<Pos>,
    },
    /// The cell is dark until this switch is pressed.
    Lit(Switch),

    /// Walls cut the cell off, whatever is opened or lit.
    WalledIn {
        at: Pos,
    },
    /// The cell itself is shut.
    Shut {
        at: Pos,
        need: Need,
    },
    /// The way to the cell with the fewest obstacles has this one last.
    Behind {
        at: Pos,
        obstacle: Pos,
        need: Need,
    },
    /// There are `count` keys or switches that would help, all out of reach; `at` is the one
    /// behind the fewest obstacles.
    Supply {
        need: Need,
        at: Pos,
        count: u32,
    },
    /// The map has no such key or switch.
    Missing(Need),
    /// Getting it would take having it already.
    Cycle(Need),
    /// So many reasons are left out of a long chain.
    Skipped(usize),

    /// The fewest doors to the cell from a prisoner or, with `None`, from outside.
    Distance {
        prisoner: Option<(usize, Pos)>,
        doors: Option<u32>,
    },
    /// What it costs to meet at the cell: the sum of the distances, less the times that its own
    /// door is in there again. Routes that share a door open fewer than that.
    Meeting {
        sum: u32,
        recounted: u32,
        opened: u32,
        best: u32,
    },
}

impl Reason {
    /// The cell that this reason points at.
    fn place(self) -> Option<Pos> {
        match self {
            Self::Opened { door, key, .. } => key.or(Some(door)),
            Self::Lit(switch) => Some(switch.from),
            Self::Behind { obstacle: at, .. } | Self::Supply { at, .. } => Some(at),
            Self::Distance { prisoner, .. } => prisoner.map(|(_, at)| at),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Explanation {
    /// In reading order, each with the number of its pin on the map if it has one.
    pub reasons: Vec<(Reason, Option<u8>)>,
    /// The routes or the chain of reasons, on top of the solution where that helps.
    pub overlay: Overlay,
}

/// What a problem has to say about a room, before the pins are numbered.
pub(crate) struct Reasoning {
    pub reasons: Vec<Reason>,
    pub overlay: Overlay,
}

/// Explains one cell of the map; `None` off the map.
pub fn ask(puzzle: &Puzzle, at: Pos) -> Option<Explanation> {
    puzzle.tile(at)?;
    let Reasoning { reasons, mut overlay } = if puzzle.is_room(at) {
        puzzle.explain(at)
    } else {
        let solution = puzzle.solving().finish_soon();
        let overlay =
            solution.map_or_else(|| Overlay::empty(puzzle.size()), |it| it.overlay(puzzle));
        Reasoning { reasons: vec![Reason::Wall { at }], overlay }
    };

    let mut places = Vec::new();
    let mut number = |place: Pos| {
        let index = places.iter().position(|&pinned| pinned == place).unwrap_or(places.len());
        if index == places.len() {
            places.push(place);
        }
        index as u8 + 1
    };
    let reasons: Vec<_> =
        reasons.into_iter().map(|reason| (reason, reason.place().map(&mut number))).collect();
    overlay.pins.push((at, Pin::Asked));
    overlay.pins.extend(places.into_iter().zip((1..).map(Pin::Reason)));
    overlay.wires.extend(reasons.iter().filter_map(|&(reason, _)| match reason {
        Reason::Lit(switch) => Some(switch),
        Reason::Supply { need: Need::Light(to), at: from, .. } => Some(Switch { from, to }),
        _ => None,
    }));
    Some(Explanation { reasons, overlay })
}

/// Explains a room of a problem that a [`Flood`] solves.
pub(crate) fn by_flood(puzzle: &Puzzle, room: Pos) -> Reasoning {
    let flood = Flood::new(puzzle);
    let mut overlay = flood.overlay(puzzle);
    let reasons = if flood.is_reached(room) {
        reached::explain(puzzle, &flood, room, &mut overlay)
    } else {
        barred::explain(puzzle, &flood, room)
    };
    Reasoning { reasons, overlay }
}

/// Explains a room of a problem that counts moves.
pub(crate) fn by_walk(puzzle: &Puzzle, room: Pos) -> Reasoning {
    let flood = Flood::new(puzzle);
    let reasons = match flood.is_reached(room).then(|| shortest::explain(puzzle, room)) {
        Some(Some(reasoning)) => return reasoning,
        Some(None) => vec![Reason::Reachable { to: room }],
        None => barred::explain(puzzle, &flood, room),
    };
    Reasoning { reasons, overlay: flood.overlay(puzzle) }
}

/// Where a walker may be before the first move.
fn beginnings(puzzle: &Puzzle) -> Vec<Pos> {
    let starts: Vec<_> = puzzle.find(Tile::START).collect();
    if starts.is_empty() { walks::outside(puzzle.size()) } else { starts }
}
