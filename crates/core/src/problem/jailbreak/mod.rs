//! Jailbreak (BOJ 9376): how few doors must be opened so that every prisoner gets out?
//!
//! ```text
//! * * * * * * *
//! * $ # . # $ *      Each prisoner opens one door, and they share two: 4.
//! * * * # * * *
//! * * * # * * *
//! ```

mod distances;
mod escape;
mod fast;
mod game;
mod meeting;
mod prisoners;
mod searches;
mod steiner;

pub use escape::Escape;

use super::{Alphabet, Approach, Darkness, Glyph, Goal, Judge, Rules, Table};
use crate::ask::Reasoning;
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::play::Game;
use crate::trace::{Algorithm, Score};
use crate::{Answer, OverBudget, Pos, Proof, Puzzle, Solving, Tile};
use searches::Miscount;
use std::rc::Rc;

pub(super) struct Jailbreak;

const GLYPHS: &[Glyph] = &[
    Glyph::new(Tile::WALL, b'*', Sign::Wall),
    Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
    Glyph::new(Tile::JAIL_DOOR, b'#', Sign::JailDoor),
    Glyph::new(Tile::PRISONER, b'$', Sign::Prisoner),
];

impl Table for Jailbreak {
    type Approach = Self;

    const RULES: Rules = Rules {
        judge: Some(Judge { objection: prisoners::objection, ..Judge::usual(9376) }),
        check: prisoners::check,
        adopt: prisoners::thin_out,
        is_costly: prisoners::is_crowded,
        has_playback: |puzzle| !prisoners::is_crowded(puzzle),
        ..Rules::plain(
            "jailbreak",
            2,
            Alphabet::new(GLYPHS, Darkness::Nowhere),
            Goal::FewestDoors,
            text::Format::CountedMaps,
        )
    };

    const ALGORITHMS: &[&Algorithm] =
        &[&THREE_SEARCHES, &PLAIN_QUEUE, &SEPARATE_ESCAPES, &DOOR_THRICE, &UNREACHED_SUM];

    const EXAMPLES: &[Example] = &[
        example!("jailbreak-tour", Some(5)),
        example!("jailbreak-apart", Some(2)),
        example!("jailbreak-detour", Some(0)),
        example!("jailbreak-sealed", Some(4)),
        example!("jailbreak-crowd", Some(5)),
        example!("jailbreak-walled-in", None),
        example!("jailbreak-wrong-distance", Some(0)).trapping(&PLAIN_QUEUE),
        example!("jailbreak-plain-queue", Some(0)).trapping(&PLAIN_QUEUE),
        example!("jailbreak-separate-escapes", Some(1)).trapping(&SEPARATE_ESCAPES),
        example!("jailbreak-door-thrice", Some(2)).trapping(&DOOR_THRICE),
        example!("jailbreak-unreached-sum", Some(0)).trapping(&UNREACHED_SUM),
    ];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        Ok(fast::fewest_doors(puzzle))
    }
}

impl Approach for Jailbreak {
    fn solve(puzzle: &Puzzle) -> Solving {
        Solving::done(Box::new(Escape::new(puzzle)))
    }

    fn prove(puzzle: &Puzzle) -> Result<Proof, OverBudget> {
        Ok(Proof::by_escape(puzzle, &Escape::new(puzzle)))
    }

    fn explain(puzzle: &Puzzle, room: Pos) -> Reasoning {
        distances::explain(puzzle, room)
    }

    fn game(puzzle: Rc<Puzzle>) -> Box<dyn Game> {
        Box::new(game::DoorPicker::new(puzzle))
    }
}

pub static THREE_SEARCHES: Algorithm = Algorithm {
    has_deque: true,
    ..Algorithm::right(11, "three-searches", Score::LeastSum, |it| searches::run(it, None))
};

/// A plain queue that never revisits a cell.
pub static PLAIN_QUEUE: Algorithm =
    Algorithm::mistake(12, "plain-queue", Score::LeastSum, |it| searches::run(it, None));

/// Adds the two separate escapes.
pub static SEPARATE_ESCAPES: Algorithm = Algorithm {
    has_deque: true,
    ..Algorithm::mistake(13, "separate-escapes", Score::SumOfEscapes, |it| {
        searches::run(it, Some(Miscount::SeparateEscapes))
    })
};

/// Does not take 2 off at a door.
pub static DOOR_THRICE: Algorithm = Algorithm {
    has_deque: true,
    ..Algorithm::mistake(14, "door-thrice", Score::LeastSum, |it| {
        searches::run(it, Some(Miscount::DoorThrice))
    })
};

/// Adds the -1 of an unreached cell into the sum.
pub static UNREACHED_SUM: Algorithm = Algorithm {
    has_deque: true,
    ..Algorithm::mistake(15, "unreached-sum", Score::LeastSum, |it| {
        searches::run(it, Some(Miscount::UnreachedSum))
    })
};
