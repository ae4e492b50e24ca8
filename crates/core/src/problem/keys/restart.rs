//! Keys by starting over at every key, and the mistake of leaving documents where they lie.
//!
//! Search from each open border cell in turn. On picking up a key, forget what was visited and
//! begin again at the first entrance. The last round finds no key, so it meets every door with all
//! the keys there are to be had. Each key costs a search: quadratic on a map full of them.

use crate::overlay::Marks;
use crate::trace::{Action, Cause, Machine};
use crate::{Pos, Tile};

/// With `recounts`, a document stays where it is when it is taken.
pub(super) fn run(machine: &mut Machine, recounts: bool) -> Option<i32> {
    let border = machine.border();
    // Taking the border first would have the mistake count twice with no restart at all.
    if !recounts {
        for &at in &border {
            take(machine, at, true, recounts);
        }
    }
    while finds_a_key(machine, &border, recounts) {
        machine.perform(Action::Restart);
    }
    machine.score()
}

/// One round, which ends at the first key.
fn finds_a_key(machine: &mut Machine, border: &[Pos], recounts: bool) -> bool {
    for &entrance in border {
        machine.offer(entrance, Cause::Entrance);
        while let Some(here) = machine.visit() {
            if take(machine, here, false, recounts) {
                return true;
            }
            for next in machine.neighbours(here) {
                if machine.puzzle.size().contains(next) {
                    machine.offer(next, Cause::Neighbour);
                }
            }
        }
    }
    false
}

/// Takes what still lies at a cell, and tells whether that was a key.
fn take(machine: &mut Machine, at: Pos, beforehand: bool, recounts: bool) -> bool {
    let (tile, is_there) = (machine.tile(at), !machine.has(at, Marks::USED));
    if tile == Tile::DOCUMENT && (is_there || recounts) {
        machine.perform(Action::Document { at, beforehand });
    }
    let key = tile.as_key().filter(|_| is_there);
    if let Some(letter) = key {
        machine.perform(Action::Key { at, letter, beforehand });
    }
    key.is_some()
}
