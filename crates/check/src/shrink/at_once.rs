//! Many smaller inputs at once, for a program whose results come back only all together.
//!
//! A descent asks the program after each cut, which here would take a trip a cut. So each *walk*
//! makes cut after cut unasked, led by a [`Guess`] at what the failure needs, and inputs are taken
//! from all along the walks: the bold ones gain much if they fail, and the timid ones mostly do.

use super::afresh;
use super::cuts::{self, Cut};
use crate::dice::Dice;
use crate::input::{Input, Weight};
use crate::run::Failure;
use crate::{Extent, Symptom};
use gridlatch_core::overlay::Marks;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Direction, Puzzle, Switch};
use std::collections::BTreeSet;

/// Runs in a trip, and where each may come close to the time limit.
const RUNS: usize = 120;
const SLOW_RUNS: usize = 40;
/// Cells and switches in all its inputs together, which bounds the download.
const MOST_BULK: usize = 400_000;
/// Cells and switches that all walks together may look at, which bounds the wait for it.
const MOST_WORK: usize = 5_000_000;
const WALKS: usize = 40;
/// Cuts in a row that a walk may try in vain.
const MOST_MISSES: usize = 60;

/// Inputs lighter than that of `failure`, the lightest first, and then that input itself.
pub(crate) fn inputs(failure: &Failure, mut dice: Dice) -> Vec<Input> {
    let Input { cases, .. } = &failure.input;
    let is_slow = failure.is_costly() && cases.len() == 1 && Extent::of(cases).is_large();
    let mut chosen = Chosen::new(cases, if is_slow { SLOW_RUNS } else { RUNS });
    let culprit = failure.culprit();
    // A crash or a hang loses what was still in a buffer, so it may be in any later case.
    let is_culprit_known = failure.symptom == Symptom::WrongAnswer || culprit + 1 == cases.len();
    chosen.take(selections(cases, culprit, is_culprit_known), RUNS);

    let alone = &cases[culprit..=culprit];
    let models = match cases.len() {
        1 => vec![alone],
        2..=3 => vec![&cases[..]],
        _ => vec![alone, alone, &cases[culprit.saturating_sub(1)..=culprit]],
    };
    chosen.take(afresh::single_maps(failure, &mut dice).into_iter().map(|it| vec![it]), RUNS / 6);
    chosen.take(slices(&cases[culprit]).into_iter().map(|it| vec![it]), RUNS / 3);
    let mut work = 0;
    let mut walks = Vec::new();
    while walks.len() < WALKS && work < MOST_WORK {
        let model = dice.pick(&models);
        walks.push(walk(model, &Guess::new(model, &mut dice), &mut work, &mut dice));
    }
    // A few walks' ends, then steps from anywhere, with a leaning to the early ones.
    chosen.take(walks.iter().filter_map(|walk| walk.last().cloned()), RUNS / 6);
    let steps = (0..4 * RUNS).filter_map(|turn| {
        let walk = &walks[turn % walks.len()];
        let reach = 1 + dice.below(walk.len());
        walk.get(dice.below(reach)).cloned()
    });
    chosen.take(steps, RUNS);
    chosen.finish(&failure.input)
}

/// The inputs of a trip so far.
struct Chosen {
    inputs: Vec<(Weight, Input)>,
    limit: Weight,
    runs: usize,
    bulk: usize,
}

impl Chosen {
    fn new(model: &[Puzzle], runs: usize) -> Self {
        Self { inputs: Vec::new(), limit: Weight::of(model), runs: runs - 1, bulk: 0 }
    }

    /// Takes up to `most` of those that are new, legal and lighter than the model.
    fn take(&mut self, offered: impl IntoIterator<Item = Vec<Puzzle>>, most: usize) {
        let goal = self.runs.min(self.inputs.len() + most);
        for cases in offered {
            if self.inputs.len() == goal {
                return;
            }
            let (weight, bulk) = (Weight::of(&cases), self.bulk + bulk(&cases));
            let is_new =
                !self.inputs.iter().any(|(it, input)| *it == weight && input.cases == cases);
            if weight < self.limit
                && bulk <= MOST_BULK
                && is_new
                && let Some(input) = Input::new(cases)
            {
                self.inputs.push((weight, input));
                self.bulk = bulk;
            }
        }
    }

    fn finish(mut self, model: &Input) -> Vec<Input> {
        self.inputs.sort_by_key(|(weight, _)| *weight);
        self.inputs.into_iter().map(|(_, input)| input).chain([model.clone()]).collect()
    }
}

fn bulk(cases: &[Puzzle]) -> usize {
    let Extent { cells, switches, .. } = Extent::of(cases);
    // Where the map is not drawn, its cells cost little.
    if cases[0].rules().is_drawn { cells } else { cells / 8 + 2 * switches }
}

/// Some of the cases, unchanged and in their order.
fn selections(cases: &[Puzzle], culprit: usize, is_culprit_known: bool) -> Vec<Vec<Puzzle>> {
    let mut all = vec![cases[culprit..=culprit].to_vec()];
    let lengths = (1..7).map(|power| 1 << power).take_while(|&length| length < 2 * cases.len());
    if is_culprit_known {
        // An answer may also be spoilt by the one that follows it.
        all.extend(cases.get(culprit..culprit + 2).map(<[_]>::to_vec));
        all.extend(lengths.map(|it| cases[(culprit + 1).saturating_sub(it)..=culprit].to_vec()));
        let earlier = cases[..culprit].iter().rev().take(30);
        all.extend(earlier.map(|case| vec![case.clone(), cases[culprit].clone()]));
    } else {
        // What is left over mostly tells early, so the first few cases may be enough.
        all.extend(lengths.map(|length| cases[..cases.len().min(culprit + length)].to_vec()));
        all.extend(cases.chunks(cases.len().div_ceil(8).max(2)).map(<[_]>::to_vec));
        all.extend(cases[culprit..].iter().map(|case| vec![case.clone()]));
    }
    all
}

/// The switches between reached rooms, each time with a few of the others. Of hundreds of those a
/// failure tends to need one or two, which no walk would happen to keep.
fn slices(case: &Puzzle) -> Vec<Puzzle> {
    const SLICES: usize = 32;
    if case.switches().len() < 8 {
        return Vec::new();
    }
    let marks = case.solved().overlay(case).marks;
    let stray_end = |switch: &Switch| {
        let end =
            [switch.from, switch.to].into_iter().find(|&at| !marks[at].contains(Marks::REACHED));
        end.map(|pos| case.size().index(pos))
    };
    let rooms = Vec::from_iter(BTreeSet::from_iter(case.switches().iter().filter_map(stray_end)));
    let with_rooms = |rooms: &[usize]| {
        let is_kept =
            |it: &&Switch| stray_end(it).is_none_or(|end| rooms.binary_search(&end).is_ok());
        case.clone().with_switches(case.switches().iter().filter(is_kept).copied().collect()).ok()
    };
    rooms.chunks(rooms.len().div_ceil(SLICES).max(1)).filter_map(with_rooms).collect()
}

/// What the last case of a failing input may need to keep.
struct Guess {
    height: usize,
    width: usize,
    answer: i32,
    /// A usual mistake that gets it wrong too. Bugs that are alike need like maps.
    mistake: Option<&'static Algorithm>,
}

impl Guess {
    fn new(model: &[Puzzle], dice: &mut Dice) -> Self {
        let case = &model[model.len() - 1];
        let (size, answer) = (case.size(), answer_of(case));
        let is_small = size.cells() + case.switches().len() <= 400;
        let mut side =
            |side: usize| if dice.chance(if side > 30 { 60 } else { 10 }) { side } else { 0 };
        let (height, width) = (side(size.height), side(size.width));
        let algorithms = case.problem().algorithms().iter().copied();
        let mut mistakes: Vec<_> = algorithms.filter(|it| is_small && misleads(case, it)).collect();
        let answer =
            dice.pick(&[-1, answer.min(1), answer.min(2), answer / 2, answer * 3 / 4, answer]);
        Self {
            height,
            width,
            answer,
            mistake: dice.take(&mut mistakes).filter(|_| dice.chance(50)),
        }
    }

    fn holds_for(&self, cases: &[Puzzle]) -> bool {
        let case = &cases[cases.len() - 1];
        case.size().height >= self.height
            && case.size().width >= self.width
            && Input::new(cases.to_vec())
                .is_some_and(|it| it.answers[cases.len() - 1] >= self.answer)
            && self.mistake.is_none_or(|mistake| misleads(case, mistake))
    }
}

fn answer_of(case: &Puzzle) -> i32 {
    case.answer().ok().flatten().map_or(-1, |answer| answer as i32)
}

fn misleads(case: &Puzzle, algorithm: &'static Algorithm) -> bool {
    algorithm.is_mistake
        && algorithm.outcome(case, Direction::ALL).answer.unwrap_or(-1) != answer_of(case)
}

/// Ever lighter inputs, each one cut from the one before. All have as many cases as `model`.
fn walk(model: &[Puzzle], guess: &Guess, work: &mut usize, dice: &mut Dice) -> Vec<Vec<Puzzle>> {
    let mut steps: Vec<Vec<Puzzle>> = Vec::new();
    let limit = *work + MOST_WORK / 10;
    while *work < limit {
        let cases = steps.last().map_or(model, Vec::as_slice);
        let (weight, Extent { cells, switches, .. }) = (Weight::of(cases), Extent::of(cases));
        let mut cuts = cuts::all(cases, cases.len() - 1);
        cuts.retain(|cut| matches!(cut, Cut::InCase(..)));
        let step = (0..MOST_MISSES.min(cuts.len())).find_map(|_| {
            // The coarse cuts come first, and are drawn more often.
            let reach = (0..3).fold(cuts.len(), |reach, _| 1 + dice.below(reach));
            *work += cells + switches;
            let lighter = cuts.remove(reach - 1).apply(cases)?;
            (Weight::of(&lighter) < weight && guess.holds_for(&lighter)).then_some(lighter)
        });
        let Some(step) = step else { break };
        steps.push(step);
    }
    steps
}
