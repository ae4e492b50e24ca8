//! Everything that Gridlatch says, in English and Korean.
//!
//! The other crates report errors, remarks and narration as data. Each is worded here by one
//! exhaustive match per language, or by a [`Text`] that has both, so a missing translation does not
//! compile. What belongs to one problem is in that problem's module, under `problem`.
//!
//! This crate serves the page and the command line, and changes with them.

mod ask;
mod caveat;
#[cfg(feature = "check")]
mod check;
#[cfg(feature = "check")]
mod check_bounds;
#[cfg(feature = "check")]
mod check_labels;
#[cfg(feature = "check")]
mod check_time;
#[cfg(feature = "check")]
mod check_trips;
#[cfg(feature = "check")]
pub mod command_line;
mod edit;
mod effect;
mod flaw;
mod legend;
mod note;
mod notice;
mod picture;
mod play;
mod problem;
mod read_error;
mod repair;
mod summary;
mod tape;
mod trace;
mod voice;
mod walk;
#[cfg(feature = "watch")]
mod watch;

#[cfg(feature = "check")]
pub use check_bounds::Bounds;
#[cfg(feature = "check")]
pub use check_trips::TripNote;
pub use legend::SignAt;
pub use note::NoteInWords;
pub use notice::Notice;
pub use picture::{PictureLine, label};
pub use problem::{Lesson, Listing, PlayWords, WordsOf, listing};
pub use tape::{SourceLine, StepSentence, TapeNotice, lit_line, source};
pub use voice::{Language, Say, Text, Voice};
#[cfg(feature = "watch")]
pub use watch::{FindingIn, RunHeadline};
#[cfg(feature = "check")]
pub use {check::Finding, check_labels::CheckLabel, check_time::Slowness};
