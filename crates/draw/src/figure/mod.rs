//! A picture for a post. PNG, SVG and GIF are all made from one [`Figure`].
//!
//! ```text
//! case + Order → Subject → a Slide for each frame → Sheet → painter
//!                          (panels and blocks)      (their places)
//! ```
//!
//! A panel is one map with the words that go with it. A block is anything that is no map, such as a
//! sentence, a queue or the legend.

mod block;
mod code;
mod excerpts;
mod legend;
mod order;
mod pace;
mod painters;
mod queue;
mod runs;
mod sheet;
mod slices;
mod slide;
mod subject;
mod typesetter;

pub use order::{
    CLEAR_WIRES, Evidence, Form, MOST_FRAMES, MOST_PANELS, MOST_PICTURED_WIRES, Order, PictureStyle,
};

use crate::frame::SMALLEST_SPRITE;
use crate::{Painter, SvgPainter};
use block::Block;
use gridlatch_core::note::numbered;
use gridlatch_core::tape::{Playhead, Tape};
use gridlatch_core::{Case, Job};
use gridlatch_words::{NoteInWords, PictureLine, Say, label};
use runs::Runs;
use sheet::Sheet;
use slide::Slide;
use std::rc::Rc;
use subject::Subject;

/// A description tells no more notes than this, and no more events.
const MOST_DESCRIBED: usize = 12;

/// A picture with a place for everything, which is the same in every frame.
pub struct Figure {
    case: Case,
    style: PictureStyle,
    subject: Subject,
    slides: Vec<Slide>,
    sheet: Sheet,
}

impl Figure {
    /// What cannot be shown of `case`, such as an algorithm of another problem, gives way to its
    /// solution.
    pub fn new(case: Case, order: Order) -> Self {
        Job::new(Self::make(case, order)).finish()
    }

    /// The same as a [`Job`]'s work, since the solution may be slow to find.
    pub async fn make(case: Case, order: Order) -> Self {
        let subject = Subject::new(&case.puzzle, order.view, &order.form).await;
        Self::of(case, subject, order)
    }

    /// Of a run on `case` that no view can name, such as a user's own. The view gives only the step.
    pub fn of_tape(case: Case, tape: Rc<Tape>, order: Order) -> Self {
        let step = order.view.step.unwrap_or(0) as usize;
        Self::of(case, Subject::Runs(Runs::single(Playhead::new(tape), step)), order)
    }

    fn of(case: Case, mut subject: Subject, Order { form, style, .. }: Order) -> Self {
        let mut slides = subject.slides(&case.puzzle, &form, &style);
        let survey = subject.survey(&case.puzzle, &slides);
        for slide in &mut slides {
            slide.add_surroundings(&case.puzzle, &style, &survey);
        }
        let sheet = Sheet::new(&case, &style, &survey, &slides);
        Self { case, style, subject, slides, sheet }
    }

    /// Its width and height in CSS pixels.
    pub fn size(&self) -> (f32, f32) {
        (self.sheet.width, self.sheet.height)
    }

    /// Whether cells are large enough to show keys, doors and letters, and not only colours.
    pub fn shows_signs(&self) -> bool {
        self.sheet.map.cell >= SMALLEST_SPRITE
    }

    /// The steps that it shows: one a frame, or one a panel of a strip.
    pub fn steps(&self) -> Vec<usize> {
        let shots = self.slides.iter().flat_map(|slide| &slide.panels).map(|panel| panel.shot);
        let mut shots = Vec::from_iter(shots.filter(|shot| shot.run == 0));
        shots.dedup_by(|shot, before| shot.slice.is_some() && shot.step == before.step);
        shots.iter().map(|shot| shot.step).collect()
    }

    /// Whether an animation leaves out steps, other than routine ones.
    pub fn skips_steps(&self) -> bool {
        matches!(&self.subject, Subject::Runs(runs) if runs.skips_steps)
    }

    /// For each frame, how many milliseconds it stays on show.
    pub fn holds(&self) -> Vec<u32> {
        pace::holds(&self.slides, self.style.sentence)
    }

    /// Draws a frame, or the last if there are fewer, for `density` device pixels to a CSS pixel.
    pub fn draw(&mut self, frame: usize, density: f32, painter: &mut dyn Painter) {
        let Self { case, style, subject, slides, sheet } = self;
        let slide = &slides[frame.min(slides.len() - 1)];
        sheet.draw(slide, painter, &mut |panel, painter| {
            sheet.scene(case, style, &subject.overlay(panel.shot), density).draw(painter);
        });
    }

    /// The first frame as an SVG file.
    pub fn svg(&mut self) -> String {
        let mut painter = SvgPainter::default();
        self.draw(0, 1.0, &mut painter);
        let titles = [&self.style.caption, self.case.title(), &self.map_in_words()];
        let title = titles.into_iter().find(|title| !title.is_empty()).unwrap_or_default();
        painter.finish(self.sheet.width, self.sheet.height, title, &self.alt_text())
    }

    /// What it shows, for those who cannot see it. Of an animation, the events and the end are told.
    pub fn alt_text(&self) -> String {
        let voice = self.style.voice;
        let mut parts = vec![self.style.caption.clone(), self.map_in_words()];
        if let ([_, _, ..], [from, .., to]) = (&self.slides[..], &self.steps()[..]) {
            parts.push(PictureLine::Animation(*from, *to).say(voice));
        }
        let earlier = self.slides.iter().take(self.slides.len() - 1);
        let events = earlier.filter(|slide| slide.is_event).take(MOST_DESCRIBED);
        parts.extend(events.flat_map(Slide::sentences).map(String::from));
        let blocks = self.slides.last().into_iter().flat_map(Slide::blocks);
        parts.extend(blocks.flat_map(Block::told));

        let notes = self.style.notes_of(&self.case);
        let told = numbered(notes).take(MOST_DESCRIBED);
        let mut told = Vec::from_iter(told.map(|(note, it)| NoteInWords(note, it).say(voice)));
        if notes.len() > told.len() {
            told.push(PictureLine::More(notes.len() - told.len()).say(voice));
        }
        if !told.is_empty() {
            parts.push(format!("{}: {}", label::NOTES.say(voice), told.join("; ")));
        }
        let sentences = parts.iter().filter_map(|part| as_sentence(part));
        Vec::from_iter(sentences).join(" ")
    }

    fn map_in_words(&self) -> String {
        let puzzle = &self.case.puzzle;
        PictureLine::Map(puzzle.problem(), puzzle.size()).say(self.style.voice)
    }
}

/// On one line, and with a full stop. Nothing if it has no words.
fn as_sentence(text: &str) -> Option<String> {
    let line = crate::wrap::wrap(text, f32::MAX).pop()?;
    Some(if line.ends_with(['.', '?', '!']) { line } else { line + "." })
}
