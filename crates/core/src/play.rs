//! Playing a puzzle by hand: walking and collecting or, in Jailbreak, choosing doors.

use crate::field::Field;
use crate::overlay::{Marks, Overlay, Pin};
use crate::walks::{self, Ground, Walks};
use crate::wiring::Wiring;
use crate::{Answer, Direction, KeySet, Kind, Letter, Pos, Puzzle, Switch, Tile, answer};

/// More wires than this from the walker's room would hide the map.
const WIRES_SHOWN: usize = 24;

/// What came of the player's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Begun(Kind),
    /// The walker has moved to a room or, with `None`, outside, and found these on the way.
    Walked {
        to: Option<Pos>,
        keys: KeySet,
        documents: u32,
        lit: u32,
    },
    Wall,
    /// There is no going further out, or outside at all.
    Edge,
    Locked(Letter),
    Dark(Pos),
    /// The cell could be entered, but not from where the walker stands.
    NoWay(Pos),
    /// Jailbreak's cursor has moved, or was pressed on something that is no door.
    Pointed {
        at: Pos,
        tile: Tile,
        open: bool,
    },
    Door {
        at: Pos,
        open: bool,
    },
    Undone,
}

/// The player's score against the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: Kind,
    /// Documents collected, rooms lit or doors opened.
    pub score: u32,
    pub best: Answer,
    /// The prisoners who cannot get out yet.
    pub inside: usize,
}

impl Standing {
    pub fn is_best(self) -> bool {
        self.inside == 0 && Some(self.score) == self.best
    }
}

/// A game on its own copy of a puzzle.
pub struct Game {
    puzzle: Puzzle,
    wiring: Wiring,
    best: Answer,
    has_outside: bool,
    marks: Field<Marks>,
    player: Player,
    /// Each change of `marks`, as the cell and what it held before.
    journal: Vec<(Pos, Marks)>,
    /// For each turn, the player and the length of the journal before it.
    turns: Vec<(Player, usize)>,
    report: Report,
}

#[derive(Clone, Copy)]
struct Player {
    /// The walker, or Jailbreak's cursor.
    at: Pos,
    keys: KeySet,
    documents: u32,
    lit: u32,
    doors: u32,
    moves: u32,
}

impl Game {
    pub fn new(puzzle: &Puzzle) -> Self {
        let at = match puzzle.kind() {
            Kind::Jailbreak => puzzle.find(Tile::PRISONER).next().unwrap_or_default(),
            _ => puzzle.start().unwrap_or(Pos::new(-1, -1)),
        };
        let mut game = Self {
            puzzle: puzzle.clone(),
            wiring: Wiring::new(puzzle),
            best: answer(puzzle),
            has_outside: puzzle.start().is_none(),
            marks: Field::new(puzzle.size(), Marks::empty()),
            player: Player { at, keys: puzzle.held(), documents: 0, lit: 1, doors: 0, moves: 0 },
            journal: Vec::new(),
            turns: Vec::new(),
            report: Report::Begun(puzzle.kind()),
        };
        if !game.is_jailbreak() {
            game.enter(at);
        }
        game
    }

    /// Moves the walker, or Jailbreak's cursor, by one cell.
    pub fn step(&mut self, way: Direction) {
        let to = self.player.at.step(way);
        if self.is_jailbreak() { self.point(to) } else { self.choose(to) }
    }

    /// Walks to a cell by the shortest open way or, in Jailbreak, opens or closes its door.
    pub fn choose(&mut self, cell: Pos) {
        if self.is_jailbreak() {
            self.point(cell);
            if self.puzzle.tile(cell) == Some(Tile::JAIL_DOOR) {
                self.toggle(cell);
            }
        } else if cell != self.player.at {
            self.report = self.barrier(cell).unwrap_or_else(|| self.walk(cell));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some((player, length)) = self.turns.pop() {
            for (pos, marks) in self.journal.drain(length..).rev() {
                self.marks[pos] = marks;
            }
            (self.player, self.report) = (player, Report::Undone);
        }
    }

    pub fn restart(&mut self) {
        *self = Self::new(&self.puzzle);
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the walker, or Jailbreak's cursor, is.
    pub fn position(&self) -> Pos {
        self.player.at
    }

    pub fn keys(&self) -> KeySet {
        self.player.keys
    }

    pub fn moves(&self) -> u32 {
        self.player.moves
    }

    pub fn report(&self) -> Report {
        self.report
    }

    pub fn standing(&self) -> Standing {
        let (kind, player) = (self.puzzle.kind(), self.player);
        let (score, inside) = match kind {
            Kind::Keys | Kind::Mixed => (player.documents, 0),
            Kind::Lights => (player.lit, 0),
            Kind::Jailbreak => {
                (player.doors, self.escapes().iter().filter(|e| e.is_empty()).count())
            }
        };
        Standing { kind, score, best: self.best, inside }
    }

    pub fn overlay(&self) -> Overlay {
        let (size, at) = (self.puzzle.size(), self.player.at);
        let mut overlay = Overlay { marks: self.marks.clone(), ..Overlay::empty(size) };
        if self.is_jailbreak() {
            let range = self.walks(&self.puzzle.find(Tile::PRISONER).collect::<Vec<_>>(), false);
            for room in size.positions().filter(|&room| range.obstacles(room).is_some()) {
                overlay.marks[room].insert(Marks::REACHED);
            }
            overlay.routes = self.escapes();
            overlay.routes.retain(|route| !route.is_empty());
            overlay.pins.push((at, Pin::Current));
        } else {
            overlay.shows_ring = self.has_outside;
            let wires = self.wiring.targets(at).map(|to| Switch { from: at, to });
            overlay.wires.extend(wires.take(WIRES_SHOWN));
            overlay.pins.push((at, Pin::Walker));
        }
        overlay
    }

    fn is_jailbreak(&self) -> bool {
        self.puzzle.kind() == Kind::Jailbreak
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
            _ if tile == Tile::JAIL_DOOR && !marks.contains(Marks::USED) => Some(Report::Wall),
            _ if tile.is_dark() && !marks.contains(Marks::LIT) => Some(Report::Dark(pos)),
            Some(letter) if !self.player.keys.contains(letter) => Some(Report::Locked(letter)),
            _ => None,
        }
    }

    /// The ways that are open now, on the map alone or with the outside.
    fn walks(&self, sources: &[Pos], with_outside: bool) -> Walks {
        let size = self.puzzle.size();
        let is_open = |pos| (with_outside || size.contains(pos)) && self.barrier(pos).is_none();
        Walks::new(size, sources, &|pos| if is_open(pos) { Ground::Open } else { Ground::Wall })
    }

    /// Each prisoner's way out through the open doors, which is empty if there is none.
    fn escapes(&self) -> Vec<Vec<Pos>> {
        let walks = self.walks(&walks::outside(self.puzzle.size()), false);
        self.puzzle.find(Tile::PRISONER).map(|cell| walks.back_from(cell).collect()).collect()
    }

    fn walk(&mut self, to: Pos) -> Report {
        let before = self.player;
        let route = if before.at.neighbours().contains(&to) {
            vec![before.at, to]
        } else {
            self.walks(&[before.at], true).route_to(to)
        };
        if route.is_empty() {
            return Report::NoWay(to);
        }
        self.turns.push((before, self.journal.len()));
        for &cell in &route[1..] {
            self.player.moves += 1;
            self.enter(cell);
        }
        Report::Walked {
            to: Some(to).filter(|&to| self.puzzle.size().contains(to)),
            keys: self.player.keys.iter().filter(|&key| !before.keys.contains(key)).collect(),
            documents: self.player.documents - before.documents,
            lit: self.player.lit - before.lit,
        }
    }

    fn enter(&mut self, at: Pos) {
        self.player.at = at;
        let is_new = |_: &Tile| !self.marks[at].contains(Marks::REACHED);
        let Some(tile) = self.puzzle.tile(at).filter(is_new) else { return };
        self.flip(at, Marks::REACHED | Marks::USED | Marks::PRESSED);
        self.player.documents += u32::from(tile.lit() == Tile::DOCUMENT);
        if let Some(letter) = tile.as_key() {
            self.player.keys.insert(letter);
        }
        for room in self.wiring.targets(at).collect::<Vec<_>>() {
            if self.barrier(room) == Some(Report::Dark(room)) {
                self.flip(room, Marks::LIT);
                self.player.lit += 1;
            }
        }
    }

    fn point(&mut self, at: Pos) {
        if let Some(tile) = self.puzzle.tile(at) {
            self.player.at = at;
            self.report = Report::Pointed { at, tile, open: self.marks[at].contains(Marks::USED) };
        }
    }

    fn toggle(&mut self, at: Pos) {
        self.turns.push((self.player, self.journal.len()));
        self.flip(at, Marks::USED);
        let open = self.marks[at].contains(Marks::USED);
        self.player.doors = if open { self.player.doors + 1 } else { self.player.doors - 1 };
        self.report = Report::Door { at, open };
    }

    /// Flips marks in a way that can be undone.
    fn flip(&mut self, pos: Pos, marks: Marks) {
        self.journal.push((pos, self.marks[pos]));
        self.marks[pos].toggle(marks);
    }
}
