//! `gridlatch generate`.

use crate::console::{Console, Failure};
use crate::options;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlatch_check::{Recipe, Style};
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_core::input::asides;
use gridlatch_core::{Problem, Size};
use gridlatch_words::CheckLabel;
use gridlatch_words::command_line::Expected;
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
pub struct Generate {
    /// The kind of puzzle
    #[arg(long, value_parser = options::kind(), ignore_case = true)]
    kind: Problem,
    /// The same seed gives the same map [default: a new one, named on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Rows and columns, or one number for a square [default: 9x13; for Lights 8x8]
    #[arg(long, value_name = "HxW", value_parser = size)]
    size: Option<Size>,
    /// The look of the map
    #[arg(long, value_parser = style(), default_value = Style::default().name())]
    style: Style,
    /// How many doors, documents and switches there are, from 0 to 100
    #[arg(long, value_name = "N", value_parser = density, default_value_t = 50)]
    density: u8,
}

impl Generate {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        let Self { kind: problem, style, .. } = self;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let size = self.size.unwrap_or(problem.rules().usual_size);
        let recipe = Recipe { problem, size, style, density: self.density.into(), seed };
        let cases = [recipe.generate().map_err(Failure::refused)?];
        if self.seed.is_none() {
            console.tell(&CheckLabel::Seed(seed));
        }
        console.tell_about_text(&[], &asides(&cases));
        console.print(|output| output.write_all(write_puzzles(cases.iter()).as_bytes()))
    }
}

fn size(text: &str) -> Result<Size, Expected> {
    let (height, width) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (height.trim().parse(), width.trim().parse()) {
        (Ok(height), Ok(width)) => Ok(Size::new(height, width)),
        _ => Err(Expected::Size),
    }
}

fn density(text: &str) -> Result<u8, Expected> {
    text.parse().ok().filter(|&density| density <= 100).ok_or(Expected::Density)
}

fn style() -> impl TypedValueParser<Value = Style> {
    let named = |name: String| Style::ALL.into_iter().find(|style| style.name() == name);
    PossibleValuesParser::new(Style::ALL.map(Style::name))
        .try_map(move |name| named(name).ok_or("no such style"))
}
