//! The search for a counter-example, and the batch for programs that the page cannot run.

use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_check::{
    CounterExample, Job, Marking, OUTPUT_LIMIT, Options, Run, Served, Symptom, TIME_MARGIN, Verdict,
};
use gridlatch_core::Problem;
use gridlatch_core::formats::read_unwrapped;
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_words::Finding;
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

/// A verdict, by the name that the page gives it in `#verdict`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum VerdictName {
    Passed,
    Wrong,
    Crash,
    Timeout,
    Output,
    Unstartable,
    Unsupported,
}

/// The result of a search or of a batch.
#[derive(Serialize, Tsify)]
pub struct CheckReport {
    /// None if the search was stopped, or the batch is incomplete.
    verdict: Option<VerdictName>,
    headline: Phrase,
    notes: Vec<Phrase>,
    errors: String,
    found: Option<Found>,
}

#[derive(Serialize, Tsify)]
pub struct Found {
    kind: Problem,
    text: String,
    /// The index of the case that goes wrong.
    culprit: usize,
    /// That case as an input of its own, where it is not known whether it needs the others.
    alone: Option<String>,
    expected: String,
    output: String,
    /// The usual mistake that explains it, by its number in a view.
    mistake: Option<u8>,
    /// A time-out that the browser's slowness cannot explain.
    endless: bool,
}

impl CheckReport {
    fn new(verdict: Option<VerdictName>, headline: Phrase, notes: Vec<Phrase>) -> Self {
        Self { verdict, headline, notes, errors: String::new(), found: None }
    }

    fn failed(headline: Phrase, notes: &[Finding], found: CounterExample) -> Self {
        let endless = found.seems_endless();
        let CounterExample { symptom, cases, culprit, text, expected, output, errors, .. } = found;
        let verdict = Some(match symptom {
            Symptom::WrongAnswer => VerdictName::Wrong,
            Symptom::Crash | Symptom::TooMuchMemory => VerdictName::Crash,
            Symptom::TimeOut => VerdictName::Timeout,
            Symptom::TooMuchOutput => VerdictName::Output,
        });
        let (kind, mistake) = (cases[0].problem(), found.mistake.map(|it| it.code));
        let may_fail_alone = notes.iter().any(|note| matches!(note, Finding::MayNeedCases));
        let alone = may_fail_alone.then(|| write_puzzles(cases[culprit..=culprit].iter()));
        let found = Some(Found { kind, text, culprit, alone, expected, output, mistake, endless });
        let notes = notes.iter().map(|note| Phrase::of(note)).collect();
        Self { verdict, headline, notes, errors, found }
    }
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
                let notes = Finding::notes(&found, tally);
                CheckReport::failed(Phrase::of(&found.symptom), &notes, *found)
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
        to_js(&report)
    }
}

#[wasm_bindgen]
pub struct Batch(gridlatch_check::Batch);

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Problem>, seed: u32) -> Thrown<Self> {
        Ok(Self(gridlatch_check::Batch::new(from_js(kind)?, seed.into())))
    }

    pub fn inputs(&self) -> Vec<String> {
        self.0.inputs()
    }

    pub fn cases(&self) -> usize {
        self.0.cases()
    }

    pub fn mark(&self, output: &str) -> Thrown<Ts<CheckReport>> {
        let marking = self.0.mark(output);
        let headline = Phrase::of(&marking);
        to_js(&match marking {
            Marking::Right { given, cases } => {
                let verdict = (given == cases).then_some(VerdictName::Passed);
                CheckReport::new(verdict, headline, Vec::new())
            }
            Marking::Surplus { .. } => {
                CheckReport::new(Some(VerdictName::Wrong), headline, Vec::new())
            }
            Marking::Wrong { found, .. } => {
                CheckReport::failed(headline, Finding::batch_note(&found).as_slice(), *found)
            }
        })
    }
}
