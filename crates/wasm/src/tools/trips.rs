//! Checking a program that the page cannot run.

use super::report::{CheckReport, VerdictName};
use crate::boundary::{Thrown, from_js, to_js};
use crate::phrase::Phrase;
use gridlatch_check::Marking;
use gridlatch_core::Problem;
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_words::{Finding, MayNeedCases};
use tsify::Ts;
use wasm_bindgen::prelude::*;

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
                let mistake = found.mistake.map(|it| Phrase::of(&Finding::Mistake(it)));
                let alone = (found.cases.len() > 1)
                    .then(|| write_puzzles(found.cases[found.culprit..=found.culprit].iter()));
                let note = mistake.or(alone.as_ref().map(|_| Phrase::of(&MayNeedCases)));
                let mut report = CheckReport::failed(headline, Vec::from_iter(note), *found);
                if let Some(found) = &mut report.found {
                    found.alone = alone;
                }
                report
            }
        })
    }
}
