//! Tells whether a text that cannot be read was meant for a problem with a notation of its own.

use super::ascii::has_any;
use super::form::{Form, is_wordy};
use super::{Format, Lines, Notation};
use crate::{Problem, Tile};

const BYTES_TO_WEIGH: usize = 1 << 16;

/// The problem whose starts and exits outnumber, in the rows of the text, the tiles that only the
/// shared notation has.
pub(super) fn likeliest_owner(lines: Lines) -> Option<Problem> {
    let mut counts = [0; 256];
    let (mut first_numbers, mut has_array, mut is_under_size) = (None, false, false);
    for line in lines.first_bytes(BYTES_TO_WEIGH) {
        let text = &line.text;
        let is_row = match line.form {
            Form::Opening => return None,
            _ if line.is_array() => true,
            Form::Numbers if line.is_all_numbers() => {
                first_numbers.get_or_insert(line.words);
                false
            }
            // A whole input on one line.
            Form::Numbers if line.cells().is_none() => has_any(text, "#"),
            Form::Numbers => has_any(text, "#") || !has_any(text, "23456789"),
            Form::Row | Form::Other | Form::Prose if line.cells().is_some() => {
                let is_marked = has_any(text, "#") || !is_wordy(text) && has_any(text, ".*$@");
                is_under_size || is_marked && !line.is_label()
            }
            _ => false,
        };
        has_array |= line.is_array();
        is_under_size = line.is_size() || is_under_size && is_row;
        if is_row {
            let rows = text.rsplit(' ').take_while(|word| !word.ends_with(['=', ':']));
            rows.flat_map(str::bytes).for_each(|byte| counts[usize::from(byte)] += 1);
        }
    }
    let count = |symbol: char| counts[symbol as usize];
    let has_key = ('a'..='z').any(|key| count(key) > 0);
    let (is_counted, is_sized) = (first_numbers == Some(1), first_numbers == Some(2));
    // A tile counts 4, keys among walls 2, and the right layout breaks a tie.
    let mut best = (4 * (count('*') + count('$') + usize::from(is_counted && has_key)) + 1, None);
    for problem in Notation::all().filter_map(|notation| notation.owner) {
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
