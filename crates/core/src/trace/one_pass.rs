//! Keys, Lights and Mixed in one pass, and the ways to get it wrong.
//!
//! A breadth-first search that never forgets. A door met without its key waits in a list for that
//! letter, and the key queues the list. A dark room is passed by, and the switch that lights it
//! queues it if a visited room is next to it. Whichever comes last, the meeting or the key or the
//! light, queues the cell, so nothing is missed, and no cell is queued twice: linear time.

use super::{Action, Cause, Machine, Slip};
use crate::geometry::OUTSIDE;
use crate::overlay::Marks;
use crate::wiring::Wiring;
use crate::{Letter, Pos, Tile};

/// The doors that wait for each key.
type Waiting = [Vec<Pos>; Letter::COUNT];

/// Runs the search, with one of its mistakes or none.
pub(crate) fn run(machine: &mut Machine, slip: Option<Slip>) -> Option<i32> {
    let wiring = Wiring::new(machine.puzzle);
    let mut waiting = Waiting::default();
    begin(machine, slip);
    while let Some(here) = machine.visit() {
        let tile = machine.tile(here);
        if tile == Tile::DOCUMENT {
            machine.perform(Action::Document { at: here, beforehand: false });
        } else if let Some(letter) = tile.as_key() {
            machine.perform(Action::Key { at: here, letter, beforehand: false });
            for at in waiting[letter.index()].drain(..) {
                machine.perform(if slip == Some(Slip::ForgottenDoor) {
                    Action::Overlook { at, slip: Slip::ForgottenDoor }
                } else {
                    Action::Queue { at, cause: Cause::Unlocked(letter) }
                });
            }
        }
        for room in wiring.targets(here) {
            let is_fresh = machine.press(here, room);
            if is_fresh && room.neighbours().into_iter().any(|it| machine.has(it, Marks::REACHED)) {
                if slip != Some(Slip::LateLight) {
                    offer(machine, &mut waiting, room, Cause::Lit);
                } else if !here.neighbours().contains(&room) {
                    machine.perform(Action::Overlook { at: room, slip: Slip::LateLight });
                }
            }
        }
        for next in machine.neighbours(here) {
            // Without a ring, this variant has no way around the building.
            if slip != Some(Slip::MissedEntrance) || machine.puzzle.size().contains(next) {
                offer(machine, &mut waiting, next, Cause::Neighbour);
            }
        }
    }
    machine.score()
}

fn begin(machine: &mut Machine, slip: Option<Slip>) {
    if slip == Some(Slip::MissedEntrance) {
        for at in machine.border() {
            machine.perform(match machine.tile(at) {
                Tile::FLOOR | Tile::DOCUMENT => Action::Queue { at, cause: Cause::Entrance },
                _ => Action::Overlook { at, slip: Slip::MissedEntrance },
            });
        }
    } else {
        let at = machine.puzzle.start().unwrap_or(OUTSIDE);
        machine.perform(Action::Queue { at, cause: Cause::Start });
    }
}

fn offer(machine: &mut Machine, waiting: &mut Waiting, at: Pos, cause: Cause) {
    if let Some(letter) = machine.offer(at, cause) {
        waiting[letter.index()].push(at);
    }
}
