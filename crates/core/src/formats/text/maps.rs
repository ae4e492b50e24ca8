//! Maps under their sizes: the number of cases, where the format has it, and for each its size, its
//! rows and, in Keys, the keys already held.

use super::ascii::has_any;
use super::form::{Form, number};
use super::line::Line;
use super::outline::is_prose;
use super::{Detail, Format, Mend, Reader};
use crate::input::{Fault, Unit, Wanted};
use crate::{Flaw, KeySet, Letter, Puzzle, ReadError, Size, Tile, limits};

impl Reader<'_, '_> {
    pub(super) fn maps_input(&mut self) -> Result<(), ReadError> {
        if self.scanner.numbers() == 2 {
            return self.uncounted_cases();
        }
        let announced = self.scanner.number(true, Wanted::Size)?;
        let count_line = self.scanner.line.number;
        if self.intake.count() > 0 && self.scanner.peek() != Some(Form::Numbers) {
            return Err(Fault::Expected(Wanted::End).at(count_line));
        }
        if announced == 0 || announced > limits::CASES - self.intake.count() {
            return Err(Fault::CaseCount.at(count_line));
        }
        if self.format() != Format::CountedMaps {
            self.scanner.note_detail(Detail::NeedlessCount);
        }
        for found in 0..announced {
            if !self.finds_case(found == 0) {
                return Err(Fault::Missing { unit: Unit::Case, announced, found }.at(count_line));
            }
            self.sized_case(true)?;
        }
        if self.finds_size() {
            return Err(self.scanner.fail(Fault::Surplus { unit: Unit::Case, announced }));
        }
        Ok(())
    }

    fn uncounted_cases(&mut self) -> Result<(), ReadError> {
        if self.format() == Format::CountedMaps {
            self.scanner.note(Mend::NoCount);
        }
        loop {
            self.scanner.allows_blanks = true;
            self.sized_case(false)?;
            if !self.finds_size() {
                return Ok(());
            }
        }
    }

    fn finds_size(&mut self) -> bool {
        let is_size = self.scanner.peek() == Some(Form::Numbers) && self.scanner.numbers() == 2;
        // Two answers on one line have no row under them.
        let is_row = |next: &Line| matches!(next.form, Form::Row | Form::Other) || next.is_spelt();
        is_size
            && (self.attempt.bare_answers.is_none()
                || self.scanner.words_left > 2
                || self.scanner.next_is(is_row))
    }

    /// Skips labels such as "Case 2", and tells whether the input goes on.
    fn finds_case(&mut self, is_first: bool) -> bool {
        const MOST_LABELS: usize = 10;
        let takes_answers = self.attempt.bare_answers.is_some() && !is_first;
        for _ in 0..MOST_LABELS {
            match self.scanner.peek() {
                Some(Form::OutputHeading { .. }) if takes_answers => self.headed_output(false),
                None | Some(Form::OutputHeading { .. }) => return false,
                Some(_) if takes_answers && self.takes_bare_output(true) => {}
                Some(Form::Fence) => self.scanner.skip_line(Mend::Markup),
                Some(Form::InputHeading { .. }) => self.scanner.skip_line(Mend::Heading),
                Some(form) if is_prose(&self.scanner, form) => self.scanner.skip_line(Mend::Prose),
                Some(_) => break,
            }
        }
        // A lone number above a size is the count of another input.
        let is_lone = self.scanner.words_left == 1 && self.scanner.numbers() == 1;
        is_first || !is_lone || self.scanner.next_is(|next| next.words == 1)
    }

    fn sized_case(&mut self, is_counted: bool) -> Result<(), ReadError> {
        let (size, size_line) = self.size(true)?;
        if self.format() == Format::BareMaps {
            self.scanner.note_detail(Detail::NeedlessSize);
        }
        let tiles = self.scanner.rows(self.spelling(), size, size_line)?;
        self.weigh_sized_map(&tiles);
        self.refuse_extra_row(size)?;
        let holds_keys = self.problem.rules().holds_keys;
        if !holds_keys && self.may_hold_keys(&tiles) {
            return Err(self.scanner.expected(Wanted::End));
        }
        let held =
            if holds_keys { self.line_of_keys(&tiles, is_counted)? } else { KeySet::default() };
        self.add(self.map(size, tiles, held), size_line)
    }

    /// Takes a size, and gives it with its line. `opens_line` is as for a number.
    pub(super) fn size(&mut self, opens_line: bool) -> Result<(Size, usize), ReadError> {
        let height = self.scanner.number(opens_line, Wanted::Size)?;
        if self.scanner.words_left == 0 && !self.scanner.next_is(|next| next.form == Form::Numbers)
        {
            return Err(self.scanner.fail(Fault::Expected(Wanted::Size)));
        }
        let size = Size::new(height, self.scanner.number(false, Wanted::Size)?);
        if self.scanner.numbers() > 0 {
            return Err(self.scanner.expected(Wanted::Size));
        }
        self.intake.admit_map(size).map_err(|fault| self.scanner.fail(fault))?;
        Ok((size, self.scanner.line.number))
    }

    pub(super) fn refuse_extra_row(&mut self, size: Size) -> Result<(), ReadError> {
        let is_row = self.scanner.peek() == Some(Form::Row) && !is_keys(self.scanner.word());
        let width = if self.scanner.opens_line() { self.scanner.line.cells() } else { None };
        if is_row && width == Some(size.width) && !is_prose(&self.scanner, Form::Row) {
            let announced = size.height;
            return Err(self.scanner.fail(Fault::Surplus { unit: Unit::Row, announced }));
        }
        let line = &self.scanner.line;
        if width.is_none() && self.is_at_adjacent_line() && line.form != Form::Numbers {
            line.refuse_hidden_row(size.width)?;
        }
        Ok(())
    }

    /// Whether the scanner is at the start of a line, with no blank one above.
    fn is_at_adjacent_line(&self) -> bool {
        let scanner = &self.scanner;
        scanner.words_left > 0 && scanner.opens_line() && scanner.line.blanks_before == 0
    }

    /// Refuses a line such as `keys: ab` or `bz (답 3)` under a map with one of those doors, which
    /// would otherwise be skipped as prose.
    pub(super) fn refuse_hidden_keys(&self, tiles: &[Tile]) -> Result<(), ReadError> {
        let (line, text) = (&self.scanner.line, self.scanner.rest().as_bytes());
        let has_door = |key: &u8| tiles.contains(&Tile(key ^ 0x20));
        let words = || text.split(|byte| !byte.is_ascii_alphabetic()).filter(|it| !it.is_empty());
        let count = words().count();
        let is_labelled = has_any(self.scanner.rest(), ":=");
        let is_heading = !matches!(line.form, Form::Prose | Form::Other);
        let is_keys = |(index, word): (usize, &[u8])| {
            // Nearly every English sentence has a word with the letter of some door.
            let is_no_english = count < 3 || !word.iter().any(|byte| b"aeiouy".contains(byte));
            let stands_out = index == 0 || is_labelled && index + 1 == count;
            word.len() <= Letter::COUNT
                && word.iter().all(u8::is_ascii_lowercase)
                && (stands_out && word.iter().all(has_door)
                    || is_no_english && !is_heading && word.iter().any(has_door))
        };
        let is_near = self.is_at_adjacent_line() || count == 1 || is_labelled && count < 4;
        match is_near && words().take(Letter::COUNT).enumerate().any(is_keys) {
            true => Err(self.scanner.expected(Wanted::HeldKeys)),
            false => Ok(()),
        }
    }

    /// Whether a map that is being tried as Jailbreak has no door, and a word of letters under it.
    /// That word is no title to skip: it makes the map Keys.
    fn may_hold_keys(&mut self, tiles: &[Tile]) -> bool {
        !self.attempt.is_given
            && !self.problem.rules().alphabet.has_letters
            && self.scanner.peek() == Some(Form::Row)
            && self.scanner.word().bytes().all(|byte| byte.is_ascii_alphabetic())
            && !tiles.contains(&Tile::JAIL_DOOR)
    }

    fn line_of_keys(&mut self, tiles: &[Tile], is_counted: bool) -> Result<KeySet, ReadError> {
        let is_absent = match self.scanner.peek() {
            Some(Form::Row | Form::Other) => false,
            _ if self.scanner.words_left == 1 && is_keys(self.scanner.word()) => false,
            Some(Form::Numbers) => number(self.scanner.word()) != Some(0),
            _ => true,
        };
        if !is_absent {
            if !self.scanner.opens_line() {
                self.scanner.note(Mend::LineBreaks);
            }
            return self.held_keys();
        }
        // Where all else is in place, the text was cut, and the lost keys may have opened doors.
        // With no letters at all, it is clean Jailbreak.
        let has = |letter: fn(Tile) -> Option<Letter>| tiles.iter().any(|&t| letter(t).is_some());
        if is_counted && (has(Tile::as_door) || !self.attempt.is_given && !has(Tile::as_key)) {
            return Err(self.scanner.expected(Wanted::HeldKeys));
        }
        // Letters alone are the grid of some other problem.
        if !self.attempt.is_given && tiles.iter().all(|tile| tile.0.is_ascii_alphabetic()) {
            return Err(self.scanner.expected(Wanted::HeldKeys));
        }
        self.refuse_hidden_keys(tiles)?;
        self.scanner.note(Mend::NoHeldKeys);
        Ok(KeySet::default())
    }

    /// Takes `0`, or keys, which may stand apart.
    pub(super) fn held_keys(&mut self) -> Result<KeySet, ReadError> {
        if number(self.scanner.word()) == Some(0) {
            self.scanner.take_word();
            return Ok(KeySet::default());
        }
        let mut held = KeySet::default();
        loop {
            let word = self.scanner.word();
            if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
                return Err(self.scanner.fail(Fault::Expected(Wanted::HeldKeys)));
            }
            held.0 |= word.chars().filter_map(|s| Letter::try_from(s).ok()).collect::<KeySet>().0;
            self.scanner.take_word();
            if !matches!(self.scanner.word().as_bytes(), [b'a'..=b'z']) {
                return Ok(held);
            }
            self.scanner.note(Mend::SpacedTiles);
        }
    }

    pub(super) fn map(&self, size: Size, tiles: Vec<Tile>, held: KeySet) -> Puzzle {
        Puzzle { held, ..Puzzle::unchecked(self.problem, size, tiles) }
    }

    /// Hands in the case that opens on `line`.
    pub(super) fn add(&mut self, puzzle: Puzzle, line: usize) -> Result<(), ReadError> {
        let row_lines = std::mem::take(&mut self.scanner.row_lines);
        if !row_lines.is_empty() {
            puzzle.check_starts().map_err(|flaw| match flaw {
                Flaw::ExtraStart { at, .. } => Fault::from(flaw).at(row_lines[at.row as usize]),
                _ => {
                    Fault::NoStart { symbol: puzzle.rules().alphabet.symbol(Tile::START) }.at(line)
                }
            })?;
        }
        self.intake.add(puzzle.into()).map_err(|fault| fault.at(line))
    }
}

/// Whether `word` could be a line of held keys.
pub(super) fn is_keys(word: &str) -> bool {
    word == "0" || !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}
