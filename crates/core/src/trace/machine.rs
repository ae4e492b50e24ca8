//! What every algorithm works with, and what each action does to the tape.

use super::{Action, Algorithm, Cause, Score, VISIT_LIMIT};
use crate::field::Field;
use crate::overlay::{Marks, Pin};
use crate::tape::{Change, Emphasis, End, Outcome, Recorder, Sentence, Step};
use crate::{Direction, Letter, Pos, Puzzle, Switch, Tile};

// Places in the cast of every algorithm.
pub(super) const QUEUE: u8 = 0;
const INNER_QUEUE: u8 = 1;
pub(super) const VISITED: u8 = 0;
pub(super) const SCORE: u8 = 1;
pub(super) const COUNTED: u16 = 0;

pub(crate) struct Machine<'a> {
    pub algorithm: &'static Algorithm,
    pub puzzle: &'a Puzzle,
    /// In which order to look at a cell's neighbours.
    pub order: [Direction; 4],
    /// Holds the algorithm's state. A change made here is a part of the next action.
    pub recorder: Recorder,
    /// Nothing is kept, so the limit is on visits and not on steps.
    is_blind: bool,
    map: Field<Tile>,
    /// The cells that the search has come to since it last began.
    is_met: Field<bool>,
    /// The same as a list, so that forgetting them costs no more than meeting them did.
    met: Vec<Pos>,
    /// The cell that was visited last lies in the ring.
    is_outside: bool,
}

/// What algorithms call.
impl Machine<'_> {
    /// Whether the run is to be given up.
    pub fn is_spent(&self) -> bool {
        if self.is_blind {
            self.visited() >= VISIT_LIMIT || self.recorder.has_overflowed()
        } else {
            self.recorder.is_full()
        }
    }

    /// The tile at `pos` with its light on. Beyond the ring, all is wall.
    #[inline(always)]
    pub fn tile(&self, pos: Pos) -> Tile {
        if self.puzzle.size().contains_with_ring(pos) { self.map[pos].lit() } else { Tile::WALL }
    }

    /// Whether the cell has one of `marks`.
    #[inline(always)]
    pub fn has(&self, pos: Pos, marks: Marks) -> bool {
        self.recorder.now().marks[pos].intersects(marks)
    }

    /// Whether the search has come to the cell since it last began.
    pub fn has_met(&self, pos: Pos) -> bool {
        self.is_met[pos]
    }

    /// The cells beside `pos`, in this run's order.
    pub fn neighbours(&self, pos: Pos) -> [Pos; 4] {
        let [a, b, c, d] = self.order;
        [pos.step(a), pos.step(b), pos.step(c), pos.step(d)]
    }

    /// The algorithm's [`Score`] so far.
    pub fn score(&self) -> Option<i32> {
        self.recorder.now().counters[usize::from(SCORE)]
    }

    /// The cell at the front of the queue.
    pub fn next(&self) -> Option<Pos> {
        self.front_of(QUEUE)
    }

    /// The cell at the front of the inner flood's queue.
    pub fn next_to_flood(&self) -> Option<Pos> {
        self.front_of(INNER_QUEUE)
    }

    /// Takes the cell at the front of the queue.
    pub fn visit(&mut self) -> Option<Pos> {
        let at = self.next().filter(|_| !self.is_spent())?;
        self.perform(Action::Visit { at, door: self.tile(at).as_door() });
        Some(at)
    }

    /// Queues a cell if it is new, lit and open. Gives the letter of a door met without its key.
    pub fn offer(&mut self, at: Pos, cause: Cause) -> Option<Letter> {
        let is_new = self.puzzle.size().contains_with_ring(at) && !self.is_met[at];
        if !is_new || self.map[at] == Tile::WALL || self.is_dark(at) {
            return None;
        }
        let keys = self.recorder.now().keys;
        let missing = self.map[at].as_door().filter(|&letter| !keys.contains(letter));
        self.perform(match missing {
            Some(letter) => Action::Locked { at, letter },
            None => Action::Queue { at, cause },
        });
        missing
    }

    /// Presses a switch, and tells whether that lit a dark room.
    pub fn press(&mut self, from: Pos, to: Pos) -> bool {
        let fresh = self.is_dark(to);
        self.perform(Action::Press { from, to, fresh });
        fresh
    }

    /// The cells on the border of the map that are no walls, row by row.
    pub fn border(&self) -> Vec<Pos> {
        let size = self.puzzle.size();
        let (bottom, right) = (size.height as i16 - 1, size.width as i16 - 1);
        let is_border = |pos: Pos| [0, bottom].contains(&pos.row) || [0, right].contains(&pos.col);
        size.positions().filter(|&pos| is_border(pos) && self.puzzle.is_room(pos)).collect()
    }

    /// Notes that the thing in a cell is used up, and goes into the answer once more.
    pub fn pay_for(&mut self, at: Pos) {
        self.mark(at, Marks::USED, true);
        self.tally(at);
    }

    /// Does one thing, as one step of the tape.
    pub fn perform(&mut self, action: Action) {
        self.change_for(action);
        if self.is_blind {
            return;
        }
        let is_routine = match action {
            Action::Visit { .. } | Action::Reach { .. } => self.is_outside,
            Action::Queue { cause, .. } => self.is_outside && cause == Cause::Neighbour,
            Action::Sum { at, .. } => !self.puzzle.size().contains(at),
            _ => false,
        };
        let emphasis = match action.is_event() {
            true => Emphasis::Event,
            false if action.is_notable() => Emphasis::Notable,
            false if is_routine => Emphasis::Routine,
            false => Emphasis::Ordinary,
        };
        let line = action.role().map_or(0, |role| role as u16);
        self.recorder.end_step(Step { line, sentence: Sentence::Action(action), emphasis });
    }
}

impl<'a> Machine<'a> {
    /// Runs an algorithm to its end, or until it is given up.
    pub(super) fn run(
        algorithm: &'static Algorithm,
        puzzle: &'a Puzzle,
        order: [Direction; 4],
        recorder: Recorder,
    ) -> (Outcome, Recorder) {
        debug_assert!(Algorithm::all_for(puzzle).contains(&algorithm));
        let mut machine = Self {
            algorithm,
            puzzle,
            order,
            is_blind: recorder.is_full(),
            recorder,
            map: Field::of(puzzle),
            is_met: Field::new(puzzle.size(), false),
            met: Vec::new(),
            is_outside: false,
        };
        machine.perform(Action::Ready);
        let answer = (algorithm.run)(&mut machine);
        let cut = machine.is_spent();
        if !cut {
            machine.perform(Action::Finish { answer });
            machine.recorder.complete_chapter();
        }
        let outcome = Outcome { answer: answer.filter(|_| !cut), visited: machine.visited(), cut };
        (outcome, machine.recorder)
    }

    fn change_for(&mut self, action: Action) {
        match action {
            Action::Ready => self.get_ready(),
            Action::Wave { .. } | Action::Keep { .. } => {}
            // That search has made its own changes.
            Action::Stride(_) => {}
            Action::Queue { at, cause } => {
                self.push(at, End::Back);
                if self.algorithm.has_inner_queue && cause != Cause::Start {
                    self.change(Change::Push {
                        container: INNER_QUEUE,
                        spot: at.into(),
                        end: End::Back,
                    });
                }
                if cause == Cause::Entrance {
                    self.point_at_entrance(at);
                }
            }
            Action::Visit { at, door } => {
                let opened = if door.is_some() { Marks::USED } else { Marks::empty() };
                self.mark(at, Marks::REACHED | opened, true);
                if self.algorithm.score == Score::RoomsVisited {
                    self.count(at);
                }
                self.is_outside = !self.puzzle.size().contains(at);
                self.take_up(QUEUE, at);
            }
            Action::Spread { at } => self.take_up(INNER_QUEUE, at),
            Action::Key { at, letter, .. } => {
                let mut keys = self.recorder.now().keys;
                keys.insert(letter);
                self.change(Change::Hold(keys));
                self.pick_up(at);
            }
            Action::Document { at, .. } => {
                self.count(at);
                self.pick_up(at);
            }
            Action::Locked { at, .. } => {
                self.mark(at, Marks::WAITING, self.algorithm.lets_doors_wait);
                self.meet(at);
            }
            Action::Overlook { at, .. } => self.focus(Some(at)),
            Action::Restart => self.forget(),
            Action::Press { from, to, fresh } => {
                self.focus(Some(from));
                self.mark(from, Marks::PRESSED, true);
                self.mark(to, Marks::LIT, true);
                self.change(Change::Wire(Switch { from, to }));
                if fresh && self.algorithm.score == Score::RoomsLit {
                    self.count(to);
                }
            }
            Action::Source { at } => {
                self.forget();
                self.write(at, 0);
                self.push(at, End::Back);
            }
            Action::Reach { at, distance, end } => {
                self.write(at, distance);
                self.push(at, end);
            }
            Action::Sum { at, total, least } => {
                if !self.met.is_empty() {
                    self.forget();
                }
                self.focus(Some(at));
                self.write(at, total);
                if least {
                    self.change(Change::Prefer(at));
                    self.change(Change::Count { counter: SCORE, number: total });
                }
            }
            Action::Finish { .. } => self.focus(None),
        }
    }

    fn get_ready(&mut self) {
        self.change(Change::Hold(self.puzzle.held()));
        self.change(Change::Count { counter: VISITED, number: 0 });
        match self.algorithm.score {
            Score::Documents | Score::RoomsVisited => {
                self.change(Change::Count { counter: SCORE, number: 0 });
            }
            // The first room is lit already.
            Score::RoomsLit => self.count(Pos::default()),
            Score::LeastSum | Score::SumOfEscapes | Score::MovesToExit | Score::MovesToEveryKey => {
            }
        }
    }

    #[inline]
    fn change(&mut self, change: Change) {
        self.recorder.change(change);
    }

    fn front_of(&self, container: u8) -> Option<Pos> {
        self.recorder.now().containers[usize::from(container)].front().map(|spot| spot.at)
    }

    fn visited(&self) -> u32 {
        self.recorder.now().counters[usize::from(VISITED)].unwrap_or(0) as u32
    }

    fn is_dark(&self, pos: Pos) -> bool {
        self.map[pos].is_dark() && !self.has(pos, Marks::LIT)
    }

    fn mark(&mut self, at: Pos, which: Marks, is_set: bool) {
        let before = self.recorder.now().marks[at];
        let marks = if is_set { before | which } else { before - which };
        if marks != before {
            self.change(Change::Mark { at, marks });
        }
    }

    /// Writes into the layer on show.
    fn write(&mut self, at: Pos, number: i32) {
        if let Some(layer) = self.recorder.now().shown_layer {
            self.change(Change::Write { layer, at, number });
        }
    }

    fn focus(&mut self, at: Option<Pos>) {
        if self.recorder.now().focus != at {
            self.change(Change::Focus(at));
        }
    }

    fn count(&mut self, at: Pos) {
        self.change(Change::Count { counter: SCORE, number: self.score().unwrap_or(0) + 1 });
        self.tally(at);
    }

    fn tally(&mut self, at: Pos) {
        let number = self.recorder.now().number(COUNTED, at).unwrap_or(0) + 1;
        self.change(Change::Write { layer: COUNTED, at, number });
    }

    /// Takes `at` from the front of a container, to work on it.
    fn take_up(&mut self, container: u8, at: Pos) {
        self.change(Change::Pop { container, end: End::Front });
        self.focus(Some(at));
        // Not every algorithm walks around the outside, so counting it would skew comparisons.
        if self.puzzle.size().contains(at) {
            self.change(Change::Count { counter: VISITED, number: self.visited() as i32 + 1 });
        }
    }

    fn pick_up(&mut self, at: Pos) {
        self.focus(Some(at));
        self.mark(at, Marks::USED, true);
    }

    fn meet(&mut self, at: Pos) {
        self.is_met[at] = true;
        self.met.push(at);
    }

    fn push(&mut self, at: Pos, end: End) {
        self.mark(at, Marks::WAITING, false);
        self.meet(at);
        self.change(Change::Push { container: QUEUE, spot: at.into(), end });
    }

    fn point_at_entrance(&mut self, at: Pos) {
        let outside = |way: Direction| at.step(way.opposite());
        let way =
            Direction::ALL.into_iter().find(|&way| !self.puzzle.size().contains(outside(way)));
        if let Some(way) = way {
            self.change(Change::Pin(outside(way), Pin::Entrance(way)));
        }
    }

    fn forget(&mut self) {
        while let Some(at) = self.met.pop() {
            self.is_met[at] = false;
            self.mark(at, Marks::REACHED | Marks::WAITING, false);
        }
        self.change(Change::Clear { container: QUEUE });
        self.focus(None);
    }
}
