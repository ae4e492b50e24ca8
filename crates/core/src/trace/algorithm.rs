//! What there is to know about one algorithm, and running it.

use super::Machine;
use crate::tape::{Author, Cast, Name, Outcome, Recorder, Respect, Tape};
use crate::{Direction, Problem, Puzzle};
use std::fmt;
use std::rc::Rc;

/// One way to solve a problem, or to get it wrong.
pub struct Algorithm {
    /// The number that a link stores. It is not 0, never changes, and is never used again.
    pub code: u8,
    /// The name used in attributes and files. It never changes.
    pub name: &'static str,
    pub is_mistake: bool,
    /// For a mistake that is several slips: each of them alone. A program with one gets this name.
    pub parts: &'static [Self],
    pub score: Score,
    /// Cells join its queue at either end.
    pub has_deque: bool,
    /// It floods with a second queue, whose cells join the first as well.
    pub(crate) has_inner_queue: bool,
    /// It keeps the doors that it meets locked for later, and does not just skip them.
    pub lets_doors_wait: bool,
    /// On a map with no start, it walks around the outside and does not begin at the border.
    pub(crate) walks_outside: bool,
    /// Gives what the algorithm prints.
    pub(crate) run: fn(&mut Machine) -> Option<i32>,
}

/// What an algorithm keeps count of, and prints in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Documents,
    RoomsLit,
    RoomsVisited,
    /// The least, over all cells, of the sum of some distances.
    LeastSum,
    /// The sum of those distances at the outside alone.
    SumOfEscapes,
    MovesToExit,
    MovesToEveryKey,
}

impl Algorithm {
    /// A right algorithm with one plain queue.
    pub(crate) const fn right(
        code: u8,
        name: &'static str,
        score: Score,
        run: fn(&mut Machine) -> Option<i32>,
    ) -> Self {
        Self {
            code,
            name,
            is_mistake: false,
            parts: &[],
            score,
            has_deque: false,
            has_inner_queue: false,
            lets_doors_wait: false,
            walks_outside: true,
            run,
        }
    }

    /// As [`Self::right`], for one of the usual mistakes.
    pub(crate) const fn mistake(
        code: u8,
        name: &'static str,
        score: Score,
        run: fn(&mut Machine) -> Option<i32>,
    ) -> Self {
        Self { is_mistake: true, ..Self::right(code, name, score, run) }
    }

    /// Whether its tapes have a [slice](crate::tape::Slice) for each set of keys.
    pub fn has_slices(&self) -> bool {
        matches!(self.score, Score::MovesToExit | Score::MovesToEveryKey)
    }

    /// Every algorithm, problem by problem.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Problem::ALL.iter().flat_map(|problem| problem.algorithms()).copied()
    }

    /// Whether its problem's algorithms can run on `puzzle`, or it is beyond them.
    pub fn can_run_on(puzzle: &Puzzle) -> bool {
        (puzzle.rules().has_playback)(puzzle)
    }

    /// The algorithms that can run on `puzzle`: all of its problem's, or none.
    pub fn all_for(puzzle: &Puzzle) -> &'static [&'static Self] {
        if Self::can_run_on(puzzle) { puzzle.problem.algorithms() } else { &[] }
    }

    /// The one with this code among those that can run on `puzzle`.
    pub fn find(code: u8, puzzle: &Puzzle) -> Option<&'static Self> {
        Self::all_for(puzzle).iter().copied().find(|algorithm| algorithm.code == code)
    }

    /// Runs with no recording on a puzzle that it [can run on](Self::all_for), looking at each
    /// cell's neighbours in the given order.
    ///
    /// ```
    /// use gridlatch_core::problem::jailbreak::{THREE_SEARCHES, UNREACHED_SUM};
    /// use gridlatch_core::{Direction, Kind, Puzzle};
    ///
    /// let puzzle = Puzzle::from_rows(Kind::Jailbreak, &["$*$", "*.*", "***"]).unwrap();
    /// assert_eq!(THREE_SEARCHES.outcome(&puzzle, Direction::ALL).answer, Some(0));
    /// assert_eq!(UNREACHED_SUM.outcome(&puzzle, Direction::ALL).answer, Some(-3));
    /// ```
    pub fn outcome(&'static self, puzzle: &Puzzle, neighbour_order: [Direction; 4]) -> Outcome {
        let recorder = Recorder::blind(puzzle.size, self.cast(puzzle));
        Machine::run(self, puzzle, neighbour_order, recorder).0
    }

    /// Runs on a puzzle that it [can run on](Self::all_for), and records every step.
    pub fn record(&'static self, puzzle: Rc<Puzzle>) -> Tape {
        let recorder = Recorder::new(puzzle.size, self.cast(&puzzle));
        let (outcome, recorder) = Machine::run(self, &puzzle, Direction::ALL, recorder);
        recorder.finish(puzzle, outcome)
    }

    /// The order of its lists is the one that a [`Machine`] counts on.
    fn cast(&'static self, puzzle: &Puzzle) -> Cast {
        let mut containers = vec![if self.has_deque { Name::Deque } else { Name::Queue }];
        if self.has_inner_queue {
            containers.push(Name::InnerQueue);
        }
        Cast {
            author: Author::Algorithm(self),
            layers: vec![Name::Counted],
            containers,
            counters: vec![Name::Visited, Name::Score(self.score)],
            has_keys: puzzle.rules().alphabet.has_letters,
            has_waiting_doors: self.lets_doors_wait,
            walks_outside: self.walks_outside && puzzle.start().is_none(),
            hides_numbers: false,
            is_conclusive: true,
            comparisons: match self.score {
                Score::Documents | Score::RoomsLit | Score::RoomsVisited => {
                    &[&[Respect::Lit, Respect::Reached, Respect::Counted], &[Respect::Reached]]
                }
                Score::LeastSum => &[&[Respect::Sum], &[Respect::Counted]],
                // It makes no map of sums, so compare the doors that the answers are made of.
                Score::SumOfEscapes => &[&[Respect::Counted]],
                Score::MovesToExit | Score::MovesToEveryKey => {
                    &[&[Respect::Nearest], &[Respect::Reached]]
                }
            },
        }
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Algorithm {}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
