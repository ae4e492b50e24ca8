//! The inputs of a trip that has no failure to go by.

use crate::dice::Dice;
use crate::input::{Input, Weight};
use crate::inputs::{random_map, random_size, traps};
use crate::problem::Makers;
use gridlatch_core::{Problem, Puzzle, limits};
use std::slice::from_ref;

/// Runs where an input has one case. Java takes about a tenth of a second to start.
const SINGLE_RUNS: usize = 80;
/// Runs of a later survey, where an input has many cases.
const FULL_RUNS: usize = 10;
/// A problem's first few largest inputs are those on which no usual algorithm is slow.
const QUICK_LARGEST: usize = 4;
/// Small cases that follow the large ones, and meet whatever those have left behind.
const LATECOMERS: usize = 8;

/// The first survey is the same for everyone, so that its output can be told without a stamp.
pub(super) fn inputs(problem: Problem, number: u32) -> Vec<Input> {
    let mut dice = Dice::new(number.into(), 5);
    let is_first = number == 1;
    if problem.rules().has_cases() {
        let runs = if is_first { 1 } else { FULL_RUNS };
        (0..runs).filter_map(|_| Input::new(many_cases(problem, is_first, &mut dice))).collect()
    } else {
        let large = at_limits(problem, 20, is_first, &mut dice);
        let small = small_maps(problem, SINGLE_RUNS - large.len(), is_first, &mut dice);
        small.into_iter().chain(large).filter_map(|case| Input::new(vec![case])).collect()
    }
}

fn many_cases(problem: Problem, is_first: bool, dice: &mut Dice) -> Vec<Puzzle> {
    let large = at_limits(problem, 3, is_first, dice);
    let mut cases = small_maps(problem, limits::JUDGE_CASES - large.len(), is_first, dice);
    // An output is known by its first answer, which should be one that few others begin with.
    let is_telling = |case: &Puzzle| matches!(case.answer(), Ok(Some(3..)));
    let opener = cases.iter().position(is_telling).unwrap_or(0);
    cases[..=opener].rotate_right(1);
    let latecomers: Vec<_> =
        (0..LATECOMERS).map(|_| cases.remove(dice.within(1..=cases.len() - 1))).collect();
    [cases, large, latecomers].concat()
}

/// Simplest first, so that the first to fail is the easiest to read.
fn small_maps(problem: Problem, count: usize, has_traps: bool, dice: &mut Dice) -> Vec<Puzzle> {
    let traps = if has_traps { traps(problem) } else { Vec::new() };
    let mut maps: Vec<_> =
        traps.into_iter().flat_map(|trap| trap.cases).take(count * 2 / 5).collect();
    while maps.len() < count {
        let size = random_size(problem, dice.pick(&[4, 6, 6, 9, 9, 14]), dice);
        let map = random_map(problem, size, dice);
        if !maps.contains(&map) && Input::new(vec![map.clone()]).is_some() {
            maps.push(map);
        }
    }
    maps.sort_by_key(|map| Weight::of(from_ref(map)));
    maps
}

/// The sparse ones come first, since they shrink best.
fn at_limits(problem: Problem, edges: usize, has_largest: bool, dice: &mut Dice) -> Vec<Puzzle> {
    let makers = Makers::of(problem);
    let skipped = if has_largest { 0 } else { dice.below(20) };
    let mut maps: Vec<_> =
        (skipped..skipped + edges).flat_map(|at| (makers.at_edges)(problem, at, dice)).collect();
    if has_largest {
        maps.extend(makers.largest.iter().take(QUICK_LARGEST).flat_map(|make| make(problem, dice)));
    }
    maps.retain(|map| Input::new(vec![map.clone()]).is_some());
    maps
}
