//! What a figure is of, and the slides of whatever is no playback.

use super::block::Block;
use super::excerpts::Excerpts;
use super::runs::Runs;
use super::slide::{Shot, Slide};
use super::typesetter::Tone;
use super::{Form, PictureStyle};
use gridlatch_core::ask::{self, Reason};
use gridlatch_core::legend::{Sign, Stage, legend};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::summary::Summary;
use gridlatch_core::{Letter, LinkView, Puzzle};
use gridlatch_words::{Say, WordsOf};
use std::borrow::Cow;
use std::rc::Rc;

/// The most cells to look through for the legend of an animation.
const SURVEYED_CELLS: usize = 2_000_000;

pub(super) enum Subject {
    Still(Box<Overlay>, Gloss),
    Runs(Runs),
}

/// What there is to say of a still.
pub(super) enum Gloss {
    Nothing,
    Question,
    Answer(Summary),
    Reasons(Vec<(Reason, Option<u8>)>),
}

/// What the overlays of a figure have between them.
pub(super) struct Survey {
    pub signs: Vec<Sign>,
    pub stage: Stage,
    pub shows_ring: bool,
    pub has_numbers: bool,
    /// The first on the map.
    pub letter: Option<Letter>,
}

impl Subject {
    pub async fn new(puzzle: &Rc<Puzzle>, view: LinkView, form: &Form) -> Self {
        let still = |overlay, gloss| Self::Still(Box::new(overlay), gloss);
        if view.challenge || view.bare {
            let gloss = if view.challenge { Gloss::Question } else { Gloss::Nothing };
            still(Overlay::empty(puzzle.size()), gloss)
        } else if let Some(it) = view.asked.and_then(|cell| ask::ask(puzzle, cell)) {
            still(it.overlay, Gloss::Reasons(it.reasons))
        } else if let Some(runs) = Runs::new(puzzle, view, form) {
            Self::Runs(runs)
        } else {
            let solution = puzzle.solving().await;
            still(solution.overlay(puzzle), Gloss::Answer(solution.summary(puzzle)))
        }
    }

    pub fn overlay(&mut self, shot: Shot) -> Cow<'_, Overlay> {
        match self {
            Self::Still(overlay, _) => Cow::Borrowed(overlay),
            Self::Runs(runs) => Cow::Owned(runs.overlay(shot)),
        }
    }

    /// One or more.
    pub fn slides(&mut self, puzzle: &Puzzle, form: &Form, style: &PictureStyle) -> Vec<Slide> {
        let gloss = match self {
            Self::Runs(runs) => return runs.slides(form, style),
            Self::Still(_, gloss) => gloss,
        };
        let mut blocks = match gloss {
            Gloss::Nothing => Vec::new(),
            Gloss::Question => vec![Block::sentence(&WordsOf(puzzle.problem()).question(), style)],
            Gloss::Answer(summary) => vec![Block::sentence(summary, style)],
            Gloss::Reasons(reasons) => {
                let said = reasons.iter().map(|(reason, pin)| (*pin, reason.say(style.voice)));
                vec![Block::Reasons(said.collect())]
            }
        };
        if let Form::CounterExample(evidence) = form {
            blocks.push(Block::Words(Tone::Warning, evidence.headline.clone()));
            blocks.push(Block::Excerpts(Excerpts::new(evidence, style.voice)));
        }
        vec![Slide::single(Shot::default(), blocks)]
    }

    pub fn survey(&mut self, puzzle: &Puzzle, slides: &[Slide]) -> Survey {
        let is_unplayed = matches!(self, Self::Still(_, Gloss::Nothing | Gloss::Question));
        let stage = if is_unplayed { Stage::Unplayed } else { Stage::Finished };
        let letter = puzzle.tiles().iter().find_map(|tile| tile.as_door().or(tile.as_key()));
        let mut survey =
            Survey { signs: Vec::new(), stage, letter, shows_ring: false, has_numbers: false };
        let slices = slides[0].panels.iter().filter(|it| it.shot.slice.is_some()).count().max(1);
        let stride = (slides.len() * slices * puzzle.size().cells()).div_ceil(SURVEYED_CELLS);
        for panel in slides.iter().rev().step_by(stride).rev().flat_map(|slide| &slide.panels) {
            let is_run = matches!(self, Self::Runs(_));
            let overlay = self.overlay(panel.shot);
            survey.signs.extend(legend(puzzle, &overlay));
            survey.shows_ring |= overlay.shows_ring;
            survey.has_numbers |= overlay.numbers.is_some();
            if is_run && !overlay.finished {
                survey.stage = Stage::Running;
            }
        }
        survey.signs.sort_unstable();
        survey.signs.dedup();
        survey
    }
}
