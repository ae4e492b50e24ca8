//! Pictures to take away: a still, or the frames of an animation.

use crate::boundary::{Objection, Thrown, from_js, to_js};
use crate::canvas::{CanvasPainter, SpriteCache};
use gridlatch_core::formats::read_unwrapped;
use gridlatch_core::legend::{Sign, Stage, legend};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::summary::Summary;
use gridlatch_core::tape::Playhead;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Case, Puzzle, View};
use gridlatch_draw::{Commentary, Figure, Sheet, SvgPainter, Theme};
use gridlatch_words::{Say, StepHeading, StepSentence, Voice, WordsOf};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// The most cells to look through for the legend of an animation.
const SURVEYED_CELLS: usize = 2_000_000;

/// A case as a view shows it. [`Picture::compose`] says how, and which steps.
#[wasm_bindgen]
pub struct Picture {
    case: Case,
    subject: Subject,
    style: PictureStyle,
    steps: Vec<usize>,
    /// One for each of `steps`.
    commentaries: Vec<Commentary>,
    legend: Vec<Sign>,
    shows_ring: bool,
    sprites: SpriteCache,
}

enum Subject {
    Challenge(Overlay),
    Solution(Overlay, Summary),
    Run(Box<Playhead>),
}

#[derive(Default, Deserialize, Tsify)]
pub struct PictureStyle {
    dark: bool,
    voice: Voice,
    coordinates: bool,
    legend: bool,
    wires: bool,
    /// The answer, the narration or the question, under the map.
    sentence: bool,
    caption: String,
}

/// Lengths are in CSS pixels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Composition {
    width: f32,
    height: f32,
    frames: usize,
    /// False if cells are too small for more than a colour.
    shows_signs: bool,
}

#[wasm_bindgen]
impl Picture {
    /// Of the case that `draft` has on show. An algorithm that cannot run on it gives way to the
    /// solution.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str, view: Ts<View>) -> Thrown<Self> {
        let mut reading = read_unwrapped(draft, None).map_err(Objection::unreadable)?;
        let (case, view) = (reading.cases.swap_remove(reading.findings.shown), from_js(view)?);
        let puzzle = &case.puzzle;
        let subject = if view.challenge {
            Subject::Challenge(Overlay::empty(puzzle.size()))
        } else if let Some(algorithm) = view.algorithm.and_then(|it| Algorithm::find(it, puzzle)) {
            Subject::Run(Box::new(Playhead::new(algorithm.record(puzzle.clone()))))
        } else {
            let solution = puzzle.solved();
            Subject::Solution(solution.overlay(puzzle), solution.summary(puzzle))
        };
        Ok(Self {
            case,
            subject,
            style: PictureStyle::default(),
            steps: Vec::new(),
            commentaries: Vec::new(),
            legend: Vec::new(),
            shows_ring: false,
            sprites: SpriteCache::default(),
        })
    }

    /// 0 if there is no run to play back.
    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self) -> usize {
        match &self.subject {
            Subject::Run(playhead) => playhead.tape().last(),
            _ => 0,
        }
    }

    /// Picks up to `most` frames from step `from` to step `to`, and lays them out alike.
    pub fn compose(
        &mut self,
        style: Ts<PictureStyle>,
        from: usize,
        to: usize,
        most: usize,
    ) -> Thrown<Ts<Composition>> {
        self.style = from_js(style)?;
        self.steps = match &self.subject {
            Subject::Run(playhead) => playhead.tape().spread(from, to, most),
            _ => vec![0],
        };
        let (subject, puzzle, style) = (&mut self.subject, &self.case.puzzle, &self.style);
        self.commentaries =
            self.steps.iter().map(|&step| subject.commentary(step, puzzle, style)).collect();

        self.legend.clear();
        let stride = (self.steps.len() * puzzle.size().cells()).div_ceil(SURVEYED_CELLS);
        for &step in self.steps.iter().rev().step_by(stride).rev() {
            let overlay = subject.overlay(step);
            self.shows_ring = overlay.shows_ring;
            if style.legend {
                self.legend.extend(legend(puzzle, &overlay));
            }
        }
        self.legend.sort_unstable();
        self.legend.dedup();

        let sheet = self.sheet(1.0);
        let (frames, shows_signs) = (self.steps.len(), sheet.shows_signs());
        to_js(&Composition { width: sheet.width, height: sheet.height, frames, shows_signs })
    }

    /// Sizes `canvas` to the picture, at `density` pixels to a CSS pixel, and draws a frame on it.
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, frame: usize, density: f32) -> Thrown {
        let overlay = self.overlay(frame)?;
        let mut sprites = std::mem::take(&mut self.sprites);
        let sheet = self.sheet(density);
        let mut painter =
            CanvasPainter::new(canvas, sheet.width, sheet.height, density, &mut sprites)?;
        sheet.draw(&overlay, &self.commentaries[frame], &mut painter);
        let outcome = painter.finish();
        self.sprites = sprites;
        outcome
    }

    /// The first frame as an SVG file.
    pub fn svg(&mut self) -> Thrown<String> {
        let overlay = self.overlay(0)?;
        let (sheet, mut painter) = (self.sheet(1.0), SvgPainter::default());
        sheet.draw(&overlay, &self.commentaries[0], &mut painter);
        let caption = &self.style.caption;
        let title = if caption.is_empty() { &self.commentaries[0].sentence } else { caption };
        Ok(painter.finish(sheet.width, sheet.height, title))
    }
}

impl Picture {
    fn overlay(&mut self, frame: usize) -> Thrown<Overlay> {
        let step = self.steps.get(frame).ok_or_else(|| JsError::new("No such frame."))?;
        Ok(self.subject.overlay(*step).into_owned())
    }

    fn sheet(&self, density: f32) -> Sheet<'_> {
        let figure = Figure {
            puzzle: &self.case.puzzle,
            theme: Theme::new(self.style.dark),
            voice: self.style.voice,
            density,
            has_rulers: self.style.coordinates,
            wants_wires: self.style.wires,
            stage: match &self.subject {
                Subject::Challenge(_) => Stage::Unplayed,
                Subject::Run(playhead) if self.steps != [playhead.tape().last()] => Stage::Running,
                _ => Stage::Finished,
            },
            shows_ring: self.shows_ring,
            legend: &self.legend,
            caption: &self.style.caption,
        };
        figure.lay_out(&self.commentaries)
    }
}

impl Subject {
    fn overlay(&mut self, step: usize) -> Cow<'_, Overlay> {
        match self {
            Self::Challenge(overlay) | Self::Solution(overlay, _) => Cow::Borrowed(overlay),
            Self::Run(playhead) => {
                playhead.seek(step);
                Cow::Owned(playhead.overlay())
            }
        }
    }

    fn commentary(&mut self, step: usize, puzzle: &Puzzle, style: &PictureStyle) -> Commentary {
        let say = |words: &dyn Say| style.sentence.then(|| words.say(style.voice));
        let mut commentary = Commentary::default();
        let sentence = match self {
            Self::Challenge(_) => say(&WordsOf(puzzle.problem()).question()),
            Self::Solution(_, summary) => say(summary),
            Self::Run(playhead) => {
                playhead.seek(step);
                commentary.is_warning = playhead.tape().cast.author.is_mistake();
                if style.sentence || commentary.is_warning {
                    commentary.heading = StepHeading(playhead).say(style.voice);
                }
                say(&StepSentence { playhead, passes_over_routine: false })
            }
        };
        Commentary { sentence: sentence.unwrap_or_default(), ..commentary }
    }
}
