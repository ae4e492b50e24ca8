//! Lights. The light spreads over the floor of a plan, whose walls are the rooms left dark. Each
//! room is lit from one reached before it. Stray switches then light rooms out of reach, or lie in
//! rooms that nobody enters.

use super::{Style, plan};
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Size, Switch, Tile};

pub(super) fn wire(size: Size, style: Style, density: usize, dice: &mut Dice) -> Sketch {
    let mut plan = plan::interior(size, style, 0, dice);
    let wanted = (size.cells() * (15 + density * 3 / 5) / 100).max(2);
    let (reached, entered_from): (Vec<_>, Vec<_>) =
        spread(&plan, style, wanted, dice).into_iter().unzip();

    let mut from = reached[0];
    for (index, &to) in reached.iter().enumerate().skip(1) {
        from = match style {
            Style::Chain => reached[index - 1],
            Style::Rooms if plan[reached[index - 1]] != plan::GATE && dice.chance(75) => from,
            Style::Caves => entered_from[index],
            _ => reached[index - 1 - dice.below(index.min(6))],
        };
        plan.switches.push(Switch { from, to });
    }
    for _ in 0..1 + reached.len() / 6 {
        let from = if dice.chance(50) { dice.pick(&reached) } else { dice.pos(size) };
        plan.switches.push(Switch { from, to: dice.pos(size) });
    }
    dice.shuffle(&mut plan.switches);
    plan
}

/// Up to `wanted` rooms, each with the earlier one that it is entered from.
fn spread(plan: &Sketch, style: Style, wanted: usize, dice: &mut Dice) -> Vec<(Pos, Pos)> {
    let mut seen = vec![false; plan.size.cells()];
    let (mut reached, mut frontier) = (Vec::new(), vec![(Pos::default(), Pos::default())]);
    while reached.len() < wanted {
        let next = if style == Style::Caves { dice.take(&mut frontier) } else { frontier.pop() };
        let Some((room, from)) = next else { break };
        let is_open = plan.get(room).is_some_and(|tile| tile != Tile::WALL);
        if is_open && !std::mem::replace(&mut seen[plan.size.index(room)], true) {
            reached.push((room, from));
            let mut around = room.neighbours();
            dice.shuffle(&mut around);
            frontier.extend(around.map(|next| (next, room)));
        }
    }
    reached
}
