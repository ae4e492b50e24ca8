//! Vault (LeetCode 864, Advent of Code 2019 day 18): how few moves collect a key of every letter?
//!
//! ```text
//! b . A . @ . a      Two moves to key a, and six back to key b: 8.
//! # # # # . # #
//! ```
//!
//! There are one to four walkers. They share their keys, and one moves at a time.

use super::{Alphabet, ByWalk, Darkness, Glyph, Goal, Rules, Table};
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::solve::walk;
use crate::trace::{Algorithm, Score, key_sets};
use crate::{Answer, OverBudget, Puzzle, Tile, limits};

pub(super) struct Vault;

const GLYPHS: &[Glyph] = &[
    Glyph::new(Tile::WALL, b'#', Sign::Wall),
    Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
    Glyph::new(Tile::START, b'@', Sign::Start),
    Glyph::KEYS,
    Glyph::DOORS,
];

impl Table for Vault {
    type Approach = ByWalk;

    const RULES: Rules = Rules {
        starts: 1..=limits::WALKERS,
        no_answer: "-1",
        has_playback: |puzzle| puzzle.find(Tile::START).nth(1).is_none(),
        ..Rules::plain(
            "vault",
            5,
            Alphabet::new(GLYPHS, Darkness::Nowhere),
            Goal::FewestMovesToEveryKey,
            text::Format::BareMaps,
        )
    };

    const ALGORITHMS: &[&Algorithm] = &[&EVERY_KEY];

    const EXAMPLES: &[Example] = &[
        example!("vault-tour", Some(41)),
        example!("vault-nearest", Some(18)),
        example!("vault-split", Some(38)),
        example!("vault-four", Some(14)),
        example!("vault-locked-in", None),
    ];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        walk::fewest_moves(puzzle)
    }
}

pub static EVERY_KEY: Algorithm =
    Algorithm::right(21, "every-key", Score::MovesToEveryKey, |it| key_sets::run(it, None));
