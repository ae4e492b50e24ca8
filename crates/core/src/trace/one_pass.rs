//! Keys, Lights and Mixed in one pass, and four ways to get it wrong.
//!
//! A breadth-first search that never forgets. A door met without its key waits in a list for that
//! letter, and the key queues the list. A dark room is passed by, and the switch that lights it
//! queues it if a visited room is next to it. Whichever comes last, the meeting or the key or the
//! light, queues the cell, so nothing is missed, and no cell is queued twice: linear time.

use super::search::{OUTSIDE, Observer, Search};
use super::{Algorithm, Cause, Step};
use crate::overlay::Marks;
use crate::wiring::Wiring;
use crate::{Letter, Pos, Tile};

/// The doors that wait for each key.
type Waiting = [Vec<Pos>; Letter::COUNT];

pub(super) fn run(search: &mut Search<impl Observer>) -> Option<i32> {
    let wiring = Wiring::new(search.puzzle);
    let mut waiting = Waiting::default();
    begin(search);
    while let Some(here) = search.visit() {
        let tile = search.tile(here);
        if tile == Tile::DOCUMENT {
            search.perform(Step::Document { at: here, beforehand: false });
        } else if let Some(letter) = tile.as_key() {
            search.perform(Step::Key { at: here, letter, beforehand: false });
            for at in waiting[letter.index()].drain(..) {
                search.perform(if search.is(Algorithm::ForgottenDoor) {
                    Step::Overlook { at }
                } else {
                    Step::Queue { at, cause: Cause::Unlocked(letter) }
                });
            }
        }
        for room in wiring.targets(here) {
            if search.press(here, room) && search.touches(room, Marks::REACHED) {
                if !search.is(Algorithm::LateLight) {
                    offer(search, &mut waiting, room, Cause::Lit);
                } else if !here.neighbours().contains(&room) {
                    search.perform(Step::Overlook { at: room });
                }
            }
        }
        for next in search.neighbours(here) {
            // Without a ring, this variant has no way around the building.
            if !search.is(Algorithm::MissedEntrance) || search.puzzle.size().contains(next) {
                offer(search, &mut waiting, next, Cause::Neighbour);
            }
        }
    }
    Some(search.state().count)
}

fn begin(search: &mut Search<impl Observer>) {
    if search.is(Algorithm::MissedEntrance) {
        for at in search.border() {
            search.perform(match search.tile(at) {
                Tile::FLOOR | Tile::DOCUMENT => Step::Queue { at, cause: Cause::Entrance },
                _ => Step::Overlook { at },
            });
        }
    } else {
        let at = search.puzzle.start().unwrap_or(OUTSIDE);
        search.perform(Step::Queue { at, cause: Cause::Start });
    }
}

fn offer(search: &mut Search<impl Observer>, waiting: &mut Waiting, at: Pos, cause: Cause) {
    if let Some(letter) = search.offer(at, cause) {
        waiting[letter.index()].push(at);
    }
}
