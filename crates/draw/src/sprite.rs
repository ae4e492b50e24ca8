//! The drawings that stand in cells, as SVG path data on a square of 24 units.

use crate::palette::Palette;
use crate::{Colour, Theme};
use gridlatch_core::legend::Sign;
use gridlatch_core::overlay::Pin;
use gridlatch_core::{Direction, Letter};

pub const SPRITE_UNITS: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    /// The letter is that of a key, of a door, or of the door that some ground lies behind.
    Sign(Sign, Option<Letter>),
    Pin(Pin),
    /// What a distance is written on, where it would hide an item.
    Plate,
}

/// One stroke of a sprite, in its units.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Fill(&'static str, Colour),
    /// With round ends and corners.
    Stroke(&'static str, Colour, f32),
    /// Bold text, centred on `x` with its baseline at `y`.
    Label {
        text: String,
        x: f32,
        y: f32,
        size: u16,
        colour: Colour,
    },
}

use Part::{Fill, Stroke};

const DOT: &str = "M10.7 12a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0";
const FRAME: &str =
    "M4.5 1.5h15a3 3 0 0 1 3 3v15a3 3 0 0 1-3 3h-15a3 3 0 0 1-3-3v-15a3 3 0 0 1 3-3z";
const CORNERS: &str = "M1.5 7V1.5H7M17 1.5h5.5V7M22.5 17v5.5H17M7 22.5H1.5V17";
const ARCH: &str = "M4.5 21.5V10a7.5 7.5 0 0 1 15 0v11.5z";
const BOW: &str = "M2.6 9.2a6.6 6.6 0 1 0 13.2 0a6.6 6.6 0 1 0-13.2 0";
const BLADE: &str = "M14 14l6.5 6.5M20 20l-2 2M17 17l-2 2";
const SHEET: &str = "M6 3.5h8l4 4v13H6z";
const WRITING: &str = "M14 3.5v4h4M9 11h6M9 14h6M9 17h3";
const HEAD: &str = "M8.3 7.2a3.7 3.7 0 1 0 7.4 0a3.7 3.7 0 1 0-7.4 0";
const BODY: &str = "M5.5 20.5v-2.5a5.5 5.5 0 0 1 5.5-5.5h2a5.5 5.5 0 0 1 5.5 5.5v2.5z";
const TOGGLE: &str = "M9 8h6a4 4 0 0 1 0 8H9a4 4 0 0 1 0-8z";
const BADGE: &str = "M14 18.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
const TOP_BADGE: &str = "M13.5 5.3a5 5 0 1 0 10 0a5 5 0 1 0-10 0";

impl Sprite {
    /// From back to front.
    pub fn parts(self, theme: Theme) -> Vec<Part> {
        let palette = theme.palette();
        match self {
            Self::Sign(sign, letter) => sign_parts(sign, letter, palette),
            Self::Pin(pin) => pin_parts(pin, palette),
            Self::Plate => {
                const PLATE: &str = "M13 12.5h6a4 4 0 0 1 4 4V19a4 4 0 0 1-4 4h-6a4 4 0 0 1-4-4v-2.5a4 4 0 0 1 4-4z";
                vec![Fill(PLATE, palette.paper), Stroke(PLATE, palette.muted, 0.5)]
            }
        }
    }
}

fn sign_parts(sign: Sign, letter: Option<Letter>, palette: &Palette) -> Vec<Part> {
    let &Palette { ink, muted, paper, accent, good, bad, lamp, .. } = palette;
    let hue = letter.map_or(accent, |letter| palette.letter(letter));
    let label = |symbol: fn(Letter) -> char, x, y, size, colour| {
        let text = letter.map(symbol).into_iter().collect();
        Part::Label { text, x, y, size, colour }
    };
    let key = |fill, text| {
        let letter = label(Letter::key_symbol, 9.2, 12.3, 10, text);
        vec![Stroke(BLADE, hue, 2.0), Fill(BOW, fill), Stroke(BOW, hue, 1.2), letter]
    };
    let sheet = |ink| vec![Fill(SHEET, paper), Stroke(SHEET, ink, 1.2), Stroke(WRITING, ink, 1.0)];
    let badged = |mut parts: Vec<Part>, colour, mark| {
        parts.extend([Fill(BADGE, colour), Stroke(BADGE, paper, 0.8), Stroke(mark, paper, 1.3)]);
        parts
    };
    match sign {
        Sign::Wall | Sign::Floor | Sign::Route => Vec::new(),
        Sign::Reached | Sign::BehindDoor => vec![Fill(DOT, hue.faded(60))],
        Sign::LitReached => vec![Fill(DOT, lamp)],
        Sign::LitUnreached => {
            vec![Stroke(
                "M.5 7.5l7-7M.5 15.5l15-15M.5 23.5l23-23M8.5 23.5l15-15M16.5 23.5l7-7",
                lamp.faded(35),
                0.6,
            )]
        }
        Sign::Dark => {
            vec![Fill("M4.6 2.2a2.9 2.9 0 1 0 3.4 3.9a2.6 2.6 0 0 1-3.4-3.9z", palette.moon)]
        }
        Sign::Frontier => vec![Fill(FRAME, accent.faded(14)), Stroke(FRAME, accent, 1.0)],
        Sign::Waiting => vec![
            Fill(TOP_BADGE, paper),
            Stroke(TOP_BADGE, ink, 0.9),
            Stroke("M18.5 2.5v3l2 1.2", ink, 1.1),
        ],
        Sign::Differs => vec![
            Stroke(FRAME, bad, 1.6),
            Fill(TOP_BADGE, bad),
            Stroke("M16 4.2h5M16 6.4h5M19.7 2.3l-2.4 6", paper, 0.9),
        ],
        Sign::Key => key(paper, hue),
        Sign::KeyFound => key(hue, paper),
        Sign::Door => vec![
            Fill(ARCH, hue),
            Stroke(ARCH, hue, 1.2),
            label(Letter::door_symbol, 12.0, 17.0, 12, paper),
        ],
        Sign::DoorOpened => vec![
            Fill(ARCH, paper.faded(70)),
            Stroke("M4.5 21.5V10a7.5 7.5 0 0 1 15 0v11.5", hue, 1.2),
            Fill("M4.5 9L1 11.5v12l3.5-2z", hue),
            label(Letter::door_symbol, 12.0, 17.0, 12, hue),
        ],
        Sign::Document => sheet(ink),
        Sign::DocumentCollected => badged(sheet(ink), good, "M16.4 18.6l1.5 1.5 2.7-3"),
        Sign::DocumentMissed => badged(sheet(muted), bad, "M16.9 16.9l3.2 3.2m0-3.2l-3.2 3.2"),
        Sign::Switch => vec![
            Fill(TOGGLE, paper),
            Stroke(TOGGLE, muted, 1.0),
            Fill("M6.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0", muted),
        ],
        Sign::SwitchPressed => vec![
            Fill(TOGGLE, good),
            Stroke(TOGGLE, paper, 0.7),
            Fill("M12.4 12a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0", paper),
        ],
        Sign::Start => {
            const FLAG: &str = "M11 4h9.5l-2.4 3.7 2.4 3.7H11z";
            vec![Fill(FLAG, accent), Stroke(FLAG, accent, 1.0), Stroke("M11 3.5V20", ink, 1.5)]
        }
        Sign::Exit => {
            const PLATE: &str = "M6 3.5h12A2.5 2.5 0 0 1 20.5 6v12a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 18V6A2.5 2.5 0 0 1 6 3.5z";
            vec![Fill(PLATE, good), Stroke("M11 7H7v10h4M10.5 12h7M14.7 9l3 3-3 3", paper, 1.5)]
        }
        Sign::Prisoner => {
            let mut parts = person(palette.prisoner, palette);
            parts.push(Stroke("M7.3 15.3h9.4M6.5 18h11", paper, 1.1));
            parts
        }
        Sign::JailDoor => vec![
            Fill("M4 3.5h16v17H4z", muted.faded(18)),
            Stroke("M4 3.5h16v17H4zM8 3.5v17M12 3.5v17M16 3.5v17M4 12h16", muted, 1.2),
        ],
        Sign::JailDoorOpened => vec![
            Fill(FRAME, good.faded(22)),
            Stroke(FRAME, good, 1.3),
            Stroke(
                "M2 5l4.5 2.5v9L2 19M4.2 6.4v11.2M22 5l-4.5 2.5v9L22 19M19.8 6.4v11.2",
                good,
                1.1,
            ),
        ],
        Sign::Current => pin_parts(Pin::Current, palette),
        Sign::Entrance => pin_parts(Pin::Entrance(Direction::Right), palette),
        Sign::Trapped => pin_parts(Pin::Trapped, palette),
        Sign::Turn => pin_parts(Pin::Turn(1), palette),
        Sign::Blocked => pin_parts(Pin::Blocked, palette),
        Sign::Join => pin_parts(Pin::Join, palette),
    }
}

fn pin_parts(pin: Pin, palette: &Palette) -> Vec<Part> {
    let &Palette { ink, paper, accent, bad, .. } = palette;
    match pin {
        Pin::Entrance(way) => {
            let arrow = match way {
                Direction::Up => "M12 16.5v-9M8.5 11L12 7.5l3.5 3.5",
                Direction::Down => "M12 7.5v9M8.5 13l3.5 3.5 3.5-3.5",
                Direction::Left => "M16.5 12h-9M11 8.5L7.5 12l3.5 3.5",
                Direction::Right => "M7.5 12h9M13 8.5l3.5 3.5-3.5 3.5",
            };
            vec![Stroke(arrow, accent, 1.6)]
        }
        Pin::Join => {
            const DIAMOND: &str = "M12 6l6 6-6 6-6-6z";
            vec![Fill(DIAMOND, paper), Stroke(DIAMOND, ink, 1.4), Fill(DOT, ink)]
        }
        Pin::Trapped | Pin::Blocked => vec![
            Stroke(FRAME, bad, 1.6),
            Fill(TOP_BADGE, bad),
            Stroke("M18.5 2.6v3.2m0 2.2v.1", paper, 1.5),
        ],
        Pin::Current => vec![Stroke(FRAME, paper, 3.0), Stroke(FRAME, ink, 1.9)],
        Pin::Walker => person(accent, palette),
        Pin::Resting => person(palette.muted, palette),
        Pin::Turn(turn) => {
            let (text, size) = (turn.to_string(), if turn < 10 { 8 } else { 7 });
            vec![
                Stroke(TOP_BADGE, paper, 1.0),
                Fill(TOP_BADGE, ink),
                Part::Label { text, x: 18.5, y: 8.0, size, colour: paper },
            ]
        }
        Pin::Asked => vec![Stroke(CORNERS, paper, 3.0), Stroke(CORNERS, accent, 1.9)],
        Pin::Reason(number) => vec![
            Stroke(FRAME, accent, 1.2),
            Fill(TOP_BADGE, accent),
            Part::Label { text: number.to_string(), x: 18.5, y: 7.9, size: 7, colour: paper },
        ],
        Pin::Times(times) => {
            const TAG: &str = "M.5.5h13v7a3 3 0 0 1-3 3H.5z";
            let (text, size) = (format!("×{times}"), if times < 10 { 8 } else { 5 });
            vec![Fill(TAG, bad), Part::Label { text, x: 7.0, y: 8.3, size, colour: paper }]
        }
    }
}

fn person(colour: Colour, palette: &Palette) -> Vec<Part> {
    let halo = |shape| Stroke(shape, palette.paper, 2.0);
    vec![halo(HEAD), halo(BODY), Fill(HEAD, colour), Fill(BODY, colour)]
}
