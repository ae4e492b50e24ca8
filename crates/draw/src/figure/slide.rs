//! What one frame of a figure holds.

use super::PictureStyle;
use super::block::Block;
use super::legend::Legend;
use super::subject::Survey;
use super::typesetter::Tone;
use gridlatch_core::Puzzle;
use gridlatch_core::legend::Sign;
use gridlatch_words::{PictureLine, Say, label};

/// The frames of one figure have the same panels and blocks, though a block may be empty in some.
#[derive(Default)]
pub(super) struct Slide {
    pub panels: Vec<Panel>,
    /// Beside a single map if there is room, and otherwise first under it.
    pub beside: Vec<Block>,
    pub below: Vec<Block>,
    /// Something happens here that an animation should linger on.
    pub is_event: bool,
}

#[derive(Default)]
pub(super) struct Panel {
    pub shot: Shot,
    pub presence: Presence,
    pub above: Vec<Block>,
    pub below: Vec<Block>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Presence {
    #[default]
    Shown,
    /// It is picked out as the one being worked on.
    Current,
    /// Its place is kept for a later frame.
    Awaited,
}

/// Which overlay of its subject a panel has. They are large, so each is made when it is drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Shot {
    pub run: usize,
    pub step: usize,
    /// It shows this one of the tape's slices alone.
    pub slice: Option<usize>,
    /// It shows a finished map of numbers, without the search that made it.
    pub is_result: bool,
}

impl Slide {
    /// One map over some blocks.
    pub fn single(shot: Shot, below: Vec<Block>) -> Self {
        Self { panels: vec![Panel { shot, ..Panel::default() }], below, ..Self::default() }
    }

    /// In reading order.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        let of_panels = self.panels.iter().flat_map(|panel| panel.above.iter().chain(&panel.below));
        of_panels.chain(&self.below).chain(&self.beside)
    }

    /// Its narration, whether that is shown or not.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.blocks().filter_map(|block| match block {
            Block::Words(Tone::Sentence | Tone::Unseen, sentence) => Some(sentence.as_str()),
            _ => None,
        })
    }

    /// Adds what every figure has: the parts of the puzzle that are not on its map, the legend and
    /// the caption.
    pub fn add_surroundings(&mut self, puzzle: &Puzzle, style: &PictureStyle, survey: &Survey) {
        let (voice, switches) = (style.voice, puzzle.switches().len());
        let mut first = Vec::new();
        if !puzzle.held().is_empty() {
            let letters = puzzle.held().iter().collect();
            first.push(Block::letters(label::HELD_AT_START, Sign::KeyFound, letters, voice));
        }
        if switches > 0 && !style.has_wires(puzzle) {
            first.push(Block::Words(Tone::Aside, PictureLine::WiresLeftOut(switches).say(voice)));
        }
        self.below.splice(..0, first);
        if style.legend {
            self.below.push(Block::Legend(Legend::new(survey, voice)));
        }
        self.below.push(Block::Words(Tone::Caption, style.caption.clone()));
    }
}
