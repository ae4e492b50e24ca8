//! A recorded run, laid on the map and judged.

use crate::course::{Course, Trail};
use crate::evidence::Evidence;
use crate::finding::Finding;
use crate::habits::Habits;
use crate::replay::{Past, Shown};
use crate::sight::{Sight, Table};
use crate::take::Take;
use crate::taping::Footage;
use crate::trial::Trial;
use gridlatch_check::Run;
use gridlatch_core::Pos;
use gridlatch_core::tape::{Author, Name, STEP_LIMIT, Tape};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Steps are those of its tape, which begins with the case on show.
pub struct Watch {
    evidence: Evidence,
    finding: Finding,
    /// The table on show.
    trail: Option<Trail>,
    tape: Rc<Tape>,
}

/// Which variable is drawn, and how it lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableChoice {
    pub name: String,
    /// The indices of the map's top left cell.
    pub row: i32,
    pub col: i32,
    pub is_transposed: bool,
}

/// One write to a cell of the table on show.
pub struct Writer {
    pub step: u32,
    pub line: u16,
    /// `None` if it wiped the cell. It is empty if there is nothing to show of the value.
    pub value: Option<String>,
    pub slice: Option<Name>,
}

impl Watch {
    /// `plain` is the run on the whole of `trial`, and `take` the recorded one on a part of it.
    pub fn new(trial: &Trial, plain: &Run, take: Take, habits: &Habits, author: Author) -> Self {
        let evidence = Evidence::new(take, habits);
        let finding = Finding::of(&evidence, trial, plain, habits);
        let difference = finding.difference();
        let trail = evidence.course.trails.get(difference.map_or(0, |it| it.table)).cloned();
        let tape =
            Footage { evidence: &evidence, table: trail.as_ref(), difference }.tape(author).into();
        Self { evidence, finding, trail, tape }
    }

    pub fn tape(&self) -> &Rc<Tape> {
        &self.tape
    }

    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// The name of the table that the finding is about.
    pub fn judged_table(&self) -> &str {
        let trail =
            self.evidence.course.trails.get(self.finding.difference().map_or(0, |it| it.table));
        trail.map_or("", |it| &it.table.name)
    }

    pub fn frontier(&self) -> Option<&str> {
        self.evidence.sight.frontier.as_ref().map(|it| it.name.as_str())
    }

    /// The step that the finding is about, if it is about one.
    pub fn telling_step(&self) -> Option<u32> {
        let step = match &self.finding {
            Finding::Differs(difference) | Finding::Lucky(difference) => difference.step,
            Finding::SharedRows(step) => *step,
            Finding::Endless(repetition) => *repetition.turn.start(),
            Finding::Crash | Finding::EndedEarly => self.past().last(),
            _ => return None,
        };
        Some(self.on_tape(step))
    }

    /// The first and the last step of one turn of an endless loop.
    pub fn repeating_steps(&self) -> Option<(u32, u32)> {
        let Finding::Endless(repetition) = &self.finding else { return None };
        Some((self.on_tape(*repetition.turn.start()), self.on_tape(*repetition.turn.end())))
    }

    /// The names of all that could be drawn, the likeliest first.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        self.evidence.sight.choices.iter().map(|it| it.name.as_str())
    }

    pub fn chosen(&self) -> Option<TableChoice> {
        let Table { name, alignment, .. } = &self.trail.as_ref()?.table;
        let (row, col) = alignment.origin;
        Some(TableChoice { name: name.clone(), row, col, is_transposed: alignment.is_transposed })
    }

    /// Draws another variable as it fits best, or the same one in another alignment. The finding stays.
    pub fn choose(&mut self, choice: &TableChoice) {
        let table = match &self.trail {
            Some(Trail { table, .. }) if table.name == choice.name => {
                let mut table = table.clone();
                table.alignment.origin = (choice.row, choice.col);
                table.alignment.is_transposed = choice.is_transposed;
                Some(table)
            }
            _ => self.evidence.sight.choices.iter().find(|it| it.name == choice.name).cloned(),
        };
        let sight = Sight { tables: Vec::from_iter(table), ..Sight::default() };
        let evidence @ Evidence { take, reference, .. } = &self.evidence;
        self.trail = Course::follow(&take.past, reference, &sight)
            .starting_at(evidence.first())
            .trails
            .pop();
        let footage =
            Footage { evidence, table: self.trail.as_ref(), difference: self.finding.difference() };
        self.tape = footage.tape(self.tape.cast.author.clone()).into();
    }

    pub fn line(&self, step: u32) -> u16 {
        self.past().line(self.in_run(step))
    }

    pub fn variables(&self, step: u32) -> Vec<Shown> {
        self.past().variables(self.in_run(step))
    }

    /// The nearest step after `step`, or before it, at which `line` runs.
    pub fn next_run(&self, line: u16, step: u32, is_backwards: bool) -> Option<u32> {
        let runs = |&step: &u32| self.line(step) == line;
        match is_backwards {
            true => (0..step).rfind(runs),
            false => (step + 1..=self.tape.last() as u32).find(runs),
        }
    }

    pub fn writers(&self, at: Pos) -> impl Iterator<Item = Writer> {
        let past = self.past();
        let is_on_tape = |step| (self.evidence.first()..=self.in_run(u32::MAX)).contains(&step);
        self.trail.iter().flat_map(move |trail| {
            trail.writes.iter().filter(move |it| it.at == at && is_on_tape(it.step)).map(|write| {
                Writer {
                    step: self.on_tape(write.step),
                    line: past.line(write.step),
                    value: write.value.map(|it| trail.table.shown_value(past, it, write.step)),
                    slice: write.slice.map(|it| trail.table.slice_name(it)),
                }
            })
        })
    }

    fn past(&self) -> &Past {
        &self.evidence.take.past
    }

    fn on_tape(&self, step: u32) -> u32 {
        step.saturating_sub(self.evidence.first()).min(STEP_LIMIT as u32)
    }

    fn in_run(&self, step: u32) -> u32 {
        self.evidence.first() + step.min(self.tape.last() as u32)
    }
}
