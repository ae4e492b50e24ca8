//! What the run on the probe tells of a program. It holds for as long as the code is unchanged.

use crate::cases::opening_lines;
use crate::course::Course;
use crate::judge::{Judgement, What};
use crate::reference::Reference;
use crate::sight::Sight;
use crate::take::Take;
use std::rc::Rc;

/// A table that fits the probe this well and still differs has a fault, which the answer happens to hide.
const UNDERSTOOD: f32 = 0.75;
/// A search that never ends shows nothing new after this many, and is slow to look through.
const TELLING_STEPS: usize = 20_000;

#[derive(Clone, Default)]
pub struct Habits {
    pub(crate) sight: Sight,
    /// It printed a wrong answer for the probe.
    pub(crate) is_known_wrong: bool,
    /// It answered the probe rightly with a table that is far from the reference. So that means something
    /// else than is thought, and a difference on another map would prove nothing.
    pub(crate) is_misread: bool,
    pub(crate) opening_lines: Vec<u16>,
}

impl Habits {
    pub fn of(probe: &Take) -> Self {
        let reference = Reference::new(Rc::clone(probe.trial.puzzle()));
        let abridged = probe.cut().and_then(|_| probe.past.abridged(TELLING_STEPS));
        let sight = Sight::of(abridged.as_ref().unwrap_or(&probe.past), &reference);
        let course = Course::follow(&probe.past, &reference, &sight);
        let first_mark = course.trails.first().and_then(|it| it.marks().next()).map(|it| it.step);
        let is_certain = probe.trial.printout(&probe.run).is_certain;
        Self {
            is_known_wrong: probe.is_whole()
                && is_certain
                && probe.answer().is_some()
                && !probe.is_right(),
            is_misread: probe.is_right()
                && match probe.judge(&reference, &course) {
                    Judgement::Differs(it) => {
                        let table = &course.trails[it.table].table;
                        let is_loose = table.numbers.distances.is_some()
                            && table.numbers.agreement < UNDERSTOOD / 2.0;
                        table.fit < UNDERSTOOD || is_loose || it.what == What::Source
                    }
                    _ => false,
                },
            opening_lines: opening_lines(&probe.past, first_mark.unwrap_or(probe.past.last())),
            sight,
        }
    }
}
