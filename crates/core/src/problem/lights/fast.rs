//! Lights: a room is entered once it is both lit and next to an entered room.
//!
//! This is the plain flood with all else left out. Light jumps about the map a room at a time, so
//! blocks would gain nothing; what counts is touching little memory.

use crate::field::{Cell, Layout};
use crate::{Pos, Puzzle};

const LIT: u8 = 1;
const TOUCHED: u8 = 2;

pub(super) fn rooms_lit(puzzle: &Puzzle) -> u32 {
    let layout = Layout::new(puzzle.size());
    let switches = puzzle.switches();

    // A linked list of switches for each room. They count from 1 so that 0 can end a list.
    let mut first = vec![0; layout.cells() as usize];
    let next: Vec<u32> = (switches.iter().enumerate())
        .map(|(index, switch)| {
            std::mem::replace(&mut first[layout.cell(switch.from) as usize], index as u32 + 1)
        })
        .collect();

    let mut walk = Walk { rooms: vec![0; layout.cells() as usize], entered: Vec::new() };
    walk.mark(layout.cell(Pos::new(0, 0)), LIT | TOUCHED);
    let (mut lit, mut head) = (1, 0);
    while let Some(&room) = walk.entered.get(head) {
        head += 1;
        let mut number = first[room as usize];
        while let Some(index) = (number as usize).checked_sub(1) {
            lit += u32::from(walk.mark(layout.cell(switches[index].to), LIT));
            number = next[index];
        }
        for neighbour in layout.neighbours(room) {
            walk.mark(neighbour, TOUCHED);
        }
    }
    lit
}

struct Walk {
    rooms: Vec<u8>,
    entered: Vec<Cell>,
}

impl Walk {
    /// Tells whether the mark is new.
    #[inline]
    fn mark(&mut self, room: Cell, mark: u8) -> bool {
        let marks = &mut self.rooms[room as usize];
        let before = *marks;
        *marks |= mark;
        if before == (LIT | TOUCHED) ^ mark {
            self.entered.push(room);
        }
        before & mark == 0
    }
}
