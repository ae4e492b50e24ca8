//! What the run on the probe tells of a program. It holds for as long as the code is unchanged.

use crate::cases::opening_lines;
use crate::course::Course;
use crate::judge::{Judgement, What};
use crate::reference::Reference;
use crate::sight::Sight;
use crate::take::Take;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Habits {
    pub(crate) sight: Sight,
    /// It printed a wrong answer for the probe.
    pub(crate) is_known_wrong: bool,
    /// It answered the probe rightly with tables that differ from the reference. So they mean something
    /// else than is thought, and a difference on another map would prove nothing.
    pub(crate) is_misread: bool,
    pub(crate) opening_lines: Vec<u16>,
}

impl Habits {
    pub fn of(probe: &Take) -> Self {
        let reference = Reference::new(Rc::clone(probe.trial.puzzle()));
        let sight = Sight::of(&probe.past, &reference);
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
                    // Most distances agree, or they would not be compared. So this one is a fault.
                    Judgement::Differs(it) => !matches!(it.what, What::Distance { .. }),
                    _ => false,
                },
            opening_lines: opening_lines(&probe.past, first_mark.unwrap_or(probe.past.last())),
            sight,
        }
    }
}
