//! What one run of a program reads.

use gridlatch_core::formats::text::write_puzzles;
use gridlatch_core::input::asides;
use gridlatch_core::{Problem, Puzzle, Tile};

/// Cells of an input for which a program gets its usual time once more.
const CELLS_A_TIME_LIMIT: usize = 100_000;

/// The cases of one input, which a judge would accept, and their answers.
#[derive(Clone)]
pub(crate) struct Input {
    pub cases: Vec<Puzzle>,
    pub answers: Vec<i32>,
}

impl Input {
    /// `None` if a judge would not accept `cases`. Every input passes through here.
    pub fn new(cases: Vec<Puzzle>) -> Option<Self> {
        if cases.is_empty() || !asides(&cases).is_empty() {
            return None;
        }
        let answer =
            |case: &Puzzle| as_number(case.problem(), case.answer().ok()?.map(|it| it as i32));
        Some(Self { answers: cases.iter().map(answer).collect::<Option<_>>()?, cases })
    }

    pub fn text(&self) -> String {
        write_puzzles(self.cases.iter())
    }

    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.size().cells()).sum()
    }

    pub fn patience(&self) -> u32 {
        (1 + self.cells() / CELLS_A_TIME_LIMIT) as u32 + crate::inputs::extra_time(&self.cases)
    }

    /// Whether `output` is one number for each case, right or not.
    pub fn has_form_of_answers(&self, output: &str) -> bool {
        let words = || output.split_whitespace();
        words().count() == self.answers.len() && words().all(|word| word.parse::<i64>().is_ok())
    }

    /// Where `output` first departs from the answers, white space aside. Words past the last answer
    /// count against the last case.
    pub fn first_mismatch(&self, output: &str) -> Option<usize> {
        let mut words = output.split_whitespace();
        let wrong = self.answers.iter().position(|right| words.next() != Some(&right.to_string()));
        wrong.or(words.next().map(|_| self.answers.len() - 1))
    }
}

/// An answer as the number that is printed for it. Some judges have one for "no way" too.
pub(crate) fn as_number(problem: Problem, answer: Option<i32>) -> Option<i32> {
    answer.or_else(|| problem.rules().no_answer.parse().ok())
}

/// How much there is to read in an input. The first field counts the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Weight {
    cases: usize,
    switches: usize,
    cells: usize,
    /// Tiles other than wall and floor, and held keys.
    items: usize,
    /// Walls are simpler than floor: they leave only the paths that matter.
    floor: usize,
    /// `a` is simpler than `z`.
    letters: usize,
    /// Drawing things to the top left frees the last rows and columns for removal.
    offsets: usize,
}

impl Weight {
    pub fn of(cases: &[Puzzle]) -> Self {
        let mut weight = Self { cases: cases.len(), ..Self::default() };
        for case in cases {
            weight.switches += case.switches().len();
            weight.cells += case.size().cells();
            for key in case.held().iter() {
                weight.items += 1;
                weight.letters += key.index();
            }
            for (pos, &tile) in case.size().positions().zip(case.tiles()) {
                if is_item(tile) {
                    weight.items += 1;
                    weight.letters += tile.as_key().or(tile.as_door()).map_or(0, |l| l.index());
                    weight.offsets += (pos.row + pos.col) as usize;
                }
                weight.floor += usize::from(tile == Tile::FLOOR);
            }
            let ends = case.switches().iter().flat_map(|switch| [switch.from, switch.to]);
            weight.offsets += ends.map(|pos| (pos.row + pos.col) as usize).sum::<usize>();
        }
        weight
    }
}

pub(crate) fn is_item(tile: Tile) -> bool {
    !matches!(tile.lit(), Tile::WALL | Tile::FLOOR)
}
