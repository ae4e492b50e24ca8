//! Finding the variables that say where the program stands, such as the `r, c` of its main loop.
//!
//! They are the ones that are on or beside each cell as it is marked. `nr, nc` are too, but those also
//! run into walls.

use super::indices::indices_of;
use super::{Alignment, Indices, Write, greatest};
use crate::reference::Reference;
use crate::replay::{Past, Value};
use gridlatch_core::{Pos, Size};
use std::collections::BTreeSet;

/// The share of the marks that must be made from close by.
const NEARNESS: f32 = 0.6;
/// A variable that is set less often than this does not roam the map.
const FEWEST_VALUES: usize = 6;
const MOST_SAMPLES: usize = 600;

#[derive(Clone, Debug)]
pub struct Focus {
    /// Of a pair, the one that is set first.
    first: Option<usize>,
    pub variable: usize,
    /// The lines that set it during the search. Others may use it to read the input.
    lines: BTreeSet<u16>,
    alignment: Alignment,
}

/// The program goes to a cell, or to none that is on the map.
#[derive(Clone, Copy, Debug)]
pub struct Stand {
    pub step: u32,
    pub at: Option<Pos>,
}

/// The shares of `marks` that are made on the cell where the program stands, and on one that it leads to.
pub fn nearness(marks: &[Write], stands: &[Stand], reference: &Reference) -> (f32, f32) {
    let stand =
        |mark: &Write| stands[..stands.partition_point(|it| it.step <= mark.step)].last()?.at;
    let share = |is_near: &dyn Fn(Pos, Pos) -> bool| {
        let near = marks.iter().filter(|mark| stand(mark).is_some_and(|at| is_near(at, mark.at)));
        near.count() as f32 / marks.len().max(1) as f32
    };
    (share(&|from, to| from == to), share(&|from, to| from != to && reference.leads(from, to)))
}

impl Focus {
    pub fn find(past: &Past, reference: &Reference, marks: &[Write]) -> Option<Self> {
        let variables = &past.recording.glossary.variables;
        let roams = |&it: &usize| past.values[it].len() >= FEWEST_VALUES;
        let is_number = |it: usize| past.values[it].iter().any(|it| it.1.integer().is_some());
        let roaming = Vec::from_iter((0..variables.len()).filter(roams));
        let mut found = Vec::new();
        for &variable in &roaming {
            let is_partner = |&it: &usize| {
                it != variable && variables[it].scope == variables[variable].scope && is_number(it)
            };
            let partners =
                roaming.iter().copied().filter(is_partner).filter(|_| is_number(variable));
            for first in partners.map(Some).chain([None]) {
                found.extend(Self::fit(past, reference, marks, first, variable));
            }
        }
        // In a search that dies at once, the only variables that roam are those that look around.
        let was_on = |focus: &Self, start| {
            focus.stands(past, reference.puzzle.size()).iter().any(|it| it.at == Some(start))
        };
        found.retain(|it| reference.puzzle.start().is_none_or(|start| was_on(&it.0, start)));
        Some(greatest(found)?.0)
    }

    fn fit(
        past: &Past,
        reference: &Reference,
        marks: &[Write],
        first: Option<usize>,
        variable: usize,
    ) -> Option<(Self, f32)> {
        // The first mark may be made before the input is read.
        let search = marks.get(1)?.step..=marks.last()?.step;
        let since = past.value(variable, *search.start()).map_or(0, |it| it.0);
        let track =
            track(past, first, variable).filter(|it| (since..=*search.end()).contains(&it.0));
        let (steps, samples): (Vec<_>, Vec<_>) =
            track.filter(|it| !it.1.is_empty()).take(MOST_SAMPLES).unzip();
        let sampled = *steps.first()?..=*steps.last()?;
        let marks = Vec::from_iter(
            marks
                .iter()
                .filter(|it| steps.len() < MOST_SAMPLES || sampled.contains(&it.step))
                .take(MOST_SAMPLES)
                .copied(),
        );
        let size = reference.puzzle.size();
        let score = |alignment: Alignment| {
            let stand = |(&step, indices): (&u32, &Indices)| Stand {
                step,
                at: alignment.cell(indices, size),
            };
            let stands = Vec::from_iter(steps.iter().zip(&samples).map(stand));
            let is_sound = |it: &&Stand| it.at.is_some_and(|at| reference.can_stand(at));
            let soundness = stands.iter().filter(is_sound).count() as f32 / stands.len() as f32;
            match nearness(&marks, &stands, reference) {
                // Of two that are both sound, the one that is beside the marks is where they come from.
                (on, beside) if on + beside >= NEARNESS => soundness + 0.15 * on + 0.2 * beside,
                _ => 0.0,
            }
        };
        let may_be_flat = |at| first.is_none() && reference.can_stand(at);
        let (alignment, score) = Alignment::best(&samples, size, may_be_flat, score)?;
        let lines =
            steps.iter().filter(|it| search.contains(it)).map(|&it| past.line(it)).collect();
        (score > 0.0).then_some((Self { first, variable, lines, alignment }, score))
    }

    pub fn stands(&self, past: &Past, size: Size) -> Vec<Stand> {
        let track = track(past, self.first, self.variable)
            .filter(|it| self.lines.contains(&past.line(it.0)));
        track
            .map(|(step, indices)| Stand { step, at: self.alignment.cell(&indices, size) })
            .collect()
    }
}

/// The indices in a variable, or in a pair, at each step that sets it.
fn track(
    past: &Past,
    first: Option<usize>,
    variable: usize,
) -> impl Iterator<Item = (u32, Indices)> {
    let unpack = |value: Value| indices_of(value, &past.heap, &past.recording);
    past.values[variable].iter().filter(|it| it.0 <= past.last()).map(move |&(step, value)| {
        let mut indices = unpack(value);
        if let Some(first) = first {
            let before = past.value(first, step).map_or(Indices::new(), |it| unpack(it.1));
            indices = match (&before[..], &indices[..]) {
                (&[before], &[after]) => Indices::from_iter([before, after]),
                _ => Indices::new(),
            };
        }
        (step, indices)
    })
}
