//! Writes clean text.

use super::shape::OPENING;
use crate::{Kind, Pos, Puzzle, Tile};

/// The clean judge text of cases of one kind. Titles are no part of it.
///
/// The judge's Lights has one case to an input, so several come out as inputs with a blank line
/// between them.
///
/// ```
/// use gridlatch_core::{read, write};
///
/// let input = read("*,a,*\n*,$,*", None)?;
/// assert_eq!(write(&input.cases), "1\n2 3\n*a*\n*$*\n0\n");
/// # Ok::<(), gridlatch_core::ReadError>(())
/// ```
pub fn write(cases: &[Puzzle]) -> String {
    write_up_to(cases, usize::MAX)
}

/// The first `lines` lines of the text of one case, without the cost of a million switches.
pub fn write_start(puzzle: &Puzzle, lines: usize) -> String {
    write_up_to(std::slice::from_ref(puzzle), lines).split_inclusive('\n').take(lines).collect()
}

fn write_up_to(cases: &[Puzzle], most_switches: usize) -> String {
    let mut text = Text::default();
    for (index, puzzle) in cases.iter().enumerate() {
        match puzzle.kind {
            Kind::Keys | Kind::Jailbreak if index == 0 => text.numbers(&[cases.len()]),
            Kind::Lights | Kind::Mixed if index > 0 => text.line(""),
            _ => {}
        }
        text.case(puzzle, most_switches);
    }
    String::from_utf8(text.0).unwrap_or_default()
}

/// ASCII, built as bytes: the formatting machinery is ten times slower over a million switches.
#[derive(Default)]
struct Text(Vec<u8>);

impl Text {
    fn case(&mut self, puzzle: &Puzzle, most_switches: usize) {
        let sides = [puzzle.size.height, puzzle.size.width];
        let held: String = puzzle.held.iter().map(char::from).collect();
        match puzzle.kind {
            Kind::Lights => self.numbers(&[sides[0], puzzle.switches.len()]),
            Kind::Keys | Kind::Jailbreak => {
                self.numbers(&sides);
                self.rows(puzzle, |tile| tile.0);
                if puzzle.kind == Kind::Keys {
                    self.line(if held.is_empty() { "0" } else { &held });
                }
            }
            Kind::Mixed => {
                self.word(OPENING);
                self.numbers(&sides);
                self.rows(puzzle, |tile| tile.lit().0);
                if !held.is_empty() {
                    self.word("keys");
                    self.line(&held);
                }
                self.darkness(puzzle);
                if !puzzle.switches.is_empty() {
                    self.line("switches");
                }
            }
        }
        for switch in puzzle.switches.iter().take(most_switches) {
            self.numbers([counted(switch.from), counted(switch.to)].as_flattened());
        }
    }

    fn darkness(&mut self, puzzle: &Puzzle) {
        const MOST_LISTED: usize = 3;
        let dark = || puzzle.tiles.iter().enumerate().filter(|(_, tile)| tile.is_dark());
        if dark().nth(MOST_LISTED).is_none() {
            for (index, _) in dark() {
                self.word("dark");
                self.numbers(&counted(puzzle.size.pos(index)));
            }
        } else if puzzle.tiles.iter().all(|&tile| tile == tile.dark()) {
            self.line("dark all");
        } else {
            self.line("dark");
            self.rows(puzzle, |tile| match tile {
                Tile::WALL => b'*',
                _ if tile.is_dark() => b'#',
                _ => b'.',
            });
        }
    }

    fn rows(&mut self, puzzle: &Puzzle, symbol: impl Fn(Tile) -> u8) {
        for row in puzzle.tiles.chunks(puzzle.size.width) {
            self.0.extend(row.iter().map(|&tile| symbol(tile)));
            self.0.push(b'\n');
        }
    }

    fn word(&mut self, word: &str) {
        self.0.extend(word.bytes().chain([b' ']));
    }

    fn line(&mut self, line: &str) {
        self.0.extend(line.bytes().chain([b'\n']));
    }

    /// Ends the line with `numbers`.
    fn numbers(&mut self, numbers: &[usize]) {
        // From the last digit to the first, in room for four numbers within the limits.
        let mut line = [b' '; 32];
        let mut start = line.len();
        for mut number in numbers.iter().copied().rev() {
            start -= 1;
            loop {
                start -= 1;
                (line[start], number) = (b'0' + (number % 10) as u8, number / 10);
                if number == 0 {
                    break;
                }
            }
        }
        line[line.len() - 1] = b'\n';
        self.0.extend_from_slice(&line[start..]);
    }
}

/// Row and column, counted from 1.
fn counted(pos: Pos) -> [usize; 2] {
    [pos.row as usize + 1, pos.col as usize + 1]
}
