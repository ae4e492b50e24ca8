//! Finding the frontier: the container whose entries are the cells that get marked, or else the stack
//! of a recursion.

use super::container::{Container, ContainerFollower, Traffic};
use super::focus::nearness;
use super::{Alignment, Focus, Indices, Stand, Write, greatest};
use crate::reference::Reference;
use crate::replay::{Observer, Past, replay};
use gridlatch_core::Size;
use std::collections::{BTreeSet, HashSet};

/// How much of the marked cells and of a container's must be the same.
const OVERLAP: f32 = 0.5;
/// The share of the marks that must be made beside the entry that was taken last.
const NEARNESS: f32 = 0.4;
/// A container or a recursion must get this deep to hold a search.
const LEAST_DEPTH: i32 = 3;

#[derive(Clone, Debug)]
pub struct Frontier {
    pub name: String,
    pub(super) keeping: Keeping,
}

#[derive(Clone, Debug)]
pub(super) enum Keeping {
    /// The program stands on each entry that it takes out.
    Shrinking(Entries),
    /// It has a cursor, so an entry is done with once the focus gets there.
    Growing(Entries, Focus),
    /// Each call of the function that has the focus is an entry.
    Recursion(Focus),
}

/// A container, and how its entries lie on the map.
#[derive(Clone, Debug)]
pub(super) struct Entries {
    pub container: Container,
    pub alignment: Alignment,
    /// Which of an entry's indices is the table's third, unless the alignment tells.
    pub slice: Option<usize>,
}

impl Frontier {
    /// It may find a focus and no frontier, as for a queue that is kept in two arrays.
    pub fn find(
        past: &Past,
        reference: &Reference,
        marks: &[Write],
    ) -> Result<Self, Option<Focus>> {
        let containers = Vec::from_iter(Container::all(past));
        let mut followers = Vec::from_iter(containers.iter().cloned().map(ContainerFollower::new));
        let mut observers = Vec::from_iter(followers.iter_mut().map(|it| it as &mut dyn Observer));
        replay(&past.recording, &mut observers);

        let size = reference.puzzle.size();
        let mut fitted = Vec::new();
        for (container, ContainerFollower { traffic, .. }) in containers.into_iter().zip(&followers)
        {
            if let Some((entries, overlap)) = Entries::fit(container, traffic, marks, size) {
                let (on, beside) = nearness(marks, &entries.stands(traffic, size), reference);
                let near = on + beside;
                let shrinks = near >= NEARNESS;
                let rank = overlap + if shrinks { 1.0 + near } else { 0.0 }
                    - entries.container.obscurity(past);
                fitted.push(((entries, shrinks), rank));
            }
        }
        let named = |entries: &Entries| entries.container.name(past);
        let best = match greatest(fitted).map(|it| it.0) {
            Some((entries, true)) => {
                return Ok(Self { name: named(&entries), keeping: Keeping::Shrinking(entries) });
            }
            best => best,
        };
        let focus = Focus::find(past, reference, marks).ok_or(None)?;
        let scope = past.recording.glossary.variables[focus.variable].scope;
        let calls = past.calls.iter().filter(|it| it.scope == scope).map(|it| it.is_entry);
        match best {
            _ if gets_deep(calls) => {
                let name = format!("{}()", past.recording.glossary.scopes[scope].name);
                Ok(Self { name, keeping: Keeping::Recursion(focus) })
            }
            Some((entries, _)) => {
                Ok(Self { name: named(&entries), keeping: Keeping::Growing(entries, focus) })
            }
            None => Err(Some(focus)),
        }
    }

    /// What has to see the run, to tell what went in and out.
    pub fn follower(&self) -> Option<ContainerFollower> {
        match &self.keeping {
            Keeping::Shrinking(entries) | Keeping::Growing(entries, _) => {
                Some(ContainerFollower::new(entries.container.clone()))
            }
            Keeping::Recursion(_) => None,
        }
    }

    pub fn stands(&self, past: &Past, size: Size, traffic: &[Traffic]) -> Vec<Stand> {
        match &self.keeping {
            Keeping::Shrinking(entries) => entries.stands(traffic, size),
            Keeping::Growing(_, focus) | Keeping::Recursion(focus) => focus.stands(past, size),
        }
    }
}

impl Entries {
    /// With how far its cells and the marked ones overlap, if that is far enough.
    fn fit(
        container: Container,
        traffic: &[Traffic],
        marks: &[Write],
        size: Size,
    ) -> Option<(Self, f32)> {
        let mut seen = HashSet::new();
        let entries = traffic.iter().filter(|it| it.end.is_some() && !it.indices.is_empty());
        let entries = Vec::from_iter(entries.map(|it| it.indices).filter(|&it| seen.insert(it)));
        let marked = BTreeSet::from_iter(marks.iter().map(|it| it.at));
        let is_constant = traffic.first()?.step == traffic.last()?.step;
        if is_constant
            || (entries.len() as f32) < OVERLAP * marked.len() as f32
            || !gets_deep(traffic.iter().map(|it| it.end.is_some()))
        {
            return None;
        }
        let overlap = |alignment: Alignment| {
            let cells = BTreeSet::from_iter(
                entries.iter().filter_map(|it| Some(alignment.place(it, size)?.at)),
            );
            let shared = cells.intersection(&marked).count();
            // A program that tests a cell as it leaves the queue puts walls in it too.
            shared as f32 / (marked.len() as f32 + 0.3 * (cells.len() - shared) as f32)
        };
        let (alignment, overlap) =
            Alignment::best(&entries, size, |at| marked.contains(&at), overlap)?;

        let states =
            HashSet::<_>::from_iter(marks.iter().filter_map(|it| Some((it.at, it.slice?))));
        let matches = |&index: &usize| {
            let state = |it: &Indices| Some((alignment.cell(it, size)?, *it.get(index)?));
            entries.iter().filter(|it| state(it).is_some_and(|it| states.contains(&it))).count()
        };
        let slice = (0..entries.first()?.len())
            .max_by_key(matches)
            .filter(|it| 4 * matches(it) > 3 * entries.len());
        (overlap >= OVERLAP).then_some((Self { container, alignment, slice }, overlap))
    }

    /// Where each entry that is taken out leads.
    fn stands(&self, traffic: &[Traffic], size: Size) -> Vec<Stand> {
        // A heap that swaps by way of a variable loses an entry for a step or two.
        let is_swapped = |index: usize| {
            let Traffic { step, entry, .. } = traffic[index];
            let soon = traffic[index + 1..].iter().take_while(|it| it.step <= step + 2).take(4);
            entry.object().is_some()
                && soon.into_iter().any(|it| it.entry == entry && it.end.is_some())
        };
        let taken = (0..traffic.len())
            .filter(|&it| traffic[it].is_taken && !is_swapped(it))
            .map(|it| &traffic[it]);
        taken
            .map(|it| Stand { step: it.step, at: self.alignment.cell(&it.indices, size) })
            .collect()
    }
}

/// Of things that come (`true`) and go.
fn gets_deep(mut comings: impl Iterator<Item = bool>) -> bool {
    let mut depth = 0;
    comings.any(|is_coming| {
        depth += if is_coming { 1 } else { -1 };
        depth >= LEAST_DEPTH
    })
}
