//! The maps of Lights.

mod generate;

use super::Makers;
use crate::Style;
use crate::dice::Dice;
use crate::inputs::edges::long_side;
use crate::inputs::largest::{FULL, SIDE};
use crate::inputs::slowest::{LAST, MUCH_TIME};
use crate::inputs::styled;
use crate::sketch::Sketch;
use gridlatch_core::{Direction, Pos, Problem, Puzzle, Size, Switch, Tile, limits};

const MOST_SWITCHES: usize = *limits::JUDGE_SWITCHES.end();
/// Up to this side every room is bait. Past it only those on the border are.
const LONGEST_FULLY_BAITED: usize = 24;
/// Times the usual limit, for the few hundred floods that any large map may take.
const A_LITTLE_TIME: u32 = 2;

pub(super) static MAKERS: Makers = Makers {
    at_edges: |_, index, dice| {
        vec![baited(long_side(index), if index < 16 { index / 2 } else { 2 * SIDE }, dice)]
    },
    largest: &[
        |_, dice| vec![lit_from_the_start(dice)],
        |problem, dice| vec![styled(problem, FULL, Style::Noise, 100, dice)],
        |problem, dice| vec![styled(problem, FULL, Style::Caves, 100, dice)],
        |problem, dice| vec![styled(problem, FULL, Style::Rooms, 100, dice)],
        |problem, dice| vec![styled(problem, FULL, Style::Chain, 100, dice)],
        |_, _| vec![lit_one_by_one()],
    ],
    slowest: &[(|_| lit_backwards(), MUCH_TIME), (|_| lit_upwards(), MUCH_TIME)],
    extra_time,
    ..Makers::generating(generate::wire, generate::wander)
};

/// What shrinking leaves of a slowest map is still slow, with the square of its floods.
fn extra_time(case: &Puzzle) -> Option<u32> {
    let leads_back = |Switch { from, to }: &&Switch| {
        matches!((from.row - to.row, from.col - to.col), (0, STRIDE) | (STRIDE, 0))
    };
    (case.size().cells() > FULL.cells() / 4).then(|| {
        let thousands = (case.switches().iter().filter(leads_back).count() / 1000).min(9) as u32;
        (MUCH_TIME * thousands * thousands / 81).max(A_LITTLE_TIME)
    })
}

/// A lit walk of up to `steps`, and rooms out of reach whose switches must stay unpressed.
/// A program that takes one of those for a room of the walk, or for its neighbour, counts too many.
pub(crate) fn baited(side: usize, steps: usize, dice: &mut Dice) -> Puzzle {
    let (size, start) = (Size::new(side, side), Pos::new(0, 0));
    let mut ways = [Direction::Down, Direction::Right];
    dice.shuffle(&mut ways);
    let steps = if steps > side && dice.chance(50) { dice.within(side..=steps) } else { steps };
    let turn = if dice.chance(70) { steps } else { dice.within(0..=steps) }.min(side - 1);
    let mut walk = vec![start];
    for step in 0..steps.min(turn + side - 1) {
        walk.push(walk[step].step(ways[usize::from(step >= turn)]));
    }
    let mut switches: Vec<_> = walk[1..].iter().map(|&to| Switch { from: start, to }).collect();

    let map = Sketch::drawn(size, |_| Tile::FLOOR);
    let is_bait = |pos| side <= LONGEST_FULLY_BAITED || map.is_border(pos);
    let witness = std::iter::repeat_with(|| dice.pos(size)).take(20).find(|at| !walk.contains(at));
    let witness = witness.unwrap_or(start);
    let lit = dice.pick(&[100, 100, 50, 0]);
    for room in size.positions().filter(|&at| is_bait(at) && at != witness && !walk.contains(&at)) {
        switches.push(Switch { from: room, to: witness });
        if dice.chance(lit) && !room.neighbours().iter().any(|next| walk.contains(next)) {
            switches.push(Switch { from: start, to: room });
        }
    }
    wired(side, switches)
}

/// At this distance a flood has passed every neighbour of a room before it finds that room's switch.
const STRIDE: i16 = 3;

/// The top row is lit, and then each room lights one nearer the start, three to its left. A
/// flood that is repeated until nothing changes gains one room a time, but at the turns: some 9,600
/// floods, where no input can need more than one a room.
fn lit_backwards() -> Puzzle {
    let start = Pos::new(0, 0);
    let top_row = FULL.positions().take(SIDE).skip(1);
    let mut switches: Vec<_> = top_row.map(|to| Switch { from: start, to }).collect();
    let mut from = Pos::new(0, LAST + 1);
    for row in 1..=LAST + 1 {
        for turn in 0..STRIDE {
            for col in (0..=LAST + 1 - turn).rev().step_by(STRIDE as usize) {
                let to = Pos::new(row, col);
                switches.push(Switch { from, to });
                from = to;
            }
        }
    }
    switches.reverse();
    wired(SIDE, switches)
}

/// The same with rows for columns. Whatever its order of neighbours, a depth-first flood is
/// repeated over 4,800 times on one of the two.
fn lit_upwards() -> Puzzle {
    let turn = |pos: Pos| Pos::new(pos.col, pos.row);
    let turned = |switch: &Switch| Switch { from: turn(switch.from), to: turn(switch.to) };
    wired(SIDE, lit_backwards().switches().iter().map(turned).collect())
}

fn wired(side: usize, switches: Vec<Switch>) -> Puzzle {
    let rooms = Puzzle::empty(Problem::Lights, Size::new(side, side));
    rooms.and_then(|it| it.with_switches(switches)).expect("the switches are on the map")
}

/// The first room holds every switch, two for each room.
fn lit_from_the_start(dice: &mut Dice) -> Puzzle {
    let rooms = FULL.positions().cycle().take(MOST_SWITCHES);
    let mut switches: Vec<_> = rooms.map(|to| Switch { from: Pos::new(0, 0), to }).collect();
    dice.shuffle(&mut switches);
    wired(SIDE, switches)
}

/// Each room lights the next along one winding path, listed from the far end.
fn lit_one_by_one() -> Puzzle {
    let wind = |pos: Pos| match pos.row % 2 {
        0 => pos,
        _ => Pos::new(pos.row, SIDE as i16 - 1 - pos.col),
    };
    let path: Vec<_> = FULL.positions().map(wind).collect();
    wired(SIDE, path.windows(2).rev().map(|pair| Switch { from: pair[0], to: pair[1] }).collect())
}
