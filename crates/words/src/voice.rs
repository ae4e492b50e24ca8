//! Who is being spoken to: their language, and how they number rows and columns.

use gridlatch_core::Pos;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Voice {
    pub language: Language,
    /// Rows and columns are numbered from 0, as in a program, and not from 1.
    pub zero_based: bool,
}

impl Voice {
    /// A listener who numbers from 1.
    pub fn new(language: Language) -> Self {
        Self { language, zero_based: false }
    }

    /// The number by which the listener knows a row or a column.
    pub fn number(self, index: i16) -> i16 {
        index + i16::from(!self.zero_based)
    }

    /// A cell as `(row,column)`.
    pub fn at(self, pos: Pos) -> String {
        format!("({},{})", self.number(pos.row), self.number(pos.col))
    }
}

/// Something that can be put into words.
pub trait Say {
    /// In English, with cells numbered as `voice` has them.
    fn english(&self, voice: Voice) -> String;

    /// In Korean, likewise.
    fn korean(&self, voice: Voice) -> String;

    /// In the language of `voice`.
    fn say(&self, voice: Voice) -> String {
        match voice.language {
            Language::English => self.english(voice),
            Language::Korean => self.korean(voice),
        }
    }
}

/// Words that are always the same, in both languages.
#[derive(Clone, Copy)]
pub struct Text {
    english: &'static str,
    korean: &'static str,
}

pub(crate) const fn text(english: &'static str, korean: &'static str) -> Text {
    Text { english, korean }
}

impl Say for Text {
    fn english(&self, _: Voice) -> String {
        self.english.into()
    }

    fn korean(&self, _: Voice) -> String {
        self.korean.into()
    }
}

/// `1,000,000`, as both languages write it.
pub(crate) fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 door` or `2 doors`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    let ending = match noun {
        _ if number == 1 => "",
        "switch" => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}
