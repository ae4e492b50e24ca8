//! The colours of the two themes. They only help: a letter or a shape says the same.

use gridlatch_core::Letter;
use gridlatch_core::note::Hue;
use std::fmt;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

const fn rgb(hex: u32) -> Colour {
    Colour((hex << 8 | 0xff).to_be_bytes())
}

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    /// `percent` of the way from this colour to `other`.
    pub(crate) fn mixed(self, other: Self, percent: u32) -> Self {
        let mix = |a: u8, b: u8| (u32::from(a) * (100 - percent) + u32::from(b) * percent) / 100;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    pub(crate) fn faded(self, percent: u32) -> Self {
        let Self([red, green, blue, _]) = self;
        Self([red, green, blue, (percent * 255 / 100) as u8])
    }
}

/// As CSS writes it.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            opaque if opaque & 0xff == 0xff => write!(f, "#{:06x}", opaque >> 8),
            translucent => write!(f, "#{translucent:08x}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    /// The dark theme, or the light one.
    pub fn new(is_dark: bool) -> Self {
        if is_dark { Self::Dark } else { Self::Light }
    }

    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}

pub(crate) struct Palette {
    pub background: Colour,
    pub ink: Colour,
    pub muted: Colour,
    /// Behind the ink of a sprite, and around lines that cross busy ground.
    pub paper: Colour,
    pub grid: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub wall: Colour,
    pub floor: Colour,
    pub reached: Colour,
    pub dark: Colour,
    pub moon: Colour,
    pub lit: Colour,
    pub lit_reached: Colour,
    pub lamp: Colour,
    pub prisoner: Colour,
    /// How many percent more of the accent the greatest number has than the least. Any more in the
    /// dark theme would look like a wall.
    pub shading: u32,
    hues: [Colour; 9],
    notes: [Colour; Hue::ALL.len()],
}

impl Palette {
    pub fn letter(&self, letter: Letter) -> Colour {
        self.hues[letter.index() % self.hues.len()]
    }

    pub fn note(&self, hue: Hue) -> Colour {
        self.notes[hue as usize]
    }

    /// The ground behind a door.
    pub fn zone(&self, letter: Letter) -> Colour {
        self.floor.mixed(self.letter(letter), 24)
    }

    pub fn route(&self, index: usize) -> Colour {
        match index % 8 {
            0 => self.accent,
            other => self.hues[[3, 1, 2, 4, 0, 5, 6][other - 1]],
        }
    }
}

const LIGHT: Palette = Palette {
    background: rgb(0xf6f5f1),
    ink: rgb(0x1f2633),
    muted: rgb(0x687183),
    paper: rgb(0xffffff),
    grid: Colour([0x6b, 0x74, 0x88, 0x38]),
    accent: rgb(0x2a5bd7),
    good: rgb(0x15803d),
    bad: rgb(0xd12c2c),
    wall: rgb(0x566074),
    floor: rgb(0xffffff),
    reached: rgb(0xdbe8fd),
    dark: rgb(0x1c2140),
    moon: rgb(0x59629a),
    lit: rgb(0xfff8dc),
    lit_reached: rgb(0xffdf7e),
    lamp: rgb(0xb87800),
    prisoner: rgb(0xf07c1b),
    shading: 33,
    hues: [
        rgb(0xd2600a),
        rgb(0x0f8a55),
        rgb(0x8a45d8),
        rgb(0xd42a78),
        rgb(0x0886a0),
        rgb(0x7a8000),
        rgb(0x96582f),
        rgb(0x4f4fc4),
        rgb(0xc03030),
    ],
    notes: [rgb(0xd6331c), rgb(0x0a62c9), rgb(0x08804f), rgb(0x8e2bb8)],
};

const DARK: Palette = Palette {
    background: rgb(0x14171e),
    ink: rgb(0xe9ecf3),
    muted: rgb(0x97a0b3),
    paper: rgb(0x1b202a),
    grid: Colour([0x97, 0xa0, 0xb3, 0x30]),
    accent: rgb(0x82a9ff),
    good: rgb(0x4fd18b),
    bad: rgb(0xff7b7b),
    wall: rgb(0x5a6479),
    floor: rgb(0x1f242f),
    reached: rgb(0x263a5e),
    dark: rgb(0x07081a),
    moon: rgb(0x454d80),
    lit: rgb(0x3b3623),
    lit_reached: rgb(0x806620),
    lamp: rgb(0xffd766),
    prisoner: rgb(0xff9a45),
    shading: 18,
    hues: [
        rgb(0xffa057),
        rgb(0x4fd6a0),
        rgb(0xc39bff),
        rgb(0xff85bd),
        rgb(0x56d0e8),
        rgb(0xc9d24a),
        rgb(0xd9a884),
        rgb(0xa3a3ff),
        rgb(0xff8a80),
    ],
    notes: [rgb(0xff8266), rgb(0x6bb8ff), rgb(0x5fe0a0), rgb(0xdf9bff)],
};
