//! Two more ways to solve Lights. The best one, with a single queue, is `trace::one_pass`.

use crate::Pos;
use crate::overlay::Marks;
use crate::trace::{Action, Cause, Machine};
use crate::wiring::Wiring;

const START: Pos = Pos::new(0, 0);

/// Takes each reachable room once and presses its switches. When a newly lit room touches a
/// reachable one, an inner flood queues it and all the lit rooms behind it.
///
/// After each flood no lit room touches a reachable one without being reachable, and only a switch
/// can change that. A room is flooded once and taken once: linear time.
pub(super) fn nested_flood(machine: &mut Machine) -> Option<i32> {
    let wiring = Wiring::new(machine.puzzle);
    machine.offer(START, Cause::Start);
    while let Some(here) = machine.visit() {
        for room in wiring.targets(here) {
            if machine.press(here, room) && room.neighbours().iter().any(|&it| machine.has_met(it))
            {
                flood(machine, room);
            }
        }
    }
    machine.score()
}

fn flood(machine: &mut Machine, from: Pos) {
    machine.offer(from, Cause::Lit);
    while let Some(at) = machine.next_to_flood() {
        machine.perform(Action::Spread { at });
        for next in machine.neighbours(at) {
            machine.offer(next, Cause::Flooded);
        }
    }
}

/// Searches from the start again and again, until a search lights nothing new.
///
/// That last search had every light on from its first step, so it missed no room. There may be a
/// search for each room: quadratic time.
pub(super) fn search_again(machine: &mut Machine) -> Option<i32> {
    let wiring = Wiring::new(machine.puzzle);
    loop {
        let lit_before = machine.score();
        machine.offer(START, Cause::Start);
        while let Some(here) = machine.visit() {
            if !machine.has(here, Marks::PRESSED) {
                for room in wiring.targets(here) {
                    machine.press(here, room);
                }
            }
            for next in machine.neighbours(here) {
                machine.offer(next, Cause::Neighbour);
            }
        }
        if machine.score() == lit_before {
            return lit_before;
        }
        machine.perform(Action::Restart);
    }
}
