//! Mixed: keys, doors and switches on one map. How many documents can be collected?
//!
//! ```text
//! @ . . B $      Key b is in hand. (1,3) is dark, and a switch in (1,2) lights it. Key a lies
//! a * * A $      beside the start: 2.
//! ```
//!
//! Keys is Mixed with nothing dark, and Lights is Mixed with every room dark. It has no judge.

use super::{Alphabet, ByFlood, Darkness, Glyph, Goal, Rules, Table};
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::trace::{Algorithm, Score, one_pass};
use crate::{Answer, Flood, OverBudget, Puzzle, Tile};

pub(super) struct Mixed;

const GLYPHS: &[Glyph] = &[
    Glyph::new(Tile::WALL, b'*', Sign::Wall),
    Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
    Glyph::new(Tile::DOCUMENT, b'$', Sign::Document),
    Glyph::KEYS,
    Glyph::DOORS,
    Glyph::new(Tile::START, b'@', Sign::Start),
];

impl Table for Mixed {
    type Approach = ByFlood;

    const RULES: Rules = Rules {
        holds_keys: true,
        has_switches: true,
        ..Rules::plain(
            "mixed",
            3,
            Alphabet::new(GLYPHS, Darkness::Anywhere),
            Goal::MostDocuments,
            text::Format::NamedParts,
        )
    };

    const ALGORITHMS: &[&Algorithm] = &[&MIXED_PASS];

    const EXAMPLES: &[Example] = &[
        example!("mixed-tour", Some(3)),
        example!("mixed-dark-door", Some(1)),
        example!("mixed-take-turns", Some(1)),
        example!("mixed-from-outside", Some(2)),
        example!("mixed-deadlock", Some(1)),
    ];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        Ok(Some(Flood::new(puzzle).answer()))
    }
}

pub static MIXED_PASS: Algorithm = Algorithm {
    lets_doors_wait: true,
    ..Algorithm::right(16, "mixed-pass", Score::Documents, |it| one_pass::run(it, None))
};
