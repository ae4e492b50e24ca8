//! The loop that a run was caught in when it was stopped.

use super::{Past, Site};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// A line that runs less often than this in the run's last quarter is no part of the loop.
const FEWEST_TURNS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repetition {
    /// From the first line that is still running to the last.
    pub lines: RangeInclusive<u16>,
    /// The first whole turn of the outermost loop after which no other line ever runs.
    pub turn: RangeInclusive<u32>,
}

impl Past {
    /// The run up to so many steps into the loop that it was caught in, if it went on for longer.
    pub fn abridged(&self, steps: usize) -> Option<Self> {
        let head = self.line(*self.repetition()?.turn.start());
        let end = self.sites.iter().position(|it| it.line == head)? + steps;
        Some(Self::new(self.recording.before(self.sites.get(end)?.offset as usize)))
    }

    pub fn repetition(&self) -> Option<Repetition> {
        let mut runs = BTreeMap::new();
        for site in &self.sites[self.sites.len() * 3 / 4..] {
            *runs.entry(site.line).or_insert(0) += 1;
        }
        let since =
            self.sites.iter().rposition(|it| !runs.contains_key(&it.line)).map_or(0, |it| it + 1);
        let is_regular = |site: &&Site| runs[&site.line] >= FEWEST_TURNS;
        let head =
            self.sites[since..].iter().filter(is_regular).min_by_key(|it| (it.depth, it.line))?;
        let mut heads = (since as u32..=self.last()).filter(|&step| self.line(step) == head.line);
        let turn = heads.next()?..=heads.next()? - 1;
        let own = self.sites[since..].iter().filter(|site| site.scope == head.scope);
        let (first, last) = (own.clone().map(|it| it.line).min()?, own.map(|it| it.line).max()?);
        Some(Repetition { lines: first..=last, turn })
    }
}
