//! What the output of a trip comes to.

use super::transcript::{self, End, Entry, tells_of_crash, tells_of_no_start};
use super::{Fault, Lead, Outcome, Trip, bare};
use crate::OUTPUT_LIMIT;
use crate::diagnosis::Evidence;
use crate::input::{Input, Weight};
use gridlatch_core::trace::Algorithm;
use std::ops::RangeInclusive;

/// Why a text allows no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    Empty,
    /// It is the input and not the output.
    TheInput,
    /// It belongs to another trip or another problem.
    OtherTrip,
    /// It has no marks, and cannot be told by its answers.
    Unmarked,
    /// Some of the runs are missing.
    Incomplete,
    /// The program answered nothing, and may not have started. This is the error text, if any.
    NoAnswers(String),
    /// The program seems to answer some other input, as when it reads a file.
    IgnoresInput,
    /// The answers are right, but these lines may be the program's or a console's.
    StrayLines(String),
}

/// `start` is the lead that the trip set out to shrink.
pub(super) fn mark(trip: &Trip, start: Option<&Lead>, text: &str) -> Result<Outcome, Unusable> {
    let text = transcript::plain(text);
    if text.trim().is_empty() {
        return Err(Unusable::Empty);
    }
    let mut entries = transcript::entries(trip, &text)?;
    if entries.is_empty() {
        entries.push(bare::entry(trip, &text)?);
    }
    let runs: Vec<_> = entries.iter().map(|entry| Marked::new(trip, entry)).collect();
    check_that_it_ran(&runs)?;
    let is_complete = runs.len() == trip.inputs.len();
    match start {
        Some(start) => shrunk(trip, start, &runs, is_complete),
        None if ignores_input(&runs) => Err(Unusable::IgnoresInput),
        None => match surveyed(trip, &runs) {
            Some(lead) => Ok(Outcome::Failed(lead)),
            None if is_complete => Ok(Outcome::Passed { cases: trip.cases() }),
            None => Err(Unusable::Incomplete),
        },
    }
}

/// One run, with what is wrong with it.
struct Marked<'a> {
    input: &'a Input,
    entry: &'a Entry,
    /// What it printed, but for a last word that a sudden end may have cut in two.
    words: Vec<&'a str>,
    /// The first case with a wrong number for its answer, if it printed nothing but answers.
    wrong_case: Option<usize>,
    fault: Option<Fault>,
}

impl<'a> Marked<'a> {
    fn new(trip: &'a Trip, entry: &'a Entry) -> Self {
        let (input, is_finished) = (&trip.inputs[entry.index], entry.end == End::Finished);
        let output = entry.output.trim_end_matches(|it: char| !is_finished && !it.is_whitespace());
        let words: Vec<_> = output.split_whitespace().collect();
        let is_one_a_case = input.has_form_of_answers(output)
            || !is_finished && words.len() < input.answers.len() && numbers(&words).is_some();
        let is_wrong = |(word, right): (&&str, &i32)| *word != right.to_string();
        let wrong_case =
            words.iter().zip(&input.answers).position(is_wrong).filter(|_| is_one_a_case);
        let fault = match entry.end {
            _ if output.len() > OUTPUT_LIMIT => Some(Fault::Flood),
            // Whatever ended the run came in a later case, and those are the larger ones.
            _ if wrong_case.is_some_and(|case| case + 1 < input.cases.len()) => {
                Some(Fault::WrongAnswer)
            }
            End::Finished => input.first_mismatch(output).map(|_| Fault::WrongAnswer),
            End::Crashed => Some(Fault::Crash),
            End::Killed => Some(Fault::Killed),
            End::Unknown => Some(Fault::CutOff),
        };
        Self { input, entry, words, wrong_case, fault }
    }

    /// The cases after a wrong answer are left out. Those before it may have played a part.
    fn lead(&self) -> Option<Lead> {
        Some(match (self.fault?, self.wrong_case) {
            (Fault::WrongAnswer, Some(case)) => self.lead_of(0..=case),
            (fault, _) => Lead::new(fault, self.input, &self.entry.output, &self.entry.errors),
        })
    }

    fn lead_of(&self, cases: RangeInclusive<usize>) -> Lead {
        let (answers, output) = (&self.input.answers[cases.clone()], &self.words[cases.clone()]);
        let input = Input { cases: self.input.cases[cases].into(), answers: answers.into() };
        Lead::new(Fault::WrongAnswer, &input, &output.join("\n"), "")
    }

    fn weight(&self) -> Weight {
        let wrong_case = self.wrong_case.filter(|_| self.fault == Some(Fault::WrongAnswer));
        Weight::of(wrong_case.map_or(&self.input.cases, |case| &self.input.cases[..=case]))
    }
}

fn numbers(words: &[&str]) -> Option<Vec<i64>> {
    words.iter().map(|word| word.parse().ok()).collect()
}

/// With no answer at all, only an error text can show that the fault is the program's.
fn check_that_it_ran(runs: &[Marked]) -> Result<(), Unusable> {
    let has_run = |Marked { entry, words, fault, .. }: &Marked| match entry.end {
        _ if fault.is_none() => true,
        End::Finished => !words.is_empty(),
        End::Crashed if tells_of_no_start(&entry.errors) => false,
        End::Crashed => {
            tells_of_crash(&entry.errors) || !words.is_empty() && numbers(words).is_some()
        }
        End::Killed | End::Unknown => true,
    };
    if runs.iter().any(has_run) {
        return Ok(());
    }
    let Entry { output, errors, .. } = runs[0].entry;
    Err(Unusable::NoAnswers(format!("{output}{errors}").trim().into()))
}

/// A program that reads a file of its own prints the answers to that, whatever it is given.
fn ignores_input(runs: &[Marked]) -> bool {
    let Marked { input, words, .. } = &runs[0];
    let is_alike = |run: &Marked| run.entry.end == End::Finished && run.words == *words;
    let Some(printed) = numbers(words).filter(|_| runs.iter().all(is_alike)) else { return false };
    match runs {
        [_] => printed.len() < input.answers.len() && !bare::answers_to(input, &printed),
        // A search that never gets going prints the same too, but that is -1, 0 or 1.
        _ => printed.iter().any(|&number| number > 1),
    }
}

/// The earliest failure of a survey, which is the simplest. One that is certain comes before one that is not.
fn surveyed(trip: &Trip, runs: &[Marked]) -> Option<Lead> {
    let failed = runs.iter().filter(|run| run.fault.is_some());
    let run =
        failed.min_by_key(|run| (run.fault == Some(Fault::CutOff), run.wrong_case.unwrap_or(0)))?;
    let Some(mistake) = usual_mistake(trip, runs) else { return run.lead() };
    // No usual mistake carries anything over, so each wrong case fails alone.
    let Input { cases, answers } = run.input;
    let wrong = (0..cases.len()).filter(|&case| run.words[case] != answers[case].to_string());
    let case = wrong.min_by_key(|&case| Weight::of(&cases[case..=case]))?;
    let mut lead = run.lead_of(case..=case);
    lead.mistake = Some(mistake.code);
    Some(lead)
}

fn shrunk(
    trip: &Trip,
    start: &Lead,
    runs: &[Marked],
    is_complete: bool,
) -> Result<Outcome, Unusable> {
    // The lead itself is the last input, to show that the program still fails.
    let limit = trip.inputs.last().map(|input| Weight::of(&input.cases));
    let is_in_doubt = start.fault == Fault::CutOff;
    let is_news = |run: &&Marked| match run.fault {
        None => false,
        // Where nothing stops a run, the way to shrink a hang is to stop it by hand.
        Some(Fault::CutOff) => {
            (is_in_doubt || start.fault == Fault::Killed) && Some(run.weight()) < limit
        }
        Some(fault) => fault != start.fault || Some(run.weight()) < limit,
    };
    let rank = |run: &&Marked| {
        (run.fault == Some(Fault::CutOff), run.fault != Some(start.fault), run.weight())
    };
    let best = runs.iter().filter(is_news).min_by_key(rank);
    let Some((run, mut lead)) = best.and_then(|run| Some((run, run.lead()?))) else {
        return match runs.last().and_then(|run| run.fault) {
            _ if !is_complete => Err(Unusable::Incomplete),
            Some(Fault::CutOff) if !is_in_doubt => Err(Unusable::Incomplete),
            Some(_) => Ok(Outcome::NoSmaller),
            None => Ok(Outcome::Vanished),
        };
    };
    lead.mistake = start.mistake.filter(|_| usual_mistake(trip, runs).is_some());
    // What was once seen to need earlier cases is taken to need them after further cuts too.
    let has_passed_alone =
        |case| runs.iter().any(|it| it.fault.is_none() && it.input.cases == case);
    lead.needs_cases = run.wrong_case.is_some_and(|case| {
        case > 0 && (start.needs_cases || has_passed_alone(&run.input.cases[case..=case]))
    });
    Ok(Outcome::Failed(lead))
}

fn usual_mistake(trip: &Trip, runs: &[Marked]) -> Option<&'static Algorithm> {
    let mut evidence = Evidence::new(trip.problem);
    // The evidence is weighed last first, and small cases are the cheapest to weigh.
    for Marked { input, entry, words, .. } in runs.iter().rev() {
        if entry.end != End::Finished || words.len() != input.cases.len() {
            return None;
        }
        input.cases.iter().zip(words).rev().for_each(|(case, word)| evidence.note(case, word));
    }
    evidence.mistake()
}
