//! The search for a counter-example.

use super::report::{CheckReport, VerdictName};
use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_check::{Job, OUTPUT_LIMIT, Options, Run, Served, TIME_MARGIN, Verdict};
use gridlatch_core::Problem;
use gridlatch_core::formats::read_unwrapped;
use gridlatch_words::{Bounds, Finding};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct SearchOptions {
    kind: Problem,
    seed: u32,
    /// In percent of the usual number of inputs.
    effort: u32,
    /// An input to try first. It is passed over unless it is a legal one of this kind.
    earlier: String,
}

#[derive(Serialize, Tsify)]
pub struct SearchProgress {
    doing: Phrase,
    percent: usize,
}

#[wasm_bindgen]
pub struct SearchHandle(gridlatch_check::Search);

#[wasm_bindgen]
impl SearchHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<SearchOptions>) -> Thrown<Self> {
        let SearchOptions { kind, seed, effort, earlier } = from_js(options)?;
        let earlier = read_unwrapped(&earlier, None).map_or(Vec::new(), |reading| reading.cases);
        let earlier = earlier.into_iter().map(|case| Rc::unwrap_or_clone(case.puzzle));
        Ok(Self(gridlatch_check::Search::new(&Options {
            runs: Options::RUNS * effort as usize / 100,
            earlier: earlier.filter(|case| case.problem() == kind).collect(),
            ..Options::new(kind, seed.into())
        })))
    }

    #[wasm_bindgen(js_name = outputLimit)]
    pub fn output_limit() -> usize {
        OUTPUT_LIMIT
    }

    #[wasm_bindgen(js_name = timeMargin)]
    pub fn time_margin() -> u32 {
        TIME_MARGIN
    }

    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> Thrown<Option<Ts<Job>>> {
        self.0.next_job().map(|job| to_js(&job)).transpose()
    }

    pub fn report(&mut self, number: u32, run: Ts<Run>) -> Thrown {
        self.0.report(number, from_js(run)?);
        Ok(())
    }

    pub fn progress(&self) -> Thrown<Ts<SearchProgress>> {
        let progress = self.0.progress();
        to_js(&SearchProgress { doing: Phrase::of(&progress), percent: progress.percent })
    }

    pub fn result(&self, is_stopped: bool) -> Thrown<Ts<CheckReport>> {
        let tally = self.0.tally();
        let plain =
            |verdict, headline, notes| CheckReport::new(verdict, Phrase::of(&headline), notes);
        let mut report = match self.0.verdict() {
            Verdict::Failed(found) => {
                let bounds = Bounds::notes(&found, tally).into_iter().map(|it| Phrase::of(&it));
                let others = Finding::notes(&found, tally).into_iter().map(|it| Phrase::of(&it));
                let notes = bounds.chain(others).collect();
                CheckReport::failed(Phrase::of(&found.symptom), notes, *found)
            }
            Verdict::NotStarted(errors) => CheckReport {
                errors,
                ..plain(Some(VerdictName::Unstartable), Finding::NotStarted, Vec::new())
            },
            Verdict::Unsupported(lack, errors) => {
                let passed = (tally.inputs() > 0).then(|| Phrase::of(tally));
                let notes = [Phrase::of(&lack)].into_iter().chain(passed).collect();
                let verdict = Some(VerdictName::Unsupported);
                CheckReport { errors, ..plain(verdict, Finding::Unsupported, notes) }
            }
            Verdict::Passed if is_stopped => plain(None, Finding::Stopped, vec![Phrase::of(tally)]),
            Verdict::Passed => {
                let notes = vec![Phrase::of(tally), Phrase::of(&Finding::NoProof)];
                plain(Some(VerdictName::Passed), Finding::NoFailure, notes)
            }
        };
        if *self.0.served() != Served::default() {
            report.notes.push(Phrase::of(self.0.served()));
        }
        report.notes.extend(self.0.cautions().iter().map(|it| Phrase::of(it)));
        to_js(&report)
    }
}
