//! Which step to go to: the next event, the next move, or the frames of an animation.

use super::{Emphasis, Tape};

impl Tape {
    /// The first event after step `from`, or the last step.
    pub fn event_after(&self, from: usize) -> usize {
        let mut later = from.saturating_add(1)..self.last();
        later.find(|&step| self.has_emphasis(step, Emphasis::Event)).unwrap_or(self.last())
    }

    /// The last event before step `from`, or step 0.
    pub fn event_before(&self, from: usize) -> usize {
        (0..from.min(self.last() + 1))
            .rfind(|&step| self.has_emphasis(step, Emphasis::Event))
            .unwrap_or(0)
    }

    /// Where `moves` moves from step `from` lead, backwards if they are negative.
    ///
    /// A stretch of routine steps is one move, to its last step. No step is renumbered, since links
    /// store the numbers.
    pub fn pass_over_routine(&self, from: usize, moves: isize) -> usize {
        let is_routine = |step| self.has_emphasis(step, Emphasis::Routine);
        let mut at = from.min(self.last());
        let mut left = moves.unsigned_abs();
        while left > 0 && at != if moves > 0 { self.last() } else { 0 } {
            at = at.saturating_add_signed(moves.signum());
            left -= usize::from(!(is_routine(at) && is_routine(at + 1)));
        }
        at
    }

    /// Up to `most` steps from `from` to `to`: both ends, and one from each equal stretch between
    /// them, which is its first event if it has one.
    pub fn spread(&self, from: usize, to: usize, most: usize) -> Vec<usize> {
        let to = to.min(self.last());
        let from = from.min(to);
        let stretches = (to - from).min(most.saturating_sub(1));
        let end_of = |stretch: usize| {
            from + ((to - from) as u64 * stretch as u64 / stretches as u64) as usize
        };
        let (mut steps, mut event) = (vec![from], from);
        for stretch in 1..=stretches {
            let (start, end) = (end_of(stretch - 1), end_of(stretch));
            if event <= start {
                event = self.event_after(start);
            }
            steps.push(if stretch == stretches { to } else { event.min(end) });
        }
        steps
    }

    /// Whether there is such a step, and it has that emphasis.
    pub(super) fn has_emphasis(&self, step: usize, emphasis: Emphasis) -> bool {
        self.reel.steps.get(step).is_some_and(|(step, _)| step.emphasis == emphasis)
    }
}
