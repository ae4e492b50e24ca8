//! Making a puzzle of a [`Kind`].

use super::Kind;
use crate::case::check_title;
use crate::puzzle::check_sides;
use crate::{Case, Flaw, KeySet, Pos, Puzzle, Size, Switch, Tile};
use std::fmt;
use std::rc::Rc;

/// Why some parts make no legal puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    /// A side is 0 or over [`SIDE`](crate::limits::SIDE).
    Side,
    /// The tiles do not fill the size.
    TileCount,
    /// The kind has no such tile.
    Tile {
        /// The first cell that holds one.
        at: Pos,
        /// Its character.
        symbol: char,
    },
    /// The kind has no keys to hold.
    HeldKeys,
    /// A map has at most one start.
    SecondStart {
        /// Where the second one is.
        at: Pos,
    },
    /// Lights is square, with its start in the first room.
    LightsShape,
    /// A switch is in a wall, lights one, or is off the map; or the kind has none.
    Switch(Switch),
    /// More than [`SWITCHES`](crate::limits::SWITCHES).
    TooManySwitches,
    /// More than [`PRISONERS`](crate::limits::PRISONERS).
    TooManyPrisoners,
    /// More than two prisoners on more than [`CROWDED_CELLS`](crate::limits::CROWDED_CELLS) cells.
    CrowdedMapTooLarge,
    /// More than [`TITLE`](crate::limits::TITLE) characters.
    TitleTooLong,
}

#[doc(hidden)]
impl From<Flaw> for Invalid {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Side => Self::Side,
            Flaw::TileCount => Self::TileCount,
            Flaw::Tile { at, symbol } => Self::Tile { at, symbol },
            Flaw::HeldKeys => Self::HeldKeys,
            Flaw::ExtraStart { at, .. } => Self::SecondStart { at },
            // Of the first four problems, only Lights needs a start.
            Flaw::LightsShape | Flaw::NoStart => Self::LightsShape,
            Flaw::Switch(switch) => Self::Switch(switch),
            Flaw::TooManySwitches => Self::TooManySwitches,
            Flaw::TooManyPrisoners => Self::TooManyPrisoners,
            Flaw::CrowdedMapTooLarge => Self::CrowdedMapTooLarge,
            Flaw::TitleTooLong => Self::TitleTooLong,
        }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "illegal puzzle: {self:?}")
    }
}

impl std::error::Error for Invalid {}

impl Tile {
    /// The lit tile that `symbol` stands for in any [`Kind`] of puzzle.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let of_kind = |kind: Kind| crate::Problem::from(kind).rules().alphabet.tile(symbol);
        Kind::ALL.into_iter().find_map(of_kind)
    }
}

impl Puzzle {
    /// A puzzle from its parts, with `tiles` row by row.
    ///
    /// ```
    /// use gridlatch_core::{Invalid, KeySet, Kind, Puzzle, Size, Tile};
    ///
    /// let new = |tiles| Puzzle::new(Kind::Keys, Size::new(1, 2), tiles, KeySet::default(), vec![]);
    /// assert!(new(vec![Tile::FLOOR, Tile::DOCUMENT]).is_ok());
    /// assert_eq!(new(vec![Tile::FLOOR]), Err(Invalid::TileCount));
    /// ```
    pub fn new(
        kind: Kind,
        size: Size,
        tiles: Vec<Tile>,
        held: KeySet,
        switches: Vec<Switch>,
    ) -> Result<Self, Invalid> {
        Ok(Self::from_parts(kind.into(), size, tiles, held, switches)?)
    }

    /// A map with nothing on it.
    pub fn blank(kind: Kind, size: Size) -> Result<Self, Invalid> {
        Ok(Self::empty(kind.into(), size)?)
    }

    /// A map from its rows in the judges' characters, all lit and with no keys held.
    ///
    /// ```
    /// use gridlatch_core::{Invalid, Kind, Pos, Puzzle};
    ///
    /// assert_eq!(Puzzle::from_rows(Kind::Jailbreak, &["*#*", "*$*"])?.size().width, 3);
    /// let refusal = Invalid::Tile { at: Pos::new(0, 1), symbol: '#' };
    /// assert_eq!(Puzzle::from_rows(Kind::Keys, &["*#*", "*$*"]), Err(refusal));
    /// # Ok::<(), Invalid>(())
    /// ```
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
    ///
    /// ```
    /// use gridlatch_core::{Pos, Puzzle, Switch, answer};
    ///
    /// let switch = Switch { from: Pos::new(0, 0), to: Pos::new(2, 2) };
    /// assert_eq!(answer(&Puzzle::lights(3, vec![switch])?), Some(2));
    /// # Ok::<(), gridlatch_core::Invalid>(())
    /// ```
    pub fn lights(side: usize, switches: Vec<Switch>) -> Result<Self, Invalid> {
        Ok(Self::blank(Kind::Lights, Size::new(side, side))?.with_switches(switches)?)
    }

    /// The same puzzle with these keys in hand at the start.
    pub fn with_held(self, held: KeySet) -> Result<Self, Invalid> {
        Ok(Self { held, ..self }.checked()?)
    }

    /// The same puzzle under a title, which links and drafts keep.
    pub fn with_title(self, title: &str) -> Result<Self, Invalid> {
        check_title(title)?;
        Ok(Self { title: title.into(), ..self })
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Which problem it is a puzzle of.
    pub fn kind(&self) -> Kind {
        Kind::of(self.problem).expect("the documented API makes no puzzle of a later problem")
    }

    /// The puzzle of `case`, with its title.
    pub(super) fn titled(case: Case) -> Self {
        Self { title: case.title, ..Rc::unwrap_or_clone(case.puzzle) }
    }
}
