//! How much Gridlatch takes, and how much the judges do.

use std::ops::RangeInclusive;

/// Rows, or columns, of a map.
pub const SIDE: usize = 1_000;
/// Cases in one input.
pub const CASES: usize = 10_000;
/// Cells in one input, all cases together.
pub const CELLS: usize = 20_000_000;
/// Switches in one input, all cases together.
pub const SWITCHES: usize = 2_000_000;
/// Prisoners on a map.
pub const PRISONERS: usize = 8;
/// Maps with more than two prisoners in one input. Their cost triples with each prisoner.
pub const CROWDED_MAPS: usize = 100;
/// Cells of a map with more than two prisoners.
pub const CROWDED_CELLS: usize = 10_000;
/// Starts on a map of Vault.
#[doc(hidden)]
pub const WALKERS: usize = 4;
/// States that the search for one shortest walk may keep. They take about 50 bytes each.
#[doc(hidden)]
pub const STATES: usize = 4_000_000;
/// Characters in a title or a caption.
pub const TITLE: usize = 200;
/// Notes on one case.
#[doc(hidden)]
pub const NOTES: usize = 200;
/// Cells and characters in the notes of one input, all cases together.
#[doc(hidden)]
pub const NOTE_BULK: usize = 1_000_000;
/// What each note counts towards that besides, for the rest of its line in a draft.
#[doc(hidden)]
pub const BULK_OF_A_NOTE: usize = 5;
/// Characters in a note's text.
#[doc(hidden)]
pub const NOTE_TEXT: usize = 200;
/// Cells that an arrow names.
#[doc(hidden)]
pub const ARROW_CELLS: usize = 500;
/// Bytes in a text or an unpacked link.
pub const BYTES: usize = 64 << 20;
/// Bytes in a draft, or in text that opens with `mixed`. Whatever is within the other limits can be
/// written in this many.
pub const WRITTEN_BYTES: usize = 128 << 20;
/// Bytes in a text whose input lies in comments or behind line numbers.
#[doc(hidden)]
pub const WRAPPED_BYTES: usize = 4 << 20;
/// Lines of prose and the like that are skipped to find an input.
#[doc(hidden)]
pub const OTHER_LINES: usize = 50_000;
/// Bytes in those lines.
#[doc(hidden)]
pub const OTHER_BYTES: usize = 4 << 20;
/// Bytes that a case keeps of the sections that only a later release understands.
#[doc(hidden)]
pub const UNKNOWN_BYTES: usize = 256 << 10;

/// Rows, or columns, of a map that a judge accepts.
pub const JUDGE_SIDE: RangeInclusive<usize> = 2..=100;
/// Cases in an input that a judge accepts.
pub const JUDGE_CASES: usize = 100;
/// Switches in an input that a judge accepts.
pub const JUDGE_SWITCHES: RangeInclusive<usize> = 1..=20_000;
/// Prisoners on a map that a judge accepts.
pub const JUDGE_PRISONERS: usize = 2;
