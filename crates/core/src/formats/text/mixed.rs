//! Mixed. Each case opens with a word, so it is never taken for another kind, and nothing but the
//! size has to be counted:
//!
//! ```text
//! mixed 2 4
//! @.A$
//! a**$
//! keys bc
//! dark 1 4 2 4
//! switches
//! 2 1 1 4
//! ```

use super::Reader;
use super::ascii::{trim_end, words_of};
use super::form::{Form, OPENING, number};
use super::rows::Spelling;
use super::write::Writer;
use crate::input::{Caveat, Fault, Foreign, Wanted};
use crate::legend::Sign;
use crate::problem::{Alphabet, Darkness, Glyph};
use crate::{Flaw, KeySet, Puzzle, ReadError, Size, Tile};

/// In the map of darkness, `#` marks a dark room and any tile of Mixed a lit one.
const DARK_ROOM: Glyph = Glyph::new(Tile::JAIL_DOOR, b'#', Sign::Dark);
static DARK_MAP: Alphabet = Alphabet::new(
    &[
        DARK_ROOM,
        Glyph::new(Tile::WALL, b'*', Sign::Wall),
        Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
        Glyph::new(Tile::DOCUMENT, b'$', Sign::Document),
        Glyph::new(Tile::START, b'@', Sign::Start),
        Glyph::KEYS,
        Glyph::DOORS,
    ],
    Darkness::Nowhere,
);

/// What may follow the rows, in any order.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Keys,
    Dark,
    Switches,
}

impl Part {
    pub fn named(word: &str) -> Option<Self> {
        let names = [
            ("keys", Self::Keys),
            ("dark", Self::Dark),
            ("switches", Self::Switches),
            ("switch", Self::Switches),
        ];
        names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, part)| part)
    }
}

impl Reader<'_, '_> {
    pub(super) fn bare_mixed_case(&mut self) -> Result<(), ReadError> {
        let first_line = self.scanner.line.number;
        let is_array = self.has_quoted_rows();
        let (size, tiles) = self.bare_rows()?;
        // Without a start it is a Keys map, and has been refused as one.
        if !self.attempt.is_given && !tiles.contains(&Tile::START) {
            return Err(Fault::Expected(Wanted::MixedOpening).at(first_line));
        }
        let is_ours = tiles.contains(&Tile::WALL) || tiles.contains(&Tile::DOCUMENT);
        if !self.attempt.is_given && is_array && !is_ours {
            return Err(Fault::Foreign(Foreign::Map).into());
        }
        let has_key = tiles.iter().any(|tile| tile.as_key().is_some());
        if !self.attempt.is_given && has_key && !tiles.contains(&Tile::DOCUMENT) {
            self.doubt = Some(Caveat::MaybeVault);
        }
        self.mixed_parts(size, tiles, first_line)
    }

    pub(super) fn mixed_case(&mut self) -> Result<(), ReadError> {
        self.scanner.take_word();
        let (size, size_line) = self.size(false)?;
        let tiles = self.scanner.rows(self.spelling(), size, size_line)?;
        self.refuse_extra_row(size)?;
        self.mixed_parts(size, tiles, size_line)
    }

    /// Reads what follows the rows of the case that opens on `first_line`.
    fn mixed_parts(
        &mut self,
        size: Size,
        tiles: Vec<Tile>,
        first_line: usize,
    ) -> Result<(), ReadError> {
        let mut puzzle = self.map(size, tiles, KeySet::default());
        if let Some(at) = puzzle.find(Tile::START).nth(1) {
            return Err(Fault::from(Flaw::ExtraStart { at, most: 1 }).at(first_line));
        }
        let mut has_dark_map = false;
        while let Some(form) = self.scanner.peek() {
            let Some(part) = Part::named(trim_end(self.scanner.word(), ":")) else {
                // A misspelt part must not be skipped as prose.
                let is_adjacent = self.scanner.line.blanks_before == 0;
                let is_stray =
                    matches!(form, Form::Numbers | Form::Row | Form::Prose | Form::Other);
                if is_stray && !self.is_at_answer() && (is_adjacent || self.part_follows()) {
                    return Err(self.scanner.expected(Wanted::MixedPart));
                }
                break;
            };
            self.scanner.allows_blanks = true;
            self.scanner.take_word();
            match part {
                Part::Keys => puzzle.held.0 |= self.held_keys()?.0,
                Part::Dark if self.scanner.numbers() > 0 => self.dark_rooms(&mut puzzle)?,
                // Each of these costs the whole map, so a short text must not repeat it.
                Part::Dark if has_dark_map => {
                    return Err(self.scanner.fail(Fault::Expected(Wanted::MixedPart)));
                }
                Part::Dark => {
                    self.dark_map(&mut puzzle)?;
                    has_dark_map = true;
                }
                Part::Switches => self.switches(&mut puzzle)?,
            }
        }
        self.add(puzzle, first_line)
    }

    fn is_at_answer(&self) -> bool {
        self.attempt.bare_answers.is_some() && self.scanner.line.is_answer()
    }

    /// Whether the line at hand, or the next, has the numbers that only a part would.
    fn part_follows(&self) -> bool {
        let is_numbers = |text: &str| words_of(text).skip(1).take(4).filter_map(number).count() > 1;
        is_numbers(self.scanner.rest()) || self.scanner.next_is(|next| next.form == Form::Numbers)
    }

    fn dark_rooms(&mut self, puzzle: &mut Puzzle) -> Result<(), ReadError> {
        while self.scanner.numbers() > 0 {
            if self.scanner.words_left == 1 {
                return Err(self.scanner.expected(Wanted::DarkRooms));
            }
            let index = puzzle.size.index(self.room(puzzle.size, false, Wanted::DarkRooms)?);
            puzzle.tiles[index] = puzzle.tiles[index].dark();
        }
        Ok(())
    }

    /// `all`, or the rows again with `#` on each dark room.
    fn dark_map(&mut self, puzzle: &mut Puzzle) -> Result<(), ReadError> {
        if self.scanner.word().eq_ignore_ascii_case("all") {
            self.scanner.take_word();
            puzzle.tiles.iter_mut().for_each(|tile| *tile = tile.dark());
            return Ok(());
        }
        let line = self.scanner.line.number;
        if self.scanner.words_left > 0 && self.scanner.word().len() != puzzle.size.width {
            return Err(self.scanner.expected(Wanted::DarkRooms));
        }
        let marks = self.scanner.rows(
            Spelling { alphabet: &DARK_MAP, ..self.spelling() },
            puzzle.size,
            line,
        )?;
        for (tile, _) in
            puzzle.tiles.iter_mut().zip(marks).filter(|(_, mark)| *mark == DARK_ROOM.tile)
        {
            *tile = tile.dark();
        }
        Ok(())
    }

    fn switches(&mut self, puzzle: &mut Puzzle) -> Result<(), ReadError> {
        loop {
            // One at a time, so that a switch in a wall is blamed on its own line.
            let before = puzzle.switches.len();
            self.clean_switches(puzzle.size, before + 1, &mut puzzle.switches);
            if puzzle.switches.len() == before {
                if self.scanner.peek() != Some(Form::Numbers) || self.is_at_answer() {
                    return Ok(());
                }
                puzzle.switches.push(self.switch(puzzle.size, true)?);
            }
            let switch = puzzle.switches[before];
            if !puzzle.is_room(switch.from) || !puzzle.is_room(switch.to) {
                return Err(self.scanner.fail(Flaw::Switch(switch).into()));
            }
            self.intake.admit_switches(1).map_err(|fault| self.scanner.fail(fault))?;
        }
    }
}

pub(super) fn write_case(text: &mut Writer, puzzle: &Puzzle) {
    text.word(OPENING);
    text.map(puzzle);
    if !puzzle.held.is_empty() {
        text.word("keys");
        text.held_keys(puzzle);
    }
    write_darkness(text, puzzle);
    if !puzzle.switches.is_empty() {
        text.line("switches");
    }
}

fn write_darkness(text: &mut Writer, puzzle: &Puzzle) {
    const MOST_LISTED: usize = 3;
    let dark = || puzzle.tiles.iter().enumerate().filter(|(_, tile)| tile.is_dark());
    if dark().nth(MOST_LISTED).is_none() {
        for (index, _) in dark() {
            text.word("dark");
            text.numbers(&[index / puzzle.size.width + 1, index % puzzle.size.width + 1]);
        }
    } else if puzzle.tiles.iter().all(|&tile| tile == tile.dark()) {
        text.line("dark all");
    } else {
        text.line("dark");
        text.rows(puzzle, |tile| match tile {
            Tile::WALL => '*',
            _ if tile.is_dark() => '#',
            _ => '.',
        });
    }
}
