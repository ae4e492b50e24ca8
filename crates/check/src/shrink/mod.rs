//! Makes a failing input small.
//!
//! A *descent* tries simplifications, coarse ones first, and keeps each after which the program
//! still fails in the same way, until a whole lap of them changes nothing. Each step lowers the
//! input's [`Weight`], so a descent ends, but often where only several changes at once would help.
//! So smaller maps are then searched *afresh*, each failure among them starts another descent, and
//! the lightest result of all is kept.

mod afresh;
pub(crate) mod at_once;
mod cuts;

pub(crate) use cuts::Cut;

use crate::dice::Dice;
use crate::input::{Input, Weight};
use crate::run::Failure;
use crate::{Extent, Symptom};

/// Runs that shrinking may take. An input counts once more for each [`BYTES_A_RUN`] of its text.
const RUNS: usize = 3_000;
const BYTES_A_RUN: usize = 4_000;
/// Time-outs, and the like.
const COSTLY_RUNS: usize = 6;
/// The same once an input that times out is tiny, and there is little left to gain.
const COSTLY_RUNS_WHEN_TINY: usize = 3;
/// Runs for an input that times out, which may all come close to the limit.
const RUNS_AFTER_TIME_OUT: usize = 120;
/// Searches afresh in a row that may end in nothing lighter.
const FRUITLESS_ROUNDS: usize = 5;

/// An input to try, and the cut that made it, if any did.
pub(crate) type Candidates = Box<dyn Iterator<Item = (Option<Cut>, Input)> + Send>;

#[derive(Clone)]
pub(crate) struct Shrinker {
    best: Failure,
    seed: u64,
    is_descending: bool,
    rounds: u64,
    fruitless_rounds: usize,
    spent: usize,
    costly_runs: usize,
}

impl Shrinker {
    pub fn new(failure: Failure, seed: u64) -> (Self, Candidates) {
        let candidates = descent(&failure, None);
        let shrinker = Self {
            costly_runs: usize::from(failure.is_costly()),
            best: failure,
            seed,
            is_descending: true,
            rounds: 0,
            fruitless_rounds: 0,
            spent: 0,
        };
        (shrinker, candidates)
    }

    pub fn best(&self) -> &Failure {
        &self.best
    }

    /// Takes the result of a candidate. New candidates, if returned, replace those outstanding.
    pub fn judge(
        &mut self,
        cut: Option<Cut>,
        bytes: usize,
        failure: Option<Failure>,
    ) -> Option<Candidates> {
        self.spent += 1 + bytes / BYTES_A_RUN;
        let failure = failure?;
        self.costly_runs += usize::from(failure.is_costly());
        if !failure.is_like(&self.best) {
            return None;
        }
        let candidates = descent(&failure, cut);
        self.is_descending = true;
        if Weight::of(&failure.input.cases) < Weight::of(&self.best.input.cases) {
            (self.best, self.fruitless_rounds) = (failure, 0);
        }
        Some(candidates)
    }

    /// What to try once the candidates have run out, if anything.
    pub fn go_on(&mut self) -> Option<Candidates> {
        if !self.is_descending || self.fruitless_rounds == FRUITLESS_ROUNDS || self.percent() == 100
        {
            return None;
        }
        self.is_descending = false;
        self.rounds += 1;
        self.fruitless_rounds += 1;
        let inputs = afresh::inputs(&self.best, Dice::new(self.seed, 100 + self.rounds));
        Some(Box::new(inputs.map(|input| (None, input))))
    }

    /// How much of the budget is spent. Shrinking must end at 100.
    pub fn percent(&self) -> usize {
        let (runs, costly_runs) = match self.best.symptom {
            Symptom::TimeOut if Extent::of(&self.best.input.cases).is_tiny() => {
                (RUNS_AFTER_TIME_OUT, COSTLY_RUNS_WHEN_TINY)
            }
            Symptom::TimeOut => (RUNS_AFTER_TIME_OUT, COSTLY_RUNS),
            _ => (RUNS, COSTLY_RUNS),
        };
        (self.spent * 100 / runs).max(self.costly_runs * 100 / costly_runs).min(100)
    }

    /// Whether the first descent has yet to come to its end.
    pub fn is_unfinished(&self) -> bool {
        self.rounds == 0
    }
}

/// One lap of cuts. It begins at the cut that last worked, since those before it just failed to.
fn descent(failure: &Failure, last: Option<Cut>) -> Candidates {
    let cases = failure.input.cases.clone();
    let weight = Weight::of(&cases);
    let mut cuts = cuts::all(&cases, failure.culprit());
    let resume = last.map_or(0, |last| cuts.partition_point(|&cut| cut < last));
    cuts.rotate_left(resume);
    Box::new(cuts.into_iter().filter_map(move |cut| {
        let lighter = cut.apply(&cases).filter(|cases| Weight::of(cases) < weight)?;
        Some((Some(cut), Input::new(lighter)?))
    }))
}
