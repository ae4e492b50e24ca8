//! Lights: the side and the number of switches, then the switches. Mixed lists switches alike.

use super::ascii::words_of;
use super::form::{Form, number};
use super::line::Line;
use super::outline::is_prose;
use super::{Mend, Reader};
use crate::input::{Fault, Unit, Wanted};
use crate::{Pos, Puzzle, ReadError, Size, Switch};

impl Reader<'_, '_> {
    pub(super) fn lights_input(&mut self) -> Result<(), ReadError> {
        if self.scanner.words_left == 1 && self.scanner.numbers() == 1 {
            // Lights has no count of cases, but people add one because Keys and Jailbreak do.
            if self.scanner.next_is(|next| next.words == 2) {
                return self.counted_lights();
            }
            if self.intake.count() > 0 && self.scanner.ahead().next().is_none() {
                return Err(self.scanner.expected(Wanted::End));
            }
        }
        self.lights_case()
    }

    fn counted_lights(&mut self) -> Result<(), ReadError> {
        let announced = self.scanner.number(true, Wanted::RoomsAndSwitches)?;
        let count_line = self.scanner.line.number;
        self.scanner.note(Mend::LightsCount);
        for found in 0..announced {
            if self.scanner.peek() != Some(Form::Numbers) {
                return Err(Fault::Missing { unit: Unit::Case, announced, found }.at(count_line));
            }
            self.lights_case()?;
        }
        Ok(())
    }

    fn lights_case(&mut self) -> Result<(), ReadError> {
        let words = self.scanner.words_left;
        // Switches with no line above them: the size of the map cannot be known.
        if words == 4 && self.scanner.ahead().next().is_none_or(|next| next.words == 4) {
            let has_size = |line: &&Line| words_of(&line.text).filter_map(number).count() > 1;
            return Err(match self.scanner.dropped.as_ref().filter(has_size) {
                Some(above) => Fault::WordsBesideNumbers.at(above.number),
                None => self.scanner.expected(Wanted::RoomsAndSwitches),
            });
        }
        // Once the first line has lost its shape, line breaks mean nothing.
        let is_lined = words == 2;
        let side = self.scanner.number(true, Wanted::RoomsAndSwitches)?;
        let first_line = self.scanner.line.number;
        // N, and N numbers under it, is another problem, though it may happen to add up.
        if words == 1
            && self.scanner.peek().is_some()
            && self.scanner.words_left == side
            && side > 1
        {
            return Err(self.scanner.expected(Wanted::RoomsAndSwitches));
        }
        let announced = self.scanner.number(false, Wanted::RoomsAndSwitches)?;
        let size = Size::new(side, side);
        self.intake.admit_map(size).map_err(|fault| fault.at(first_line))?;
        self.intake.admit_switches(announced).map_err(|fault| fault.at(first_line))?;

        let mut switches = Vec::with_capacity(announced);
        while switches.len() < announced {
            self.clean_switches(size, announced, &mut switches);
            match self.scanner.peek() {
                _ if switches.len() == announced => break,
                Some(_)
                    if is_lined && self.scanner.numbers() == 4 && self.scanner.words_left > 4 =>
                {
                    return Err(self.scanner.fail(Fault::WordsBesideNumbers));
                }
                Some(Form::Numbers | Form::Other) => switches.push(self.switch(size, is_lined)?),
                Some(Form::Prose) if matches!(self.scanner.word(), "#" | "//") => {
                    self.scanner.skip_line(Mend::Prose);
                }
                // A switch with a word in it, which is the error to give.
                Some(Form::Prose)
                    if words_of(self.scanner.rest()).filter_map(number).count() > 1 =>
                {
                    switches.push(self.switch(size, is_lined)?);
                }
                // The head of a table, such as "x,y,a,b".
                Some(form) if switches.is_empty() && self.heads_switches(form) => {
                    self.scanner.skip_line(Mend::Heading);
                }
                _ => {
                    let found = switches.len();
                    return Err(
                        Fault::Missing { unit: Unit::Switch, announced, found }.at(first_line)
                    );
                }
            }
        }
        if self.scanner.peek() == Some(Form::Numbers)
            && (!self.scanner.opens_line() || self.scanner.words_left.is_multiple_of(4))
        {
            return Err(self.scanner.fail(Fault::Surplus { unit: Unit::Switch, announced }));
        }
        self.add(Puzzle { switches, ..Puzzle::cleared(self.problem, size) }, first_line)
    }

    fn heads_switches(&self, form: Form) -> bool {
        is_prose(&self.scanner, form)
            && self.scanner.numbers() == 0
            && self.scanner.next_is(|next| next.form == Form::Numbers)
    }

    /// Takes a switch. If `is_lined`, it may share its line only with other whole switches.
    pub(super) fn switch(&mut self, size: Size, is_lined: bool) -> Result<Switch, ReadError> {
        let found = self.scanner.words_left;
        if is_lined
            && self.scanner.opens_line()
            && self.scanner.line.unmended.is_empty()
            && !found.is_multiple_of(4)
            && self.scanner.numbers() >= found.min(4)
        {
            return Err(self.scanner.fail(Fault::SwitchLength { found }));
        }
        let from = self.room(size, true, Wanted::Switch)?;
        Ok(Switch { from, to: self.room(size, false, Wanted::Switch)? })
    }

    /// Takes a row and a column. `opens_line` is as for a number.
    pub(super) fn room(
        &mut self,
        size: Size,
        opens_line: bool,
        wanted: Wanted,
    ) -> Result<Pos, ReadError> {
        let row = self.scanner.number(opens_line, wanted)?;
        let col = self.scanner.number(false, wanted)?;
        let fault = if row == 0 || col == 0 { Fault::RoomZero } else { Fault::OffTheMap(size) };
        room_at(size, row, col).ok_or_else(|| self.scanner.fail(fault))
    }

    /// The fast path: takes lines that are exactly a switch, until there are `most` switches.
    pub(super) fn clean_switches(&mut self, size: Size, most: usize, switches: &mut Vec<Switch>) {
        if self.scanner.words_left > 0 {
            return;
        }
        let (text, before) = (self.scanner.lines.rest.as_bytes(), switches.len());
        let mut rest = text;
        while switches.len() < most
            && let Some((switch, length)) =
                rest.first_chunk().and_then(|line| clean_switch(line, size))
        {
            switches.push(switch);
            rest = &rest[length..];
        }
        self.scanner.pass_clean_lines(text.len() - rest.len(), switches.len() - before);
    }
}

fn room_at(size: Size, row: usize, col: usize) -> Option<Pos> {
    let (row, col) = (row.wrapping_sub(1), col.wrapping_sub(1));
    (row < size.height && col < size.width).then_some(Pos::new(row as i16, col as i16))
}

/// The switch that `line` opens with, and the length of its line.
fn clean_switch(line: &[u8; 24], size: Size) -> Option<(Switch, usize)> {
    let (mut numbers, mut end) = ([0; 4], 0);
    for (index, number) in numbers.iter_mut().enumerate() {
        let digits;
        (*number, digits) = leading_number(*line[end..].first_chunk()?);
        end += digits + 1;
        if index < 3 && line[end - 1] != b' ' {
            return None;
        }
    }
    let length = match line[end - 1..] {
        [b'\n', ..] => end,
        [b'\r' | b' ', b'\n', ..] => end + 1,
        [b' ', b'\r', b'\n', ..] => end + 2,
        _ => return None,
    };
    let [row, col, to_row, to_col] = numbers;
    Some((Switch { from: room_at(size, row, col)?, to: room_at(size, to_row, to_col)? }, length))
}

/// The value and the count of the digits that open `bytes`.
///
/// All four bytes are handled at once: a loop would mispredict the length of most numbers.
fn leading_number(bytes: [u8; 4]) -> (usize, usize) {
    let values = u32::from_le_bytes(bytes) ^ 0x3030_3030;
    // The top bit of each byte over 9. A carry only spoils bytes after the first such.
    let others = (values.wrapping_add(0x7676_7676) | values) & 0x8080_8080;
    let digits = others.trailing_zeros() / 8;
    let padded = (u64::from(values) << (32 - 8 * digits)) as u32;
    let pairs = (padded.wrapping_mul(10) + (padded >> 8)) & 0x00ff_00ff;
    (((pairs & 0xff) * 100 + (pairs >> 16)) as usize, digits as usize)
}
