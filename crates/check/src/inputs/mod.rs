//! The inputs that a search tries, in order: cheap and small ones first.

pub(crate) mod edges;
pub(crate) mod largest;
pub(crate) mod slowest;
mod traps;

pub(crate) use slowest::extra_time;
pub(crate) use traps::traps;

use crate::dice::Dice;
use crate::input::Input;
use crate::problem::Makers;
use crate::{Options, Recipe, Style};
use gridlatch_core::{Problem, Puzzle, Size, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The counter-example of an earlier search.
    Earlier,
    /// The gallery's maps, turned and mirrored.
    Trap,
    /// One random map.
    Random,
    /// Several random maps in one input.
    ManyCases,
    /// At the judge's limits: first nearly empty, then as large or as slow as it allows.
    Largest,
}

pub(crate) type Inputs = Box<dyn Iterator<Item = (Sort, Input)> + Send>;

/// Every input of a search that finds nothing, made only when asked for, and about their number.
pub(crate) fn planned(options: &Options) -> (Inputs, usize) {
    let &Options { problem, seed, runs, .. } = options;
    let earlier = Input::new(options.earlier.clone());
    let traps = if options.traps { traps(problem) } else { Vec::new() };
    let multiple = if problem.rules().has_cases() { runs.div_ceil(10) } else { 0 };
    let edges = runs.div_ceil(25);
    let makers = Makers::of(problem);
    let largest = makers.largest.iter().take(runs.div_ceil(50));
    let slowest = makers.slowest.iter().take(runs / 30);
    let at_limits = edges + largest.len() + slowest.len();
    let count = earlier.iter().len() + traps.len() + runs + multiple + at_limits;

    let mut dice = Dice::new(seed, 1);
    let random = (0..runs).map(move |index| {
        let size = random_size(problem, longest_side(index * 100 / runs), &mut dice);
        (Sort::Random, vec![random_map(problem, size, &mut dice)])
    });
    let mut dice = Dice::new(seed, 2);
    let multiple = (0..multiple).map(move |index| {
        let cases = (2 + index * index).min(limits::JUDGE_CASES);
        let longest = dice.pick(&[4, 5, 6, 7, 9, 12]);
        let case = |_| random_map(problem, random_size(problem, longest, &mut dice), &mut dice);
        (Sort::ManyCases, (0..cases).map(case).collect())
    });
    let mut dice = Dice::new(seed, 6);
    let edges =
        (0..edges).map(move |index| (Sort::Largest, (makers.at_edges)(problem, index, &mut dice)));
    let mut dice = Dice::new(seed, 3);
    let largest = largest.map(move |make| (Sort::Largest, make(problem, &mut dice)));
    let slowest = slowest.map(move |(make, _)| (Sort::Largest, vec![make(problem)]));

    let made = random.chain(multiple).chain(edges).chain(largest).chain(slowest);
    let inputs = (earlier.into_iter().map(|input| (Sort::Earlier, input)))
        .chain(traps.into_iter().map(|input| (Sort::Trap, input)))
        .chain(made.filter_map(|(sort, cases)| Some((sort, Input::new(cases)?))));
    (Box::new(inputs), count)
}

/// A few dozen inputs, on which bugs that are merely alike come apart.
pub(crate) fn varied(problem: Problem, seed: u64) -> Vec<Input> {
    let mut dice = Dice::new(seed, 4);
    let (inputs, cases) =
        if problem.rules().has_cases() { (10, limits::JUDGE_CASES) } else { (30, 1) };
    let random = (0..inputs).filter_map(|_| {
        let case = |_| random_map(problem, random_size(problem, 11, &mut dice), &mut dice);
        Input::new((0..cases).map(case).collect())
    });
    traps(problem).into_iter().step_by(3).chain(random).collect()
}

/// Most bugs show on tiny maps, so sizes grow slowly at first.
fn longest_side(percent_done: usize) -> usize {
    match percent_done {
        ..5 => 3,
        5..20 => 4,
        20..45 => 6,
        45..70 => 9,
        70..90 => 14,
        90..98 => 30,
        _ => 70,
    }
}

pub(crate) fn random_size(problem: Problem, longest: usize, dice: &mut Dice) -> Size {
    let longest = problem.rules().judge.as_ref().map_or(longest, |it| longest.min(*it.sides.end()));
    let long = dice.within((longest / 2).max(2)..=longest);
    let other = dice.within(2..=longest);
    if !problem.rules().is_drawn {
        Size::new(long, long)
    } else if dice.chance(50) {
        Size::new(long, other)
    } else {
        Size::new(other, long)
    }
}

/// A map in any style. Tiny ones have no room for a plan.
pub(crate) fn random_map(problem: Problem, size: Size, dice: &mut Dice) -> Puzzle {
    let noisy = dice.chance(if size.cells() < 36 { 85 } else { 40 });
    let style = if noisy { Style::Noise } else { dice.pick(&Style::ALL) };
    styled(problem, size, style, dice.within(0..=100), dice)
}

pub(crate) fn styled(
    problem: Problem,
    size: Size,
    style: Style,
    density: usize,
    dice: &mut Dice,
) -> Puzzle {
    let recipe = Recipe { problem, size, style, density, seed: 0 };
    recipe.roll(dice).expect("the search asks only for sizes that the problem has")
}
