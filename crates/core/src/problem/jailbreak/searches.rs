//! Three 0-1 searches with a deque, and four ways to get them wrong.
//!
//! Floor costs nothing and goes to the front; a door costs one and goes to the back. The deque then
//! holds at most two distances, the smaller in front, so cells leave in order of distance and the
//! first distance written is the least. Why the least sum is the answer is told in `meeting`.

use crate::field::Field;
use crate::geometry::OUTSIDE;
use crate::tape::{Change, End, Name};
use crate::trace::{Action, Machine};
use crate::{Direction, Pos, Tile};

/// What goes wrong in adding up. The fourth mistake is an algorithm that has no deque.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Miscount {
    SeparateEscapes,
    DoorThrice,
    UnreachedSum,
}

/// The result of one search.
struct DistanceMap {
    source: Pos,
    /// The layer of the tape that holds the distances.
    layer: u16,
    /// The direction in which the search entered each cell.
    ways: Field<Direction>,
}

pub(super) fn run(machine: &mut Machine, mistake: Option<Miscount>) -> Option<i32> {
    let separately = mistake == Some(Miscount::SeparateEscapes);
    let mut maps = Vec::new();
    if !separately {
        maps.push(measure(machine, Name::Outside, OUTSIDE));
    }
    for (number, prisoner) in (1..).zip(machine.puzzle.find(Tile::PRISONER)) {
        maps.push(measure(machine, Name::Prisoner(number), prisoner));
    }
    if machine.is_spent() {
        return None;
    }

    if !maps.is_empty() {
        machine.recorder.begin_chapter(Name::Sum);
    }
    let sums = machine.recorder.add_layer(Name::Sum);
    let size = machine.puzzle.size();
    let last = if separately { OUTSIDE } else { Pos::new(size.height as i16, size.width as i16) };
    for row in OUTSIDE.row..=last.row {
        for col in OUTSIDE.col..=last.col {
            add_up(machine, &maps, sums, Pos::new(row, col), mistake);
        }
    }
    pay_for_doors(machine, &maps, mistake);
    machine.score()
}

/// Writes a map of the fewest doors from `source` to each cell.
#[inline(never)]
fn measure(machine: &mut Machine, name: Name, source: Pos) -> DistanceMap {
    let has_deque = machine.algorithm.has_deque;
    let layer = machine.recorder.add_layer(name.clone());
    let written = |machine: &Machine, at| machine.recorder.now().number(layer, at);
    let mut ways = Field::new(machine.puzzle.size(), Direction::Up);
    machine.recorder.begin_chapter(name);
    machine.recorder.change(Change::Show { layer });
    machine.perform(Action::Source { at: source });
    machine.recorder.complete_chapter();
    while let Some(here) = machine.visit() {
        machine.recorder.complete_chapter();
        let so_far = written(machine, here).unwrap_or(0);
        for way in machine.order {
            let at = here.step(way);
            let tile = machine.tile(at);
            if tile == Tile::WALL {
                continue;
            }
            let is_door = tile == Tile::JAIL_DOOR;
            let distance = so_far + i32::from(is_door);
            match written(machine, at) {
                None => {
                    ways[at] = way;
                    let end = if has_deque && !is_door { End::Front } else { End::Back };
                    machine.perform(Action::Reach { at, distance, end });
                }
                // Only the plain queue ever finds a better way.
                Some(old) if distance < old => {
                    machine.perform(Action::Keep { at, better: distance })
                }
                Some(_) => {}
            }
        }
        let next = machine.next().and_then(|next| written(machine, next));
        if let Some(distance) = next.filter(|&next| next > so_far && has_deque) {
            machine.perform(Action::Wave { distance });
        }
    }
    DistanceMap { source, layer, ways }
}

/// Works out what it costs for everybody to meet at a cell, and writes that into the layer `sums`.
fn add_up(
    machine: &mut Machine,
    maps: &[DistanceMap],
    sums: u16,
    at: Pos,
    mistake: Option<Miscount>,
) {
    // Students' programs fill a map with -1 at first.
    let unreached = (mistake == Some(Miscount::UnreachedSum)).then_some(-1);
    let (tile, now) = (machine.tile(at), machine.recorder.now());
    let total: Option<i32> = maps.iter().map(|map| now.number(map.layer, at).or(unreached)).sum();
    let Some(mut total) = total.filter(|_| tile != Tile::WALL) else { return };
    if tile == Tile::JAIL_DOOR && mistake != Some(Miscount::DoorThrice) {
        total -= maps.len() as i32 - 1;
    }
    if now.shown_layer != Some(sums) {
        machine.recorder.change(Change::Show { layer: sums });
    }
    let least = machine.score().is_none_or(|least| total < least);
    machine.perform(Action::Sum { at, total, least });
}

/// Counts each door as often as it is in the least sum, by following every search back from there.
fn pay_for_doors(machine: &mut Machine, maps: &[DistanceMap], mistake: Option<Miscount>) {
    let Some(meeting) = machine.recorder.now().best else { return };
    let mut is_meeting_paid = false;
    for map in maps {
        let mut at = meeting;
        while at != map.source && machine.recorder.now().number(map.layer, at).is_some() {
            if machine.tile(at) == Tile::JAIL_DOOR && !(at == meeting && is_meeting_paid) {
                machine.pay_for(at);
            }
            at = at.step(map.ways[at].opposite());
            is_meeting_paid = mistake != Some(Miscount::DoorThrice);
        }
    }
}
