//! A map with no size above it, as people type one or copy it from a spreadsheet.

use super::line::Line;
use super::maps::is_keys;
use super::rows::Alphabet;
use super::shape::Shape;
use super::{Mend, Reader};
use crate::input::{Fault, Wanted};
use crate::{KeySet, Kind, ReadError, Size, Tile, limits};

impl Reader<'_, '_> {
    pub(super) fn bare_map(&mut self) -> Result<(), ReadError> {
        let first_line = self.scanner.line.number;
        // Rows left over after a map with a size are a mistake in it, not another map.
        if !self.scanner.opens_line() || self.follows_size {
            return Err(self.scanner.expected(Wanted::End));
        }
        let size = self.measure()?;
        self.intake.admit_map(size).map_err(|fault| fault.at(first_line))?;
        self.scanner.note(Mend::NoSize);
        let mut tiles = Vec::with_capacity(size.cells());
        for _ in 0..size.height {
            self.scanner.peek();
            if self.scanner.line.has_hole {
                return Err(self.scanner.fail(Fault::EmptyCell));
            }
            self.scanner.row(Alphabet::of(self.kind), size.width, &mut tiles)?;
        }
        if self.kind == Kind::Mixed {
            // Without a start it is a Keys map, and has been refused as one.
            if !self.is_given && !tiles.contains(&Tile::START) {
                return Err(Fault::Expected(Wanted::MixedOpening).at(first_line));
            }
            return self.mixed_parts(size, tiles, first_line);
        }
        let has_keys = self.scanner.peek().is_some() && is_line_of_keys(&self.scanner.line);
        let held = match self.kind {
            Kind::Keys if has_keys => self.held_keys()?,
            Kind::Keys => {
                self.scanner.note_at(Mend::NoHeldKeys, first_line);
                KeySet::default()
            }
            _ if has_keys => return Err(self.scanner.expected(Wanted::End)),
            _ => KeySet::default(),
        };
        self.add(self.map(size, tiles, held), first_line)
    }

    /// The map runs up to a line that is no row, or a wider gap than there is between its rows.
    fn measure(&self) -> Result<Size, ReadError> {
        let first = &self.scanner.line;
        let width = self.scanner.word().chars().count();
        let is_list = first.mends.contains(&Mend::Separators) && first.cells().is_none();
        if is_list && first.text.split(' ').all(|row| row.len() == width) {
            return Ok(Size::new(first.words, width));
        }
        let width = first.cells().unwrap_or(first.text.chars().count());
        let mut lines = self.scanner.ahead().peekable();
        let spacing = lines.peek().map_or(0, |second| second.blanks_before);
        let (mut height, mut last_may_be_keys) = (1, None);
        for line in lines.take(limits::SIDE + 1).take_while(|line| line.blanks_before <= spacing) {
            let is_as_wide = line.cells() == Some(width);
            let is_row = match line.shape() {
                Shape::Row => is_as_wide || !is_line_of_keys(&line) && !self.is_part(&line),
                Shape::Other => true,
                Shape::Prose => is_as_wide && line.text.is_ascii(),
                Shape::Numbers => is_as_wide && line.text.contains(['*', '$', '#']),
                _ => false,
            };
            if !is_row {
                last_may_be_keys = last_may_be_keys.filter(|_| !is_line_of_keys(&line));
                break;
            }
            height += 1;
            last_may_be_keys = is_line_of_keys(&line).then_some(line.number);
        }
        match last_may_be_keys {
            Some(line) if self.kind == Kind::Keys => Err(Fault::RowOrKeys.at(line)),
            _ => Ok(Size::new(height, width)),
        }
    }

    fn is_part(&self, line: &Line) -> bool {
        self.kind == Kind::Mixed && super::mixed::Part::named(&line.text).is_some()
    }
}

fn is_line_of_keys(line: &Line) -> bool {
    line.cells().is_some()
        && line.text.split(' ').all(is_keys)
        && matches!(line.shape(), Shape::Row | Shape::Numbers)
}
