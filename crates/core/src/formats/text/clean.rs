//! The strict reading of maps that simply follow one another, each under its size or a blank line.
//! It goes through the text once, and takes a row for a row whatever it reads.

use super::ascii::around;
use super::form::number;
use super::lines::line_end;
use super::{Format, Lines};
use crate::input::{Cases, Findings, Intake};
use crate::problem::Alphabet;
use crate::{Problem, Puzzle, ReadError, Size, Tile, limits};

/// `None` if the text is no clean input of `problem`. The only errors are the limits on an input.
#[inline(never)]
pub(super) fn read(
    mut lines: Lines,
    problem: Problem,
    is_given: bool,
    cases: &mut dyn Cases,
) -> Option<Result<Findings, ReadError>> {
    let rules = problem.rules();
    let is_sized = rules.format == Format::SizedMaps;
    let mut intake = Intake::new(cases);
    // With neither sizes nor walls, the maps are as likely Mixed.
    let mut is_certain = is_given || is_sized;
    loop {
        let mut after = lines;
        let Some((first_line, first)) = after.next_raw() else { break };
        let first = first.trim_ascii_end();
        let most = if is_sized {
            lines = after;
            size(first)?
        } else {
            lines.pass_blank_lines();
            Size::new(limits::SIDE, first.len())
        };
        if most.height.max(most.width) > limits::SIDE {
            return None;
        }
        let mut tiles = Vec::with_capacity(if is_sized { most.cells() } else { 0 });
        let mut height = 0;
        while height < most.height && take_row(&mut lines, &rules.alphabet, most.width, &mut tiles)
        {
            height += 1;
        }
        let is_whole = match is_sized {
            true => height == most.height,
            false => { lines }.next_raw().is_none_or(|(next, _)| next > lines.passed + 1),
        };
        if !is_whole || !rules.starts.contains(&count_starts(&tiles)) {
            return None;
        }
        is_certain = is_certain || tiles.contains(&Tile::WALL);
        let size = Size::new(height, most.width);
        let puzzle = Puzzle::unchecked(problem, size, tiles);
        if let Err(fault) = intake.admit_map(size).and_then(|()| intake.add(puzzle.into())) {
            return Some(Err(fault.at(first_line)));
        }
    }
    (is_certain && intake.count() > 0).then(|| Ok(intake.finish(problem)))
}

fn size(line: &str) -> Option<Size> {
    let (height, width) = around(line, " ").filter(|_| !line.as_bytes().contains(&b'.'))?;
    Some(Size::new(number(height)?, number(width)?))
}

/// Takes the next line if it is exactly a row.
fn take_row(lines: &mut Lines, alphabet: &Alphabet, width: usize, tiles: &mut Vec<Tile>) -> bool {
    let Some((row, after)) = lines.rest.as_bytes().split_at_checked(width) else { return false };
    let spaces = after.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let end = line_end(&after[spaces..]);
    let is_row = (end > 0 || spaces == after.len()) && alphabet.spells(row);
    if is_row {
        alphabet.read(row, tiles);
        lines.pass(width + spaces + end, 1);
    }
    is_row
}

#[inline(never)]
pub(super) fn count_starts(tiles: &[Tile]) -> usize {
    // Sums that fit a byte compile to vector code.
    let count = |run: &[Tile]| run.iter().map(|&tile| u8::from(tile == Tile::START)).sum::<u8>();
    tiles.chunks(128).map(|run| usize::from(count(run))).sum()
}
