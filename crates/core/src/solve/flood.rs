//! Keys, Lights and Mixed: one flood, in which a room may wait for something.
//!
//! ```text
//! * $ * * * * *      The flood touches door A before it has found key a.
//! * A $ B $ * a      The door waits, and the key releases it.
//! * * * * * * *      B waits for ever.
//! ```
//!
//! A room is entered once three things hold: it *touches* an entered room, it is *lit*, and it is
//! *unlocked*. None of them is ever undone, since keys are not used up and lights stay on. So the
//! order of the search does not matter, and it is enough to look at a room again each time one of
//! the three comes true. That is at most three looks a room and one a switch: linear time.
//!
//! An unlocked door is put off until the open floor runs out. The answer is the same, and each
//! area is then credited to a door that it really lies behind.

use crate::field::{Cell, Field};
use crate::geometry::OUTSIDE;
use crate::overlay::{Marks, Overlay, Pin};
use crate::problem::Goal;
use crate::summary::Summary;
use crate::wiring::Wiring;
use crate::{Answer, KeySet, Letter, OverBudget, Pos, Puzzle, Solved, Tile};
use std::collections::VecDeque;

/// Everything that a walker can reach, light and collect.
#[derive(Clone, Debug)]
pub struct Flood {
    answer: u32,
    rooms: Field<Room>,
    /// The cells entered, in order, the outside included.
    order: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
struct Room {
    /// Its tile, which loses its darkness when a switch lights it.
    tile: Tile,
    touched: bool,
    reached: bool,
    /// The last door on the way here.
    zone: Option<Letter>,
}

impl Room {
    #[inline(always)]
    fn is_lit(&self) -> bool {
        self.tile != Tile::WALL && !self.tile.is_dark()
    }
}

impl Flood {
    #[doc(hidden)]
    pub fn new(puzzle: &Puzzle) -> Self {
        let Spreading { rooms, order, .. } = Spreading::run(puzzle);
        let mut flood = Self { answer: 0, rooms, order };
        flood.answer = if puzzle.rules().goal == Goal::MostRoomsLit {
            flood.count(Room::is_lit)
        } else {
            flood.count(|room| room.reached && room.tile == Tile::DOCUMENT)
        } as u32;
        flood
    }

    /// The documents collected or, in Lights, the rooms lit.
    pub fn answer(&self) -> u32 {
        self.answer
    }

    /// The rooms reached, in an order in which each can be entered after those before it.
    pub fn reached(&self) -> impl Iterator<Item = Pos> {
        let layout = self.rooms.layout();
        let positions = self.order.iter().map(move |&cell| layout.pos(cell));
        positions.filter(move |&pos| layout.size().contains(pos))
    }

    /// The rooms that are lit in the end, reached or not, row by row.
    pub fn lit(&self) -> impl Iterator<Item = Pos> {
        self.rooms.layout().size().positions().filter(|&pos| self.is_lit(pos))
    }

    /// Whether the walker can get to `pos`, which may be off the map.
    pub fn is_reached(&self, pos: Pos) -> bool {
        self.room(pos).is_some_and(|room| room.reached)
    }

    /// Whether `pos` is a room whose light is on in the end.
    pub fn is_lit(&self, pos: Pos) -> bool {
        self.room(pos).is_some_and(|room| room.is_lit())
    }

    fn room(&self, pos: Pos) -> Option<Room> {
        self.rooms.layout().size().contains(pos).then(|| self.rooms[pos])
    }

    /// How many rooms of the map match.
    fn count(&self, matches: impl Fn(&Room) -> bool) -> usize {
        let mut count = 0;
        for row in 0..self.rooms.layout().size().height as i16 {
            for room in self.rooms.row(row) {
                count += usize::from(matches(room));
            }
        }
        count
    }
}

impl Solved for Flood {
    fn answer(&self) -> Result<Answer, OverBudget> {
        Ok(Some(self.answer))
    }

    fn summary(&self, puzzle: &Puzzle) -> Summary {
        let (rules, answer) = (puzzle.rules(), self.answer as usize);
        if rules.goal == Goal::MostRoomsLit {
            let (reached, rooms) = (self.count(|room| room.reached), puzzle.size().cells());
            return Summary::Lit { lit: answer, reached, rooms };
        }
        let documents = puzzle.find(Tile::DOCUMENT).count();
        if !rules.has_switches {
            return Summary::Collected { collected: answer, documents };
        }
        let (lit, reached) = (self.count(Room::is_lit), self.count(|room| room.reached));
        Summary::CollectedAndLit { collected: answer, documents, lit, reached }
    }

    fn overlay(&self, puzzle: &Puzzle) -> Overlay {
        let marks = self.rooms.map(|room| match room {
            Room { reached: true, .. } => {
                Marks::REACHED | Marks::LIT | Marks::USED | Marks::PRESSED
            }
            Room { tile, .. } if !tile.is_dark() => Marks::LIT,
            _ => Marks::empty(),
        });
        let zones = self.rooms.map(|room| room.zone.filter(|_| room.reached));
        let pins = (puzzle.size().approaches())
            .filter(|&(outside, way)| {
                self.rooms[outside].reached && self.is_reached(outside.step(way))
            })
            .map(|(outside, way)| (outside, Pin::Entrance(way)))
            .collect();
        Overlay { marks, zones, pins, finished: true, ..Overlay::empty(puzzle.size()) }
    }
}

/// A flood under way.
struct Spreading {
    rooms: Field<Room>,
    /// Doubles as the queue of the flood.
    order: Vec<Cell>,
    keys: KeySet,
    /// Doors that lack only their key, by letter.
    locked: [Vec<Cell>; Letter::COUNT],
    unlocked: VecDeque<Cell>,
}

impl Spreading {
    fn run(puzzle: &Puzzle) -> Self {
        let untouched = |&tile: &Tile| Room { tile, touched: false, reached: false, zone: None };
        let mut spreading = Self {
            rooms: Field::of(puzzle).map(untouched),
            order: Vec::new(),
            keys: puzzle.held(),
            locked: Default::default(),
            unlocked: VecDeque::new(),
        };
        let layout = spreading.rooms.layout();
        let wiring = (!puzzle.switches().is_empty()).then(|| Wiring::new(puzzle));
        // Where there is a start, the outside is a wall.
        for start in puzzle.find(Tile::START).chain([OUTSIDE]) {
            spreading.touch(layout.cell(start), None);
        }

        let mut head = 0;
        while let Some(here) = spreading.order.get(head).copied().or_else(|| spreading.open_door())
        {
            head += 1;
            let Room { tile, zone, .. } = spreading.rooms[here];
            if let Some(letter) = tile.as_key() {
                spreading.keys.insert(letter);
                spreading.unlocked.extend(spreading.locked[letter.index()].drain(..));
            }
            if let Some(wiring) = &wiring {
                wiring
                    .targets(layout.pos(here))
                    .for_each(|room| spreading.light(layout.cell(room)));
            }
            // A build for size unrolls no loop, and each side is best predicted on its own.
            let [up, down, left, right] = layout.neighbours(here);
            spreading.touch(up, zone);
            spreading.touch(down, zone);
            spreading.touch(left, zone);
            spreading.touch(right, zone);
        }
        spreading
    }

    #[inline(always)]
    fn touch(&mut self, cell: Cell, zone: Option<Letter>) {
        let room = &mut self.rooms[cell];
        if !room.touched && room.tile != Tile::WALL {
            (room.touched, room.zone) = (true, zone);
            if !room.tile.is_dark() {
                self.arrive(cell);
            }
        }
    }

    #[inline(always)]
    fn light(&mut self, cell: Cell) {
        let room = &mut self.rooms[cell];
        if room.tile.is_dark() {
            room.tile = room.tile.lit();
            if room.touched {
                self.arrive(cell);
            }
        }
    }

    /// Called once for a room, when it has become both touched and lit.
    #[inline(always)]
    fn arrive(&mut self, cell: Cell) {
        match self.rooms[cell].tile.as_door() {
            None => self.enter(cell),
            Some(letter) if self.keys.contains(letter) => self.unlocked.push_back(cell),
            Some(letter) => self.locked[letter.index()].push(cell),
        }
    }

    fn open_door(&mut self) -> Option<Cell> {
        let door = self.unlocked.pop_front()?;
        self.rooms[door].zone = self.rooms[door].tile.as_door();
        self.enter(door);
        Some(door)
    }

    #[inline(always)]
    fn enter(&mut self, cell: Cell) {
        self.rooms[cell].reached = true;
        self.order.push(cell);
    }
}
