//! Tells whether a text that is not clean was meant for a problem with a notation of its own.

use super::ascii::has_any;
use super::clean::count_starts;
use super::form::{Form, is_wordy};
use super::{Format, Lines, Mend, Notation, Reader};
use crate::{Problem, Size, Tile};

const BYTES_TO_WEIGH: usize = 1 << 16;

impl Reader<'_, '_> {
    /// Tables of digits, and walls around an `@`, are the input of many other problems.
    pub(super) fn weigh_sized_map(&mut self, tiles: &[Tile]) {
        if self.is_convinced {
            return;
        }
        let is_table = self
            .scanner
            .repairs()
            .iter()
            .any(|it| matches!(it.mend, Mend::SpacedTiles | Mend::Separators));
        self.is_convinced = tiles.iter().any(|&tile| match self.format() {
            Format::BareMaps => tile.as_key().is_some(),
            _ => !is_table || tile != Tile::START && tile != Tile::EXIT,
        });
    }

    pub(super) fn weigh_bare_map(
        &mut self,
        size: Size,
        tiles: &[Tile],
        is_array: bool,
        line: usize,
    ) {
        if count_starts(tiles) > 1 {
            self.several_starts.get_or_insert(line);
        }
        self.is_convinced = self.is_convinced
            || match self.format() {
                Format::BareMaps => is_array || tiles.contains(&Tile::WALL),
                // One row may be a decimal number or, with no floor, what is left of a link.
                _ => {
                    size.cells() > 3 && tiles.contains(&Tile::FLOOR)
                        || size.height > 1 && tiles.contains(&Tile::WALL)
                }
            };
    }
}

/// The problem whose error helps with a text that cannot be read: that whose starts and exits
/// outnumber the switches, and the tiles that only the shared notation has.
pub(super) fn likeliest_owner(lines: Lines) -> Option<Problem> {
    let (mut counts, mut switches) = ([0; 256], 0);
    let (mut first_numbers, mut has_array, mut is_under_size) = (None, false, false);
    let mut lines = lines.first_bytes(BYTES_TO_WEIGH);
    while let Some(line) = lines.next() {
        let text = &line.text;
        let is_row = match line.form {
            Form::Opening => return None,
            // Numbers in a comment or a list.
            Form::Other if line.words > 2 && has_any(text, "23456789") => {
                switches += 1;
                false
            }
            _ if line.is_array() => true,
            Form::Numbers if line.is_all_numbers() => {
                first_numbers.get_or_insert(line.words);
                switches += usize::from(line.words == 4 && !line.is_spelt());
                false
            }
            // A whole input on one line.
            Form::Numbers if line.cells().is_none() => has_any(text, "#"),
            Form::Numbers => has_any(text, "#") || !has_any(text, "23456789"),
            Form::Row | Form::Other | Form::Prose if line.cells().is_some() => {
                let is_marked = has_any(text, "#") || !is_wordy(text) && has_any(text, ".*$@");
                let heads_row = || {
                    lines.clone().next().is_some_and(|next| {
                        next.cells() == line.cells() && has_any(&next.text, "#")
                    })
                };
                is_under_size || is_marked && !line.is_label() || heads_row()
            }
            _ => false,
        };
        has_array |= line.is_array();
        is_under_size = line.is_size() || is_under_size && is_row;
        if is_row {
            for byte in text.bytes().rev().take_while(|byte| !matches!(byte, b'=' | b':')) {
                counts[usize::from(byte)] += 1;
            }
        }
    }
    let count = |symbol: char| counts[symbol as usize];
    let has_key = counts['a' as usize..='z' as usize].iter().any(|&count| count > 0);
    let (is_counted, is_sized) = (first_numbers == Some(1), first_numbers == Some(2));
    // A tile counts 4, keys among walls 2, and the right layout breaks a tie.
    let shared = count('*') + count('$') + 2 * switches + usize::from(is_counted && has_key);
    let mut best = (4 * shared + 1, None);
    for &problem in Problem::ALL.iter().filter(|&&it| Notation::of(it).is_own()) {
        let rules = problem.rules();
        let of =
            |tile| if rules.alphabet.allows(tile) { count(rules.alphabet.symbol(tile)) } else { 0 };
        let (has_size, is_walled) =
            (rules.format == Format::SizedMaps, of(Tile::WALL) > 0 || has_array);
        let has_keys_among_walls = is_walled && has_key && of(Tile::FLOOR) > 0;
        let score = 4 * (of(Tile::START) + of(Tile::EXIT))
            + 2 * usize::from(has_keys_among_walls)
            + usize::from(has_size == is_sized);
        if score > best.0 && (has_size || is_walled && (has_key || first_numbers.is_none())) {
            best = (score, Some(problem));
        }
    }
    best.1
}
