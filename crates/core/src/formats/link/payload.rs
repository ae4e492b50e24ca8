//! The payload of each version.
//!
//! ```text
//! 1:  range-coded (problem of four, case)
//! 2:  problem  (tag, length, bytes)…      with the range-coded case as the first section
//! ```
//!
//! Whatever version 1 can hold is written as version 1, since scripts that were copied into blogs
//! read no other.

use super::coder::{Coder, Decoder, Encoder};
use super::sections::{put_number, put_section, take_number, take_section};
use super::{model, notes};
use crate::formats::unknown::{self, CASE_TAGS, Unfit};
use crate::formats::version::{FIRST_PROBLEMS, least_version};
use crate::input::{Fault, Intake};
use crate::{Case, LinkView, Pos, Problem};

/// The section with the map, the title and as much of the view as version 1 has.
const CASE: u32 = 0;
/// A section that holds a line of a draft's head.
const LINE: u32 = 1;
const NOTES: u32 = 2;
// The rest of the view, one section a field.
const COMPARED: u32 = 64;
const ASKED: u32 = 65;
const ZERO_BASED: u32 = 66;
const BARE: u32 = 67;

/// The version and the payload of a link.
pub(super) fn write(case: &Case, view: LinkView) -> (u8, Vec<u8>) {
    let (number, of_view) = (case.puzzle.rules().number, view_sections(view));
    let version = if of_view.is_empty() { least_version(case) } else { 2 };
    let mut encoder = Encoder::new();
    if version == 1 {
        encoder.below(FIRST_PROBLEMS.into(), number.into());
    }
    model::write(&mut encoder, case, view);
    let coded = encoder.finish();
    if version == 1 {
        return (version, coded);
    }

    let mut payload = Vec::new();
    put_number(&mut payload, number.into());
    put_section(&mut payload, CASE, &coded);
    if !case.notes.is_empty() {
        put_section(&mut payload, NOTES, &notes::write(&case.notes, case.puzzle.size));
    }
    for line in unknown::lines(case) {
        match unknown::section_in(line) {
            Some((tag, bytes)) => put_section(&mut payload, tag, &bytes),
            None => put_section(&mut payload, LINE, line.as_bytes()),
        }
    }
    payload.extend_from_slice(&of_view);
    (version, payload)
}

fn view_sections(view: LinkView) -> Vec<u8> {
    let mut sections = Vec::new();
    if let Some(code) = view.compared {
        put_section(&mut sections, COMPARED, &[code]);
    }
    if let Some(Pos { row, col }) = view.asked {
        let mut cell = Vec::new();
        put_number(&mut cell, (row as u16).into());
        put_number(&mut cell, (col as u16).into());
        put_section(&mut sections, ASKED, &cell);
    }
    for (is_set, tag) in [(view.zero_based, ZERO_BASED), (view.bare, BARE)] {
        if is_set {
            put_section(&mut sections, tag, &[]);
        }
    }
    sections
}

pub(super) fn read(
    version: u8,
    mut payload: &[u8],
    intake: &mut Intake,
) -> Result<(Case, LinkView), Fault> {
    let (mut decoder, number);
    if version == 1 {
        decoder = Decoder::new(std::mem::take(&mut payload));
        number = decoder.below(FIRST_PROBLEMS.into(), 0) as u32;
    } else {
        number = take_number(&mut payload).ok_or(Fault::DamagedLink)?;
        let Some((CASE, coded)) = take_section(&mut payload) else {
            return Err(Fault::DamagedLink);
        };
        decoder = Decoder::new(coded);
    }
    let problem = Problem::ALL.iter().find(|it| u32::from(it.rules().number) == number);
    let (mut case, mut view) =
        model::read(&mut decoder, *problem.ok_or(Fault::NewerLink)?, intake)?;
    while !payload.is_empty() {
        let (tag, bytes) = take_section(&mut payload).ok_or(Fault::DamagedLink)?;
        read_section(tag, bytes, &mut case, &mut view)?;
    }
    Ok((case, view))
}

/// Of the sections that are not known, those of the case are kept and those of the view skipped.
fn read_section(
    tag: u32,
    mut bytes: &[u8],
    case: &mut Case,
    view: &mut LinkView,
) -> Result<(), Fault> {
    let size = case.puzzle.size;
    match tag {
        NOTES if case.notes.is_empty() => case.notes = notes::read(bytes, size)?.into(),
        CASE | NOTES => return Err(Fault::DamagedLink),
        LINE => keep(case, str::from_utf8(bytes).unwrap_or_default())?,
        COMPARED => view.compared = bytes.first().copied(),
        ASKED => {
            let mut index = || take_number(&mut bytes).and_then(|it| i16::try_from(it).ok());
            let cell = index().zip(index()).map(|(row, col)| Pos::new(row, col));
            view.asked = cell.filter(|&cell| size.contains(cell));
        }
        ZERO_BASED => view.zero_based = true,
        BARE => view.bare = true,
        _ if CASE_TAGS.contains(&tag) => keep(case, &unknown::section_line(tag, bytes))?,
        _ => {}
    }
    Ok(())
}

fn keep(case: &mut Case, line: &str) -> Result<(), Fault> {
    unknown::keep(&mut case.unknown, line).map_err(|unfit| match unfit {
        Unfit::Damaged => Fault::DamagedLink,
        Unfit::TooMuch => Fault::NewerLink,
    })
}
