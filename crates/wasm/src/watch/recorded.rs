//! A recorded run of the user's program, laid on the map.

use super::trial::Trial;
use crate::boundary::{Thrown, case_in, from_js, to_js};
use crate::picture::PictureJob;
use crate::playback::Playback;
use gridlatch_check::Run;
use gridlatch_core::tape::{Author, Playhead};
use gridlatch_core::{Job, Pos};
use gridlatch_draw::figure::{Figure, Order};
use gridlatch_watch::{Glossary, Recording, Shown, TableChoice, Writer};
use gridlatch_words::{FindingIn, Say, Voice};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Take(gridlatch_watch::Take);

#[wasm_bindgen]
impl Take {
    #[wasm_bindgen(constructor)]
    pub fn new(
        trial: &Trial,
        run: Ts<Run>,
        glossary: Ts<Glossary>,
        words: Vec<i32>,
    ) -> Thrown<Self> {
        let recording = Recording::new(from_js(glossary)?, words);
        Ok(Self(gridlatch_watch::Take::new(trial.0.clone(), from_js(run)?, recording)))
    }
}

#[wasm_bindgen]
pub struct Habits(gridlatch_watch::Habits);

#[wasm_bindgen]
impl Habits {
    /// It takes `probe` over. With none, nothing is known.
    #[wasm_bindgen(constructor)]
    pub fn new(probe: Option<Take>) -> Self {
        Self(probe.map(|it| gridlatch_watch::Habits::of(&it.0)).unwrap_or_default())
    }
}

#[wasm_bindgen]
pub struct Watch(gridlatch_watch::Watch);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchFacts {
    table: Option<TableChoice>,
    /// The names of all that could be drawn.
    choices: Vec<String>,
    frontier: Option<String>,
    /// The first cell that differs from the reference.
    difference: Option<Pos>,
    /// The finding names a fault.
    is_alarm: bool,
    /// The one that the finding is about.
    step: Option<u32>,
    /// The first and the last step of a turn of an endless loop.
    repeats: Option<(u32, u32)>,
}

/// The writes to one cell.
#[derive(Serialize, Tsify)]
pub struct CellWrites {
    at: String,
    listed: Vec<CellWrite>,
    more: usize,
}

#[derive(Serialize, Tsify)]
struct CellWrite {
    step: u32,
    line: u16,
    /// Nothing if it wiped the cell, and empty if it has no value to show.
    value: Option<String>,
    slice: Option<String>,
}

#[wasm_bindgen]
impl Watch {
    /// `plain` is the run on the whole of `trial`. It takes `take` over.
    #[wasm_bindgen(constructor)]
    pub fn new(
        trial: &Trial,
        plain: Ts<Run>,
        take: Take,
        habits: &Habits,
        name: String,
        source: String,
    ) -> Thrown<Self> {
        let author = Author::Program { name, source };
        Ok(Self(gridlatch_watch::Watch::new(&trial.0, &from_js(plain)?, take.0, &habits.0, author)))
    }

    pub fn facts(&self) -> Thrown<Ts<WatchFacts>> {
        let (watch, finding) = (&self.0, self.0.finding());
        to_js(&WatchFacts {
            table: watch.chosen(),
            choices: watch.choices().map(String::from).collect(),
            frontier: watch.frontier().map(String::from),
            difference: finding.difference().map(|it| it.at),
            is_alarm: finding.is_alarm(),
            step: watch.telling_step(),
            repeats: watch.repeating_steps(),
        })
    }

    pub fn finding(&self, voice: Ts<Voice>) -> Thrown<String> {
        Ok(FindingIn(&self.0).say(from_js(voice)?))
    }

    /// Playbacks that were made before go on showing the table before.
    pub fn choose(&mut self, choice: Ts<TableChoice>) -> Thrown {
        self.0.choose(&from_js(choice)?);
        Ok(())
    }

    pub fn playback(&self) -> Playback {
        Playback { playhead: Playhead::new(Rc::clone(self.0.tape())) }
    }

    /// `draft` has the case that was watched on show, and gives its notes.
    pub fn picture(&self, draft: &str, order: Ts<Order>) -> Thrown<PictureJob> {
        let (case, order, tape) = (case_in(draft)?, from_js(order)?, Rc::clone(self.0.tape()));
        Ok(PictureJob(Job::new(async { Figure::of_tape(case, tape, order) })))
    }

    pub fn line(&self, step: u32) -> u16 {
        self.0.line(step)
    }

    pub fn variables(&self, step: u32) -> Thrown<Vec<Ts<Shown>>> {
        self.0.variables(step).iter().map(to_js).collect()
    }

    #[wasm_bindgen(js_name = nextRun)]
    pub fn next_run(&self, line: u16, step: u32, is_backwards: bool) -> Option<u32> {
        self.0.next_run(line, step, is_backwards)
    }

    pub fn writes(&self, at: Ts<Pos>, most: usize, voice: Ts<Voice>) -> Thrown<Ts<CellWrites>> {
        let (at, voice): (Pos, Voice) = (from_js(at)?, from_js(voice)?);
        let mut writers = self.0.writers(at);
        let entry = |Writer { step, line, value, slice }| CellWrite {
            step,
            line,
            value,
            slice: slice.map(|it| it.say(voice)),
        };
        let listed = writers.by_ref().take(most).map(entry).collect();
        to_js(&CellWrites { at: voice.at(at), listed, more: writers.count() })
    }
}
