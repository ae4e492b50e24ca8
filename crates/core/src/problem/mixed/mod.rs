//! Mixed: keys, doors and switches on one map. How many documents can be collected?
//!
//! ```text
//! @ . . B $      Key b is in hand. (1,3) is dark, and a switch in (1,2) lights it. Key a lies
//! a * * A $      beside the start: 2.
//! ```
//!
//! Keys is Mixed with nothing dark, and Lights is Mixed with every room dark. It has no judge.

use super::{Alphabet, Darkness, Glyph, Goal, Rules, Table};
use crate::ask::{self, Reasoning};
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::play::{Game, Walker};
use crate::trace::{Algorithm, Score, one_pass};
use crate::{Answer, Flood, Pos, Proof, Puzzle, Solved, Tile};
use std::rc::Rc;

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
    const RULES: Rules = Rules {
        holds_keys: true,
        has_switches: true,
        ..Rules::plain(
            "mixed",
            3,
            Alphabet::new(GLYPHS, Darkness::Anywhere),
            Goal::MostDocuments,
            &text::NAMED_PARTS,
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

    fn solve(puzzle: &Puzzle) -> Box<dyn Solved> {
        Box::new(Flood::new(puzzle))
    }

    fn answer(puzzle: &Puzzle) -> Answer {
        Some(Flood::new(puzzle).answer())
    }

    fn prove(puzzle: &Puzzle) -> Proof {
        Proof::by_flood(puzzle)
    }

    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning {
        ask::by_flood(puzzle, room)
    }

    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game> {
        Box::new(Walker::new(puzzle))
    }
}

pub static MIXED_PASS: Algorithm = Algorithm {
    lets_doors_wait: true,
    ..Algorithm::right(16, "mixed-pass", Score::Documents, |it| one_pass::run(it, None))
};
