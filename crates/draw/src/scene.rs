//! Everything that a frame depends on.

use crate::{Theme, Viewport};
use gridlatch_core::note::Note;
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{Pos, Puzzle};
use gridlatch_words::Voice;

#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// Of the same size as the puzzle.
    pub overlay: &'a Overlay,
    pub notes: &'a [Note],
    pub viewport: Viewport,
    pub theme: Theme,
    /// How the rulers number rows and columns, if there are rulers.
    pub rulers: Option<Voice>,
    pub wires: Wires,
    pub selection: Selection,
    /// How much larger the notes are drawn, on a picture that will be shown shrunk.
    pub text_scale: f32,
}

impl<'a> Scene<'a> {
    /// With no notes, no rulers and nothing pointed at.
    pub fn new(puzzle: &'a Puzzle, overlay: &'a Overlay, viewport: Viewport, theme: Theme) -> Self {
        let (notes, wires, selection) = (&[], Wires::IfFew, Selection::default());
        Self {
            puzzle,
            overlay,
            notes,
            viewport,
            theme,
            rulers: None,
            wires,
            selection,
            text_scale: 1.0,
        }
    }
}

/// Which wires are drawn, besides those that the overlay or the cursor singles out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wires {
    /// All, if they are few. For a map that can be pointed at.
    IfFew,
    All,
    None,
}

/// What the user is pointing at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The cell under the pointer or the keyboard's cursor. Its wires are shown.
    pub cursor: Option<Pos>,
    /// The first room of a switch that is being placed.
    pub anchor: Option<Pos>,
    /// The index of the note that is being worked on.
    pub note: Option<usize>,
    /// The index of the leg of a walk that is picked out.
    pub leg: Option<usize>,
}
