//! Parsers of the values that several subcommands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlatch_core::Kind;
use gridlatch_draw::Theme;
use gridlatch_words::Language;

pub fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::name))
        .try_map(|name| Kind::from_name(&name.to_ascii_lowercase()).ok_or("no such kind"))
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    let language = |code: String| if code == "ko" { Language::Korean } else { Language::English };
    PossibleValuesParser::new(["en", "ko"]).map(language)
}

pub fn theme() -> impl TypedValueParser<Value = Theme> {
    let theme = |name: String| if name == "dark" { Theme::Dark } else { Theme::Light };
    PossibleValuesParser::new(["light", "dark"]).map(theme)
}
