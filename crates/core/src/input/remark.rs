//! What is worth saying about cases that can be solved all the same.

use super::prisoners;
use crate::{Direction, Kind, Puzzle, Size, Tile, limits};
use std::mem::{discriminant, replace};

/// Something that a judge would not accept, or a doubt about the text.
///
/// Each is made once, of the first case that earns it. `case` is counted from 1, and is `None`
/// where there is only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// More cases than the judge puts in one input.
    Cases { count: usize, most: usize },
    /// A side is outside [`limits::JUDGE_SIDE`].
    Side { case: Option<usize>, size: Size },
    /// The number of switches is outside [`limits::JUDGE_SWITCHES`].
    Switches { case: Option<usize>, count: usize },
    /// Not exactly two prisoners.
    Prisoners { case: Option<usize>, count: usize },
    /// A prisoner has no way out.
    WalledIn { case: Option<usize> },
    /// The text was read as Jailbreak, but may be Keys with its last line missing.
    MaybeKeys,
    /// The sample output does not have one answer a case, so it was left out.
    OutputLength { answers: usize, cases: usize },
}

/// What a judge would not accept in these cases. Mixed has no judge, and gets no remarks.
pub fn remarks(cases: &[Puzzle]) -> Vec<Remark> {
    let mut remarks = Remarks::default();
    for (index, puzzle) in cases.iter().enumerate() {
        remarks.note(index, puzzle, prisoners(puzzle));
    }
    cases.first().map_or(Vec::new(), |first| remarks.finish(first.kind, cases.len()))
}

#[derive(Default)]
pub(super) struct Remarks(Vec<Remark>);

impl Remarks {
    pub fn note(&mut self, index: usize, puzzle: &Puzzle, prisoners: usize) {
        let (case, size, switches) = (Some(index + 1), puzzle.size, puzzle.switches.len());
        let fits = [size.height, size.width].iter().all(|side| limits::JUDGE_SIDE.contains(side));
        if !fits && puzzle.kind != Kind::Mixed {
            self.once(Remark::Side { case, size });
        }
        match puzzle.kind {
            Kind::Lights if !limits::JUDGE_SWITCHES.contains(&switches) => {
                self.once(Remark::Switches { case, count: switches });
            }
            Kind::Jailbreak if prisoners != limits::JUDGE_PRISONERS => {
                self.once(Remark::Prisoners { case, count: prisoners });
            }
            Kind::Jailbreak if fits && is_anyone_walled_in(puzzle) => {
                self.once(Remark::WalledIn { case });
            }
            _ => {}
        }
    }

    fn once(&mut self, remark: Remark) {
        if !self.0.iter().any(|made| discriminant(made) == discriminant(&remark)) {
            self.0.push(remark);
        }
    }

    pub fn finish(mut self, kind: Kind, count: usize) -> Vec<Remark> {
        let most = if kind == Kind::Lights { 1 } else { limits::JUDGE_CASES };
        if count > most && kind != Kind::Mixed {
            self.0.push(Remark::Cases { count, most });
        }
        if count == 1 {
            for remark in &mut self.0 {
                if let Remark::Side { case, .. }
                | Remark::Switches { case, .. }
                | Remark::Prisoners { case, .. }
                | Remark::WalledIn { case } = remark
                {
                    *case = None;
                }
            }
        }
        self.0
    }
}

fn is_anyone_walled_in(puzzle: &Puzzle) -> bool {
    // Testing a whole run without branching is quicker than stopping at the first match.
    const RUN: usize = 64;
    let holds_one = |run: &[Tile]| run.iter().fold(false, |any, &t| any | (t == Tile::PRISONER));
    let runs = puzzle.tiles.chunks(RUN).enumerate().filter(|(_, run)| holds_one(run));
    runs.flat_map(|(number, run)| (number * RUN..).zip(run))
        .any(|(index, &tile)| tile == Tile::PRISONER && !has_way_out(puzzle, index))
}

/// A depth-first search heads straight for an edge, so it costs far less than solving.
fn has_way_out(puzzle: &Puzzle, index: usize) -> bool {
    let mut seen = vec![false; puzzle.tiles.len()];
    let mut stack = vec![puzzle.size.pos(index)];
    while let Some(pos) = stack.pop() {
        for next in Direction::ALL.map(|direction| pos.step(direction)) {
            let Some(tile) = puzzle.tile(next) else { return true };
            if tile != Tile::WALL && !replace(&mut seen[puzzle.size.index(next)], true) {
                stack.push(next);
            }
        }
    }
    false
}
