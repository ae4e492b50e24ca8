//! What every algorithm works with: the map, its own state, and whoever is watching.

use super::state::{MET, State};
use super::{Algorithm, Cause, Step, VISIT_LIMIT};
use crate::field::Field;
use crate::overlay::Marks;
use crate::{Direction, Letter, Pos, Puzzle, Tile};

/// The top left corner of the ring, where students start a search from outside.
pub(super) const OUTSIDE: Pos = Pos::new(-1, -1);

pub(super) trait Observer {
    /// `step` has just led to `state`.
    fn saw(&mut self, step: Step, state: &State);

    /// Whether the run is to be given up.
    fn has_had_enough(&self, state: &State) -> bool {
        state.visited >= VISIT_LIMIT
    }
}

/// Nobody is watching.
impl Observer for () {
    fn saw(&mut self, _: Step, _: &State) {}
}

pub(super) struct Search<'a, O> {
    pub puzzle: &'a Puzzle,
    /// In which order to look at a cell's neighbours.
    pub order: [Direction; 4],
    map: Field<Tile>,
    state: State,
    observer: &'a mut O,
}

impl<'a, O: Observer> Search<'a, O> {
    pub fn new(
        algorithm: Algorithm,
        puzzle: &'a Puzzle,
        order: [Direction; 4],
        observer: &'a mut O,
    ) -> Self {
        let (map, state) = (Field::of(puzzle), State::new(algorithm, puzzle));
        Self { puzzle, order, map, state, observer }
    }

    /// The only way to change the state.
    pub fn perform(&mut self, step: Step) {
        self.state.apply(step);
        self.observer.saw(step, &self.state);
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn into_state(self) -> State {
        self.state
    }

    pub fn is(&self, algorithm: Algorithm) -> bool {
        self.state.algorithm == algorithm
    }

    /// Whether the run is to be given up.
    pub fn is_spent(&self) -> bool {
        self.observer.has_had_enough(&self.state)
    }

    /// The tile at `pos` with its light on. Beyond the ring, all is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        if self.puzzle.size().contains_with_ring(pos) { self.map[pos].lit() } else { Tile::WALL }
    }

    pub fn has(&self, pos: Pos, marks: Marks) -> bool {
        self.state.marks[pos].intersects(marks)
    }

    pub fn neighbours(&self, pos: Pos) -> [Pos; 4] {
        self.order.map(|way| pos.step(way))
    }

    /// Whether a neighbour of the room at `pos` has one of `marks`.
    pub fn touches(&self, pos: Pos, marks: Marks) -> bool {
        pos.neighbours().into_iter().any(|next| self.has(next, marks))
    }

    /// Takes the cell at the front of the queue.
    pub fn visit(&mut self) -> Option<Pos> {
        let at = *self.state.queue.front().filter(|_| !self.is_spent())?;
        self.perform(Step::Visit { at, door: self.tile(at).as_door() });
        Some(at)
    }

    /// Queues a cell if it is new, lit and open. A door met without its key is marked as waiting,
    /// and its letter returned.
    pub fn offer(&mut self, at: Pos, cause: Cause) -> Option<Letter> {
        let is_new = self.puzzle.size().contains_with_ring(at) && !self.has(at, MET);
        if !is_new || self.map[at] == Tile::WALL || self.is_dark(at) {
            return None;
        }
        let tile = self.map[at];
        let missing = tile.as_door().filter(|&letter| !self.state.keys.contains(letter));
        self.perform(match missing {
            Some(letter) => Step::Locked { at, letter },
            None => Step::Queue { at, cause },
        });
        missing
    }

    /// Presses a switch, and tells whether that lit a dark room.
    pub fn press(&mut self, from: Pos, to: Pos) -> bool {
        let fresh = self.is_dark(to);
        self.perform(Step::Press { from, to, fresh });
        fresh
    }

    /// The cells on the border of the map that are no walls, row by row.
    pub fn border(&self) -> Vec<Pos> {
        let size = self.puzzle.size();
        let (bottom, right) = (size.height as i16 - 1, size.width as i16 - 1);
        let is_border = |pos: Pos| [0, bottom].contains(&pos.row) || [0, right].contains(&pos.col);
        size.positions().filter(|&pos| is_border(pos) && self.puzzle.is_room(pos)).collect()
    }

    fn is_dark(&self, pos: Pos) -> bool {
        self.map[pos].is_dark() && !self.has(pos, Marks::LIT)
    }
}
