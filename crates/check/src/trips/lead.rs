//! The failure that further trips shrink.

use crate::input::Input;
use crate::run::Failure;
use crate::{CounterExample, Ending, Run, Symptom, excerpt};
use gridlatch_core::Problem;
use gridlatch_core::formats::read_cases;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Characters kept of an output. Right answers take a tenth of that.
const LONGEST_OUTPUT: usize = 6_000;

/// What is known of how a run went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    WrongAnswer,
    Crash,
    /// By the limit on processor time, or by a system that had no more memory.
    Killed,
    Flood,
    /// Its output stops short, and nothing tells why. That is no verdict: it may have been stopped
    /// by hand, or may still be running.
    CutOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    pub fault: Fault,
    input: String,
    output: String,
    errors: String,
    /// The code of the usual mistake that explains every output.
    #[serde(default)]
    pub(super) mistake: Option<u8>,
    /// Its last case was right when it had a run to itself.
    pub needs_cases: bool,
}

impl Lead {
    pub(super) fn new(fault: Fault, input: &Input, output: &str, errors: &str) -> Self {
        Self {
            fault,
            input: input.text(),
            output: output.chars().take(LONGEST_OUTPUT).collect(),
            errors: excerpt(errors, CounterExample::ERROR_LINES),
            mistake: None,
            needs_cases: false,
        }
    }

    /// `None` only if a stored lead has been damaged.
    pub fn counter_example(&self, problem: Problem) -> Option<CounterExample> {
        let mistake = problem.algorithms().iter().find(|it| Some(it.code) == self.mistake).copied();
        Some(CounterExample { mistake, ..CounterExample::new(&self.failure(problem)?) })
    }

    pub(super) fn failure(&self, problem: Problem) -> Option<Failure> {
        let cases = read_cases(&self.input, Some(problem)).ok()?.cases;
        let input =
            Input::new(cases.into_iter().map(|it| Rc::unwrap_or_clone(it.puzzle)).collect())?;
        let (ending, symptom) = match self.fault {
            Fault::WrongAnswer => (Ending::Finished, Symptom::WrongAnswer),
            Fault::Crash => (Ending::Crashed, Symptom::Crash),
            Fault::Killed | Fault::CutOff => (Ending::TimedOut, Symptom::TimeOut),
            Fault::Flood => (Ending::Flooded, Symptom::TooMuchOutput),
        };
        let (output, errors) = (self.output.clone(), self.errors.clone());
        Some(Failure { input, symptom, run: Run { ending, output, errors, ..Run::default() } })
    }
}
