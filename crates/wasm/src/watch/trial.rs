//! One run of the user's program on the input on show.

use crate::boundary::{Thrown, cases_in, from_js, to_js};
use crate::parcel;
use crate::phrase::Phrase;
use gridlatch_check::{Ending, OUTPUT_LIMIT, Run, excerpt};
use gridlatch_core::Pos;
use gridlatch_core::tape::STEP_LIMIT;
use gridlatch_watch::{BYTE_LIMIT, Upshot, probe};
use gridlatch_words::{Bounds, RunHeadline, Say, Voice};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Of a longer output, the start and the end are listed.
const MOST_LINES: usize = 400;

#[wasm_bindgen]
pub struct Trial(pub(super) gridlatch_watch::Trial);

#[derive(Serialize, Tsify)]
pub struct RunLimits {
    output: usize,
    steps: usize,
    bytes: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    headline: Phrase,
    notes: Vec<Phrase>,
    /// Nothing if the program is not to be blamed or praised.
    is_right: Option<bool>,
    /// A time-out that the browser's slowness may explain.
    is_merely_slow: bool,
    has_started: bool,
    /// It ended in an error, which its error text tells.
    has_failed: bool,
    /// The answer on show is wrong, and is the last, so the last grid printed is about it.
    is_grid_telling: bool,
    expected: String,
    /// The index of the case on show.
    shown: usize,
    /// That of the first case with a wrong answer, if it is another.
    wrong_case: Option<usize>,
    answers: String,
    /// What else it printed.
    debug: String,
    errors: String,
}

#[wasm_bindgen]
impl Trial {
    /// All the cases of `draft`.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str) -> Thrown<Self> {
        let (cases, shown) = cases_in(draft)?;
        Ok(Self(gridlatch_watch::Trial::new(
            cases.into_iter().map(|it| it.puzzle).collect(),
            shown,
        )))
    }

    pub fn limits() -> Thrown<Ts<RunLimits>> {
        to_js(&RunLimits { output: OUTPUT_LIMIT, steps: STEP_LIMIT, bytes: BYTE_LIMIT })
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    /// The map on which a program for the same problem shows its habits.
    pub fn probe(&self) -> Thrown<Self> {
        let puzzle =
            probe(self.0.puzzle().problem()).ok_or_else(|| JsError::new("It has no judge."))?;
        Ok(Self(gridlatch_watch::Trial::new(vec![puzzle], 0)))
    }

    /// The case on show, alone or after those before it.
    pub fn part(&self, has_earlier_cases: bool) -> Self {
        Self(self.0.part(has_earlier_cases))
    }

    #[wasm_bindgen(js_name = needsEarlierCases)]
    pub fn needs_earlier_cases(&self, whole: Ts<Run>, alone: Ts<Run>) -> Thrown<bool> {
        Ok(self.0.needs_earlier_cases(&from_js(whole)?, &from_js(alone)?))
    }

    pub fn report(&self, run: Ts<Run>) -> Thrown<Ts<RunReport>> {
        let (trial, run): (_, Run) = (&self.0, from_js(run)?);
        let upshot = trial.upshot(&run);
        let lack =
            if let Upshot::Unsupported(lack) = &upshot { Some(Phrase::of(lack)) } else { None };
        let excuses =
            Vec::from_iter(lack.into_iter().chain(trial.objection.map(|it| Phrase::of(&it))));
        let is_excused = !excuses.is_empty() || upshot == Upshot::Slow;
        let (is_the_symptom, has_crashed) =
            (upshot == Upshot::OutOfRange, run.ending == Ending::Crashed);
        let bounds =
            run.stray.iter().flat_map(|it| Bounds::of_run(it, is_the_symptom, has_crashed));
        let cautions = run.cautions.iter().map(|it| Phrase::of(it));
        let notes = bounds.map(|it| Phrase::of(&it)).chain(excuses).chain(cautions).collect();

        let printout = trial.printout(&run);
        to_js(&RunReport {
            headline: Phrase::of(&RunHeadline { upshot: &upshot, cases: trial.expected.len() }),
            is_right: (upshot == Upshot::Right || !is_excused).then_some(upshot == Upshot::Right),
            is_merely_slow: upshot == Upshot::Slow,
            has_started: run.ending != Ending::NotStarted,
            has_failed: matches!(upshot, Upshot::Crash | Upshot::NotStarted) || run.stray.is_some(),
            is_grid_telling: !is_excused
                && upshot == Upshot::Wrong(trial.shown)
                && trial.shown + 1 == trial.expected.len(),
            notes,
            expected: trial.expected.join("\n"),
            shown: trial.shown,
            wrong_case: match upshot {
                Upshot::Wrong(case) if case != trial.shown => Some(case),
                _ => None,
            },
            answers: printout.answers.join("\n"),
            debug: excerpt(printout.debug.trim_start_matches('\n'), MOST_LINES),
            errors: excerpt(&run.errors, MOST_LINES),
        })
    }

    /// Those among the debug prints and in the error text.
    pub fn grids(&self, run: Ts<Run>) -> Thrown<PrintedGrids> {
        let run: Run = from_js(run)?;
        let text = format!("{}\n\n{}", self.0.printout(&run).debug, run.errors);
        Ok(PrintedGrids(gridlatch_watch::PrintedGrids::new(Rc::clone(self.0.puzzle()), &text)))
    }
}

#[wasm_bindgen]
pub struct PrintedGrids(gridlatch_watch::PrintedGrids);

#[wasm_bindgen]
impl PrintedGrids {
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// The one to look at first.
    pub fn foremost(&self) -> Option<usize> {
        self.0.foremost()
    }

    pub fn comparison(&self, index: usize, voice: Ts<Voice>) -> Thrown<String> {
        Ok(self.0.compare(index).say(from_js(voice)?))
    }

    pub fn difference(&self, index: usize) -> Thrown<Option<Ts<Pos>>> {
        self.0.compare(index).difference().map(|at| to_js(&at)).transpose()
    }

    /// For `showUnder`.
    pub fn overlay(&self, index: usize) -> Thrown<Vec<u8>> {
        parcel::pack(self.0.overlay(index))
    }
}
