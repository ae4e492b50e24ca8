//! A puzzle of any problem, and what makes one legal.

use crate::problem::Rules;
use crate::{KeySet, Pos, Problem, Size, Solved, Tile, limits};
use serde::{Deserialize, Serialize};

/// A switch in room `from` that lights room `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Switch {
    /// The room that holds the switch.
    pub from: Pos,
    /// The room that it lights.
    pub to: Pos,
}

/// Why some parts make no legal puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Flaw {
    /// A side is 0 or over [`limits::SIDE`].
    Side,
    /// The tiles do not fill the size.
    TileCount,
    /// The problem has no such tile.
    Tile { at: Pos, symbol: char },
    /// The problem has no keys to hold.
    HeldKeys,
    /// The problem needs a start, and the map has none.
    NoStart,
    /// The problem has at most `most` starts, and this is one more.
    ExtraStart { at: Pos, most: usize },
    /// A map that is not drawn is square, with its start in the first room.
    LightsShape,
    /// A switch is in a wall, lights one, or is off the map; or the problem has none.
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

/// A map with its switches and the keys in hand. It is legal by construction, so solvers check
/// nothing.
///
/// Every kind is stored alike: Lights is a square of dark floor with a start in its first room.
///
/// ```
/// use gridlatch_core::{Kind, Pos, Puzzle, Tile};
///
/// let puzzle = Puzzle::from_rows(Kind::Mixed, &["@.*", "a*$"])?;
/// assert_eq!(puzzle.start(), Some(Pos::new(0, 0)));
/// assert_eq!(puzzle.tile(Pos::new(1, 2)), Some(Tile::DOCUMENT));
/// # Ok::<(), gridlatch_core::Invalid>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) problem: Problem,
    pub(crate) size: Size,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) held: KeySet,
    pub(crate) switches: Vec<Switch>,
    /// Used by the released API alone. Everywhere else it is empty, and a `Case` has the title.
    pub(crate) title: String,
}

impl Puzzle {
    /// How many rows and columns the map has.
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

    /// Every switch, in the order of the text.
    pub fn switches(&self) -> &[Switch] {
        &self.switches
    }

    /// Where `tile` lies, lit or dark, row by row.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        let mut index = 0;
        std::iter::from_fn(move || {
            index += self.tiles[index..].iter().position(|it| it.lit() == tile)? + 1;
            Some(self.size.pos(index - 1))
        })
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
}

#[doc(hidden)]
impl Puzzle {
    /// A puzzle from its parts, with `tiles` row by row.
    pub fn from_parts(
        problem: Problem,
        size: Size,
        tiles: Vec<Tile>,
        held: KeySet,
        switches: Vec<Switch>,
    ) -> Result<Self, Flaw> {
        Self { held, switches, ..Self::unchecked(problem, size, tiles) }.checked()
    }

    /// A map with nothing on it.
    pub fn empty(problem: Problem, size: Size) -> Result<Self, Flaw> {
        check_sides(size)?;
        Self::cleared(problem, size).checked()
    }

    /// The same map with other switches.
    pub fn with_switches(self, switches: Vec<Switch>) -> Result<Self, Flaw> {
        Self { switches, ..self }.checked()
    }

    /// Solves it, however long that takes.
    pub fn solved(&self) -> Box<dyn Solved> {
        self.solving().finish()
    }

    /// The problem that it is a puzzle of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// What its problem allows.
    #[inline]
    pub fn rules(&self) -> &'static Rules {
        self.problem.rules()
    }
}

impl Puzzle {
    /// For a caller that knows the tiles to be legal, or checks them afterwards.
    pub(crate) fn unchecked(problem: Problem, size: Size, tiles: Vec<Tile>) -> Self {
        let (held, switches, title) = Default::default();
        Self { problem, size, tiles, held, switches, title }
    }

    /// As [`Self::empty`], for a size that is known to be within the limits.
    #[inline(never)]
    pub(crate) fn cleared(problem: Problem, size: Size) -> Self {
        let rules = problem.rules();
        let mut tiles = vec![rules.alphabet.blank(); size.cells()];
        if !rules.is_drawn || !rules.starts.contains(&0) {
            tiles[0] = Tile::START;
        }
        Self::unchecked(problem, size, tiles)
    }

    pub(crate) fn is_costly(&self) -> bool {
        (self.rules().is_costly)(self)
    }

    pub(crate) fn checked(self) -> Result<Self, Flaw> {
        self.check().map(|()| self)
    }

    #[inline(never)]
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        let rules = self.rules();
        check_sides(self.size)?;
        if self.tiles.len() != self.size.cells() {
            return Err(Flaw::TileCount);
        }
        self.check_tiles(rules)?;
        (rules.check)(self)?;
        if !self.held.is_empty() && !rules.holds_keys {
            return Err(Flaw::HeldKeys);
        }
        if self.switches.len() > limits::SWITCHES {
            return Err(Flaw::TooManySwitches);
        }
        let fits = |s: &Switch| rules.has_switches && self.is_room(s.from) && self.is_room(s.to);
        match self.switches.iter().find(|switch| !fits(switch)) {
            Some(&switch) => Err(Flaw::Switch(switch)),
            None => Ok(()),
        }
    }

    pub(crate) fn check_starts(&self) -> Result<(), Flaw> {
        let allowed = &self.rules().starts;
        let (most, mut starts) = (*allowed.end(), self.find(Tile::START));
        let count = starts.by_ref().take(most).count();
        match starts.next() {
            Some(at) => Err(Flaw::ExtraStart { at, most }),
            None if allowed.contains(&count) => Ok(()),
            None => Err(Flaw::NoStart),
        }
    }

    fn check_tiles(&self, rules: &Rules) -> Result<(), Flaw> {
        if let Some(index) = self.tiles.iter().position(|&tile| !rules.alphabet.allows(tile)) {
            let symbol = self.tiles[index].symbol();
            return Err(Flaw::Tile { at: self.size.pos(index), symbol });
        }
        self.check_starts()?;
        let is_plain_square = self.size.height == self.size.width && self.tiles[0] == Tile::START;
        if rules.is_drawn || is_plain_square { Ok(()) } else { Err(Flaw::LightsShape) }
    }
}

pub(crate) fn check_sides(size: Size) -> Result<(), Flaw> {
    let fits = |side| (1..=limits::SIDE).contains(&side);
    if fits(size.height) && fits(size.width) { Ok(()) } else { Err(Flaw::Side) }
}
