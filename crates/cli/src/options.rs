//! Parsers of the values that several subcommands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlatch_core::Problem;
use gridlatch_draw::Theme;
use gridlatch_words::Language;

/// The name of any problem.
pub fn kind() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::ALL.iter().copied())
}

/// The name of a problem that has a judge.
pub fn judged_kind() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::judged())
}

fn one_of(problems: impl Iterator<Item = Problem>) -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(problems.map(Problem::name))
        .try_map(|name| Problem::named(&name.to_ascii_lowercase()).ok_or("no such kind"))
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    let language = |code: String| if code == "ko" { Language::Korean } else { Language::English };
    PossibleValuesParser::new(["en", "ko"]).map(language)
}

pub fn theme() -> impl TypedValueParser<Value = Theme> {
    let theme = |name: String| if name == "dark" { Theme::Dark } else { Theme::Light };
    PossibleValuesParser::new(["light", "dark"]).map(theme)
}
