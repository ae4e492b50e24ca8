//! Where in a run on several cases the last one begins.
//!
//! A line that the loop over cases runs before each search runs once on the probe, and once for each
//! case here.

use crate::replay::Past;
use std::collections::BTreeMap;

/// The lines that ran just once on the probe, and before its first mark, in that order.
pub fn opening_lines(probe: &Past, first_mark: u32) -> Vec<u16> {
    let runs = runs_by_line(probe);
    let mut once =
        Vec::from_iter(runs.iter().filter(|(_, steps)| steps.len() == 1 && steps[0] <= first_mark));
    once.sort_by_key(|(_, steps)| steps[0]);
    once.into_iter().map(|(&line, _)| line).collect()
}

/// The first step of the last of `cases`, if the run got that far.
pub fn start_of_last(past: &Past, opening_lines: &[u16], cases: usize) -> Option<u32> {
    if cases == 1 {
        return Some(0);
    }
    let runs = runs_by_line(past);
    let per_case = Vec::from_iter(
        opening_lines.iter().filter_map(|it| runs.get(it)).filter(|it| it.len() == cases),
    );
    // The program may have read every case in an earlier loop.
    let search_before = per_case.last()?[cases - 2];
    per_case.iter().map(|steps| steps[cases - 1]).filter(|&step| step > search_before).min()
}

/// A line that calls a function has a step for each end of the call, so only new statements count.
fn runs_by_line(past: &Past) -> BTreeMap<u16, Vec<u32>> {
    let mut runs = BTreeMap::<_, Vec<_>>::new();
    for step in (0..=past.last()).filter(|&step| past.begins_statement(step)) {
        runs.entry(past.line(step)).or_default().push(step);
    }
    runs
}
