//! The inputs by which a program's problem is told, from the easiest to answer to the hardest.

use crate::dice::Dice;
use crate::input::Input;
use crate::inputs::random_map;
use gridlatch_core::formats::read_cases;
use gridlatch_core::{Direction, Problem, Puzzle, Size};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Bare corridors and halls, which even a badly wrong program may get right. A file is named for its
/// problem, and has a blank line between inputs.
const PLAIN: [(&str, &str); 4] = [
    ("keys", include_str!("plain/keys.txt")),
    ("lights", include_str!("plain/lights.txt")),
    ("jailbreak", include_str!("plain/jailbreak.txt")),
    ("maze", include_str!("plain/maze.txt")),
];
/// Programs print smaller numbers on any input: no way, no door, one room or two prisoners.
const LEAST_TELLING_ANSWER: i32 = 3;
const GALLERY_SAMPLES: usize = 3;
const RANDOM_SAMPLES: usize = 4;
/// Those are square, so that a program that swaps rows and columns reads them all the same.
const RANDOM_SIDES: RangeInclusive<usize> = 8..=16;
const MOST_MAPS_DRAWN: usize = 200;

/// Inputs of one case each. Their answers all differ, so no constant matches two.
pub(super) fn samples(problem: Problem) -> Vec<Input> {
    let mut samples = Vec::new();
    add(&mut samples, plain_maps(problem), usize::MAX);
    let plain_count = samples.len();
    let gallery = problem.examples().iter().map(|example| example.puzzle(problem));
    add(&mut samples, gallery, GALLERY_SAMPLES);
    let gallery_count = samples.len() - plain_count;
    add(&mut samples, forgiving_maps(problem), RANDOM_SAMPLES);
    // The gallery had the first pick of answers, but its maps are drawn to trip a program up.
    samples[plain_count..].rotate_left(gallery_count);
    samples
}

fn add(samples: &mut Vec<Input>, maps: impl Iterator<Item = Puzzle>, most: usize) {
    let full = samples.len().saturating_add(most);
    for sample in maps.filter_map(|map| Input::new(vec![map])) {
        let is_new = samples.iter().all(|it| it.answers != sample.answers);
        if is_new && sample.answers[0] >= LEAST_TELLING_ANSWER {
            samples.push(sample);
        }
        if samples.len() == full {
            break;
        }
    }
}

fn plain_maps(problem: Problem) -> impl Iterator<Item = Puzzle> {
    let files = PLAIN.into_iter().filter(move |&(name, _)| name == problem.name());
    files.flat_map(|(_, file)| file.split("\n\n")).map(move |text| {
        let mut reading = read_cases(text, Some(problem)).expect("the tests read every sample");
        Rc::unwrap_or_clone(reading.cases.swap_remove(0).puzzle)
    })
}

/// Random maps on which no usual mistake shows.
fn forgiving_maps(problem: Problem) -> impl Iterator<Item = Puzzle> {
    let mut dice = Dice::new(0, 8);
    let sizes = RANDOM_SIDES.cycle().take(MOST_MAPS_DRAWN).map(|side| Size::new(side, side));
    sizes.map(move |size| random_map(problem, size, &mut dice)).filter(move |map| {
        let answer = map.answer().ok().flatten().map(|it| it as i32);
        let mut mistakes = problem.algorithms().iter().filter(|it| it.is_mistake);
        answer >= Some(LEAST_TELLING_ANSWER)
            && mistakes.all(|mistake| mistake.outcome(map, Direction::ALL).answer == answer)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_judged_problem_has_plain_maps_and_each_is_a_sample() {
        for problem in Problem::judged() {
            let samples = samples(problem);
            let is_sample = |map: &Puzzle| samples.iter().any(|it| it.cases[0] == *map);
            let plain = Vec::from_iter(plain_maps(problem));
            assert!(plain.len() >= 3 && plain.iter().all(is_sample), "{problem:?}");
        }
    }
}
