//! Maze (BOJ 1194): how few moves take the walker from her start to an exit?
//!
//! ```text
//! a . 0 A 1      Two moves to the key, and four back to the exit: 6.
//! # # . # #
//! ```

use super::{Alphabet, ByWalk, Darkness, Glyph, Goal, Judge, Rules, Table};
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::solve::walk;
use crate::trace::key_sets::{self, Mistake};
use crate::trace::{Algorithm, Score};
use crate::{Answer, Caveat, Letter, OverBudget, Puzzle, Tile};

pub(super) struct Maze;

const GLYPHS: &[Glyph] = &[
    Glyph::new(Tile::WALL, b'#', Sign::Wall),
    Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
    Glyph::new(Tile::START, b'0', Sign::Start),
    Glyph::new(Tile::EXIT, b'1', Sign::Exit),
    Glyph::KEYS,
    Glyph::DOORS,
];

/// The judge has the letters `a` to `f`.
pub const JUDGE_LETTERS: usize = 6;
/// The longest side that it takes.
pub const JUDGE_SIDE: usize = 50;

impl Table for Maze {
    type Approach = ByWalk;

    const RULES: Rules = Rules {
        starts: 1..=1,
        no_answer: "-1",
        judge: Some(Judge { number: 1194, sides: 1..=JUDGE_SIDE, cases: 1, objection }),
        ..Rules::plain(
            "maze",
            4,
            Alphabet::new(GLYPHS, Darkness::Nowhere),
            Goal::FewestMovesToExit,
            text::Format::SizedMaps,
        )
    };

    const ALGORITHMS: &[&Algorithm] = &[&KEY_SETS, &FLAT_VISITED, &SHARED_KEYS, &BLOCKED_RETURN];

    const EXAMPLES: &[Example] = &[
        example!("maze-tour", Some(53)),
        example!("maze-long-way", Some(9)),
        example!("maze-two-keys", Some(13)),
        example!("maze-locked-out", None),
        example!("maze-flat-visited", Some(8)).trapping(&FLAT_VISITED),
        example!("maze-shared-keys", Some(8)).trapping(&SHARED_KEYS),
        example!("maze-blocked-return", Some(9)).trapping(&BLOCKED_RETURN),
    ];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        walk::fewest_moves(puzzle)
    }
}

pub static KEY_SETS: Algorithm =
    Algorithm::right(17, "key-sets", Score::MovesToExit, |it| key_sets::run(it, None));

/// `visited` has no index for the keys.
pub static FLAT_VISITED: Algorithm =
    Algorithm::mistake(18, "flat-visited", Score::MovesToExit, |it| {
        key_sets::run(it, Some(Mistake::FlatVisited))
    });

/// One set of keys serves every branch.
pub static SHARED_KEYS: Algorithm =
    Algorithm::mistake(19, "shared-keys", Score::MovesToExit, |it| {
        key_sets::run(it, Some(Mistake::SharedKeys))
    });

/// Neither the start nor a key that is held can be stepped on.
pub static BLOCKED_RETURN: Algorithm = Algorithm {
    parts: &[blocked_return::<true, false>(), blocked_return::<false, true>()],
    ..blocked_return::<true, true>()
};

const fn blocked_return<const START: bool, const KEY: bool>() -> Algorithm {
    Algorithm::mistake(20, "blocked-return", Score::MovesToExit, |it| {
        key_sets::run(it, Some(Mistake::BlockedReturn { start: START, key: KEY }))
    })
}

/// The judge's maps have an exit, and few letters.
fn objection(puzzle: &Puzzle) -> Option<Caveat> {
    let (mut has_exit, mut highest) = (false, 0);
    // No early exit, so that the compiler takes many tiles at a time.
    for &tile in &puzzle.tiles {
        has_exit |= tile == Tile::EXIT;
        highest = highest.max(tile.0 | 0x20);
    }
    let last = Letter::new(JUDGE_LETTERS - 1)?;
    match Tile(highest).as_key() {
        _ if !has_exit => Some(Caveat::NoExit),
        Some(letter) if letter > last => Some(Caveat::Letter { letter, last }),
        _ => None,
    }
}
