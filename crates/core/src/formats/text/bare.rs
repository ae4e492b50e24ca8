//! A map with no size above it, as people type one or copy it from a spreadsheet.

use super::line::Line;
use super::measure::is_line_of_keys;
use super::mixed::Part;
use super::scanner::Scanner;
use super::{Format, Mend, Reader};
use crate::input::{Fault, Wanted};
use crate::{KeySet, ReadError, Size, Tile};

impl Reader<'_, '_> {
    /// Takes the rows of the map that opens on the line at hand.
    pub(super) fn bare_rows(&mut self) -> Result<(Size, Vec<Tile>), ReadError> {
        let first_line = self.scanner.line.number;
        // Rows left over after a map with a size are a mistake in it, not another map.
        if !self.scanner.opens_line() || self.follows_size {
            return Err(self.scanner.expected(Wanted::End));
        }
        let size = match self.measure_array() {
            Some(size) => size,
            None => self.measure()?,
        };
        // Where `#` is a wall, a column of them more or less changes no answer.
        let may_be_comment =
            !self.scanner.lines.notation.is_own() && self.may_be_comment(size.height);
        self.intake.admit_map(size).map_err(|fault| fault.at(first_line))?;
        if self.format() != Format::BareMaps {
            self.scanner.note(Mend::NoSize);
        }
        let mut tiles = Vec::with_capacity(size.cells());
        for _ in 0..size.height {
            self.scanner.peek();
            if self.scanner.line.has_hole {
                return Err(self.scanner.fail(Fault::EmptyCell));
            }
            self.scanner.row(self.spelling(), size.width, &mut tiles)?;
        }
        self.scanner.is_in_list = false;
        let alphabet = &self.problem.rules().alphabet;
        let opens_with_hash = |row: &[Tile]| alphabet.symbol(row[0]) == '#';
        if may_be_comment && size.height > 1 && tiles.chunks(size.width).all(opens_with_hash) {
            return Err(Fault::DoorsOrComment.at(first_line));
        }
        Ok((size, tiles))
    }

    /// Takes a map and, where the problem has them, the keys held.
    pub(super) fn bare_map(&mut self) -> Result<(), ReadError> {
        let first_line = self.scanner.line.number;
        let is_array = self.scanner.line.is_array();
        let (size, tiles) = self.bare_rows()?;
        self.weigh_bare_map(size, &tiles, is_array, first_line);
        self.output_after_array();
        let has_keys = self.scanner.peek().is_some() && is_line_of_keys(&self.scanner.line);
        // With a door, the map is no Keys, so a 0 under it is its answer.
        let is_answer = self.scanner.line.is_answer() && tiles.contains(&Tile::JAIL_DOOR);
        let held = match self.problem.rules().holds_keys {
            true if has_keys => self.held_keys()?,
            true => {
                self.refuse_hidden_keys(&tiles)?;
                self.scanner.note_at(Mend::NoHeldKeys, first_line);
                KeySet::default()
            }
            false if has_keys && !is_answer => return Err(self.scanner.expected(Wanted::End)),
            // With no wall, the map is Mixed if a part of that follows.
            false
                if self.format() == Format::BareMaps
                    && !is_array
                    && !tiles.contains(&Tile::WALL)
                    && Part::named(self.scanner.word()).is_some() =>
            {
                return Err(self.scanner.expected(Wanted::End));
            }
            false => KeySet::default(),
        };
        self.add(self.map(size, tiles, held), first_line)
    }

    /// Whether the rows are strings in an array, as LeetCode writes those of Vault.
    pub(super) fn has_quoted_rows(&self) -> bool {
        let line = &self.scanner.line;
        line.raw.as_bytes().contains(&b'"') && self.scanner.word().len() > 1
    }

    /// Whether a `#` at the start of the line at hand would as likely open a comment: it has a
    /// space after it, a program lies above the map, or code or a comment under its `height` rows.
    fn may_be_comment(&self, height: usize) -> bool {
        let Scanner { line, follows_code, .. } = &self.scanner;
        let is_source = |below: Line| {
            below.is_code() || below.blanks_before == 0 && below.head().starts_with('#')
        };
        line.head().starts_with("# ")
            || line.head().starts_with('#')
                && (*follows_code || self.scanner.ahead().nth(height - 1).is_some_and(is_source))
    }
}
