//! A tape, wound to any step.

mod inspection;
#[cfg(any(feature = "explore", feature = "watch"))]
mod outcome;
mod slices;

use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_core::tape::Playhead;
use gridlatch_words::{Say, StepSentence, TapeNotice, Voice};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Playback {
    pub(crate) playhead: Playhead,
}

/// What holds for a whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunFacts {
    title: Phrase,
    /// It is one of the usual mistakes.
    wrong: bool,
    walks_outside: bool,
    /// The number of the last step. The first is 0.
    last: usize,
    /// What the run prints; nothing if the tape was cut.
    answer: Option<String>,
    /// It prints that word, which the page translates. A -1 stays as it is.
    is_impossible: bool,
    visited: u32,
    /// What it visits is a cell with a set of keys, so a cell counts once for each.
    visits_states: bool,
    /// Says so if the tape was cut.
    cut: Option<Phrase>,
}

/// What there is to tell at one step.
#[derive(Serialize, Tsify)]
pub struct StepFrame {
    narration: String,
    counters: Vec<Counter>,
}

#[derive(Serialize, Tsify)]
struct Counter {
    name: String,
    number: i32,
}

#[cfg(any(feature = "explore", feature = "figure"))]
impl Playback {
    /// Records one of the algorithms that run on `puzzle`, by its code.
    pub(crate) fn record(puzzle: std::rc::Rc<gridlatch_core::Puzzle>, code: u8) -> Thrown<Self> {
        let algorithm = gridlatch_core::trace::Algorithm::find(code, &puzzle);
        let algorithm =
            algorithm.ok_or_else(|| JsError::new("no such algorithm runs on this puzzle"))?;
        Ok(Self { playhead: Playhead::new(algorithm.record(puzzle)) })
    }
}

#[wasm_bindgen]
impl Playback {
    pub fn facts(&self) -> Thrown<Ts<RunFacts>> {
        let tape = self.playhead.tape();
        let outcome = tape.outcome;
        let answer = (!outcome.cut).then(|| tape.puzzle.problem().printed(outcome.answer));
        to_js(&RunFacts {
            title: Phrase::of(&tape.cast.author),
            wrong: tape.cast.author.is_mistake(),
            walks_outside: tape.cast.walks_outside,
            last: tape.last(),
            is_impossible: answer.as_deref() == Some("impossible"),
            answer,
            visited: outcome.visited,
            visits_states: tape.has_slices(),
            cut: outcome.cut.then(|| Phrase::of(&TapeNotice::Cut(tape.limit))),
        })
    }

    #[wasm_bindgen(js_name = eventAfter)]
    pub fn event_after(&self, step: usize) -> usize {
        self.playhead.tape().event_after(step)
    }

    #[wasm_bindgen(js_name = eventBefore)]
    pub fn event_before(&self, step: usize) -> usize {
        self.playhead.tape().event_before(step)
    }

    /// Where so many moves from `step` lead, if a stretch of routine steps is one move.
    #[wasm_bindgen(js_name = passOverRoutine)]
    pub fn pass_over_routine(&self, step: usize, moves: isize) -> usize {
        self.playhead.tape().pass_over_routine(step, moves)
    }

    /// Tells of a step, or of the last if there are fewer.
    pub fn frame(
        &mut self,
        step: usize,
        passes_over_routine: bool,
        voice: Ts<Voice>,
    ) -> Thrown<Ts<StepFrame>> {
        let voice: Voice = from_js(voice)?;
        self.playhead.seek(step);
        let playhead = &self.playhead;
        let counters =
            playhead.counters().map(|(name, number)| Counter { name: name.say(voice), number });
        to_js(&StepFrame {
            narration: StepSentence { playhead, passes_over_routine }.say(voice),
            counters: counters.collect(),
        })
    }
}
