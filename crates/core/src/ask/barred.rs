//! Why a room is never reached, followed to the root.
//!
//! An *obstacle* is a room that is never lit, or a door whose key is never held. A room out of
//! reach is an obstacle, lies behind one, or is walled in. An obstacle needs a key or a switch,
//! which is missing or is itself in a room out of reach, and so on. Each need is followed once, so
//! the chain ends in a wall, in something missing or in a cycle.

use super::{Need, Reason, beginnings};
use crate::field::Field;
use crate::walks::{Ground, Walks};
use crate::{Flood, KeySet, Letter, Pos, Puzzle, Tile};

/// How many reasons are told from the head and from the tail of a long chain.
const HEAD: usize = 10;
const TAIL: usize = 4;

/// The keys or switches that would meet one need.
#[derive(Clone, Copy, Default)]
struct Sources {
    count: u32,
    least_barred: Pos,
    /// The chain has been here.
    followed: bool,
}

pub(super) fn explain(puzzle: &Puzzle, flood: &Flood, asked: Pos) -> Vec<Reason> {
    let found = flood.reached().filter_map(|room| puzzle.tile(room)?.as_key());
    let keys: KeySet = found.chain(puzzle.held().iter()).collect();
    let need_of = |room: Pos| {
        let letter = puzzle.tile(room)?.as_door().filter(|&letter| !keys.contains(letter));
        letter.map(Need::Key).or((!flood.is_lit(room)).then_some(Need::Light(room)))
    };
    let walks = Walks::new(puzzle.size(), &beginnings(puzzle), &|pos| match need_of(pos) {
        _ if !puzzle.is_room(pos) => Ground::Wall,
        Some(_) => Ground::Obstacle,
        None => Ground::Open,
    });
    let (mut key_supply, mut switch_supply) = supplies(puzzle, &walks);

    let (mut reasons, mut at) = (Vec::new(), asked);
    loop {
        // The last obstacle on the way is the one that the room lies right behind.
        let barrier = walks.back_from(at).find_map(|room| Some((room, need_of(room)?)));
        let Some((obstacle, need)) = barrier else {
            reasons.push(Reason::WalledIn { at });
            break;
        };
        reasons.push(if obstacle == at {
            Reason::Shut { at, need }
        } else {
            Reason::Behind { at, obstacle, need }
        });
        let supply = match need {
            Need::Key(letter) => &mut key_supply[letter.index()],
            Need::Light(room) => &mut switch_supply[room],
        };
        if supply.count == 0 || supply.followed {
            reasons.push(if supply.followed { Reason::Cycle(need) } else { Reason::Missing(need) });
            break;
        }
        (at, supply.followed) = (supply.least_barred, true);
        reasons.push(Reason::Supply { need, at, count: supply.count });
    }

    if reasons.len() > HEAD + TAIL + 1 {
        let skipped = reasons.len() - HEAD - TAIL;
        reasons.drain(HEAD + 1..HEAD + skipped);
        reasons[HEAD] = Reason::Skipped(skipped);
    }
    reasons
}

/// The supply of each key, and of each room's light.
fn supplies(puzzle: &Puzzle, walks: &Walks) -> ([Sources; Letter::COUNT], Field<Sources>) {
    let remoteness = |room| walks.obstacles(room).unwrap_or(u32::MAX);
    let add = |supply: &mut Sources, room: Pos| {
        if supply.count == 0 || remoteness(room) < remoteness(supply.least_barred) {
            supply.least_barred = room;
        }
        supply.count += 1;
    };
    let mut keys = [Sources::default(); Letter::COUNT];
    for room in puzzle.size().positions() {
        if let Some(letter) = puzzle.tile(room).and_then(Tile::as_key) {
            add(&mut keys[letter.index()], room);
        }
    }
    let mut lights = Field::new(puzzle.size(), Sources::default());
    for switch in puzzle.switches() {
        add(&mut lights[switch.to], switch.from);
    }
    (keys, lights)
}
