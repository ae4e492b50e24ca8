//! The small maps of a tape that has slices: which of them a picture holds, and their panels.

use super::block::Block;
use super::sheet::LARGEST_SIDE;
use super::slide::{Panel, Presence, Shot};
use super::typesetter::Tone;
use crate::frame::SMALLEST_SPRITE;
use gridlatch_core::tape::Playhead;
use gridlatch_words::{PictureLine, Say, Voice};
use std::ops::RangeInclusive;

/// A picture holds as many as keep their keys and doors legible, within these bounds.
const HELD: RangeInclusive<usize> = 4..=16;

/// The slices that have a place in a picture, in the order in which they appear.
pub(super) struct Places(Vec<usize>);

impl Places {
    /// For a picture that ends where `playhead` stands. Where not all fit, the one being worked on
    /// and those that the walk passes through go before the earliest.
    pub fn new(playhead: &Playhead) -> Self {
        let (slices, size) = (playhead.slices(), playhead.tape().puzzle.size());
        let across = LARGEST_SIDE / SMALLEST_SPRITE / size.height.max(size.width) as f32;
        let room = (across as usize).pow(2).clamp(*HELD.start(), *HELD.end());
        let is_walked = |index: usize| {
            playhead.now().walk.iter().any(|spot| spot.layer == Some(slices[index].layer))
        };
        let (mut places, others): (Vec<_>, Vec<_>) = (0..slices.len())
            .partition(|&index| playhead.current_slice() == Some(index) || is_walked(index));
        places.extend(others);
        places.truncate(room);
        places.sort_unstable();
        Self(places)
    }

    /// One for each place, at the step where `playhead` stands.
    pub fn panels(&self, playhead: &Playhead, voice: Voice) -> Vec<Panel> {
        let (tape, progress) = (playhead.tape(), playhead.progress());
        let panel = |&index: &usize| {
            let shot = Shot { step: playhead.position(), slice: Some(index), ..Shot::default() };
            let name = tape.name_of(tape.slices()[index].layer);
            let (presence, tone) = match () {
                () if index >= progress.len() => (Presence::Awaited, Tone::Result),
                () if playhead.current_slice() == Some(index) => (Presence::Current, Tone::Lit),
                () => (Presence::Shown, Tone::Result),
            };
            let (text, told) = progress.get(index).map_or_else(Default::default, |&it| {
                (name.say(voice), PictureLine::Slice(name, it).say(voice))
            });
            Panel {
                shot,
                presence,
                above: vec![Block::Title { tone, text, told }],
                below: Vec::new(),
            }
        };
        self.0.iter().map(panel).collect()
    }

    /// Says how many have appeared by that step and have no place, if any.
    pub fn omission(&self, playhead: &Playhead, voice: Voice) -> Block {
        let count = (0..playhead.slices().len()).filter(|index| !self.0.contains(index)).count();
        let text = (count > 0).then(|| PictureLine::SlicesLeftOut(count).say(voice));
        Block::Words(Tone::Aside, text.unwrap_or_default())
    }
}
