//! Keys by starting over at every key, and the mistake of leaving documents where they lie.
//!
//! Search from each open border cell in turn. On picking up a key, forget what was visited and
//! begin again at the first entrance. The last round finds no key, so it meets every door with all
//! the keys there are to be had. Each key costs a search: quadratic on a map full of them.

use super::search::{Observer, Search};
use super::{Algorithm, Cause, Step};
use crate::overlay::Marks;
use crate::{Pos, Tile};

pub(super) fn run(search: &mut Search<impl Observer>) -> Option<i32> {
    let border = search.border();
    // Taking the border first would have the mistake count twice with no restart at all.
    if !search.is(Algorithm::Recount) {
        for &at in &border {
            take(search, at, true);
        }
    }
    while finds_a_key(search, &border) {
        search.perform(Step::Restart);
    }
    Some(search.state().count)
}

/// One round, which ends at the first key.
fn finds_a_key(search: &mut Search<impl Observer>, border: &[Pos]) -> bool {
    for &entrance in border {
        search.offer(entrance, Cause::Entrance);
        while let Some(here) = search.visit() {
            if take(search, here, false) {
                return true;
            }
            for next in search.neighbours(here) {
                if search.puzzle.size().contains(next) {
                    search.offer(next, Cause::Neighbour);
                }
            }
        }
    }
    false
}

/// Takes what still lies at a cell, and tells whether that was a key.
fn take(search: &mut Search<impl Observer>, at: Pos, beforehand: bool) -> bool {
    let (tile, is_there) = (search.tile(at), !search.has(at, Marks::USED));
    if tile == Tile::DOCUMENT && (is_there || search.is(Algorithm::Recount)) {
        search.perform(Step::Document { at, beforehand });
    }
    let key = tile.as_key().filter(|_| is_there);
    if let Some(letter) = key {
        search.perform(Step::Key { at, letter, beforehand });
    }
    key.is_some()
}
