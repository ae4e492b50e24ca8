//! The route to a cell that is reached, and the keys and the switch that it takes.
//!
//! The route keeps to rooms that the solver entered before that cell. So none of its doors and
//! lights depends on a key or a switch that lies at the end of the route, or beyond.

use super::{Reason, beginnings};
use crate::field::Field;
use crate::overlay::Overlay;
use crate::walks::{Ground, Walks};
use crate::{Flood, KeySet, Letter, Pos, Puzzle, Tile};

pub(super) fn explain(
    puzzle: &Puzzle,
    flood: &Flood,
    to: Pos,
    overlay: &mut Overlay,
) -> Vec<Reason> {
    let mut is_earlier = Field::new(puzzle.size(), false);
    let mut found_at = [None; Letter::COUNT];
    for room in flood.reached().take_while(|&room| room != to) {
        is_earlier[room] = true;
        if let Some(letter) = puzzle.tile(room).and_then(Tile::as_key) {
            found_at[letter.index()].get_or_insert(room);
        }
    }
    let ground = |pos| if pos == to || is_earlier[pos] { Ground::Open } else { Ground::Wall };
    let route = Walks::new(puzzle.size(), &beginnings(puzzle), &ground).route_to(to);

    let from_outside = puzzle.start().is_none();
    let mut reasons = vec![Reason::Route { to, moves: route.len() - 1, from_outside }];
    let mut told = KeySet::default();
    for &door in &route {
        if let Some(letter) = puzzle.tile(door).and_then(Tile::as_door).filter(|&l| told.insert(l))
        {
            let key = found_at[letter.index()].filter(|_| !puzzle.held().contains(letter));
            reasons.push(Reason::Opened { door, letter, key });
        }
    }
    if puzzle.tile(to).is_some_and(Tile::is_dark) {
        let mut switches = puzzle.switches().iter().copied();
        reasons.extend(switches.find(|s| s.to == to && is_earlier[s.from]).map(Reason::Lit));
    }
    overlay.routes = vec![route];
    reasons
}
