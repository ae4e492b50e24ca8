//! A puzzle of any kind, and what makes one legal.

use crate::{KeySet, Pos, Size, Tile, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Keys,
    Lights,
    Jailbreak,
    Mixed,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Keys, Self::Lights, Self::Jailbreak, Self::Mixed];

    /// The name used in flags and formats.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Lights => "lights",
            Self::Jailbreak => "jailbreak",
            Self::Mixed => "mixed",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether a map of this kind may hold `tile`.
    pub fn allows(self, tile: Tile) -> bool {
        match self {
            Self::Keys => !tile.is_dark() && !matches!(tile, Tile::JAIL_DOOR | Tile::START),
            Self::Lights => tile == Tile::FLOOR.dark() || tile == Tile::START,
            Self::Jailbreak => {
                matches!(tile, Tile::WALL | Tile::FLOOR | Tile::JAIL_DOOR | Tile::PRISONER)
            }
            Self::Mixed => tile.lit() != Tile::JAIL_DOOR,
        }
    }

    pub fn has_keys(self) -> bool {
        matches!(self, Self::Keys | Self::Mixed)
    }

    pub fn has_switches(self) -> bool {
        matches!(self, Self::Lights | Self::Mixed)
    }

    /// What an erased cell holds.
    pub fn blank_tile(self) -> Tile {
        if self == Self::Lights { Tile::FLOOR.dark() } else { Tile::FLOOR }
    }
}

/// A switch in room `from` that lights room `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Switch {
    pub from: Pos,
    pub to: Pos,
}

/// Why some parts make no legal puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    /// A side is 0 or over [`limits::SIDE`].
    Side,
    /// The tiles do not fill the size.
    TileCount,
    /// The kind has no such tile.
    Tile { at: Pos, symbol: char },
    /// The kind has no keys to hold.
    HeldKeys,
    /// A map has at most one start.
    SecondStart { at: Pos },
    /// Lights is square, with its start in the first room.
    LightsShape,
    /// A switch is in a wall, lights one, or is off the map; or the kind has none.
    Switch(Switch),
    /// More than [`limits::SWITCHES`].
    TooManySwitches,
    /// More than [`limits::PRISONERS`].
    TooManyPrisoners,
    /// More than two prisoners on more than [`limits::CROWDED_CELLS`] cells.
    CrowdedMapTooLarge,
    /// More than [`limits::TITLE`] characters.
    TitleTooLong,
}

/// One case. It is legal by construction, so solvers check nothing.
///
/// Every kind is stored alike: Lights is a square of dark floor with a start in its first room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) kind: Kind,
    pub(crate) size: Size,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) held: KeySet,
    pub(crate) switches: Vec<Switch>,
    pub(crate) title: String,
}

impl Puzzle {
    /// A puzzle from its parts, with `tiles` row by row.
    pub fn new(
        kind: Kind,
        size: Size,
        tiles: Vec<Tile>,
        held: KeySet,
        switches: Vec<Switch>,
    ) -> Result<Self, Invalid> {
        Self { kind, size, tiles, held, switches, title: String::new() }.checked()
    }

    /// A map with nothing on it.
    pub fn blank(kind: Kind, size: Size) -> Result<Self, Invalid> {
        check_sides(size)?;
        let mut tiles = vec![kind.blank_tile(); size.cells()];
        if kind == Kind::Lights {
            tiles[0] = Tile::START;
        }
        Self::new(kind, size, tiles, KeySet::default(), Vec::new())
    }

    /// A map from its rows in the judges' characters, all lit and with no keys held.
    pub fn from_rows(kind: Kind, rows: &[&str]) -> Result<Self, Invalid> {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.chars().count()));
        check_sides(size)?;
        if rows.iter().any(|row| row.chars().count() != size.width) {
            return Err(Invalid::TileCount);
        }
        let tiles = (size.positions().zip(rows.iter().flat_map(|row| row.chars())))
            .map(|(at, symbol)| Tile::from_symbol(symbol).ok_or(Invalid::Tile { at, symbol }))
            .collect::<Result<_, _>>()?;
        Self::new(kind, size, tiles, KeySet::default(), Vec::new())
    }

    /// A Lights puzzle of `side` by `side` rooms.
    pub fn lights(side: usize, switches: Vec<Switch>) -> Result<Self, Invalid> {
        Self { switches, ..Self::blank(Kind::Lights, Size::new(side, side))? }.checked()
    }

    pub fn with_held(self, held: KeySet) -> Result<Self, Invalid> {
        Self { held, ..self }.checked()
    }

    pub fn with_title(self, title: &str) -> Result<Self, Invalid> {
        if title.chars().count() > limits::TITLE {
            return Err(Invalid::TitleTooLong);
        }
        Ok(Self { title: title.into(), ..self })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile at `pos`, or `None` off the map.
    #[inline(always)]
    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        self.size.contains(pos).then(|| self.tiles[self.size.index(pos)])
    }

    /// The keys in hand at the start.
    pub fn held(&self) -> KeySet {
        self.held
    }

    pub fn switches(&self) -> &[Switch] {
        &self.switches
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Where `tile` lies, lit or dark, row by row.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        let matches = self.tiles.iter().enumerate().filter(move |(_, t)| t.lit() == tile);
        matches.map(|(index, _)| self.size.pos(index))
    }

    /// Where the walker starts, or `None` if she starts outside.
    pub fn start(&self) -> Option<Pos> {
        self.find(Tile::START).next()
    }

    /// Whether `pos` is on the map and no wall.
    #[inline(always)]
    pub fn is_room(&self, pos: Pos) -> bool {
        self.tile(pos).is_some_and(|tile| tile != Tile::WALL)
    }

    /// Whether the two are alike in all but their titles.
    #[doc(hidden)]
    pub fn has_map_of(&self, other: &Self) -> bool {
        let Self { kind, size, tiles, held, switches, title: _ } = other;
        (self.kind, self.size, self.held) == (*kind, *size, *held)
            && (&self.tiles, &self.switches) == (tiles, switches)
    }

    pub(crate) fn checked(self) -> Result<Self, Invalid> {
        self.check().map(|()| self)
    }

    pub(crate) fn check(&self) -> Result<(), Invalid> {
        check_sides(self.size)?;
        if self.tiles.len() != self.size.cells() {
            return Err(Invalid::TileCount);
        }
        self.check_tiles()?;
        if !self.held.is_empty() && !self.kind.has_keys() {
            return Err(Invalid::HeldKeys);
        }
        if self.switches.len() > limits::SWITCHES {
            return Err(Invalid::TooManySwitches);
        }
        let fits =
            |s: &Switch| self.kind.has_switches() && self.is_room(s.from) && self.is_room(s.to);
        match self.switches.iter().find(|switch| !fits(switch)) {
            Some(&switch) => Err(Invalid::Switch(switch)),
            None => Ok(()),
        }
    }

    fn check_tiles(&self) -> Result<(), Invalid> {
        if let Some(index) = self.tiles.iter().position(|&tile| !self.kind.allows(tile)) {
            let symbol = self.tiles[index].symbol();
            return Err(Invalid::Tile { at: self.size.pos(index), symbol });
        }
        if let Some(at) = self.find(Tile::START).nth(1) {
            return Err(Invalid::SecondStart { at });
        }
        match self.kind {
            Kind::Lights if self.size.height != self.size.width || self.tiles[0] != Tile::START => {
                Err(Invalid::LightsShape)
            }
            Kind::Jailbreak => check_prisoners(self.find(Tile::PRISONER).count(), self.size),
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_sides(size: Size) -> Result<(), Invalid> {
    let fits = |side| (1..=limits::SIDE).contains(&side);
    if fits(size.height) && fits(size.width) { Ok(()) } else { Err(Invalid::Side) }
}

pub(crate) fn check_prisoners(prisoners: usize, size: Size) -> Result<(), Invalid> {
    if prisoners > limits::PRISONERS {
        Err(Invalid::TooManyPrisoners)
    } else if prisoners > limits::JUDGE_PRISONERS && size.cells() > limits::CROWDED_CELLS {
        Err(Invalid::CrowdedMapTooLarge)
    } else {
        Ok(())
    }
}
