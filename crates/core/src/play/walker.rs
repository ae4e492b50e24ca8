//! The game of Keys, Lights and Mixed: a walker who picks up and presses whatever she passes.

use super::{Game, Report, Standing};
use crate::field::Field;
use crate::geometry::OUTSIDE;
use crate::overlay::{Marks, Overlay, Pin};
use crate::problem::Goal;
use crate::walks::{Ground, Walks};
use crate::wiring::Wiring;
use crate::{Answer, Direction, KeySet, Pos, Puzzle, Switch, Tile};
use std::rc::Rc;

/// More wires than this from the walker's room would hide the map.
const WIRES_SHOWN: usize = 24;

pub(crate) struct Walker {
    puzzle: Rc<Puzzle>,
    wiring: Wiring,
    best: Answer,
    has_outside: bool,
    marks: Field<Marks>,
    now: Haul,
    /// Each change of `marks`, as the cell and what it held before.
    journal: Vec<(Pos, Marks)>,
    /// For each turn, the haul and the length of the journal before it.
    turns: Vec<(Haul, usize)>,
    report: Report,
}

/// Where the walker is, and what she has gathered on the way.
#[derive(Clone, Copy)]
struct Haul {
    at: Pos,
    keys: KeySet,
    documents: u32,
    lit: u32,
    moves: u32,
}

impl Game for Walker {
    fn step(&mut self, way: Direction) {
        self.choose(self.now.at.step(way));
    }

    /// Walks to the cell by the shortest open way.
    fn choose(&mut self, cell: Pos) {
        if cell != self.now.at {
            self.report = self.barrier(cell).unwrap_or_else(|| self.walk(cell));
        }
    }

    fn undo(&mut self) {
        if let Some((haul, length)) = self.turns.pop() {
            for (pos, marks) in self.journal.drain(length..).rev() {
                self.marks[pos] = marks;
            }
            (self.now, self.report) = (haul, Report::Undone);
        }
    }

    fn standing(&self) -> Standing {
        let Haul { at, keys, documents, lit, moves } = self.now;
        let score = if self.puzzle.rules().goal == Goal::MostRoomsLit { lit } else { documents };
        let (problem, can_undo) = (self.puzzle.problem, !self.turns.is_empty());
        Standing { problem, at, score, best: self.best, moves, keys, inside: None, can_undo }
    }

    fn report(&self) -> Report {
        self.report
    }

    fn overlay(&self) -> Overlay {
        let from = self.now.at;
        let wires = self.wiring.targets(from).map(|to| Switch { from, to });
        Overlay {
            marks: self.marks.clone(),
            wires: wires.take(WIRES_SHOWN).collect(),
            pins: vec![(from, Pin::Walker)],
            shows_ring: self.has_outside,
            ..Overlay::empty(self.puzzle.size())
        }
    }
}

impl Walker {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        let start = puzzle.start();
        let at = start.unwrap_or(OUTSIDE);
        let mut game = Self {
            wiring: Wiring::new(&puzzle),
            best: puzzle.solved().answer(),
            has_outside: start.is_none(),
            marks: Field::new(puzzle.size(), Marks::empty()),
            now: Haul { at, keys: puzzle.held(), documents: 0, lit: 1, moves: 0 },
            journal: Vec::new(),
            turns: Vec::new(),
            report: Report::Begun(puzzle.problem),
            puzzle,
        };
        game.enter(at);
        game
    }

    /// What keeps anybody from entering a cell now.
    fn barrier(&self, pos: Pos) -> Option<Report> {
        let Some(tile) = self.puzzle.tile(pos) else {
            let is_free = self.puzzle.size().contains_with_ring(pos) && self.has_outside;
            return (!is_free).then_some(Report::Edge);
        };
        let marks = self.marks[pos];
        match tile.as_door() {
            _ if tile == Tile::WALL => Some(Report::Wall),
            _ if tile.is_dark() && !marks.contains(Marks::LIT) => Some(Report::Dark(pos)),
            Some(letter) if !self.now.keys.contains(letter) => Some(Report::Locked(letter)),
            _ => None,
        }
    }

    fn walk(&mut self, to: Pos) -> Report {
        let before = self.now;
        let route = if before.at.neighbours().contains(&to) {
            vec![before.at, to]
        } else {
            let ground = |pos| self.barrier(pos).map_or(Ground::Open, |_| Ground::Wall);
            Walks::new(self.puzzle.size(), &[before.at], &ground).route_to(to)
        };
        if route.is_empty() {
            return Report::NoWay(to);
        }
        self.turns.push((before, self.journal.len()));
        for &cell in &route[1..] {
            self.now.moves += 1;
            self.enter(cell);
        }
        Report::Walked {
            to: Some(to).filter(|&to| self.puzzle.size().contains(to)),
            keys: self.now.keys.iter().filter(|&key| !before.keys.contains(key)).collect(),
            documents: self.now.documents - before.documents,
            lit: self.now.lit - before.lit,
        }
    }

    fn enter(&mut self, at: Pos) {
        self.now.at = at;
        let is_new = |_: &Tile| !self.marks[at].contains(Marks::REACHED);
        let Some(tile) = self.puzzle.tile(at).filter(is_new) else { return };
        self.flip(at, Marks::REACHED | Marks::USED | Marks::PRESSED);
        self.now.documents += u32::from(tile.lit() == Tile::DOCUMENT);
        if let Some(letter) = tile.as_key() {
            self.now.keys.insert(letter);
        }
        for room in self.wiring.targets(at).collect::<Vec<_>>() {
            if self.barrier(room) == Some(Report::Dark(room)) {
                self.flip(room, Marks::LIT);
                self.now.lit += 1;
            }
        }
    }

    /// Flips marks in a way that can be undone.
    fn flip(&mut self, pos: Pos, marks: Marks) {
        self.journal.push((pos, self.marks[pos]));
        self.marks[pos].toggle(marks);
    }
}
