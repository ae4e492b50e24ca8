//! The game: a cursor that opens and closes doors, and how far that gets the prisoners.

use crate::field::Field;
use crate::overlay::{Marks, Overlay, Pin};
use crate::play::{Game, Report, Standing};
use crate::walks::{self, Ground, Walks};
use crate::{Direction, KeySet, Pos, Puzzle, Tile};
use std::rc::Rc;

pub(super) struct DoorPicker {
    puzzle: Rc<Puzzle>,
    cursor: Pos,
    marks: Field<Marks>,
    open_doors: u32,
    /// Each prisoner's way out, which is empty while there is none.
    escapes: Vec<Vec<Pos>>,
    /// The door that each turn opened or closed.
    turns: Vec<Pos>,
    report: Report,
}

impl Game for DoorPicker {
    fn step(&mut self, way: Direction) {
        self.point(self.cursor.step(way));
    }

    /// Opens or closes the door in the cell, if it has one.
    fn choose(&mut self, cell: Pos) {
        self.point(cell);
        if self.puzzle.tile(cell) == Some(Tile::JAIL_DOOR) {
            self.turns.push(cell);
            self.report = Report::Door { at: cell, open: self.toggle(cell) };
        }
    }

    fn undo(&mut self) {
        if let Some(door) = self.turns.pop() {
            self.toggle(door);
            (self.cursor, self.report) = (door, Report::Undone);
        }
    }

    fn standing(&self) -> Standing {
        let inside = self.escapes.iter().filter(|route| route.is_empty()).count();
        Standing {
            problem: self.puzzle.problem,
            at: self.cursor,
            score: self.open_doors,
            is_unfinished: inside > 0,
            moves: None,
            walkers: 0,
            keys: KeySet::default(),
            inside: Some(inside),
            can_undo: !self.turns.is_empty(),
        }
    }

    fn report(&self) -> Report {
        self.report
    }

    fn overlay(&self) -> Overlay {
        Overlay {
            marks: self.marks.clone(),
            routes: self.escapes.iter().filter(|route| !route.is_empty()).cloned().collect(),
            pins: vec![(self.cursor, Pin::Current)],
            ..Overlay::empty(self.puzzle.size())
        }
    }
}

impl DoorPicker {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        let cursor = puzzle.find(Tile::PRISONER).next().unwrap_or_default();
        let mut game = Self {
            cursor,
            marks: Field::new(puzzle.size(), Marks::empty()),
            open_doors: 0,
            escapes: Vec::new(),
            turns: Vec::new(),
            report: Report::Begun(puzzle.problem),
            puzzle,
        };
        game.release();
        game
    }

    fn point(&mut self, at: Pos) {
        if let Some(tile) = self.puzzle.tile(at) {
            self.cursor = at;
            self.report = Report::Pointed { at, tile, open: self.marks[at].contains(Marks::USED) };
        }
    }

    /// Tells whether the door is open now.
    fn toggle(&mut self, door: Pos) -> bool {
        self.marks[door].toggle(Marks::USED);
        let is_open = self.marks[door].contains(Marks::USED);
        self.open_doors = if is_open { self.open_doors + 1 } else { self.open_doors - 1 };
        self.release();
        is_open
    }

    /// Marks where the prisoners can go through the open doors, and finds their ways out.
    fn release(&mut self) {
        let size = self.puzzle.size();
        let prisoners: Vec<_> = self.puzzle.find(Tile::PRISONER).collect();
        let ground = |pos| match self.puzzle.tile(pos) {
            None | Some(Tile::WALL) => Ground::Wall,
            Some(Tile::JAIL_DOOR) if !self.marks[pos].contains(Marks::USED) => Ground::Wall,
            Some(_) => Ground::Open,
        };
        let inward = Walks::new(size, &walks::outside(size), &ground);
        let range = Walks::new(size, &prisoners, &ground);
        self.escapes = prisoners.iter().map(|&cell| inward.back_from(cell).collect()).collect();
        for room in size.positions() {
            self.marks[room].set(Marks::REACHED, range.obstacles(room).is_some());
        }
    }
}
