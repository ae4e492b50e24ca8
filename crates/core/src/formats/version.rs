//! Links and drafts have the same two versions.

use crate::Case;

/// How many problems version 1 of links and drafts has room for. They have the lowest numbers.
pub(super) const FIRST_PROBLEMS: u8 = 4;
/// The latest version of links and of drafts.
pub(super) const LATEST_VERSION: u8 = 2;

/// The oldest version of links and drafts that can hold `case`.
pub(super) fn least_version(case: &Case) -> u8 {
    let has_sections = !case.notes.is_empty() || !case.unknown.is_empty();
    if case.puzzle.rules().number < FIRST_PROBLEMS && !has_sections { 1 } else { 2 }
}
