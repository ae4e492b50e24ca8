//! What is asked of a figure.

use crate::Theme;
use gridlatch_core::note::Note;
use gridlatch_core::{Case, LinkView, Puzzle};
use gridlatch_words::Voice;
use serde::Deserialize;

/// Up to this many wires can be followed by eye, and a picture has them unless told otherwise.
pub const CLEAR_WIRES: usize = 120;
/// More than this many hide the map, and are never drawn.
pub const MOST_PICTURED_WIRES: usize = 2_000;
pub const MOST_FRAMES: usize = 240;
/// In a strip.
pub const MOST_PANELS: usize = 12;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Order {
    /// What is shown. Its numbering is that of the style's voice.
    pub view: LinkView,
    pub form: Form,
    pub style: PictureStyle,
}

/// What is made of the view. Those that need a playback are a `Still` without one.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Form {
    #[default]
    Still,
    /// A range of steps in at most so many frames.
    Animation { from: usize, to: usize, most: usize },
    /// A panel for each of these steps, or with none for the main events.
    Strip(Vec<usize>),
    /// A panel for each map that the run makes, and one for their sum.
    Chapters,
    /// A panel for each slice that the run has by the view's step, such as one for each set of keys.
    /// Of a run that has none it is a `Still`.
    Slices,
    /// Likewise an `Animation`, in which each slice appears in a place that is kept for it.
    AnimatedSlices { from: usize, to: usize, most: usize },
    /// The solution, over what a program made of it.
    CounterExample(Evidence),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Evidence {
    /// How the program failed.
    pub headline: String,
    pub input: String,
    pub expected: String,
    pub output: String,
}

/// The look, and the parts that stand around the map where it has them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PictureStyle {
    pub dark: bool,
    /// For a phone's column of 360 pixels, and not a blog's of 700.
    pub narrow: bool,
    pub voice: Voice,
    pub coordinates: bool,
    pub legend: bool,
    /// A picture that lacks its wires says so.
    pub wires: bool,
    pub notes: bool,
    /// The answer, the narration or the question.
    pub sentence: bool,
    pub queue: bool,
    /// The keys in hand, and the doors that wait.
    pub keys: bool,
    pub code: bool,
    pub caption: String,
}

impl PictureStyle {
    /// The map with its coordinates, its notes and as many wires as can be followed.
    pub fn plain(puzzle: &Puzzle, voice: Voice) -> Self {
        let wires = puzzle.switches().len() <= CLEAR_WIRES;
        Self { voice, wires, coordinates: true, notes: true, ..Self::default() }
    }

    pub(super) fn theme(&self) -> Theme {
        Theme::new(self.dark)
    }

    pub(super) fn notes_of<'a>(&self, case: &'a Case) -> &'a [Note] {
        if self.notes { case.notes() } else { &[] }
    }

    pub(super) fn has_wires(&self, puzzle: &Puzzle) -> bool {
        self.wires && puzzle.switches().len() <= MOST_PICTURED_WIRES
    }
}
