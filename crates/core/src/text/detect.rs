//! Finds the kind of a text by trying each reader. A strict reading wins, and where repaired
//! readings disagree the user is asked.

use super::shape::Shape;
use super::{Lines, Mend, read_as};
use crate::input::{Cases, Fault, Findings, Wanted};
use crate::{Kind, ReadError, Remark};
use std::cmp::Ordering;

pub(super) fn detect(lines: Lines, cases: &mut dyn Cases) -> Result<Findings, ReadError> {
    let mut errors = Vec::new();
    for kind in [Kind::Jailbreak, Kind::Keys, Kind::Lights, Kind::Mixed] {
        match read_as(lines, kind, false, cases) {
            Ok(findings) if kind == Kind::Jailbreak => {
                return weigh_against_keys(lines, findings, cases);
            }
            Ok(findings) => return Ok(findings),
            Err(error) if error.fault() == Fault::NoPuzzle => return Err(error),
            Err(error) => errors.push((kind, error)),
        }
    }
    // The error that helps is that of the kind that was meant, or else of the reader that got furthest.
    let likeliest = likeliest_kinds(lines);
    let lacks_keys = |error: &ReadError| error.fault() == Fault::Expected(Wanted::HeldKeys);
    errors.retain(|(kind, error)| {
        likeliest.contains(kind) && (likeliest.len() == 1 || !lacks_keys(error))
    });
    let furthest = errors.into_iter().map(|(_, error)| error).rev().max_by_key(ReadError::line);
    Err(furthest.unwrap_or(Fault::NoPuzzle.into()))
}

/// Maps of walls, floor and `$` alone are the one thing that two kinds share. A reading with no
/// doubt about it is not tried as Keys, and any other stops at its first door.
fn weigh_against_keys(
    lines: Lines,
    mut jailbreak: Findings,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let has_odd_prisoners = jailbreak.remarks.iter().any(|r| matches!(r, Remark::Prisoners { .. }));
    if jailbreak.repairs.is_empty() && !has_odd_prisoners {
        return Ok(jailbreak);
    }
    let Ok(keys) = read_as(lines, Kind::Keys, true, &mut ()) else { return Ok(jailbreak) };
    let took =
        |findings: &Findings, mend| findings.repairs.iter().any(|repair| repair.mend == mend);
    if !took(&keys, Mend::NoHeldKeys) {
        // Jailbreak took the held keys for a heading.
        return read_as(lines, Kind::Keys, true, cases);
    }
    if took(&jailbreak, Mend::NoCount) || took(&jailbreak, Mend::NoSize) {
        return Err(Fault::Ambiguous.into());
    }
    jailbreak.remarks.extend(has_odd_prisoners.then_some(Remark::MaybeKeys));
    Ok(jailbreak)
}

/// What an unreadable text was meant to be, going by what its start is mostly made of.
fn likeliest_kinds(lines: Lines) -> &'static [Kind] {
    const BYTES_TO_WEIGH: usize = 1 << 18;
    /// A line of held keys tells more than one stray tile.
    const HELD_KEYS: usize = 3;
    let (mut keys, mut jailbreak, mut rows, mut switches) = (0, 0, 0, 0);
    let (mut has_start, mut first_numbers) = (false, None);
    for line in lines.first_bytes(BYTES_TO_WEIGH) {
        let count = |test: fn(&u8) -> bool| line.text.bytes().filter(test).count();
        let (shape, has_marks) = (line.shape(), line.text.contains(['*', '$', '#']));
        if shape == Shape::Numbers {
            first_numbers.get_or_insert(line.words);
        }
        match shape {
            Shape::Opening => return &[Kind::Mixed],
            Shape::Numbers if line.text == "0" => keys += HELD_KEYS,
            Shape::Numbers if !has_marks => switches += usize::from(line.words > 3),
            Shape::Row if !has_marks && !line.text.contains('.') => keys += HELD_KEYS,
            Shape::Numbers | Shape::Row | Shape::Other => {
                rows += 1;
                keys += count(u8::is_ascii_alphabetic);
                jailbreak += count(|&byte| byte == b'#');
                has_start |= line.text.contains('@');
            }
            _ => {}
        }
    }
    if switches > rows || first_numbers == Some(2) && (rows == 0 || switches > 0) {
        &[Kind::Lights]
    } else if has_start && first_numbers.is_none() {
        &[Kind::Mixed]
    } else {
        match keys.cmp(&jailbreak) {
            Ordering::Greater => &[Kind::Keys],
            Ordering::Less => &[Kind::Jailbreak],
            Ordering::Equal => &[Kind::Keys, Kind::Jailbreak],
        }
    }
}
