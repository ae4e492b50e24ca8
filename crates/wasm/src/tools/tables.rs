//! The problems' tables and the limits, as data for TypeScript.
//!
//! The build calls this once and writes `tables.ts`, so the page needs no wasm to know them.

use crate::algorithm::AlgorithmEntry;
use gridlatch_core::formats::link::SAFE_LENGTH;
use gridlatch_core::formats::text::is_bare;
use gridlatch_core::legend::Sign;
use gridlatch_core::problem::Darkness;
use gridlatch_core::{Problem, limits};
use gridlatch_draw::figure;
use gridlatch_words::{Language, Say, Voice, WordsOf};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// Each field becomes one constant, so a bundle holds only those that it uses.
#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Tables {
    kinds: &'static [Problem],
    /// Those that have a judge.
    judged_kinds: Vec<Problem>,
    problems: ByKind<Allowed>,
    /// The best first, the mistakes last.
    algorithms: ByKind<Vec<AlgorithmEntry>>,
    kind_names: Dictionary,
    rules: Dictionary,
    limits: Limits,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Allowed {
    /// What can be painted, in the order of the palette. Keys and doors have the letter `a`.
    tiles: Vec<TileEntry>,
    is_drawn: bool,
    has_letters: bool,
    holds_keys: bool,
    /// Rooms can be made dark, and lit again.
    has_darkness: bool,
    has_switches: bool,
    /// One input holds several cases.
    has_cases: bool,
    /// Its text is rows alone, which may be detected as another problem.
    is_bare: bool,
    wider: Option<Problem>,
    /// Its number on Baekjoon Online Judge.
    judge: Option<u32>,
}

#[derive(Serialize)]
struct TileEntry {
    sign: Sign,
    symbol: char,
}

/// The limits that the page's fields observe before anything is read.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Limits {
    side: usize,
    title: usize,
    note_text: usize,
    bytes: usize,
    /// The longest link that every chat takes.
    link: usize,
    /// The most wires that a picture has by default, and at all.
    clear_wires: usize,
    most_wires: usize,
    /// Of an animation, and of a strip.
    frames: usize,
    panels: usize,
}

#[derive(Serialize)]
struct Dictionary {
    en: ByKind<String>,
    ko: ByKind<String>,
}

/// An object with a field for each problem.
struct ByKind<T>(Vec<T>);

impl<T> ByKind<T> {
    fn new(value: impl Fn(Problem) -> T) -> Self {
        Self(Problem::ALL.iter().copied().map(value).collect())
    }
}

impl<T: Serialize> Serialize for ByKind<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Problem::ALL.iter().zip(&self.0))
    }
}

impl Dictionary {
    fn new<T: Say>(words: fn(Problem) -> T) -> Self {
        let said_in = |language| ByKind::new(|problem| words(problem).say(Voice::new(language)));
        Self { en: said_in(Language::English), ko: said_in(Language::Korean) }
    }
}

impl Allowed {
    fn new(problem: Problem) -> Self {
        let rules = problem.rules();
        let glyphs = rules.alphabet.glyphs.iter().filter(|_| rules.is_drawn);
        Self {
            tiles: glyphs.map(|it| TileEntry { sign: it.sign, symbol: it.symbol.into() }).collect(),
            is_drawn: rules.is_drawn,
            has_letters: rules.alphabet.has_letters,
            holds_keys: rules.holds_keys,
            has_darkness: rules.alphabet.darkness == Darkness::Anywhere,
            has_switches: rules.has_switches,
            has_cases: rules.has_cases(),
            is_bare: is_bare(problem),
            wider: rules.wider,
            judge: rules.judge.as_ref().map(|judge| judge.number),
        }
    }
}

#[wasm_bindgen]
pub fn tables() -> Result<JsValue, JsError> {
    let tables = Tables {
        kinds: Problem::ALL,
        judged_kinds: Problem::judged().collect(),
        problems: ByKind::new(Allowed::new),
        algorithms: ByKind::new(|problem| {
            problem.algorithms().iter().map(|it| AlgorithmEntry::of(it)).collect()
        }),
        kind_names: Dictionary::new(|problem| problem),
        rules: Dictionary::new(|problem| WordsOf(problem).rules()),
        limits: Limits {
            side: limits::SIDE,
            title: limits::TITLE,
            note_text: limits::NOTE_TEXT,
            bytes: limits::BYTES,
            link: SAFE_LENGTH,
            clear_wires: figure::CLEAR_WIRES,
            most_wires: figure::MOST_PICTURED_WIRES,
            frames: figure::MOST_FRAMES,
            panels: figure::MOST_PANELS,
        },
    };
    Ok(tables.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
