//! Checking a program that its author runs herself.

use super::report::{CheckReport, VerdictName};
use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_check::{Fault, Lead, Outcome, Shell, Trip, Trips, Unusable, excerpt};
use gridlatch_core::Problem;
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_words::{Finding, TripNote};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct TripFacts {
    inputs: usize,
    cases: usize,
    download: String,
    /// The paths and texts of an archive come from `archive`, and a lone input from `input`.
    #[serde(rename = "isArchive")]
    is_archive: bool,
    output: String,
}

#[derive(Serialize, Tsify)]
pub struct TripArchive {
    files: Vec<(String, String)>,
}

/// Where the trips stand, with the inputs of the present one.
#[wasm_bindgen]
pub struct TripsHandle {
    trips: Trips,
    /// Made when first needed, since that takes a moment.
    trip: OnceCell<Trip>,
}

#[wasm_bindgen]
impl TripsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Problem>) -> Thrown<Self> {
        Ok(Self::of(Trips::new(from_js(kind)?)))
    }

    /// Throws if what was stored is no `state`.
    pub fn resume(state: Ts<Trips>) -> Thrown<Self> {
        Ok(Self::of(from_js(state)?))
    }

    #[wasm_bindgen(js_name = isOutput)]
    pub fn is_output(text: &str) -> bool {
        Trip::is_output(text)
    }

    pub fn state(&self) -> Thrown<Ts<Trips>> {
        to_js(&self.trips)
    }

    pub fn next(&self) -> Self {
        Self::of(self.trips.next())
    }

    /// `program` is the command that starts the user's program.
    pub fn facts(&self, program: &str) -> Thrown<Ts<TripFacts>> {
        let trip = self.trip();
        to_js(&TripFacts {
            inputs: trip.inputs().len(),
            cases: trip.cases(),
            download: trip.download_name(program),
            is_archive: trip.needs_archive(program),
            output: trip.output_name(),
        })
    }

    pub fn input(&self) -> String {
        self.trip().inputs()[0].clone()
    }

    pub fn archive(&self) -> Thrown<Ts<TripArchive>> {
        to_js(&TripArchive { files: self.trip().archive() })
    }

    pub fn commands(&self, shell: Ts<Shell>, program: &str) -> Thrown<Vec<String>> {
        Ok(self.trip().commands(from_js(shell)?, program))
    }

    /// Takes an output. One that allows no verdict changes nothing, and the report says why.
    pub fn mark(&mut self, output: &str) -> Thrown<Option<Ts<CheckReport>>> {
        match self.trips.marked(self.trip(), output) {
            Ok(trips) => self.trips = trips,
            Err(unusable) => return to_js(&refusal(&unusable)).map(Some),
        }
        self.report()
    }

    /// What the trips have found so far, if anything.
    pub fn report(&self) -> Thrown<Option<Ts<CheckReport>>> {
        let Trips { problem, outcome, .. } = &self.trips;
        let report = match outcome {
            &Some(Outcome::Passed { cases }) => Some(CheckReport::new(
                Some(VerdictName::Passed),
                Phrase::of(&Finding::NoFailure),
                vec![Phrase::of(&TripNote::AllRight { cases }), Phrase::of(&Finding::NoProof)],
            )),
            Some(Outcome::Vanished) => {
                let notes = vec![Phrase::of(&TripNote::Vanished)];
                Some(CheckReport::new(None, Phrase::of(&Finding::NoFailure), notes))
            }
            _ => self.trips.lead().and_then(|lead| failure(*problem, lead)).map(|mut report| {
                let is_smallest = *outcome == Some(Outcome::NoSmaller);
                report.notes.extend(is_smallest.then(|| Phrase::of(&TripNote::NoSmaller)));
                report
            }),
        };
        report.as_ref().map(to_js).transpose()
    }
}

impl TripsHandle {
    fn of(trips: Trips) -> Self {
        Self { trips, trip: OnceCell::new() }
    }

    fn trip(&self) -> &Trip {
        self.trip.get_or_init(|| self.trips.trip())
    }
}

fn refusal(unusable: &Unusable) -> CheckReport {
    let mut report =
        CheckReport::new(None, Phrase::of(&TripNote::NoVerdict), vec![Phrase::of(unusable)]);
    if let Unusable::NoAnswers(text) | Unusable::StrayLines(text) = unusable {
        report.errors = excerpt(text, 12);
    }
    report
}

fn failure(problem: Problem, lead: &Lead) -> Option<CheckReport> {
    let found = lead.counter_example(problem)?;
    let about = TripNote::about(lead, &found);
    let may_fail_alone = about.iter().any(|note| matches!(note, TripNote::MayNeedCases { .. }));
    let alone = may_fail_alone.then(|| write_puzzles([&found.cases[found.culprit]].into_iter()));
    let mistake = found.mistake.map(|it| Phrase::of(&Finding::Mistake(it)));
    let notes = mistake.into_iter().chain(about.iter().map(|note| Phrase::of(note))).collect();
    let mut report = CheckReport::failed(Phrase::of(&found.symptom), notes, found);
    report.found.as_mut()?.alone = alone;
    if lead.fault == Fault::CutOff {
        (report.verdict, report.headline) = (None, Phrase::of(&TripNote::StopsShort));
    }
    Some(report)
}
