//! Jailbreak by three 0-1 searches with a deque, and four ways to get it wrong.
//!
//! Floor costs nothing and goes to the front; a door costs one and goes to the back. The deque then
//! holds at most two distances, the smaller in front, so cells leave in order of distance and the
//! first distance written is the least. Why the least sum is the answer is told in `solve::meeting`.

use super::search::{OUTSIDE, Observer, Search};
use super::state::UNREACHED;
use super::{Algorithm, End, Step};
use crate::{Pos, Tile};

pub(super) fn run(search: &mut Search<impl Observer>) -> Option<i32> {
    let separately = search.is(Algorithm::SeparateEscapes);
    if !separately {
        measure(search, OUTSIDE);
    }
    for prisoner in search.puzzle.find(Tile::PRISONER) {
        measure(search, prisoner);
    }

    if search.is_spent() {
        return None;
    }
    if separately {
        add_up(search, OUTSIDE);
    } else {
        let size = search.puzzle.size();
        for row in -1..=size.height as i16 {
            for col in -1..=size.width as i16 {
                add_up(search, Pos::new(row, col));
            }
        }
    }
    search.state().least.map(|(_, total)| total)
}

/// Writes a map of the fewest doors from `source` to each cell.
fn measure(search: &mut Search<impl Observer>, source: Pos) {
    let plain = !search.state().algorithm.has_deque();
    search.perform(Step::Source { at: source });
    while let Some(here) = search.visit() {
        let so_far = search.state().distance(here);
        for way in search.order {
            let at = here.step(way);
            let tile = search.tile(at);
            if tile == Tile::WALL {
                continue;
            }
            let is_door = tile == Tile::JAIL_DOOR;
            let (distance, written) = (so_far + i32::from(is_door), search.state().distance(at));
            if written == UNREACHED {
                let end = if is_door || plain { End::Back } else { End::Front };
                search.perform(Step::Reach { at, way, distance, end });
            } else if distance < written {
                // Only the plain queue ever comes here.
                search.perform(Step::Keep { at, better: distance });
            }
        }
        let state = search.state();
        let next = state.queue.front().map(|&next| state.distance(next));
        if let Some(distance) = next.filter(|&next| next > so_far && !plain) {
            search.perform(Step::Wave { distance });
        }
    }
}

/// Works out what it costs for everybody to meet at a cell.
fn add_up(search: &mut Search<impl Observer>, at: Pos) {
    let (tile, state) = (search.tile(at), search.state());
    let distances = state.maps.iter().map(|map| map.distances[at]);
    let all_reach = distances.clone().all(|distance| distance != UNREACHED);
    if tile == Tile::WALL || !(all_reach || search.is(Algorithm::UnreachedSum)) {
        return;
    }
    let mut total = distances.sum();
    if tile == Tile::JAIL_DOOR && !search.is(Algorithm::DoorThrice) {
        total -= state.maps.len() as i32 - 1;
    }
    let least = state.least.is_none_or(|(_, least)| total < least);
    search.perform(Step::Sum { at, total, least });
}
