//! The things that a picture of a puzzle can show, for legends and palettes.

use crate::overlay::{ByLook, Marks, Overlay, Pin, look};
use crate::problem::{Alphabet, Darkness};
use crate::{Puzzle, Tile};
use serde::{Deserialize, Serialize};

/// In the order that a legend lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sign {
    Current,
    Frontier,
    Waiting,
    Differs,
    Start,
    Exit,
    Entrance,
    Reached,
    BehindDoor,
    LitReached,
    LitUnreached,
    Dark,
    KeyFound,
    Key,
    DoorOpened,
    Door,
    DocumentCollected,
    DocumentMissed,
    Document,
    SwitchPressed,
    Switch,
    Prisoner,
    Trapped,
    JailDoorOpened,
    JailDoor,
    Route,
    Turn,
    Blocked,
    Join,
    // These two stay last: a legend lists every sign before them.
    Wall,
    Floor,
}

/// How far things have got in a picture. A key that still lies there is missed only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Unplayed,
    Running,
    Finished,
}

impl Stage {
    /// The stage that `overlay` shows.
    pub fn of(overlay: &Overlay) -> Self {
        if overlay.finished { Self::Finished } else { Self::Running }
    }
}

impl Sign {
    /// What stands in a cell, if anything does.
    pub fn of_item(alphabet: &Alphabet, tile: Tile, marks: Marks, finished: bool) -> Option<Self> {
        let pick = |used, unused| Some(if marks.contains(Marks::USED) { used } else { unused });
        if matches!(tile.lit(), Tile::WALL | Tile::FLOOR) {
            return None;
        }
        match alphabet.sign(tile) {
            Self::JailDoor => pick(Self::JailDoorOpened, Self::JailDoor),
            Self::Document if finished => pick(Self::DocumentCollected, Self::DocumentMissed),
            Self::Document => pick(Self::DocumentCollected, Self::Document),
            Self::Key => pick(Self::KeyFound, Self::Key),
            Self::Door => pick(Self::DoorOpened, Self::Door),
            unchanging => Some(unchanging),
        }
    }

    /// The state of the ground in a cell.
    pub fn of_ground(alphabet: &Alphabet, tile: Tile, marks: Marks, has_zone: bool) -> Self {
        let needs_light = tile.is_dark() || alphabet.darkness == Darkness::Everywhere;
        match marks.contains(Marks::REACHED) {
            _ if tile == Tile::WALL => Self::Wall,
            true if needs_light => Self::LitReached,
            true if has_zone => Self::BehindDoor,
            true => Self::Reached,
            false if tile.is_dark() && !marks.contains(Marks::LIT) => Self::Dark,
            false if needs_light => Self::LitUnreached,
            false => Self::Floor,
        }
    }

    /// A switch, pressed or not.
    pub fn of_switch(marks: Marks) -> Self {
        if marks.contains(Marks::PRESSED) { Self::SwitchPressed } else { Self::Switch }
    }
}

/// The signs that a picture of `puzzle` under `overlay` shows, plain walls and floor aside.
pub fn legend(puzzle: &Puzzle, overlay: &Overlay) -> Vec<Sign> {
    let mut shown = [None; Sign::Floor as usize + 1];
    let mut add = |sign: Sign| shown[sign as usize] = Some(sign);
    let alphabet = &puzzle.rules().alphabet;
    let mut looked_at = ByLook::default();
    for (row, tiles) in (0..).zip(puzzle.tiles().chunks(puzzle.size().width)) {
        let (marks, zones) = (overlay.marks.row(row), overlay.zones.row(row));
        for col in 0..tiles.len() {
            let (tile, marks, zone) = (tiles[col], marks[col], zones[col]);
            looked_at.get(look(tile, marks, zone), || {
                // Numbers bring their own shading.
                if overlay.numbers.is_none() {
                    add(Sign::of_ground(alphabet, tile, marks, zone.is_some()));
                }
                Sign::of_item(alphabet, tile, marks, overlay.finished).map(&mut add);
            });
        }
    }
    let all_marks = Marks::from_iter(overlay.marks.values().iter().copied());
    for (mark, sign) in [
        (Marks::FRONTIER, Sign::Frontier),
        (Marks::WAITING, Sign::Waiting),
        (Marks::DIFFERS, Sign::Differs),
    ] {
        if all_marks.contains(mark) {
            add(sign);
        }
    }
    for switch in puzzle.switches() {
        add(Sign::of_switch(overlay.marks[switch.from]));
    }
    if !overlay.routes.is_empty() {
        add(Sign::Route);
    }
    for (_, pin) in &overlay.pins {
        match pin {
            Pin::Entrance(_) => add(Sign::Entrance),
            Pin::Join => add(Sign::Join),
            Pin::Trapped => add(Sign::Trapped),
            Pin::Turn(_) => add(Sign::Turn),
            Pin::Blocked => add(Sign::Blocked),
            Pin::Current => add(Sign::Current),
            Pin::Walker | Pin::Resting | Pin::Asked | Pin::Reason(_) | Pin::Times(_) => {}
        }
    }
    shown[..Sign::Wall as usize].iter().flatten().copied().collect()
}
