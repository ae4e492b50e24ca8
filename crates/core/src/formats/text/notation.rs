//! What the characters of a line mean, before a size says that it is a row.

use super::Format;
use super::ascii::has_any;
use super::form::{answer, is_tile, number};
use crate::{Answer, Problem, Tile};

/// Most problems share one notation, in which digits are numbers and a `#` beside letters opens a
/// comment. A problem whose rows break those rules has its own, made from its table, so that adding
/// it changes nothing in how the text of the others is read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    pub owner: Option<Problem>,
}

impl Notation {
    #[inline(never)]
    pub fn of(problem: Problem) -> Self {
        let is_own = matches!(problem.rules().format, Format::SizedMaps | Format::BareMaps);
        Self { owner: is_own.then_some(problem) }
    }

    pub fn is_own(self) -> bool {
        self.owner.is_some()
    }

    #[inline(never)]
    fn tile(self, symbol: char) -> Option<Tile> {
        self.owner?.rules().alphabet.tile(symbol)
    }

    /// Whether `symbol` makes a line look like a row.
    pub fn is_tile(self, symbol: char) -> bool {
        is_tile(symbol) || self.tile(symbol).is_some()
    }

    /// Whether `text` is nothing but the owner's tiles and spaces.
    #[inline(never)]
    pub fn spells(self, text: &str) -> bool {
        self.is_own() && text.chars().all(|symbol| symbol == ' ' || self.tile(symbol).is_some())
    }

    /// Whether `text` has the owner's character for `tile`.
    #[inline(never)]
    pub fn has(self, tile: Tile, text: &str) -> bool {
        let Some(owner) = self.owner else { return false };
        let alphabet = &owner.rules().alphabet;
        alphabet.allows(tile) && text.as_bytes().contains(&(alphabet.symbol(tile) as u8))
    }

    /// Whether `text` has anything that a map would be told by, or that may be mended into that.
    pub fn may_be_in(self, text: &str) -> bool {
        let has = |tile| self.has(tile, text);
        !self.is_own()
            || has(Tile::START)
            || has(Tile::WALL)
            || has(Tile::EXIT)
            || has_any(text, "[")
            || !text.is_ascii()
    }

    /// Whether one of the problems that are read in it, or in the shared one, passes `test`.
    #[inline(never)]
    fn knows(self, test: &dyn Fn(Problem) -> bool) -> bool {
        Problem::ALL
            .iter()
            .any(|&it| test(it) && (self.owner == Some(it) || !Self::of(it).is_own()))
    }

    /// An answer as one of its problems prints it. Typesetting may have lengthened a minus.
    pub fn answer(self, word: &str) -> Option<Answer> {
        let word = if matches!(word, "−1" | "–1") { "-1" } else { word };
        let spells_none = |it: Problem| word.eq_ignore_ascii_case(it.rules().no_answer);
        answer(word).filter(|answer| answer.is_some() || self.knows(&spells_none))
    }

    /// Whether `word` is the number that one of its problems goes by.
    pub fn is_problem_number(self, word: &str) -> bool {
        let is_plain = !word.starts_with('0') && !word.as_bytes().contains(&b'.');
        let value = number(word).filter(|_| is_plain);
        self.knows(&|it| {
            it.rules().judge.as_ref().is_some_and(|it| value == Some(it.number as usize))
        })
    }
}
