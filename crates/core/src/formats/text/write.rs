//! Writes clean text.

use super::{Format, mixed, split};
use crate::{Case, Puzzle, Size, Switch, Tile};

/// The clean judge text of puzzles of one problem. A blank line stands between cases that are
/// inputs of their own, or have no size.
pub fn write_puzzles<'a>(puzzles: impl ExactSizeIterator<Item = &'a Puzzle>) -> String {
    let (mut text, count) = (Writer::default(), puzzles.len());
    puzzles.for_each(|puzzle| text.case(puzzle, count, usize::MAX));
    text.finish()
}

/// The same for the puzzles of `cases`.
pub fn write_cases(cases: &[Case]) -> String {
    write_puzzles(cases.iter().map(|case| &*case.puzzle))
}

/// The first `lines` lines of the text of one case, without the cost of a million switches.
pub fn write_start(puzzle: &Puzzle, lines: usize) -> String {
    let mut text = Writer::default();
    text.case(puzzle, 1, lines);
    let mut text = text.finish();
    text.truncate(split(&text, b'\n').take(lines).map(|line| line.len() + 1).sum());
    text
}

/// Builds a text, which is all ASCII.
#[derive(Default)]
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    /// Adds one of `count` cases.
    fn case(&mut self, puzzle: &Puzzle, count: usize, most_switches: usize) {
        let (format, is_first) = (puzzle.rules().format, self.0.is_empty());
        let has_count = format == Format::CountedMaps;
        if has_count && is_first {
            self.numbers(&[count]);
        } else if !has_count && !is_first && format != Format::SizedMaps {
            self.line("");
        }
        match format {
            Format::CountedMaps | Format::SizedMaps => {
                self.map(puzzle);
                if puzzle.rules().holds_keys {
                    self.held_keys(puzzle);
                }
            }
            Format::BareMaps => self.rows(puzzle, |tile| puzzle.rules().alphabet.symbol(tile)),
            Format::SwitchList => self.numbers(&[puzzle.size.height, puzzle.switches.len()]),
            Format::NamedParts => mixed::write_case(self, puzzle),
        }
        if !puzzle.switches.is_empty() {
            self.switches(
                &puzzle.switches[..most_switches.min(puzzle.switches.len())],
                puzzle.size,
            );
        }
    }

    fn finish(self) -> String {
        String::from_utf8(self.0).unwrap_or_default()
    }

    /// The size, and the rows in the problem's own characters.
    pub(super) fn map(&mut self, puzzle: &Puzzle) {
        let alphabet = &puzzle.rules().alphabet;
        self.numbers(&[puzzle.size.height, puzzle.size.width]);
        self.rows(puzzle, |tile| alphabet.symbol(tile));
    }

    /// Ends the line with the keys in hand, or with 0 for none.
    pub(super) fn held_keys(&mut self, puzzle: &Puzzle) {
        puzzle.held.iter().for_each(|key| self.0.push(char::from(key) as u8));
        self.line(if puzzle.held.is_empty() { "0" } else { "" });
    }

    pub(super) fn rows(&mut self, puzzle: &Puzzle, symbol: impl Fn(Tile) -> char) {
        for row in puzzle.tiles.chunks(puzzle.size.width) {
            self.0.extend(row.iter().map(|&tile| symbol(tile) as u8));
            self.0.push(b'\n');
        }
    }

    pub(super) fn word(&mut self, word: &str) {
        self.put(word, b' ');
    }

    pub(super) fn line(&mut self, line: &str) {
        self.put(line, b'\n');
    }

    #[inline(never)]
    fn put(&mut self, text: &str, end: u8) {
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(end);
    }

    /// Ends the line with `numbers`.
    pub(super) fn numbers(&mut self, numbers: &[usize]) {
        for (index, number) in numbers.iter().enumerate() {
            self.put(&number.to_string(), if index + 1 < numbers.len() { b' ' } else { b'\n' });
        }
    }

    /// One a line. There may be millions, so each row's or column's number is formatted only once.
    fn switches(&mut self, switches: &[Switch], size: Size) {
        const ROOM: usize = 8;
        let spell = |index: usize| {
            let (digits, mut padded) = ((index + 1).to_string(), [b' '; ROOM]);
            padded[..digits.len()].copy_from_slice(digits.as_bytes());
            (padded, digits.len() + 1)
        };
        let spelt: Vec<_> = (0..size.height.max(size.width)).map(spell).collect();
        let mut end = self.0.len();
        self.0.resize(end + switches.len() * 4 * spelt[spelt.len() - 1].1 + ROOM, 0);
        for Switch { from, to } in switches {
            for index in [from.row, from.col, to.row, to.col] {
                let (padded, length) = spelt[index as usize];
                if let Some(room) = self.0[end..].first_chunk_mut() {
                    *room = padded;
                }
                end += length;
            }
            self.0[end - 1] = b'\n';
        }
        self.0.truncate(end);
    }
}
