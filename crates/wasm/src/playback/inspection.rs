//! The rest of a playback: its source, its containers, and comparing it with another.

use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use crate::playback::Playback;
use gridlatch_core::Letter;
use gridlatch_core::tape::{End, Playhead, Queued};
use gridlatch_words::{Say, TapeNotice, Voice, lit_line, source};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a tape is a run of.
#[derive(Serialize, Tsify)]
pub struct Script {
    code: Vec<CodeLine>,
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
    /// The step at which what it makes is complete.
    step: usize,
}

/// What a run has in its variables at one step.
#[derive(Serialize, Tsify)]
pub struct Workings {
    /// Indices into [`Script`]'s code and chapters.
    line: Option<usize>,
    chapter: Option<usize>,
    containers: Vec<QueueEnds>,
    /// Of a run that keeps keys.
    keys: Option<String>,
    /// Of a run that lets doors wait.
    waiting: Option<Vec<WaitingDoors>>,
}

/// The two ends of a container, each from front to back, and the number of cells between them.
#[derive(Serialize, Tsify)]
struct QueueEnds {
    name: String,
    front: Vec<QueueEntry>,
    between: usize,
    back: Vec<QueueEntry>,
    /// The end that a cell has just gone into.
    pushed: Option<End>,
}

impl QueueEnds {
    fn new(playhead: &Playhead, container: usize, voice: Voice) -> Self {
        let tape = playhead.tape();
        let entry = |Queued { at, symbol, layer, number }| QueueEntry {
            at: voice.at(at),
            symbol,
            distance: number,
            slice: layer.map(|layer| tape.name_of(layer).say(voice)),
        };
        let (front, between, back) = playhead.ends(container);
        Self {
            name: tape.cast.containers[container].say(voice),
            front: front.into_iter().map(entry).collect(),
            between,
            back: back.into_iter().map(entry).collect(),
            pushed: playhead.pushed(container),
        }
    }
}

#[derive(Serialize, Tsify)]
struct QueueEntry {
    at: String,
    /// Its character, unless it is plain floor.
    symbol: Option<char>,
    distance: Option<i32>,
    /// The name of the slice that it is in.
    slice: Option<String>,
}

#[derive(Serialize, Tsify)]
struct WaitingDoors {
    letter: char,
    count: u32,
}

#[wasm_bindgen]
impl Playback {
    pub fn script(&self) -> Thrown<Ts<Script>> {
        let tape = self.playhead.tape();
        let lines = source(&tape.cast.author).into_iter();
        to_js(&Script {
            code: lines
                .map(|it| CodeLine {
                    text: Phrase::of(&it.text),
                    depth: it.depth,
                    wrong: it.is_wrong,
                })
                .collect(),
            chapters: (tape.chapters())
                .map(|(name, step)| ChapterEntry { title: Phrase::of(name), step })
                .collect(),
        })
    }

    pub fn workings(&mut self, step: usize, voice: Ts<Voice>) -> Thrown<Ts<Workings>> {
        let voice: Voice = from_js(voice)?;
        self.playhead.seek(step);
        let (playhead, tape) = (&self.playhead, self.playhead.tape());
        let waiting = playhead.waiting_doors().map(|counts| {
            let waiting = Letter::all().zip(counts).filter(|&(_, count)| count > 0);
            waiting.map(|(it, count)| WaitingDoors { letter: it.into(), count }).collect()
        });
        let containers = 0..tape.cast.containers.len();
        to_js(&Workings {
            line: lit_line(&source(&tape.cast.author), playhead),
            chapter: tape.chapters().position(|(name, _)| Some(name) == playhead.chapter()),
            containers: containers.map(|it| QueueEnds::new(playhead, it, voice)).collect(),
            keys: tape.cast.has_keys.then(|| playhead.now().keys.iter().map(char::from).collect()),
            waiting,
        })
    }

    /// Has both runs mark the cells on which they end up differing, and says how many there are.
    /// Nothing if either was cut.
    pub fn compare(&mut self, other: &mut Playback) -> Thrown<Option<Ts<Phrase>>> {
        let count = self.playhead.compare(&mut other.playhead);
        count.map(|count| to_js(&Phrase::of(&TapeNotice::Differences(count)))).transpose()
    }
}
