//! Lights (BOJ 11967): how many rooms can be lit by a walker who enters lit rooms only?
//!
//! ```text
//! @ o .      A switch in (1,1) lights (1,2), and one there lights (3,3). That room is out of
//! . . .      reach, so its own switch is never pressed: 3.
//! . . o
//! ```

mod fast;
mod floods;

use super::{Alphabet, ByFlood, Darkness, Glyph, Goal, Judge, Problem, Rules, Table};
use crate::formats::text;
use crate::gallery::{Example, example};
use crate::legend::Sign;
use crate::trace::{Algorithm, Score, Slip, one_pass};
use crate::{Answer, Caveat, OverBudget, Puzzle, Size, Tile, limits};

pub(super) struct Lights;

const GLYPHS: &[Glyph] =
    &[Glyph::new(Tile::FLOOR, b'.', Sign::Floor), Glyph::new(Tile::START, b'@', Sign::Start)];

impl Table for Lights {
    type Approach = ByFlood;

    const RULES: Rules = Rules {
        is_drawn: false,
        has_switches: true,
        judge: Some(Judge { cases: 1, objection, ..Judge::usual(11967) }),
        wider: Some(Problem::Mixed),
        usual_size: Size::new(8, 8),
        ..Rules::plain(
            "lights",
            1,
            Alphabet::new(GLYPHS, Darkness::Everywhere),
            Goal::MostRoomsLit,
            text::Format::SwitchList,
        )
    };

    const ALGORITHMS: &[&Algorithm] =
        &[&ONE_QUEUE, &NESTED_FLOOD, &SEARCH_AGAIN, &COUNT_VISITED, &LATE_LIGHT];

    const EXAMPLES: &[Example] = &[
        example!("lights-tour", Some(15)),
        example!("lights-out-of-reach", Some(5)),
        example!("lights-back-and-forth", Some(8)),
        example!("lights-bridge", Some(12)),
        example!("lights-repeats", Some(3)),
        example!("lights-count-visited", Some(2)).trapping(&COUNT_VISITED),
        example!("lights-late-light", Some(4)).trapping(&LATE_LIGHT),
    ];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        Ok(Some(fast::rooms_lit(puzzle)))
    }
}

fn objection(puzzle: &Puzzle) -> Option<Caveat> {
    let count = puzzle.switches.len();
    (!limits::JUDGE_SWITCHES.contains(&count)).then_some(Caveat::Switches { count })
}

pub static ONE_QUEUE: Algorithm =
    Algorithm::right(6, "one-queue", Score::RoomsLit, |it| one_pass::run(it, None));

pub static NESTED_FLOOD: Algorithm = Algorithm {
    has_inner_queue: true,
    ..Algorithm::right(7, "nested-flood", Score::RoomsLit, floods::nested_flood)
};

pub static SEARCH_AGAIN: Algorithm =
    Algorithm::right(8, "search-again", Score::RoomsLit, floods::search_again);

/// Counts the rooms visited, not the rooms lit.
pub static COUNT_VISITED: Algorithm =
    Algorithm::mistake(9, "count-visited", Score::RoomsVisited, |it| one_pass::run(it, None));

/// Does not enter a room that is lit after its neighbour was passed.
pub static LATE_LIGHT: Algorithm = Algorithm::mistake(10, "late-light", Score::RoomsLit, |it| {
    one_pass::run(it, Some(Slip::LateLight))
});
