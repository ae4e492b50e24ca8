//! Messages that the page shows.

use gridlatch_words::{Language, Say, Voice};
use serde::Serialize;
use tsify::Tsify;

/// Words in both languages, so that a message on show follows the language switch.
#[derive(Serialize, Tsify)]
pub struct Phrase {
    en: String,
    ko: String,
}

impl Phrase {
    pub fn of(subject: &dyn Say) -> Self {
        let [en, ko] = [Language::English, Language::Korean].map(|it| subject.say(Voice::new(it)));
        Self { en, ko }
    }
}
