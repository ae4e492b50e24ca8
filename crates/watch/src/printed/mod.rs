//! Grids in what a program prints, laid on the map. It needs no recording, so it serves any language.

mod compare;
mod read;

pub use compare::GridComparison;

use crate::reference::{Claim, Meaning, Reference};
use crate::sight::greatest;
use gridlatch_core::field::Field;
use gridlatch_core::overlay::{Marks, Overlay};
use gridlatch_core::problem::Goal;
use gridlatch_core::{Pos, Puzzle, Size};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A grid as it lies on the map.
struct Laid<'a> {
    words: Field<Option<&'a str>>,
    meaning: Meaning,
    /// The word for "not seen".
    blank: Option<&'a str>,
    is_marked: Field<bool>,
    /// More than marks would need.
    has_many_numbers: bool,
}

pub struct PrintedGrids {
    reference: Reference,
    grids: Vec<Vec<Vec<String>>>,
}

impl PrintedGrids {
    pub fn new(puzzle: Rc<Puzzle>, text: &str) -> Self {
        Self { grids: read::grids_in(text, puzzle.size()), reference: Reference::new(puzzle) }
    }

    pub fn count(&self) -> usize {
        self.grids.len()
    }

    /// The last, since earlier ones may show a search half done. Jailbreak makes three searches, and
    /// there it is the first of the last three that differs.
    pub fn foremost(&self) -> Option<usize> {
        let last = self.count().checked_sub(1)?;
        let earlier = if self.reference.goal() == Goal::FewestDoors { 2 } else { 0 };
        let differs = |&index: &usize| self.compare(index).difference().is_some();
        (last.saturating_sub(earlier)..last).find(differs).or(Some(last))
    }

    /// Panics if there is no such grid, as does `overlay`.
    pub fn compare(&self, index: usize) -> GridComparison {
        self.laid(index)
            .map_or(GridComparison::Unclear, |it| compare::compare(&it, &self.reference))
    }

    /// As numbers if it has several, and otherwise as marks.
    pub fn overlay(&self, index: usize) -> Overlay {
        let size = self.reference.puzzle.size();
        let mut overlay = Overlay::empty(size);
        let Some(grid) = self.laid(index) else { return overlay };
        let mark = if grid.meaning == Meaning::Lit { Marks::LIT } else { Marks::REACHED };
        let mut numbers = Field::new(size, None);
        for at in size.positions().filter(|&at| grid.is_marked[at]) {
            numbers[at] = grid.words[at].and_then(|it| it.parse().ok());
            overlay.marks[at].set(mark, !grid.has_many_numbers);
        }
        overlay.numbers = grid.has_many_numbers.then_some(numbers);
        if let Some(at) = compare::compare(&grid, &self.reference).difference() {
            overlay.marks[at].insert(Marks::DIFFERS);
        }
        overlay
    }

    /// In the way that fits the reference best.
    fn laid(&self, index: usize) -> Option<Laid<'_>> {
        let (puzzle, grid) = (&self.reference.puzzle, &self.grids[index]);
        // With two rows and columns more it has a ring, though a wrong table may fit better askew.
        let has_ring = grid.len() + grid[0].len() == puzzle.size().height + puzzle.size().width + 4;
        let origins = if has_ring { &[1][..] } else { &[1, 0, 2] };
        let turns = [false, true]
            .into_iter()
            .flat_map(|is_turned| origins.iter().map(move |&origin| (origin, is_turned)));
        let laid =
            turns.filter_map(|(origin, is_turned)| lay(grid, puzzle.size(), origin, is_turned));
        let fitted = laid
            .flat_map(|cells| self.reference.meanings().iter().map(move |&it| (cells.clone(), it)));
        let scored = fitted.map(|(cells, meaning)| {
            let fit = self.fit(&cells, meaning) as f32;
            ((cells, meaning), fit)
        });
        let ((words, meaning), _) = greatest(scored)?;

        let blank = self.blank(&words, meaning);
        let numbers = BTreeSet::from_iter(
            words.values().iter().flatten().filter_map(|it| it.parse::<i32>().ok()),
        );
        let has_many_numbers = numbers.len() > 2;
        let is_own = |&at: &Pos| self.is_own_symbol(at, words[at]);
        let is_map = numbers.is_empty()
            && 2 * puzzle.size().positions().filter(is_own).count() >= puzzle.size().cells();
        let mut is_marked = Field::new(puzzle.size(), false);
        for at in puzzle.size().positions() {
            // Where 0 is a wall's value it may be a distance too.
            let may_be_distance = has_many_numbers && words[at] == Some("0") && puzzle.is_room(at);
            is_marked[at] =
                if is_map { !is_own(&at) } else { words[at] != blank || may_be_distance };
        }
        Some(Laid { words, meaning, blank, is_marked, has_many_numbers })
    }

    fn is_own_symbol(&self, at: Pos, word: Option<&str>) -> bool {
        let puzzle = &self.reference.puzzle;
        puzzle
            .tile(at)
            .zip(word)
            .is_some_and(|(tile, word)| word.chars().eq([puzzle.rules().alphabet.symbol(tile)]))
    }

    /// The word for "not seen": a usual one, or else the commonest where no mark is due.
    fn blank<'a>(&self, cells: &Field<Option<&'a str>>, meaning: Meaning) -> Option<&'a str> {
        if let Some(no) = no_among(cells) {
            return Some(no);
        }
        let mut counts = BTreeMap::new();
        for at in self.reference.puzzle.size().positions() {
            let is_usual =
                matches!(cells[at], Some("0" | "-1" | "False" | "false" | "." | "None" | "inf"));
            let (is_spare, count) = (
                self.reference.claim(meaning, at) != Claim::Due,
                counts.entry(cells[at]).or_insert((false, 0)),
            );
            *count = (
                matches!(cells[at], Some("-1" | "False" | "false")),
                count.1 + 2 * usize::from(is_spare) + usize::from(is_usual && count.1 == 0),
            );
        }
        counts.into_iter().filter(|it| it.1.1 > 0).max_by_key(|it| it.1)?.0
    }

    /// How many cells are as they should be, whether the grid is a table or a copy of the map.
    fn fit(&self, cells: &Field<Option<&str>>, meaning: Meaning) -> usize {
        let (blank, positions) =
            (self.blank(cells, meaning), self.reference.puzzle.size().positions());
        let is_right =
            |&at: &Pos| (cells[at] != blank) == (self.reference.claim(meaning, at) == Claim::Due);
        positions.clone().filter(is_right).count()
            + positions.filter(|&at| self.is_own_symbol(at, cells[at])).count()
    }
}

/// The word for "no", if the grid has only that and the word for "yes".
fn no_among(cells: &Field<Option<&str>>) -> Option<&'static str> {
    let has_only = |pair: &[&str; 2]| cells.values().iter().flatten().all(|it| pair.contains(it));
    [["0", "1"], ["false", "true"], ["False", "True"]].into_iter().find(has_only).map(|[no, _]| no)
}

/// The words of a grid by the cells that they fall on, if it is large enough.
fn lay(
    grid: &[Vec<String>],
    size: Size,
    origin: usize,
    is_turned: bool,
) -> Option<Field<Option<&str>>> {
    let mut cells = Field::new(size, None);
    for at in size.positions() {
        let (row, col) = (at.row as usize + origin, at.col as usize + origin);
        let (row, col) = if is_turned { (col, row) } else { (row, col) };
        cells[at] = Some(grid.get(row)?.get(col)?.as_str());
    }
    Some(cells)
}
