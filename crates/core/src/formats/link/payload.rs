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
use super::model;
use crate::formats::unknown::{self, CASE_TAGS, Unfit};
use crate::formats::version::{FIRST_PROBLEMS, least_version};
use crate::input::{Fault, Intake};
use crate::{Case, Problem, View};

/// The section with the map, the title and the view.
const CASE: u32 = 0;
/// A section that holds a line of a draft's head.
const LINE: u32 = 1;

/// The version and the payload of a link.
pub(super) fn write(case: &Case, view: View) -> (u8, Vec<u8>) {
    let (version, number) = (least_version(case), case.puzzle.rules().number);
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
    for line in unknown::lines(case) {
        match unknown::section_in(line) {
            Some((tag, bytes)) => put_section(&mut payload, tag, &bytes),
            None => put_section(&mut payload, LINE, line.as_bytes()),
        }
    }
    (version, payload)
}

pub(super) fn read(
    version: u8,
    mut payload: &[u8],
    intake: &mut Intake,
) -> Result<(Case, View), Fault> {
    let mut kept = String::new();
    let (mut decoder, number);
    if version == 1 {
        decoder = Decoder::new(payload);
        number = decoder.below(FIRST_PROBLEMS.into(), 0) as u32;
    } else {
        number = take_number(&mut payload).ok_or(Fault::DamagedLink)?;
        let Some((CASE, coded)) = take_section(&mut payload) else {
            return Err(Fault::DamagedLink);
        };
        decoder = Decoder::new(coded);
        keep_sections(payload, &mut kept)?;
    }
    let problem = Problem::ALL.iter().find(|it| u32::from(it.rules().number) == number);
    let (case, view) = model::read(&mut decoder, *problem.ok_or(Fault::NewerLink)?, intake)?;
    Ok((Case { unknown: kept, ..case }, view))
}

/// Keeps the sections that belong to the case, and skips those that say how to show it.
fn keep_sections(mut payload: &[u8], kept: &mut String) -> Result<(), Fault> {
    while !payload.is_empty() {
        let outcome = match take_section(&mut payload).ok_or(Fault::DamagedLink)? {
            (CASE, _) => Err(Unfit::Damaged),
            (LINE, bytes) => unknown::keep(kept, str::from_utf8(bytes).unwrap_or_default()),
            (tag, bytes) if CASE_TAGS.contains(&tag) => {
                unknown::keep(kept, &unknown::section_line(tag, bytes))
            }
            _ => Ok(()),
        };
        outcome.map_err(|unfit| match unfit {
            Unfit::Damaged => Fault::DamagedLink,
            Unfit::TooMuch => Fault::NewerLink,
        })?;
    }
    Ok(())
}

fn put_section(payload: &mut Vec<u8>, tag: u32, bytes: &[u8]) {
    put_number(payload, tag);
    put_number(payload, bytes.len() as u32);
    payload.extend_from_slice(bytes);
}

fn take_section<'a>(payload: &mut &'a [u8]) -> Option<(u32, &'a [u8])> {
    let (tag, length) = (take_number(payload)?, take_number(payload)?);
    Some((tag, payload.split_off(..length as usize)?))
}

/// Seven bits a byte, the lowest first. The top bit says that another byte follows.
fn put_number(payload: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        payload.push(number as u8 | 0x80);
        number >>= 7;
    }
    payload.push(number as u8);
}

/// Four bytes hold any length within the limits.
fn take_number(payload: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *payload.split_off_first()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
