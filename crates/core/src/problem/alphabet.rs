//! Which tiles a problem has, and which character stands for each.

use crate::legend::Sign;
use crate::{Letter, Tile};

/// A tile as one problem writes it and shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub tile: Tile,
    /// Its character in the problem's text, which is ASCII.
    pub symbol: u8,
    /// What it looks like before anything has happened to it.
    pub sign: Sign,
}

impl Glyph {
    /// The 26 keys, `a` to `z`. A problem has these and [`Self::DOORS`] together, or neither.
    pub(crate) const KEYS: Self = Self::new(Tile(b'a'), b'a', Sign::Key);
    /// The 26 doors, `A` to `Z`.
    pub(crate) const DOORS: Self = Self::new(Tile(b'A'), b'A', Sign::Door);

    pub(crate) const fn new(tile: Tile, symbol: u8, sign: Sign) -> Self {
        Self { tile, symbol, sign }
    }

    /// Whether it stands for all 26 letters.
    pub const fn is_lettered(self) -> bool {
        matches!(self.sign, Sign::Key | Sign::Door)
    }
}

/// Which rooms are dark at the start. Walls and the start never are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Darkness {
    Nowhere,
    Anywhere,
    /// Only for a map that is not drawn, since links hold the tiles of a drawn one as lit.
    Everywhere,
}

/// The most tiles without a letter that one problem has.
const MOST_PLAIN: usize = 5;
/// The most of those that it writes with another character than [`Tile::symbol`].
const MOST_RENAMED: usize = 3;

/// A problem's glyphs, with the tables that make looking them up quick.
pub struct Alphabet {
    /// In the order of the editor's palette.
    pub glyphs: &'static [Glyph],
    pub darkness: Darkness,
    pub has_letters: bool,
    /// The character of every tile, dark ones too, or 0 if the problem has no such tile.
    symbols: [u8; 256],
    /// The characters that are no letters, with the first repeated to fill the array.
    plain: [u8; MOST_PLAIN],
    /// The characters that are not their tile's own byte, each with the bits in which they differ.
    /// With none, reading a row is a copy.
    renamed: [(u8, u8); MOST_RENAMED],
}

impl Alphabet {
    pub(crate) const fn new(glyphs: &'static [Glyph], darkness: Darkness) -> Self {
        let (mut symbols, mut plain) = ([0; 256], [glyphs[0].symbol; MOST_PLAIN]);
        let (mut has_letters, mut renamed) = (false, [(0, 0); MOST_RENAMED]);
        let (mut index, mut plains, mut renames) = (0, 0, 0);
        while index < glyphs.len() {
            let glyph = glyphs[index];
            index += 1;
            if glyph.symbol != glyph.tile.0 {
                renamed[renames] = (glyph.symbol, glyph.symbol ^ glyph.tile.0);
                renames += 1;
            }
            has_letters |= glyph.is_lettered();
            if !glyph.is_lettered() {
                plain[plains] = glyph.symbol;
                plains += 1;
            }
            let mut letter = if glyph.is_lettered() { Letter::COUNT as u8 } else { 1 };
            while letter > 0 {
                letter -= 1;
                let lit = Tile(glyph.tile.0 + letter);
                let (one, other) = match darkness {
                    Darkness::Nowhere => (lit, lit),
                    Darkness::Anywhere => (lit, lit.dark()),
                    Darkness::Everywhere => (lit.dark(), lit.dark()),
                };
                symbols[one.0 as usize] = glyph.symbol + letter;
                symbols[other.0 as usize] = glyph.symbol + letter;
            }
        }
        Self { glyphs, darkness, has_letters, symbols, plain, renamed }
    }

    /// Whether a map may hold `tile`, as lit or as dark as it is.
    #[inline(always)]
    pub fn allows(&self, tile: Tile) -> bool {
        self.symbols[tile.0 as usize] != 0
    }

    /// The character of a tile that it [allows](Self::allows).
    #[inline(always)]
    pub fn symbol(&self, tile: Tile) -> char {
        self.symbols[tile.0 as usize].into()
    }

    /// The lit tile that `symbol` stands for.
    pub fn tile(&self, symbol: char) -> Option<Tile> {
        let byte = u8::try_from(symbol).ok()?;
        if self.has_letters && byte.is_ascii_alphabetic() {
            return Some(Tile(byte));
        }
        self.glyphs.iter().find(|glyph| glyph.symbol == byte).map(|glyph| glyph.tile)
    }

    /// What `tile` looks like before anything has happened to it.
    pub fn sign(&self, tile: Tile) -> Sign {
        match self.glyphs.iter().find(|glyph| glyph.tile == tile.lit()) {
            Some(glyph) => glyph.sign,
            None if tile.as_key().is_some() => Sign::Key,
            None => Sign::Door,
        }
    }

    /// What an erased cell holds.
    pub fn blank(&self) -> Tile {
        if self.darkness == Darkness::Everywhere { Tile::FLOOR.dark() } else { Tile::FLOOR }
    }

    /// Whether every byte of `row` stands for a tile.
    pub(crate) fn spells(&self, row: &[u8]) -> bool {
        let ([a, b, c, d, e], has_letters) = (self.plain, self.has_letters);
        // No early exit and no table, so that the compiler checks 16 bytes at a time.
        row.iter().fold(true, |all, &byte| {
            let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
            let is_plain = (byte == a) | (byte == b) | (byte == c) | (byte == d) | (byte == e);
            all & (is_plain | is_letter & has_letters)
        })
    }

    /// Appends the tiles of a row that it [spells](Self::spells).
    pub(crate) fn read(&self, row: &[u8], tiles: &mut Vec<Tile>) {
        let [a, b, c] = self.renamed;
        if a == (0, 0) {
            tiles.extend(row.iter().map(|&byte| Tile(byte)));
        } else {
            // Comparing takes 16 bytes at a time, where a table would take one.
            let flip = |byte, (symbol, bits)| if byte == symbol { bits } else { 0 };
            tiles.extend(row.iter().map(|&it| Tile(it ^ flip(it, a) ^ flip(it, b) ^ flip(it, c))));
        }
    }
}
