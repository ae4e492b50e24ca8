//! Grids in what a program prints, laid on the map. It needs no recording, so it serves any language.

use crate::reference::{Claim, Meaning, Reference};
use crate::sight::greatest;
use gridlatch_core::field::Field;
use gridlatch_core::overlay::{Marks, Overlay};
use gridlatch_core::{Pos, Puzzle, Size};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Rows or columns that a grid may have around the map.
const MOST_PADDING: usize = 4;
/// Of more, the last are kept.
const MOST_GRIDS: usize = 200;

type Row<'a> = Vec<&'a str>;

pub struct PrintedGrids {
    reference: Reference,
    grids: Vec<Vec<Vec<String>>>,
}

impl PrintedGrids {
    /// Those in `text` that could cover the map: rows of words or of characters, or nested lists.
    pub fn new(puzzle: Rc<Puzzle>, text: &str) -> Self {
        let size = puzzle.size();
        let rows = rows_of(text);
        let blocks = rows.chunk_by(|a, b| a.len() == b.len());
        let grids = Vec::from_iter(blocks.flat_map(|block| {
            block.chunks(rows_to_a_grid(block, size)).filter(|it| covers(it, size))
        }));
        let owned = |grid: &&[Row]| {
            grid.iter().map(|row| row.iter().map(|&it| it.into()).collect()).collect()
        };
        let grids = grids[grids.len().saturating_sub(MOST_GRIDS)..].iter().map(owned).collect();
        Self { reference: Reference::new(puzzle), grids }
    }

    pub fn count(&self) -> usize {
        self.grids.len()
    }

    /// As numbers if it has several, and otherwise as marks. Panics if there is no such grid.
    pub fn overlay(&self, index: usize) -> Overlay {
        let (puzzle, grid) = (&self.reference.puzzle, &self.grids[index]);
        let turns = [false, true]
            .into_iter()
            .flat_map(|is_turned| [1, 0, 2].map(|origin| (origin, is_turned)));
        let laid =
            turns.filter_map(|(origin, is_turned)| lay(grid, puzzle.size(), origin, is_turned));
        let fitted = laid
            .flat_map(|cells| self.reference.meanings().iter().map(move |&it| (cells.clone(), it)));
        let scored = fitted.map(|(cells, meaning)| {
            let fit = self.fit(&cells, meaning) as f32;
            ((cells, meaning), fit)
        });
        let Some(((cells, meaning), _)) = greatest(scored) else {
            return Overlay::empty(puzzle.size());
        };

        let blank = self.blank(&cells, meaning);
        let numbers = BTreeSet::from_iter(
            cells.values().iter().flatten().filter_map(|it| it.parse::<i32>().ok()),
        );
        let mut overlay = Overlay::empty(puzzle.size());
        if numbers.len() > 2 {
            // Where 0 is a wall's value it may be a distance too.
            let is_shown = |at, word| Some(word) != blank || word == "0" && puzzle.is_room(at);
            let mut numbers = Field::new(puzzle.size(), None);
            for at in puzzle.size().positions() {
                numbers[at] =
                    cells[at].filter(|&it| is_shown(at, it)).and_then(|it| it.parse().ok());
            }
            overlay.numbers = Some(numbers);
            return overlay;
        }
        let mark = if meaning == Meaning::Lit { Marks::LIT } else { Marks::REACHED };
        let is_map =
            2 * puzzle.size().positions().filter(|&at| self.is_own_symbol(at, cells[at])).count()
                >= puzzle.size().cells()
                && numbers.is_empty();
        for at in puzzle.size().positions() {
            let is_marked =
                if is_map { !self.is_own_symbol(at, cells[at]) } else { cells[at] != blank };
            overlay.marks[at].set(mark, is_marked);
        }
        overlay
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

/// Each innermost list, and each line outside any list. A gap between grids is an empty row.
fn rows_of(text: &str) -> Vec<Row<'_>> {
    let (mut rows, mut start, mut depth, mut is_innermost) = (Vec::new(), 0, 0, false);
    for (index, symbol) in text.char_indices().chain([(text.len(), '\n')]) {
        match symbol {
            '[' => (start, depth, is_innermost) = (index + 1, depth + 1, true),
            ']' if depth > 0 => {
                rows.push(if is_innermost { words_of(&text[start..index]) } else { Row::new() });
                (start, depth, is_innermost) = (usize::MAX, depth - 1, false);
            }
            // A list goes on over several lines only after a comma or a bracket.
            '\n' if depth == 0
                || !text[..index].trim_end().ends_with([',', '[', ']'])
                    && !text[index..].trim_start().starts_with(']') =>
            {
                rows.extend(text.get(start..index).map(words_of));
                (start, depth) = (index + 1, 0);
            }
            _ => {}
        }
    }
    rows
}

fn words_of(line: &str) -> Row<'_> {
    let words =
        line.split(|it: char| it.is_whitespace() || ",|".contains(it)).filter(|it| !it.is_empty());
    match Vec::from_iter(words.map(|it| it.trim_matches(['\'', '"'])))[..] {
        [word] => word.split_inclusive(|_| true).collect(),
        ref words => words.to_vec(),
    }
}

/// Grids may follow each other with nothing between them.
fn rows_to_a_grid(block: &[Row], size: Size) -> usize {
    let width = block[0].len();
    let heights = [(size.height, size.width), (size.width, size.height)]
        .map(|(high, wide)| Some(high + width.checked_sub(wide)?));
    heights
        .into_iter()
        .chain([Some(width)])
        .flatten()
        .find(|&it| it > 0 && block.len().is_multiple_of(it))
        .unwrap_or(block.len())
}

/// Whether a grid has the map's size, with a ring or without, or is a fixed array of many cells.
fn covers(grid: &[Row], size: Size) -> bool {
    let (height, width) = (grid.len(), grid[0].len());
    let is_near = |length: usize, side: usize| (side..=side + MOST_PADDING).contains(&length);
    let is_fixed = height.min(width) >= size.height.max(size.width).max(50);
    is_fixed
        || is_near(height, size.height) && is_near(width, size.width)
        || is_near(height, size.width) && is_near(width, size.height)
}
