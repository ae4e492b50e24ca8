//! The slides of a playback or of a comparison. They read only tapes, whoever made those.

use super::block::Block;
use super::code::Code;
use super::queue::Queue;
use super::slices::Places;
use super::slide::{Panel, Shot, Slide};
use super::typesetter::Tone;
use super::{Form, MOST_FRAMES, MOST_PANELS, PictureStyle, pace};
use gridlatch_core::legend::Sign;
use gridlatch_core::overlay::{Marks, Overlay, Pin};
use gridlatch_core::tape::{Author, Emphasis, Name, Playhead, Tape};
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Letter, LinkView, Puzzle};
use gridlatch_words::{PictureLine, Say, StepSentence, TapeNotice, label};
use std::rc::Rc;

/// Panels of a strip whose steps were not chosen.
const MAIN_EVENTS: usize = 6;
const MOST_LISTED_DIFFERENCES: usize = 6;

/// One run, or two that are compared.
pub(super) struct Runs {
    playheads: Vec<Playhead>,
    step: usize,
    /// How many cells the two end up differing on, if that is known.
    differences: Option<usize>,
    /// Its animation leaves out more than the routine.
    pub skips_steps: bool,
}

impl Runs {
    /// `None` unless `view` names an algorithm that runs on `puzzle`.
    pub fn new(puzzle: &Rc<Puzzle>, view: LinkView, form: &Form) -> Option<Self> {
        let run = |code: Option<u8>| {
            Algorithm::find(code?, puzzle).map(|it| Playhead::new(it.record(Rc::clone(puzzle))))
        };
        let (mut main, step) = (run(view.algorithm)?, view.step.map(|step| step as usize));
        let has_sides = matches!(form, Form::Still | Form::Animation { .. });
        Some(match run(view.compared.filter(|_| has_sides)) {
            None => Self::single(main, step.unwrap_or(0)),
            Some(mut left) => {
                let (differences, step) = (left.compare(&mut main), step.unwrap_or(usize::MAX));
                Self { playheads: vec![left, main], step, differences, skips_steps: false }
            }
        })
    }

    pub fn single(playhead: Playhead, step: usize) -> Self {
        Self { playheads: vec![playhead], step, differences: None, skips_steps: false }
    }

    pub fn overlay(&mut self, shot: Shot) -> Overlay {
        let playhead = &mut self.playheads[shot.run];
        if !shot.is_result {
            playhead.seek(shot.step);
            return match shot.slice {
                Some(index) => playhead.slice_overlay(playhead.tape().slices()[index]),
                None => playhead.overlay(),
            };
        }
        playhead.seek(usize::MAX);
        let pins =
            playhead.now().best.map_or(Vec::new(), |at| vec![(at, Pin::Asked), (at, Pin::Join)]);
        playhead.seek(shot.step);
        let overlay = playhead.overlay();
        Overlay { marks: overlay.marks.map(|_| Marks::empty()), pins, ..overlay }
    }

    pub fn slides(&mut self, form: &Form, style: &PictureStyle) -> Vec<Slide> {
        let steps = match *form {
            Form::Strip(ref steps) => return vec![self.strip(steps, style)],
            Form::Chapters if self.tape().chapters().next().is_some() => {
                return vec![self.chapters(style)];
            }
            Form::Animation { from, to, most } | Form::AnimatedSlices { from, to, most } => {
                let tapes = Vec::from_iter(self.playheads.iter().map(Playhead::tape));
                let steps = pace::frames(&tapes, from, to, most.min(MOST_FRAMES), style.sentence);
                self.skips_steps =
                    steps.len() < pace::frames(&tapes, from, to, 2 * MOST_FRAMES, false).len();
                steps
            }
            _ => vec![self.step.min(self.last())],
        };
        let wants_slices = matches!(form, Form::Slices | Form::AnimatedSlices { .. });
        let places = (wants_slices && self.tape().has_slices()).then(|| {
            self.playheads[0].seek(steps.last().copied().unwrap_or(0));
            Places::new(&self.playheads[0])
        });
        let frame = |step| {
            let slide = match self.playheads.len() {
                1 => self.one_step(step, places.as_ref(), style),
                _ => self.comparison(step, style),
            };
            let is_at_event =
                |it: &Playhead| it.position() == step && it.step().emphasis == Emphasis::Event;
            Slide { is_event: self.playheads.iter().any(is_at_event), ..slide }
        };
        steps.into_iter().map(frame).collect()
    }

    fn tape(&self) -> &Tape {
        self.playheads[0].tape()
    }

    fn last(&self) -> usize {
        self.playheads.iter().map(|it| it.tape().last()).max().unwrap_or(0)
    }

    /// On one map, or on a small one in each of `places`.
    fn one_step(&mut self, step: usize, places: Option<&Places>, style: &PictureStyle) -> Slide {
        let playhead = &mut self.playheads[0];
        playhead.seek(step);
        let mut below = Vec::from_iter(places.map(|it| it.omission(playhead, style.voice)));
        below.extend(queues(playhead, style));
        if style.sentence || playhead.tape().cast.author.is_mistake() {
            let line = if places.is_some() {
                PictureLine::SlicesHeading
            } else {
                PictureLine::StepHeading
            };
            below.push(heading(playhead, line(playhead).say(style.voice)));
        }
        below.push(narration(playhead, style));
        let mut beside =
            Vec::from_iter(style.code.then(|| Block::Code(Code::around(playhead, style.voice))));
        beside.extend(pockets(playhead, style));
        let slide = Slide { beside, ..Slide::single(Shot { step, ..Shot::default() }, below) };
        match places {
            Some(places) => Slide { panels: places.panels(playhead, style.voice), ..slide },
            None => slide,
        }
    }

    fn comparison(&mut self, step: usize, style: &PictureStyle) -> Slide {
        let (voice, is_over) = (style.voice, step >= self.last());
        let mut slide = Slide::default();
        for (run, playhead) in self.playheads.iter_mut().enumerate() {
            playhead.seek(step);
            let Tape { puzzle, outcome, cast, .. } = playhead.tape();
            let name = match is_over {
                true => PictureLine::Author(&cast.author),
                false => PictureLine::StepHeading(playhead),
            };
            let printed = puzzle.problem().printed(outcome.answer);
            let result = match () {
                () if outcome.cut => PictureLine::Cut,
                () if is_over => PictureLine::Prints(&printed),
                () => PictureLine::PrintsLater(&printed),
            };
            let visited = match playhead.tape().has_slices() {
                true => PictureLine::VisitedStates(outcome.visited),
                false => PictureLine::Visited(outcome.visited),
            };
            slide.panels.push(Panel {
                shot: Shot { run, step, ..Shot::default() },
                above: vec![heading(playhead, lettered(run, &name.say(voice)))],
                below: vec![
                    Block::Words(Tone::Result, result.say(voice)),
                    Block::Words(Tone::Aside, visited.say(voice)),
                    narration(playhead, style),
                ],
                ..Panel::default()
            });
        }

        let count = self.differences.map(|count| TapeNotice::Differences(count).say(voice));
        let cells = self.playheads[0].differing().iter().zip(self.playheads[1].differing());
        let mut lines = Vec::new();
        for (&(at, ours), (_, theirs)) in cells.take(MOST_LISTED_DIFFERENCES) {
            let (ours, theirs) = (lettered(0, &ours.say(voice)), lettered(1, &theirs.say(voice)));
            lines.push(format!("{}: {ours}, {theirs}", voice.at(at)));
        }
        if let more @ 1.. = self.differences.unwrap_or(0) - lines.len() {
            lines.push(PictureLine::More(more).say(voice));
        }
        slide.below.push(Block::Words(Tone::Result, count.unwrap_or_default()));
        slide.below.extend(lines.into_iter().map(|line| Block::Words(Tone::Aside, line)));
        slide
    }

    fn strip(&mut self, chosen: &[usize], style: &PictureStyle) -> Slide {
        let playhead = &mut self.playheads[0];
        let steps = if chosen.is_empty() { &main_events(playhead.tape()) } else { chosen };
        let mut slide = Slide::default();
        for (index, &step) in steps.iter().take(MOST_PANELS).enumerate() {
            playhead.seek(step);
            let step = playhead.position();
            let name = lettered(index, &PictureLine::Step(playhead).say(style.voice));
            let mut below = vec![narration(playhead, style)];
            below.extend(Code::own_line(playhead).filter(|_| style.code).map(Block::Code));
            below.extend(queues(playhead, style));
            below.extend(pockets(playhead, style));
            let (shot, above) =
                (Shot { step, ..Shot::default() }, vec![Block::Words(Tone::Heading, name)]);
            slide.panels.push(Panel { shot, above, below, ..Panel::default() });
        }
        slide.below.push(author(playhead, style));
        slide
    }

    fn chapters(&mut self, style: &PictureStyle) -> Slide {
        let playhead = &mut self.playheads[0];
        playhead.seek(usize::MAX);
        let (tape, end) = (playhead.tape(), playhead.now());
        let mut slide = Slide { below: vec![author(playhead, style)], ..Slide::default() };
        let mut distances = Vec::new();
        for (index, (name, step)) in tape.chapters().enumerate() {
            let sign = match name {
                Name::Sum => "= ",
                _ if index > 0 => "+ ",
                _ => "",
            };
            let above =
                vec![Block::Words(Tone::Result, format!("{sign}{}", name.say(style.voice)))];
            let shot = Shot { step, is_result: true, ..Shot::default() };
            slide.panels.push(Panel { shot, above, ..Panel::default() });
            let number =
                end.best.zip(tape.cast.layer(name)).and_then(|(at, it)| end.number(it, at));
            distances.push(number.unwrap_or(-1));
        }
        let is_on_map = |&at: &_| tape.puzzle.size().contains(at);
        slide.below.extend(match (end.best.filter(is_on_map), distances.split_last()) {
            (Some(at), Some((&total, distances))) => {
                Some(Block::sentence(&PictureLine::LeastSum { at, distances, total }, style))
            }
            // The last line that a program runs says nothing of its maps.
            _ if matches!(tape.cast.author, Author::Program { .. }) => None,
            _ => Some(narration(playhead, style)),
        });
        slide
    }
}

/// The last step, and an even spread of the events that lead to it.
fn main_events(tape: &Tape) -> Vec<usize> {
    let mut steps = tape.spread(0, tape.last(), MAIN_EVENTS + 1);
    steps.retain(|&step| step == tape.last() || step > 0 && pace::is_worth_telling(tape, step));
    steps
}

/// `(a) text`, `(b) text` and so on.
fn lettered(index: usize, text: &str) -> String {
    format!("({}) {text}", char::from(b'a' + index as u8))
}

fn heading(playhead: &Playhead, text: String) -> Block {
    let is_mistake = playhead.tape().cast.author.is_mistake();
    Block::Words(if is_mistake { Tone::Warning } else { Tone::Heading }, text)
}

fn author(playhead: &Playhead, style: &PictureStyle) -> Block {
    heading(playhead, PictureLine::Author(&playhead.tape().cast.author).say(style.voice))
}

fn narration(playhead: &Playhead, style: &PictureStyle) -> Block {
    let tape = playhead.tape();
    if tape.outcome.cut && playhead.position() == tape.last() {
        return Block::sentence(&TapeNotice::Cut(tape.limit), style);
    }
    Block::sentence(&StepSentence { playhead, passes_over_routine: true }, style)
}

fn queues(playhead: &Playhead, style: &PictureStyle) -> Vec<Block> {
    let containers = (0..playhead.tape().cast.containers.len()).filter(|_| style.queue);
    containers.map(|it| Block::Queue(Queue::new(playhead, it, style.voice))).collect()
}

/// The keys in hand and the doors that wait, of a run that keeps them.
fn pockets(playhead: &Playhead, style: &PictureStyle) -> Vec<Block> {
    let mut blocks = Vec::new();
    if style.keys && playhead.tape().cast.has_keys {
        let keys = playhead.now().keys.iter().collect();
        blocks.push(Block::letters(label::KEYS, Sign::KeyFound, keys, style.voice));
        if let Some(counts) = playhead.waiting_doors() {
            let doors = Letter::all().filter(|letter| counts[letter.index()] > 0).collect();
            blocks.push(Block::letters(label::WAITING, Sign::Door, doors, style.voice));
        }
    }
    blocks
}
