//! A recorded run of one algorithm, wound to any step.

use crate::board::Board;
use crate::boundary::{Phrase, Thrown, from_js, to_js};
use crate::editor::Editor;
use gridlatch_core::overlay::Marks;
use gridlatch_core::trace::{Algorithm, End, Queued, Trace};
use gridlatch_core::{Kind, Letter, Pos, Puzzle, Tile};
use gridlatch_words::{About, Say, TraceNotice, Voice, pseudocode};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How many cells are listed at each end of a long queue.
const LISTED: usize = 6;

#[wasm_bindgen]
pub struct Playback {
    trace: Trace,
    puzzle: Rc<Puzzle>,
    /// Where it ends up differing from the run that it was compared with.
    differing: Vec<Pos>,
    /// That run searches the ring, so this one shows it too, and the two maps are of one size.
    shows_ring: bool,
}

#[derive(Serialize, Tsify)]
pub struct AlgorithmEntry {
    /// What links store.
    code: u8,
    name: &'static str,
    title: Phrase,
    /// How it works, or why it is wrong.
    about: Phrase,
    wrong: bool,
}

impl AlgorithmEntry {
    fn new(algorithm: Algorithm) -> Self {
        Self {
            code: algorithm.code(),
            name: algorithm.name(),
            title: Phrase::of(&algorithm),
            about: Phrase::of(&About(algorithm)),
            wrong: algorithm.is_mistake(),
        }
    }
}

/// What holds for a whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunFacts {
    algorithm: AlgorithmEntry,
    kind: Kind,
    has_deque: bool,
    /// The number of the last step. The first is 0.
    last: usize,
    /// What the program prints; nothing if it was given up.
    answer: Option<String>,
    visited: u32,
    /// Says so if the trace was cut.
    cut: Option<Phrase>,
    code: Vec<CodeLine>,
    /// Jailbreak's maps of numbers.
    chapters: Vec<ChapterEntry>,
}

#[derive(Serialize, Tsify)]
struct CodeLine {
    text: Phrase,
    depth: u8,
    wrong: bool,
}

#[derive(Serialize, Tsify)]
struct ChapterEntry {
    title: Phrase,
    /// The step at which the map is complete.
    step: usize,
}

/// What there is to tell at one step.
#[derive(Serialize, Tsify)]
pub struct StepFrame {
    narration: String,
    /// Indices into [`RunFacts`]' code and chapters.
    line: Option<usize>,
    chapter: Option<usize>,
    /// The two ends of the queue, each from front to back, and the number of cells between them.
    front: Vec<QueueEntry>,
    between: usize,
    back: Vec<QueueEntry>,
    /// The end that a cell has just gone into.
    pushed: Option<End>,
    keys: String,
    waiting: Vec<WaitingDoors>,
    visited: u32,
    /// The count so far, or the least sum.
    score: Option<i32>,
}

#[derive(Serialize, Tsify)]
struct QueueEntry {
    at: String,
    /// Its character, unless it is plain floor.
    symbol: Option<char>,
    distance: Option<i32>,
}

#[derive(Serialize, Tsify)]
struct WaitingDoors {
    letter: char,
    count: u32,
}

#[wasm_bindgen]
impl Editor {
    /// The algorithms that run on the case on show: the best first, the mistakes last.
    pub fn algorithms(&self) -> Thrown<Vec<Ts<AlgorithmEntry>>> {
        let puzzle = self.puzzle();
        let running = Algorithm::ALL.into_iter().filter(|algorithm| algorithm.runs_on(&puzzle));
        running.map(|algorithm| to_js(&AlgorithmEntry::new(algorithm))).collect()
    }

    /// Records one of those, by its code.
    pub fn playback(&self, code: u8) -> Thrown<Playback> {
        let puzzle = self.puzzle();
        let trace = Algorithm::from_code(code).and_then(|it| Trace::record(it, &puzzle));
        let trace = trace.ok_or_else(|| JsError::new("no such algorithm runs on this puzzle"))?;
        Ok(Playback { trace, puzzle, differing: Vec::new(), shows_ring: false })
    }
}

/// Why a case has no algorithms to play back.
#[wasm_bindgen(js_name = whyNoPlayback)]
pub fn why_no_playback() -> Thrown<Ts<Phrase>> {
    to_js(&Phrase::of(&TraceNotice::Crowded))
}

#[wasm_bindgen]
impl Playback {
    pub fn facts(&self) -> Thrown<Ts<RunFacts>> {
        let trace = &self.trace;
        let outcome = trace.outcome();
        let printed = outcome.answer.map_or("impossible".into(), |answer| answer.to_string());
        let notice = if outcome.cut { TraceNotice::GivenUp } else { TraceNotice::Cut };
        let (lines, chapters) =
            (pseudocode(trace.algorithm()).iter(), trace.chapters().into_iter());
        to_js(&RunFacts {
            algorithm: AlgorithmEntry::new(trace.algorithm()),
            kind: self.puzzle.kind(),
            has_deque: trace.algorithm().has_deque(),
            last: trace.last(),
            answer: (!outcome.cut).then_some(printed),
            visited: outcome.visited,
            cut: trace.is_cut().then(|| Phrase::of(&notice)),
            code: lines
                .map(|it| CodeLine { text: Phrase::of(it), depth: it.depth, wrong: it.is_wrong })
                .collect(),
            chapters: chapters
                .map(|(it, step)| ChapterEntry { title: Phrase::of(&it), step })
                .collect(),
        })
    }

    #[wasm_bindgen(js_name = eventAfter)]
    pub fn event_after(&self, step: usize) -> usize {
        self.trace.event_after(step)
    }

    #[wasm_bindgen(js_name = eventBefore)]
    pub fn event_before(&self, step: usize) -> usize {
        self.trace.event_before(step)
    }

    /// Tells of a step, or of the last if there are fewer.
    pub fn frame(&mut self, step: usize, voice: Ts<Voice>) -> Thrown<Ts<StepFrame>> {
        let voice: Voice = from_js(voice)?;
        self.trace.seek(step);
        let trace = &self.trace;
        let entry = |Queued { at, tile, distance }| QueueEntry {
            at: voice.at(at),
            symbol: tile.map(Tile::lit).filter(|&tile| tile != Tile::FLOOR).map(Tile::symbol),
            distance,
        };
        let length = trace.queue().len();
        let between = length.saturating_sub(2 * LISTED);
        let waiting = Letter::all().zip(trace.waiting()).filter(|&(_, count)| count > 0);
        let mut lines = pseudocode(trace.algorithm()).iter();
        to_js(&StepFrame {
            narration: trace.narration().say(voice),
            line: lines.position(|line| line.takes(trace.algorithm(), trace.step())),
            chapter: trace.chapters().iter().position(|&(it, _)| Some(it) == trace.chapter()),
            front: trace.queue().take(LISTED).map(entry).collect(),
            between,
            back: trace.queue().skip(LISTED + between).map(entry).collect(),
            pushed: trace.step().pushed(),
            keys: trace.keys().iter().map(char::from).collect(),
            waiting: waiting.map(|(it, count)| WaitingDoors { letter: it.into(), count }).collect(),
            visited: trace.visited(),
            score: trace.score(),
        })
    }

    /// Puts a step on `board`. The last one also shows the cells that differ in a comparison.
    #[wasm_bindgen(js_name = showOn)]
    pub fn show_on(&mut self, board: &mut Board, step: usize) {
        self.trace.seek(step);
        let mut overlay = self.trace.overlay();
        overlay.shows_ring |= self.shows_ring;
        if step >= self.trace.last() {
            for &pos in &self.differing {
                overlay.marks[pos].insert(Marks::DIFFERS);
            }
        }
        board.show(Rc::clone(&self.puzzle), overlay);
    }

    /// Has both runs mark the cells on which they end up differing, and says how many there are.
    /// Nothing if either was given up.
    pub fn compare(&mut self, other: &mut Playback) -> Thrown<Option<Ts<Phrase>>> {
        let differing = self.trace.differences(&other.trace);
        let notice = differing.as_ref().map(|cells| TraceNotice::Differences(cells.len()));
        self.differing = differing.unwrap_or_default();
        other.differing.clone_from(&self.differing);
        (self.shows_ring, other.shows_ring) =
            (other.trace.searches_the_ring(), self.trace.searches_the_ring());
        notice.map(|notice| to_js(&Phrase::of(&notice))).transpose()
    }
}
