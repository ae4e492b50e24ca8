//! Checks a program that its author runs herself. In a *trip* she takes some inputs away and brings
//! back what the program printed.
//!
//! A trip costs her a minute, so each holds as much as it can. The first surveys small maps, several
//! cases and the judge's limits. A failure becomes the *lead*, and each further trip holds many
//! smaller inputs made from it, of which the smallest that fails is the next lead.

mod bare;
mod lead;
mod marking;
mod script;
mod survey;
mod transcript;

pub use lead::{Fault, Lead};
pub use marking::Unusable;
pub use script::{CPU_SECONDS, Shell};

use crate::dice::Dice;
use crate::input::Input;
use crate::shrink::at_once;
use gridlatch_core::Problem;
use serde::{Deserialize, Serialize};

/// Where the trips of one program stand. It is plain data, so that a page can store it.
///
/// ```
/// use gridlatch_check::{Trips, Unusable};
/// use gridlatch_core::Problem;
///
/// let trips = Trips::new(Problem::Keys);
/// let trip = trips.trip();
/// assert_eq!(trips.marked(&trip, &trip.inputs()[0]), Err(Unusable::TheInput));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Trips {
    pub problem: Problem,
    /// Of the present trip, from 1.
    pub number: u32,
    /// What the present trip sets out to shrink. Without one, it is a survey.
    #[serde(default)]
    pub start: Option<Lead>,
    /// What it came to, once its output is back.
    #[serde(default)]
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Every answer of a survey is right.
    Passed { cases: usize },
    /// A first failure, or a smaller one.
    Failed(Lead),
    /// The lead failed again, and nothing smaller did.
    NoSmaller,
    /// Not even the lead failed, so the program has changed or depends on chance.
    Vanished,
}

/// The inputs of one trip. The program is started once for each.
pub struct Trip {
    problem: Problem,
    number: u32,
    inputs: Vec<Input>,
    texts: Vec<String>,
    /// Tells its output from that of any other trip.
    stamp: String,
}

impl Trips {
    pub fn new(problem: Problem) -> Self {
        Self { problem, number: 1, start: None, outcome: None }
    }

    /// The present trip. The same state always gives the same one.
    pub fn trip(&self) -> Trip {
        let Self { problem, number, .. } = *self;
        let inputs = match self.start.as_ref().and_then(|lead| lead.failure(problem)) {
            Some(failure) => at_once::inputs(&failure, Dice::new(number.into(), 7)),
            None => survey::inputs(problem, number),
        };
        let texts: Vec<_> = inputs.iter().map(Input::text).collect();
        Trip { problem, number, inputs, stamp: stamp(&texts), texts }
    }

    /// The state once `output` has come back from the present trip. It may come more than once.
    pub fn marked(&self, trip: &Trip, output: &str) -> Result<Self, Unusable> {
        let outcome = marking::mark(trip, self.start.as_ref(), output)?;
        Ok(Self { outcome: Some(outcome), ..self.clone() })
    }

    /// The smallest failure known.
    pub fn lead(&self) -> Option<&Lead> {
        match &self.outcome {
            Some(Outcome::Failed(lead)) => Some(lead),
            Some(Outcome::NoSmaller) | None => self.start.as_ref(),
            Some(Outcome::Passed { .. } | Outcome::Vanished) => None,
        }
    }

    /// Sets out again: to shrink the lead or, with none, to survey other maps.
    pub fn next(&self) -> Self {
        Self { number: self.number + 1, start: self.lead().cloned(), ..Self::new(self.problem) }
    }
}

impl Trip {
    pub fn inputs(&self) -> &[String] {
        &self.texts
    }

    /// Whether a text that could be anything is the output of some trip, and not a map or a program.
    pub fn is_output(text: &str) -> bool {
        let is_answer = |line: &str| line.trim().parse::<i64>().is_ok();
        let text = transcript::plain(text);
        let lines = || text.trim().lines();
        transcript::has_marks(&text) || lines().count() > 9 && lines().all(is_answer)
    }

    pub fn cases(&self) -> usize {
        self.inputs.iter().map(|input| input.cases.len()).sum()
    }
}

/// FNV-1a, since the standard hasher may change between the download and the return.
fn stamp(texts: &[String]) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:06x}", texts.iter().flat_map(|text| text.bytes()).fold(0x811c_9dc5, mix) >> 8)
}
