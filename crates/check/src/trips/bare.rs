//! Reads an output without marks, as from a program that was run in an IDE. Nothing in it says
//! which input it answers or how the run ended, so it is trusted only as far as it fits.

use super::transcript::{End, Entry, tells_of_crash, tells_of_no_start};
use super::{Trip, Unusable, survey};
use crate::input::Input;
use gridlatch_core::Problem;

pub(super) fn entry(trip: &Trip, text: &str) -> Result<Entry, Unusable> {
    if trip.texts.iter().any(|input| input.split_whitespace().eq(text.split_whitespace())) {
        return Err(Unusable::TheInput);
    }
    // A console shows the error text, and lines of its own, among the answers.
    let is_answers = |line: &&str| line.split_whitespace().all(|it| it.parse::<i64>().is_ok());
    let (answers, others): (Vec<_>, Vec<_>) = text.lines().partition(is_answers);
    let words = answers.iter().flat_map(|line| line.split_whitespace());
    let (words, errors) = (Vec::from_iter(words), others.join("\n"));
    if words.is_empty() && (tells_of_no_start(&errors) || tells_of_crash(&errors)) {
        return Err(Unusable::NoAnswers(errors));
    }
    let [input] = &trip.inputs[..] else { return Err(Unusable::Unmarked) };
    let printed: Vec<i64> = words.iter().filter_map(|word| word.parse().ok()).collect();
    if printed.len() > input.answers.len() || !answers_to(input, &printed) {
        return Err(Unusable::Unmarked);
    }
    if suits_another_problem(trip.problem, input, &printed) {
        return Err(Unusable::OtherTrip);
    }
    let output = words.join("\n") + "\n";
    let end = match printed.len() == input.answers.len() {
        _ if tells_of_crash(&errors) => End::Crashed,
        true if !others.is_empty() && input.first_mismatch(&output).is_none() => {
            return Err(Unusable::StrayLines(errors));
        }
        true => End::Finished,
        // The first answer alone may be right by chance.
        false if 2 * agreement(input, &printed, 0) <= printed.len() => {
            return Err(Unusable::Unmarked);
        }
        false => End::Unknown,
    };
    let errors = if end == End::Crashed { errors } else { String::new() };
    Ok(Entry { index: 0, output, errors, end })
}

/// Whether these look like answers to `input`, right or wrong. What is left over between cases can
/// spoil all but the first, and a miscount can shift them all.
pub(super) fn answers_to(input: &Input, printed: &[i64]) -> bool {
    let is_mostly_right = |shift| 5 * agreement(input, printed, shift) > 3 * input.answers.len();
    printed.first() == Some(&input.answers[0].into()) || (-2..=2).any(is_mostly_right)
}

fn suits_another_problem(problem: Problem, input: &Input, printed: &[i64]) -> bool {
    // Any two lists of small numbers agree here and there.
    let clearly_more = agreement(input, printed, 0) + printed.len() / 3;
    let others = Problem::judged().filter(|&other| other != problem && other.rules().has_cases());
    others.flat_map(|it| survey::inputs(it, 1)).any(|it| agreement(&it, printed, 0) > clearly_more)
}

/// How many of the numbers are `shift` more than the right answer.
fn agreement(input: &Input, printed: &[i64], shift: i64) -> usize {
    input
        .answers
        .iter()
        .zip(printed)
        .filter(|&(&right, &it)| it == i64::from(right) + shift)
        .count()
}
