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

    /// Up to `most` steps from `from` to `to`, and both ends in any case. Events come first, then
    /// notable steps, then the rest. Of a sort that does not fit whole, an even spread is taken.
    ///
    /// A stretch of routine steps is one step, its last, unless the range holds nothing else.
    pub fn spread(&self, from: usize, to: usize, most: usize) -> Vec<usize> {
        let to = to.min(self.last());
        let from = from.min(to);
        let walks_routine = self.pass_over_routine(from, 1) >= to;
        let rank = |step: usize| match self.emphasis(step) {
            Emphasis::Event => Some(0),
            Emphasis::Notable => Some(1),
            Emphasis::Routine if !walks_routine && self.emphasis(step + 1) == Emphasis::Routine => {
                None
            }
            Emphasis::Ordinary | Emphasis::Routine => Some(2),
        };
        let mut steps = vec![from, to];
        for wanted in 0..3 {
            let sort = Vec::from_iter((from + 1..to).filter(|&step| rank(step) == Some(wanted)));
            let taken = sort.len().min(most.saturating_sub(steps.len())) as u64;
            let middle_of = |share: u64| (2 * share + 1) * sort.len() as u64 / (2 * taken);
            steps.extend((0..taken).map(|share| sort[middle_of(share) as usize]));
        }
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// How much a step matters. Panics if there is no such step.
    pub fn emphasis(&self, step: usize) -> Emphasis {
        self.reel.steps[step].0.emphasis
    }

    /// Whether there is such a step, and it has that emphasis.
    pub(super) fn has_emphasis(&self, step: usize, emphasis: Emphasis) -> bool {
        self.reel.steps.get(step).is_some_and(|(step, _)| step.emphasis == emphasis)
    }
}
