//! What is worth saying about cases that can be solved all the same.

use crate::{Letter, Problem, Puzzle, Size};
use std::mem::discriminant;

/// Something that a judge would not accept, or a doubt about the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// More cases than the judge puts in one input.
    Cases { count: usize, most: usize },
    /// A side is shorter than `least` or longer than `most`.
    Side { size: Size, least: usize, most: usize },
    /// The number of switches is outside [`crate::limits::JUDGE_SWITCHES`].
    Switches { count: usize },
    /// Not exactly two prisoners.
    Prisoners { count: usize },
    /// A prisoner has no way out.
    WalledIn,
    /// The map has no exit.
    NoExit,
    /// A key or a door has a letter past `last`.
    Letter { letter: Letter, last: Letter },
    /// The text was read as Jailbreak, but may be Keys with its last line missing.
    MaybeKeys,
    /// A map with keys and no document was read as Mixed, but may be meant for Vault.
    MaybeVault,
    /// The sample output does not have one answer a case, so it was left out.
    OutputLength { answers: usize, cases: usize },
}

impl Caveat {
    /// The problem that the cases could be copied into, if that may be what was meant.
    pub fn offers(self) -> Option<Problem> {
        (self == Self::MaybeVault).then_some(Problem::Vault)
    }
}

/// A caveat, and the first case that earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aside {
    pub caveat: Caveat,
    /// Counted from 1. `None` if there is only one case, or the caveat is about them all.
    pub case: Option<usize>,
}

impl From<Caveat> for Aside {
    fn from(caveat: Caveat) -> Self {
        Self { caveat, case: None }
    }
}

/// What a judge would not accept in these puzzles, which are of one problem.
pub fn asides<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Aside> {
    let (mut review, mut problem) = (Review::default(), Problem::default());
    for puzzle in puzzles {
        review.add(puzzle);
        problem = puzzle.problem;
    }
    review.finish(problem)
}

/// Looks at the cases of an input one by one, as their judge would.
#[derive(Default)]
pub(super) struct Review {
    asides: Vec<Aside>,
    pub cases: usize,
}

impl Review {
    pub fn add(&mut self, puzzle: &Puzzle) {
        self.cases += 1;
        let Some(judge) = &puzzle.rules().judge else { return };
        if !judge.takes(puzzle.size) {
            let (least, most) = (*judge.sides.start(), *judge.sides.end());
            self.once(Caveat::Side { size: puzzle.size, least, most });
        }
        if let Some(caveat) = (judge.objection)(puzzle) {
            self.once(caveat);
        }
    }

    fn once(&mut self, caveat: Caveat) {
        if !self.asides.iter().any(|made| discriminant(&made.caveat) == discriminant(&caveat)) {
            self.asides.push(Aside { caveat, case: Some(self.cases) });
        }
    }

    pub fn finish(mut self, problem: Problem) -> Vec<Aside> {
        if self.cases == 1 {
            self.asides.iter_mut().for_each(|aside| aside.case = None);
        }
        if let Some(judge) = problem.rules().judge.as_ref().filter(|it| self.cases > it.cases) {
            self.asides.push(Caveat::Cases { count: self.cases, most: judge.cases }.into());
        }
        self.asides
    }
}
