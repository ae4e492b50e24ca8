//! The game of walking: one walker or several, who pick up and press whatever they pass.

use super::{Game, Report, Standing};
use crate::field::Field;
use crate::geometry::OUTSIDE;
use crate::overlay::{Marks, Overlay, Pin};
use crate::problem::Goal;
use crate::walks::{Ground, Walks};
use crate::wiring::Wiring;
use crate::{Direction, KeySet, Pos, Puzzle, Switch, Tile, limits};
use std::rc::Rc;

/// More wires than this from the walker's room would hide the map.
const WIRES_SHOWN: usize = 24;

pub(crate) struct Walker {
    puzzle: Rc<Puzzle>,
    wiring: Wiring,
    walkers: usize,
    /// The letters that have a key on the map.
    every_key: KeySet,
    has_outside: bool,
    marks: Field<Marks>,
    now: Haul,
    /// Each change of `marks`, as the cell and what it held before.
    journal: Vec<(Pos, Marks)>,
    /// For each turn, the haul and the length of the journal before it.
    turns: Vec<(Haul, usize)>,
    report: Report,
}

/// Where the walkers are, and what they have gathered on the way.
#[derive(Clone, Copy)]
struct Haul {
    places: [Pos; limits::WALKERS],
    /// Who is to move.
    mover: usize,
    keys: KeySet,
    documents: u32,
    lit: u32,
    moves: u32,
}

impl Haul {
    fn at(&self) -> Pos {
        self.places[self.mover]
    }
}

impl Game for Walker {
    fn step(&mut self, way: Direction) {
        self.go(self.now.at().step(way));
    }

    /// Walks to the cell by the shortest open way. A walker's own cell gives her the move, and that
    /// of the one who has it passes it on.
    fn choose(&mut self, cell: Pos) {
        let Haul { places, mover, .. } = self.now;
        match self.in_turn().find(|&walker| places[walker] == cell) {
            None => self.go(cell),
            Some(_) if self.walkers == 1 => {}
            Some(walker) => {
                self.now.mover = if walker == mover { (mover + 1) % self.walkers } else { walker };
                self.report = Report::Switched(self.now.at());
            }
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
        let (goal, Haul { keys, documents, lit, moves, .. }) = (self.puzzle.rules().goal, self.now);
        Standing {
            problem: self.puzzle.problem,
            at: self.now.at(),
            score: match goal {
                Goal::MostRoomsLit => lit,
                _ if goal.counts_moves() => moves,
                _ => documents,
            },
            is_unfinished: goal.counts_moves() && !self.has_arrived(),
            moves: (!goal.counts_moves()).then_some(moves),
            walkers: self.walkers,
            keys,
            inside: None,
            can_undo: !self.turns.is_empty(),
        }
    }

    fn report(&self) -> Report {
        self.report
    }

    fn overlay(&self) -> Overlay {
        let from = self.now.at();
        let others = self.in_turn().skip(1).map(|walker| (self.now.places[walker], Pin::Resting));
        let wires = self.wiring.targets(from).map(|to| Switch { from, to });
        Overlay {
            marks: self.marks.clone(),
            wires: wires.take(WIRES_SHOWN).collect(),
            pins: others.chain([(from, Pin::Walker)]).collect(),
            shows_ring: self.has_outside,
            ..Overlay::empty(self.puzzle.size())
        }
    }
}

impl Walker {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        let (mut places, mut starts) = ([OUTSIDE; limits::WALKERS], 0);
        for (place, start) in places.iter_mut().zip(puzzle.find(Tile::START)) {
            (*place, starts) = (start, starts + 1);
        }
        let mut game = Self {
            wiring: Wiring::new(&puzzle),
            walkers: starts.max(1),
            every_key: puzzle.tiles().iter().filter_map(|tile| tile.as_key()).collect(),
            has_outside: starts == 0,
            marks: Field::new(puzzle.size(), Marks::empty()),
            now: Haul { places, mover: 0, keys: puzzle.held(), documents: 0, lit: 1, moves: 0 },
            journal: Vec::new(),
            turns: Vec::new(),
            report: Report::Begun(puzzle.problem),
            puzzle,
        };
        for start in places {
            game.visit(start);
        }
        game
    }

    /// The walkers, beginning with the one who is to move.
    fn in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let (mover, walkers) = (self.now.mover, self.walkers);
        (0..walkers).map(move |later| (mover + later) % walkers)
    }

    /// Whether a walk that has an end has come to it.
    fn has_arrived(&self) -> bool {
        match self.puzzle.rules().goal {
            Goal::FewestMovesToExit => self.puzzle.tile(self.now.at()) == Some(Tile::EXIT),
            Goal::FewestMovesToEveryKey => self.now.keys == self.every_key,
            _ => false,
        }
    }

    fn go(&mut self, to: Pos) {
        if !self.has_arrived() {
            self.report = self.barrier(to).unwrap_or_else(|| self.walk(to));
        }
        if self.has_arrived() {
            self.report = Report::Arrived(self.now.moves);
        }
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
        let routes = self.in_turn().map(|walker| (walker, self.route(before.places[walker], to)));
        let Some((mover, route)) = { routes }.find(|(_, route)| !route.is_empty()) else {
            return Report::NoWay(to);
        };
        self.turns.push((before, self.journal.len()));
        self.now.mover = mover;
        for &cell in &route[1..] {
            (self.now.places[mover], self.now.moves) = (cell, self.now.moves + 1);
            self.visit(cell);
            if self.has_arrived() {
                break;
            }
        }
        Report::Walked {
            to: Some(to).filter(|&to| self.puzzle.size().contains(to)),
            keys: self.now.keys.iter().filter(|&key| !before.keys.contains(key)).collect(),
            documents: self.now.documents - before.documents,
            lit: self.now.lit - before.lit,
        }
    }

    /// Empty if no way is open.
    fn route(&self, from: Pos, to: Pos) -> Vec<Pos> {
        if from.neighbours().contains(&to) {
            return vec![from, to];
        }
        let ground = |pos| self.barrier(pos).map_or(Ground::Open, |_| Ground::Wall);
        Walks::new(self.puzzle.size(), &[from], &ground).route_to(to)
    }

    fn visit(&mut self, at: Pos) {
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
