//! A cell of Jailbreak: how many doors lie between it and the outside, and each prisoner.

use crate::ask::{Reason, Reasoning};
use crate::overlay::{Marks, Overlay};
use crate::walks::{self, Ground, Walks};
use crate::{Escape, Pos, Puzzle, Tile, limits};

pub(super) fn explain(puzzle: &Puzzle, at: Pos) -> Reasoning {
    let size = puzzle.size();
    // The solution is left out: its doors and routes would be taken for those to this cell.
    let mut overlay = Overlay::empty(size);
    let ground = |pos| Ground::in_jail(puzzle, pos);

    let prisoners = (1..).zip(puzzle.find(Tile::PRISONER)).map(Some);
    let (mut reasons, mut sum) = (Vec::new(), Some(0));
    for prisoner in [None].into_iter().chain(prisoners) {
        let sources = prisoner.map_or_else(|| walks::outside(size), |(_, cell)| vec![cell]);
        let walks = Walks::new(size, &sources, &ground);
        let doors = walks.obstacles(at);
        sum = sum.zip(doors).map(|(sum, doors)| sum + doors);
        reasons.push(Reason::Distance { prisoner, doors });
        for door in walks.back_from(at).filter(|&pos| ground(pos) == Ground::Obstacle) {
            overlay.marks[door] = Marks::USED;
        }
        overlay.routes.extend(doors.map(|_| walks.route_to(at)));
    }

    // With more prisoners, the cheapest tree need not have one cell where all its branches meet.
    let prisoners = reasons.len() - 1;
    if let (Some(sum), Some(best), 1..=limits::JUDGE_PRISONERS) =
        (sum, Escape::new(puzzle).answer(), prisoners)
    {
        let recounted = if ground(at) == Ground::Obstacle { prisoners as u32 } else { 0 };
        let opened = size.positions().filter(|&pos| overlay.marks[pos] == Marks::USED).count();
        reasons.push(Reason::Meeting { sum, recounted, opened: opened as u32, best });
    }
    Reasoning { reasons, overlay }
}
