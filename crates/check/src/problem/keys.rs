//! The maps of Keys.

use super::Makers;
use crate::dice::Dice;
use crate::generate::{locks, noise};
use crate::inputs::edges::stretched_maps;
use crate::inputs::largest::{corridor, every_style, filled, finish, most_cases, thin_maps};
use crate::inputs::slowest::{FAR_END, LAST, MUCH_TIME, SOME_TIME, comb, staircase, walled};
use crate::sketch::Sketch;
use gridlatch_core::{KeySet, Letter, Pos, Problem, Puzzle, Size, Tile};

pub(super) static MAKERS: Makers = Makers {
    at_edges: |problem, index, dice| match index % 5 {
        0 => vec![every_door(index / 5, dice)],
        _ => stretched_maps(problem, index, dice),
    },
    largest: &[
        |problem, _| vec![filled(problem, Tile::DOCUMENT)],
        |problem, _| vec![corridor(problem, chain_of_keys)],
        thin_maps,
        every_style,
        |problem, _| vec![corridor(problem, |step| Tile::key(letter(step)))],
        most_cases,
    ],
    slowest: &[
        (|problem| staircase(problem, Tile::FLOOR), SOME_TIME),
        (closets, SOME_TIME),
        (|problem| comb(problem, Tile::door(letter(0)), Tile::key(letter(0))), MUCH_TIME),
    ],
    ..Makers::generating(locks::build, noise::keys_and_doors)
};

/// A document behind each of the 26 doors. By turns all keys are held, none, all but one, and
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
    map.finish(Problem::Keys).expect("only the tiles of Keys are used")
}

/// The most floods of a large hall. Each closet holds the key to one nearer the entrance.
fn closets(problem: Problem) -> Puzzle {
    let mut sketch = walled(|row, col| if row < 3 && col > 1 { Tile::WALL } else { Tile::FLOOR });
    sketch[Pos::new(LAST, LAST)] = Tile::key(letter(0));
    let place = |row, index: usize| Pos::new(row, 3 * (Letter::COUNT - index) as i16);
    for index in 0..Letter::COUNT {
        sketch[place(2, index)] = Tile::door(letter(index));
        sketch[place(1, index)] = Tile::key(letter(index + 1));
    }
    finish(sketch, problem, [place(1, Letter::COUNT - 1), FAR_END[0]])
}

/// All 26 keys from `z` down to `a`, each some way before its door.
fn chain_of_keys(step: usize) -> Tile {
    let letter = letter(Letter::COUNT * 2 - 1 - step / 180);
    match step % 180 {
        60 => Tile::key(letter),
        120 => Tile::door(letter),
        150 => Tile::DOCUMENT,
        _ => Tile::FLOOR,
    }
}

fn letter(index: usize) -> Letter {
    Letter::new(index % Letter::COUNT).expect("a remainder is in range")
}
