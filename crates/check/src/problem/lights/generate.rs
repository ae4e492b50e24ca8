//! Generated maps. The light spreads over the floor of a plan, whose walls are the rooms left dark. Each
//! room is lit from one reached before it. Stray switches then light rooms out of reach, or lie in
//! rooms that nobody enters.

use crate::Style;
use crate::dice::Dice;
use crate::generate::plan;
use crate::sketch::Sketch;
use gridlatch_core::{Direction, Pos, Problem, Size, Switch, Tile};

pub(super) fn wire(
    _: Problem,
    size: Size,
    style: Style,
    density: usize,
    dice: &mut Dice,
) -> Sketch {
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

/// Switches that mostly lie in rooms within reach and light rooms beside those. Wholly random ones
/// would nearly always leave the walker in her first room.
pub(super) fn wander(size: Size, density: usize, dice: &mut Dice) -> Sketch {
    let mut sketch = Sketch::drawn(size, |_| Tile::FLOOR);
    let (from_reached, to_beside) = (dice.pick(&[60, 90, 100]), dice.pick(&[40, 70, 95]));
    let (mut reached, mut lit) = (vec![Pos::new(0, 0)], vec![Pos::new(0, 0)]);
    let mut is_reached = vec![false; size.cells()];
    for _ in 0..(size.cells() * (10 + density) / 55).max(1) {
        let is_pressed = dice.chance(from_reached);
        let from = if is_pressed { dice.pick(&reached) } else { dice.pick(&lit) };
        let way = dice.pick(&Direction::ALL);
        let beside = dice.pick(&reached).step(way);
        let extends = size.contains(beside) && dice.chance(to_beside);
        let to = if extends { beside } else { dice.pos(size) };
        sketch.switches.push(Switch { from, to });
        lit.push(if dice.chance(80) { to } else { dice.pos(size) });
        if is_pressed && extends && !std::mem::replace(&mut is_reached[size.index(to)], true) {
            reached.push(to);
        }
    }
    dice.shuffle(&mut sketch.switches);
    sketch
}
