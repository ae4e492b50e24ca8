//! Keys (BOJ 9328): how many documents can a thief collect, who starts outside the building?
//!
//! ```text
//! * $ * * * * *      The document on the border, and the one behind door A, whose key lies on
//! * A $ B $ * a      the far border: 2.
//! * * * * * * *
//! ```

mod fast;
mod restart;

use super::{Alphabet, ByFlood, Darkness, Glyph, Goal, Judge, Rules, Table};
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::trace::{Algorithm, Score, Slip, one_pass};
use crate::{Answer, OverBudget, Puzzle, Tile};

pub(super) struct Keys;

const GLYPHS: &[Glyph] = &[
    Glyph::new(Tile::WALL, b'*', Sign::Wall),
    Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
    Glyph::new(Tile::DOCUMENT, b'$', Sign::Document),
    Glyph::KEYS,
    Glyph::DOORS,
];

impl Table for Keys {
    type Approach = ByFlood;

    const RULES: Rules = Rules {
        holds_keys: true,
        judge: Some(Judge::usual(9328)),
        ..Rules::plain(
            "keys",
            0,
            Alphabet::new(GLYPHS, Darkness::Nowhere),
            Goal::MostDocuments,
            text::Format::CountedMaps,
        )
    };

    const ALGORITHMS: &[&Algorithm] =
        &[&WAITING_DOORS, &RESTART, &FORGOTTEN_DOOR, &MISSED_ENTRANCE, &RECOUNT];

    const EXAMPLES: &[Example] = &[
        example!("keys-tour", Some(4)),
        example!("keys-border", Some(2)),
        example!("keys-chain", Some(1)),
        example!("keys-held", Some(6)),
        example!("keys-deadlock", Some(1)),
        example!("keys-forgotten-door", Some(1)).trapping(&FORGOTTEN_DOOR),
        example!("keys-missed-entrance", Some(1)).trapping(&MISSED_ENTRANCE),
        example!("keys-recount", Some(1)).trapping(&RECOUNT),
    ];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        Ok(Some(fast::documents(puzzle)))
    }
}

pub static WAITING_DOORS: Algorithm = Algorithm {
    lets_doors_wait: true,
    ..Algorithm::right(1, "waiting-doors", Score::Documents, |it| one_pass::run(it, None))
};

pub static RESTART: Algorithm = Algorithm {
    walks_outside: false,
    ..Algorithm::right(2, "restart", Score::Documents, |it| restart::run(it, false))
};

/// Never returns to a door that it met before its key.
pub static FORGOTTEN_DOOR: Algorithm =
    Algorithm::mistake(3, "forgotten-door", Score::Documents, |it| {
        one_pass::run(it, Some(Slip::ForgottenDoor))
    });

/// Does not use keys and doors on the border as entrances.
pub static MISSED_ENTRANCE: Algorithm = Algorithm {
    lets_doors_wait: true,
    walks_outside: false,
    ..Algorithm::mistake(4, "missed-entrance", Score::Documents, |it| {
        one_pass::run(it, Some(Slip::MissedEntrance))
    })
};

/// Counts a document again after a restart.
pub static RECOUNT: Algorithm = Algorithm {
    walks_outside: false,
    ..Algorithm::mistake(5, "recount", Score::Documents, |it| restart::run(it, true))
};
