//! What the page shows of a checked program, whoever ran it.

use crate::phrase::Phrase;
use gridlatch_check::{CounterExample, Symptom};
use gridlatch_core::Problem;
use serde::Serialize;
use tsify::Tsify;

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

/// The result of a search or of a trip.
#[derive(Serialize, Tsify)]
pub struct CheckReport {
    /// None if the search was stopped, or the output of a trip allows no verdict.
    pub(super) verdict: Option<VerdictName>,
    pub(super) headline: Phrase,
    pub(super) notes: Vec<Phrase>,
    pub(super) errors: String,
    pub(super) found: Option<Found>,
}

#[derive(Serialize, Tsify)]
pub struct Found {
    pub(super) kind: Problem,
    pub(super) text: String,
    /// The index of the case that goes wrong.
    pub(super) culprit: usize,
    /// That case as an input of its own, where it is not known whether it needs the others.
    pub(super) alone: Option<String>,
    pub(super) expected: String,
    pub(super) output: String,
    /// The usual mistake that explains it, by its number in a view.
    pub(super) mistake: Option<u8>,
    /// A time-out that the browser's slowness cannot explain.
    pub(super) endless: bool,
}

impl CheckReport {
    pub(super) fn new(verdict: Option<VerdictName>, headline: Phrase, notes: Vec<Phrase>) -> Self {
        Self { verdict, headline, notes, errors: String::new(), found: None }
    }

    pub(super) fn failed(headline: Phrase, notes: Vec<Phrase>, found: CounterExample) -> Self {
        let endless = found.seems_endless();
        let CounterExample { symptom, cases, culprit, text, expected, output, errors, .. } = found;
        let verdict = Some(match symptom {
            Symptom::WrongAnswer => VerdictName::Wrong,
            Symptom::Crash | Symptom::OutOfRange | Symptom::TooMuchMemory => VerdictName::Crash,
            Symptom::TimeOut => VerdictName::Timeout,
            Symptom::TooMuchOutput => VerdictName::Output,
        });
        let (kind, mistake) = (cases[0].problem(), found.mistake.map(|it| it.code));
        let found =
            Some(Found { kind, text, culprit, alone: None, expected, output, mistake, endless });
        Self { verdict, headline, notes, errors, found }
    }
}
