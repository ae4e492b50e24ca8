//! What to show on top of a map. Solutions, the steps of a tape, games and explanations all yield
//! one, so a single renderer draws them all.

use crate::field::Field;
use crate::{Direction, Letter, Pos, Size, Switch, Tile};
use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// What has happened to a cell.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Marks: u16 {
        /// Walked on or visited.
        const REACHED = 1;
        /// A dark room whose light is on.
        const LIT = 1 << 1;
        /// Its door opened, or its key or document picked up.
        const USED = 1 << 2;
        /// Its switches pressed.
        const PRESSED = 1 << 3;
        /// In the queue of a search.
        const FRONTIER = 1 << 4;
        /// Met by a search, and waiting for a key or a light.
        const WAITING = 1 << 5;
        /// Two algorithms disagree about it.
        const DIFFERS = 1 << 6;
        /// Walled in with a prisoner.
        const SEALED = 1 << 7;
    }
}

/// A sign on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pin {
    /// On a cell of the outside, pointing at a way in.
    Entrance(Direction),
    /// Where prisoners' routes join, or where a sum of distances is least.
    Join,
    /// A prisoner with no way out.
    Trapped,
    /// The cell that a search is working on.
    Current,
    /// The player.
    Walker,
    /// A walker who is not to move.
    Resting,
    /// The cell that was asked about.
    Asked,
    /// A link in a chain of reasons, numbered from 1.
    Reason(u8),
    /// How often the cell went into the answer, where two algorithms disagree about that.
    Times(u8),
    /// The turn of a key in a walk, from 1.
    Turn(u8),
    /// The door that bars a walk, or the goal that walls cut off.
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub marks: Field<Marks>,
    /// For a reached cell, the letter of the door that opened its area.
    pub zones: Field<Option<Letter>>,
    /// Distances, shown as numbers and shading.
    pub numbers: Option<Field<Option<i32>>>,
    /// Walks from cell to neighbouring cell, each in a colour of its own and with an arrowhead.
    pub routes: Vec<Vec<Pos>>,
    /// The routes are the legs of one walk, in order, and may run along each other.
    pub is_walk: bool,
    /// Wires to show whichever room the pointer is on.
    pub wires: Vec<Switch>,
    pub pins: Vec<(Pos, Pin)>,
    /// The search is over, so a document that was not picked up is a missed one.
    pub finished: bool,
    /// The ring of outside is searched like the map, and so drawn as cells.
    pub shows_ring: bool,
}

/// Equal for cells that look the same where there are no numbers. A large map has few looks,
/// so each is worked out once.
#[inline(always)]
pub fn look(tile: Tile, marks: Marks, zone: Option<Letter>) -> u32 {
    let zone = match zone {
        Some(letter) => letter.index() as u32 + 1,
        None => 0,
    };
    u32::from(tile.0) | u32::from(marks.bits()) << 8 | zone << 24
}

/// A value for each of the looks met lately.
pub struct ByLook<T>(Box<[Option<(u32, T)>]>);

impl<T: Copy> Default for ByLook<T> {
    fn default() -> Self {
        Self(vec![None; 1 << Self::BITS].into())
    }
}

impl<T: Copy> ByLook<T> {
    const BITS: u32 = 13;

    /// The value for `look`, worked out now unless it was lately.
    #[inline(always)]
    pub fn get(&mut self, look: u32, work_out: impl FnOnce() -> T) -> T {
        // Fibonacci hashing.
        let slot = &mut self.0[(look.wrapping_mul(0x9e37_79b9) >> (32 - Self::BITS)) as usize];
        match *slot {
            Some((known, value)) if known == look => value,
            _ => slot.insert((look, work_out())).1,
        }
    }
}

impl Overlay {
    /// Nothing on top of the map.
    pub fn empty(size: Size) -> Self {
        Self {
            marks: Field::new(size, Marks::empty()),
            zones: Field::new(size, None),
            numbers: None,
            routes: Vec::new(),
            is_walk: false,
            wires: Vec::new(),
            pins: Vec::new(),
            finished: false,
            shows_ring: false,
        }
    }
}
