//! The search for a counter-example, and the batch for programs that the page cannot run.

use crate::boundary::{Phrase, Thrown, from_js, to_js};
use gridlatch_check::{
    CounterExample, Fault, Job, Marking, OUTPUT_LIMIT, Options, Run, Tally, Verdict,
};
use gridlatch_core::{Kind, read};
use gridlatch_words::Finding;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct SearchOptions {
    kind: Kind,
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

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Passed,
    Undecided,
    Failed,
}

/// The result of a search or of a batch.
#[derive(Serialize, Tsify)]
pub struct CheckReport {
    standing: Standing,
    headline: Phrase,
    notes: Vec<Phrase>,
    errors: String,
    found: Option<Found>,
}

#[derive(Serialize, Tsify)]
pub struct Found {
    fault: Fault,
    kind: Kind,
    text: String,
    /// The index of the case that goes wrong.
    culprit: usize,
    expected: String,
    output: String,
    /// The usual mistake that explains it, by its number in a view.
    mistake: Option<u8>,
    /// A time-out that the browser's slowness cannot explain.
    endless: bool,
}

impl CheckReport {
    fn new(standing: Standing, headline: Phrase) -> Self {
        Self { standing, headline, notes: Vec::new(), errors: String::new(), found: None }
    }

    fn failed(headline: Phrase, found: CounterExample, tally: &Tally) -> Self {
        let notes = Finding::notes(&found, tally).iter().map(|note| Phrase::of(note)).collect();
        let endless = found.seems_endless();
        let CounterExample { fault, culprit, text, expected, output, errors, .. } = found;
        let (kind, mistake) = (found.cases[0].kind(), found.mistake.map(|it| it.code()));
        let found = Some(Found { fault, kind, text, culprit, expected, output, mistake, endless });
        Self { standing: Standing::Failed, headline, notes, errors, found }
    }
}

#[wasm_bindgen]
pub struct Search(gridlatch_check::Search);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<SearchOptions>) -> Thrown<Self> {
        let SearchOptions { kind, seed, effort, earlier } = from_js(options)?;
        let earlier = read(&earlier, None).map_or(Vec::new(), |input| input.cases);
        Ok(Self(gridlatch_check::Search::new(&Options {
            runs: Options::RUNS * effort as usize / 100,
            earlier: earlier.into_iter().filter(|case| case.kind() == kind).collect(),
            ..Options::new(kind, seed.into())
        })))
    }

    #[wasm_bindgen(js_name = outputLimit)]
    pub fn output_limit() -> usize {
        OUTPUT_LIMIT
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
        to_js(&match self.0.verdict() {
            Verdict::Failed(found) => CheckReport::failed(Phrase::of(&found.fault), *found, tally),
            Verdict::NotStarted(errors) => CheckReport {
                errors,
                ..CheckReport::new(Standing::Failed, Phrase::of(&Finding::NotStarted))
            },
            Verdict::Passed if is_stopped => CheckReport {
                notes: vec![Phrase::of(tally)],
                ..CheckReport::new(Standing::Undecided, Phrase::of(&Finding::Stopped))
            },
            Verdict::Passed => CheckReport {
                notes: vec![Phrase::of(tally), Phrase::of(&Finding::NoProof)],
                ..CheckReport::new(Standing::Passed, Phrase::of(&Finding::NoFailure))
            },
        })
    }
}

#[wasm_bindgen]
pub struct Batch(gridlatch_check::Batch);

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, seed: u32) -> Thrown<Self> {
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
            Marking::Right { given, cases } if given == cases => {
                CheckReport::new(Standing::Passed, headline)
            }
            Marking::Right { .. } => CheckReport::new(Standing::Undecided, headline),
            Marking::Surplus { .. } => CheckReport::new(Standing::Failed, headline),
            Marking::Wrong { found, .. } => {
                CheckReport::failed(headline, *found, &Tally::default())
            }
        })
    }
}
