//! The search for a counter-example, as a state machine.
//!
//! It hands out numbered inputs, as many at once as its caller cares to run, and judges their
//! results in number order, however they arrive. When a result changes what is worth trying, the
//! inputs still out are forgotten and leave no trace. So a seed gives the same search on one core
//! or on many, and nothing here ever waits, which a page could not afford.

use crate::diagnosis::Evidence;
use crate::input::Input;
use crate::inputs::{self, Inputs};
use crate::run::{Failure, excerpt};
use crate::shrink::{Candidates, Cut, Shrinker};
use crate::{
    Activity, Caution, CounterExample, Ending, Job, Progress, Run, Served, Sort, Stray, Symptom,
    Tally, Verdict,
};
use gridlatch_core::{Problem, Puzzle};
use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Doubtful failures after which a search gives up looking for a clear one.
const MOST_DOUBTS: usize = 3;
/// So many times the usual limit is a wait that has to be explained.
const MINUTES_OF_PATIENCE: u32 = 30;

#[derive(Clone, Debug)]
pub struct Options {
    pub problem: Problem,
    pub seed: u64,
    /// How many single random maps to try. The later sorts of input grow in step with it.
    pub runs: usize,
    /// Whether to begin with the known traps.
    pub traps: bool,
    /// The cases of an input to try before all others, or none.
    pub earlier: Vec<Puzzle>,
}

impl Options {
    /// The usual number of single random maps.
    pub const RUNS: usize = 1_000;

    pub fn new(problem: Problem, seed: u64) -> Self {
        Self { problem, seed, runs: Self::RUNS, traps: true, earlier: Vec::new() }
    }
}

/// ```
/// use gridlatch_check::{Options, Run, Search, Verdict};
/// use gridlatch_core::Problem;
///
/// let mut search = Search::new(&Options::new(Problem::Lights, 1));
/// while let Some(job) = search.next_job() {
///     let run = Run { output: "2".into(), ..Run::default() };
///     search.report(job.number, run);
/// }
/// let Verdict::Failed(found) = search.verdict() else { panic!("the answer is not always 2") };
/// assert_eq!(found.text, "2 1\n1 1 1 1\n");
/// ```
pub struct Search {
    problem: Problem,
    seed: u64,
    phase: Phase,
    /// Handed out and not yet judged, in number order.
    out: VecDeque<Trial>,
    next_number: u32,
    /// Fingerprints of the inputs judged, none of which is run again.
    judged: HashSet<u64>,
    planned: usize,
    tally: Tally,
    has_ever_passed: bool,
    evidence: Evidence,
    /// Failures that may not be the program's fault. One is the verdict only if no clear one comes.
    doubts: Vec<(Sort, Failure)>,
    /// An index out of range, which waits while the search goes on for a wrong answer.
    stray: Option<(Sort, Failure)>,
    cautions: Vec<Caution>,
    /// The sort of input that first failed clearly.
    origin: Option<Sort>,
    served: Served,
}

enum Phase {
    Trying(Inputs),
    Shrinking(Shrinker, Candidates),
    Diagnosing(Shrinker, std::vec::IntoIter<Input>),
    NotStarted(String),
    /// The previous counter-example fails with debug prints. So would any input, and shrinking would
    /// put a meaningless one in its place.
    Debugging(Box<Failure>),
}

struct Trial {
    number: u32,
    activity: Activity,
    cut: Option<Cut>,
    input: Input,
    bytes: usize,
    patience: u32,
    fingerprint: u64,
    run: Option<Run>,
}

impl Search {
    pub fn new(options: &Options) -> Self {
        let (inputs, planned) = inputs::planned(options);
        Self {
            problem: options.problem,
            seed: options.seed,
            phase: Phase::Trying(inputs),
            out: VecDeque::new(),
            next_number: 0,
            judged: HashSet::new(),
            planned,
            tally: Tally::default(),
            has_ever_passed: false,
            evidence: Evidence::new(options.problem),
            doubts: Vec::new(),
            stray: None,
            cautions: Vec::new(),
            origin: None,
            served: Served::default(),
        }
    }

    /// The next input to run. `None` means that results are awaited or, if none is, the end.
    pub fn next_job(&mut self) -> Option<Job> {
        loop {
            let Some((activity, cut, input)) = self.draw() else {
                if self.out.is_empty() && self.move_on() {
                    continue;
                }
                return None;
            };
            let text = input.text();
            let fingerprint = fingerprint(&text);
            if self.judged.contains(&fingerprint)
                || self.out.iter().any(|trial| trial.fingerprint == fingerprint)
            {
                continue;
            }
            let (number, bytes) = (self.next_number, text.len());
            let patience = input.patience();
            self.next_number += 1;
            self.out.push_back(Trial {
                number,
                activity,
                cut,
                input,
                bytes,
                patience,
                fingerprint,
                run: None,
            });
            return Some(Job { number, text, patience });
        }
    }

    /// Whether the result of a job still matters. If not, its run may be ended.
    pub fn awaits(&self, number: u32) -> bool {
        self.out.iter().any(|trial| trial.number == number)
    }

    pub fn report(&mut self, number: u32, run: Run) {
        if let Some(trial) = self.out.iter_mut().find(|trial| trial.number == number) {
            trial.run = Some(run);
        }
        while let Some(run) = self.out.front_mut().and_then(|trial| trial.run.take())
            && let Some(trial) = self.out.pop_front()
        {
            self.judge(trial, run);
        }
    }

    pub fn progress(&self) -> Progress {
        let runs = self.judged.len();
        let (activity, percent) = match &self.phase {
            Phase::Trying(_) | Phase::NotStarted(_) | Phase::Debugging(_) => {
                let last = self.tally.sorts.last().map_or(Sort::Trap, |&(sort, _)| sort);
                let activity =
                    self.out.front().map_or(Activity::Trying(last), |trial| trial.activity);
                (activity, runs * 100 / self.planned.max(1))
            }
            Phase::Shrinking(shrinker, _) => (Activity::Shrinking, shrinker.percent()),
            Phase::Diagnosing(..) => (Activity::Diagnosing, 100),
        };
        let may_take_minutes =
            self.out.front().is_some_and(|it| it.patience >= MINUTES_OF_PATIENCE);
        Progress { activity, runs, percent, may_take_minutes }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn served(&self) -> &Served {
        &self.served
    }

    pub fn cautions(&self) -> &[Caution] {
        &self.cautions
    }

    /// What is known so far. A search may be stopped at any point and asked for this.
    pub fn verdict(&self) -> Verdict {
        match &self.phase {
            Phase::Trying(_) => self.verdict_so_far().unwrap_or(Verdict::Passed),
            Phase::NotStarted(errors) => Verdict::NotStarted(errors.clone()),
            Phase::Debugging(failure) => Verdict::Failed(Box::new(CounterExample {
                has_debug_prints: true,
                ..CounterExample::new(failure)
            })),
            Phase::Shrinking(shrinker, _) | Phase::Diagnosing(shrinker, _) => {
                let is_late = matches!(self.phase, Phase::Diagnosing(..));
                let can_be_named = is_late && shrinker.best().symptom == Symptom::WrongAnswer;
                Verdict::Failed(Box::new(CounterExample {
                    mistake: can_be_named.then(|| self.evidence.mistake()).flatten(),
                    fails_everywhere: is_late && !self.has_ever_passed,
                    may_shrink_further: shrinker.is_unfinished(),
                    origin: self.origin,
                    other_stray: self.other_stray(shrinker.best()),
                    ..CounterExample::new(shrinker.best())
                }))
            }
        }
    }

    fn other_stray(&self, shown: &Failure) -> Option<Stray> {
        let (_, failure) = self.stray.as_ref().filter(|_| shown.run.stray.is_none())?;
        failure.run.stray.clone()
    }

    /// From a failure that was set aside.
    fn verdict_so_far(&self) -> Option<Verdict> {
        let (sort, failure) = self.stray.as_ref().or(self.doubts.first())?;
        let found = CounterExample { origin: Some(*sort), ..CounterExample::new(failure) };
        Some(match failure.lack() {
            Some(lack) => Verdict::Unsupported(lack.clone(), found.errors),
            None => Verdict::Failed(Box::new(found)),
        })
    }

    fn draw(&mut self) -> Option<(Activity, Option<Cut>, Input)> {
        match &mut self.phase {
            Phase::Trying(inputs) => {
                inputs.next().map(|(sort, input)| (Activity::Trying(sort), None, input))
            }
            Phase::Shrinking(shrinker, _) if shrinker.percent() == 100 => None,
            Phase::Shrinking(_, candidates) => {
                candidates.next().map(|(cut, input)| (Activity::Shrinking, cut, input))
            }
            Phase::Diagnosing(_, inputs) => inputs.next().map(|i| (Activity::Diagnosing, None, i)),
            Phase::NotStarted(_) | Phase::Debugging(_) => None,
        }
    }

    /// Called when the phase has nothing left to try. Tells whether there now is more.
    fn move_on(&mut self) -> bool {
        if let Phase::Trying(_) = self.phase
            && let Some((sort, failure)) = self.stray.take()
        {
            self.shrink(sort, failure);
            return true;
        }
        let Phase::Shrinking(shrinker, candidates) = &mut self.phase else { return false };
        if let Some(more) = shrinker.go_on() {
            *candidates = more;
            return true;
        }
        let shrinker = shrinker.clone();
        let is_worth_more = self.has_suspicion(shrinker.best().symptom);
        let more = if is_worth_more { inputs::varied(self.problem, self.seed) } else { Vec::new() };
        self.phase = Phase::Diagnosing(shrinker, more.into_iter());
        true
    }

    /// Whether there is a suspicion for more inputs to test: a usual mistake, or that all fail.
    fn has_suspicion(&self, symptom: Symptom) -> bool {
        match symptom {
            Symptom::WrongAnswer => !self.has_ever_passed || self.evidence.mistake().is_some(),
            Symptom::Crash | Symptom::TooMuchOutput => !self.has_ever_passed,
            Symptom::OutOfRange | Symptom::TimeOut | Symptom::TooMuchMemory => false,
        }
    }

    fn judge(&mut self, trial: Trial, mut run: Run) {
        let is_unstartable =
            run.ending == Ending::NotStarted || self.judged.is_empty() && run.never_started();
        if is_unstartable && run.lack.is_none() {
            let errors = excerpt(&run.errors, CounterExample::ERROR_LINES);
            return self.enter(Phase::NotStarted(errors));
        }
        self.judged.insert(trial.fingerprint);
        self.served.take(&trial.input, &mut run);
        self.evidence.add(&trial.input, &run);
        if !run.cautions.is_empty() {
            self.cautions = std::mem::take(&mut run.cautions);
        }
        let failure = Failure::of(&trial.input, run);
        self.has_ever_passed |= failure.as_ref().is_none_or(Failure::is_harmless);
        match (&mut self.phase, trial.activity, failure) {
            (Phase::Trying(_), Activity::Trying(sort), None) => {
                self.tally.add(sort);
            }
            (Phase::Trying(_), Activity::Trying(sort), Some(failure)) if failure.is_doubtful() => {
                self.doubts.push((sort, failure));
                if self.doubts.len() == MOST_DOUBTS {
                    self.enter(Phase::Trying(Box::new(std::iter::empty())));
                }
            }
            (Phase::Trying(_), Activity::Trying(sort), Some(failure))
                if failure.symptom == Symptom::OutOfRange =>
            {
                self.set_aside(sort, failure);
            }
            (Phase::Trying(_), Activity::Trying(Sort::Earlier), Some(failure))
                if failure.has_debug_prints() =>
            {
                self.enter(Phase::Debugging(Box::new(failure)));
            }
            (Phase::Trying(_), Activity::Trying(sort), Some(failure)) => self.shrink(sort, failure),
            (Phase::Shrinking(shrinker, candidates), _, failure) => {
                if let Some(next) = shrinker.judge(trial.cut, trial.bytes, failure) {
                    *candidates = next;
                    self.out.clear();
                } else if shrinker.percent() == 100 {
                    self.out.clear();
                }
            }
            (Phase::Diagnosing(_, inputs), _, Some(failure)) if failure.is_costly() => {
                *inputs = Vec::new().into_iter();
                self.out.clear();
            }
            _ => {}
        }
    }

    /// Keeps the first index out of range, or else the first that ends in a crash.
    fn set_aside(&mut self, sort: Sort, failure: Failure) {
        if failure.is_harmless() && sort != Sort::Earlier {
            self.tally.add(sort);
        }
        if self.stray.as_ref().is_none_or(|(_, kept)| kept.is_harmless() && !failure.is_harmless())
        {
            self.stray = Some((sort, failure));
        }
    }

    fn shrink(&mut self, origin: Sort, failure: Failure) {
        self.origin = Some(origin);
        let (shrinker, candidates) = Shrinker::new(failure, self.seed);
        self.enter(Phase::Shrinking(shrinker, candidates));
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.out.clear();
    }
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
