//! What a cell holds.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What a cell means, whichever character its problem writes for that, and whether it is dark.
///
/// ```
/// use gridlatch_core::{Letter, Tile};
///
/// let door = Tile::door(Letter::new(1).unwrap()).dark();
/// assert_eq!((door.symbol(), door.is_dark(), door.as_door()), ('B', true, Letter::new(1)));
/// ```
// One byte: seven bits that name the meaning, and the top bit for darkness. The names are the
// characters that the first problems use, which lets their readers copy a row as it stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(pub(crate) u8);

const DARK: u8 = 0x80;

impl Tile {
    /// Nobody enters it.
    pub const WALL: Self = Self(b'*');
    /// An empty room.
    pub const FLOOR: Self = Self(b'.');
    /// What must be brought out of the building, in Keys and Mixed.
    pub const DOCUMENT: Self = Self(b'$');
    /// What must be brought out of the building, in Jailbreak. It equals [`Self::DOCUMENT`].
    pub const PRISONER: Self = Self::DOCUMENT;
    /// A door that needs no key, and costs one to open.
    pub const JAIL_DOOR: Self = Self(b'#');
    /// Where the walker begins.
    pub const START: Self = Self(b'@');
    /// Where a walk through a maze may end.
    #[doc(hidden)]
    pub const EXIT: Self = Self(b'1');

    /// The key of `letter`.
    pub fn key(letter: Letter) -> Self {
        Self(b'a' + letter.0)
    }

    /// A door that the key of `letter` opens.
    pub fn door(letter: Letter) -> Self {
        Self(b'A' + letter.0)
    }

    /// Its character in Keys, Jailbreak or Mixed, whether it is lit or dark.
    pub fn symbol(self) -> char {
        char::from(self.lit().0)
    }

    /// Its letter, if it is a key.
    pub fn as_key(self) -> Option<Letter> {
        Letter::new(self.lit().0.wrapping_sub(b'a').into())
    }

    /// Its letter, if it is a door that needs a key.
    pub fn as_door(self) -> Option<Letter> {
        Letter::new(self.lit().0.wrapping_sub(b'A').into())
    }

    /// Whether its light is off at the start.
    pub fn is_dark(self) -> bool {
        self.0 & DARK != 0
    }

    /// The same tile with its light on. Compare this with the constants.
    pub const fn lit(self) -> Self {
        Self(self.0 & !DARK)
    }

    /// The same tile with its light off. Walls and the start are never dark.
    pub const fn dark(self) -> Self {
        match self {
            Self::WALL | Self::START => self,
            _ => Self(self.0 | DARK),
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_dark() { "dark " } else { "" }, self.symbol())
    }
}

/// What a key and its doors share. It is serialized as the key's character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Letter(u8);

impl Letter {
    /// How many letters there are.
    pub const COUNT: usize = 26;

    /// The letter at `index`, with `a` at 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// Every letter, from `a` to `z`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in the alphabet, with `a` at 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The character of its key, in lower case.
    pub fn key_symbol(self) -> char {
        Tile::key(self).symbol()
    }

    /// The character of its doors, in upper case.
    pub fn door_symbol(self) -> char {
        Tile::door(self).symbol()
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.key_symbol()
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        Self::new((symbol as usize).wrapping_sub(b'a'.into()))
            .ok_or("a key is a letter from a to z")
    }
}

/// A set of keys.
///
/// ```
/// use gridlatch_core::{KeySet, Letter};
///
/// let keys: KeySet = "cab".chars().filter_map(|symbol| Letter::try_from(symbol).ok()).collect();
/// assert_eq!(keys.iter().map(char::from).collect::<String>(), "abc");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(pub(crate) u32);

impl KeySet {
    /// Whether the key of `letter` is in the set.
    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    /// Adds a key, and tells whether it is new.
    pub fn insert(&mut self, letter: Letter) -> bool {
        let is_new = !self.contains(letter);
        self.0 |= 1 << letter.0;
        is_new
    }

    /// Takes a key out, if it is in the set.
    pub fn remove(&mut self, letter: Letter) {
        self.0 &= !(1 << letter.0);
    }

    /// Whether the set has no key.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The keys in alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = Letter> {
        Letter::all().filter(move |&letter| self.contains(letter))
    }
}

impl FromIterator<Letter> for KeySet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |bits, letter| bits | 1 << letter.0))
    }
}
