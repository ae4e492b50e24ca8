//! Sparse inputs at the judge's exact extremes. They show a row that runs into the next, an index
//! of -1 and a table one short, and they hold so little else that they shrink well.

use super::{random_map, random_size};
use crate::dice::Dice;
use crate::sketch::Sketch;
use gridlatch_core::{Direction, KeySet, Kind, Letter, Pos, Puzzle, Size, Switch, Tile, limits};

const SIDE: usize = *limits::JUDGE_SIDE.end();
/// Up to this side every room is bait. Past it only those on the border are.
const LONGEST_FULLY_BAITED: usize = 24;

/// The cases of the input at `index`. The simplest come first.
pub(super) fn input(kind: Kind, index: usize, dice: &mut Dice) -> Vec<Puzzle> {
    let long = if index % 4 == 3 { SIDE - 1 } else { SIDE };
    match kind {
        Kind::Lights => vec![baited(long, if index < 16 { index / 2 } else { 2 * SIDE }, dice)],
        Kind::Keys if index.is_multiple_of(5) => vec![every_door(index / 5, dice)],
        _ => {
            let (short, other) = (dice.pick(&[2, 3, 5]), dice.pick(&[SIDE, SIDE, SIDE - 1]));
            let sizes = [Size::new(long, short), Size::new(short, long), Size::new(long, other)];
            sizes.map(|size| stretched(kind, size, dice)).into()
        }
    }
}

/// Lights: a lit walk of up to `steps`, and rooms out of reach whose switches must stay unpressed.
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
    Puzzle::lights(side, switches).expect("the switches are on the map")
}

/// A small random map, pulled apart to `size` at one row and one column, which repeat without their
/// items. So all that it holds lies by the corners, and every way out remains.
fn stretched(kind: Kind, size: Size, dice: &mut Dice) -> Puzzle {
    let wanted = random_size(kind, 8, dice);
    let small = Size::new(wanted.height.min(size.height), wanted.width.min(size.width));
    let model = Sketch::of(&random_map(kind, small, dice));
    let seam = dice.pos(small);
    // The model's line for the line `at`, and whether this is a repeat of it.
    let source = |at: i16, seam: i16, added: usize| {
        let line = at.min(seam).max(at - added as i16);
        (line, line == seam && at != seam + added as i16)
    };
    let mut map = Sketch::drawn(size, |pos| {
        let (row, repeats_row) = source(pos.row, seam.row, size.height - small.height);
        let (col, repeats_col) = source(pos.col, seam.col, size.width - small.width);
        let tile = model[Pos::new(row, col)];
        if (repeats_row || repeats_col) && tile != Tile::WALL { Tile::FLOOR } else { tile }
    });
    map.held = model.held;
    map.finish(kind).expect("only the model's tiles are used")
}

/// Keys: a document behind each of the 26 doors. By turns all keys are held, none, all but one, and
/// many. Those not held mostly lie outside the doors.
fn every_door(turn: usize, dice: &mut Dice) -> Puzzle {
    let mut map = Sketch::drawn(Size::new(3, 2 * Letter::COUNT + 1), |_| Tile::WALL);
    let left_out = dice.below(Letter::COUNT);
    let is_held = |letter: &Letter| match turn % 4 {
        0 => true,
        1 => false,
        2 => letter.index() != left_out,
        _ => dice.chance(75),
    };
    map.held = Letter::all().filter(is_held).collect::<KeySet>();
    for letter in Letter::all() {
        let col = 2 * letter.index() as i16 + 1;
        map[Pos::new(0, col)] = Tile::door(letter);
        map[Pos::new(1, col)] = Tile::DOCUMENT;
        if !map.held.contains(letter) && (turn == 1 || dice.chance(70)) {
            map[Pos::new(2, col - 1)] = Tile::key(letter);
        }
    }
    map.finish(Kind::Keys).expect("only the tiles of Keys are used")
}
