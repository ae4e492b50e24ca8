//! What a cell holds.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One cell in one byte: its character in the judges' text, with the top bit set if it is dark.
///
/// Reading a row is then a copy, and an edit of any cell is a change of one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(pub(crate) u8);

const DARK: u8 = 0x80;

impl Tile {
    pub const WALL: Self = Self(b'*');
    pub const FLOOR: Self = Self(b'.');
    /// In Keys and Mixed. Jailbreak reads the same character as a prisoner.
    pub const DOCUMENT: Self = Self(b'$');
    /// In Jailbreak. Keys and Mixed read the same character as a document.
    pub const PRISONER: Self = Self(b'$');
    /// Jailbreak's door, which needs no key.
    pub const JAIL_DOOR: Self = Self(b'#');
    pub const START: Self = Self(b'@');

    /// The lit tile that `symbol` stands for in any kind of puzzle.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let known = symbol.is_ascii_alphabetic() || matches!(symbol, '*' | '.' | '$' | '#' | '@');
        known.then_some(Self(symbol as u8))
    }

    pub fn key(letter: Letter) -> Self {
        Self(b'a' + letter.0)
    }

    pub fn door(letter: Letter) -> Self {
        Self(b'A' + letter.0)
    }

    pub fn symbol(self) -> char {
        char::from(self.lit().0)
    }

    pub fn as_key(self) -> Option<Letter> {
        Letter::new(self.lit().0.wrapping_sub(b'a').into())
    }

    pub fn as_door(self) -> Option<Letter> {
        Letter::new(self.lit().0.wrapping_sub(b'A').into())
    }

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
    pub const COUNT: usize = 26;

    /// The letter at `index`, with `a` at 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn key_symbol(self) -> char {
        Tile::key(self).symbol()
    }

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
        Tile::from_symbol(symbol).and_then(Tile::as_key).ok_or("a key is a letter from a to z")
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(pub(crate) u32);

impl KeySet {
    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    /// Adds a key, and tells whether it is new.
    pub fn insert(&mut self, letter: Letter) -> bool {
        let is_new = !self.contains(letter);
        self.0 |= 1 << letter.0;
        is_new
    }

    pub fn remove(&mut self, letter: Letter) {
        self.0 &= !(1 << letter.0);
    }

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
