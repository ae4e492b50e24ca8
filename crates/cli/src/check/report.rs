//! A counter-example as text for a terminal.

use super::Check;
use super::program::Program;
use crate::console::harmless;
use gridlatch_check::{CounterExample, Symptom, Tally};
use gridlatch_core::formats::link;
use gridlatch_core::overlay::Marks;
use gridlatch_core::{LinkView, Pos, Puzzle, Tile};
use gridlatch_words::{CheckLabel, Finding, Say, Voice};

const MOST_INPUT_LINES: usize = 120;
/// Three characters a cell then fit 80 columns.
const LONGEST_PICTURE_SIDE: usize = 26;

impl Check {
    pub(super) fn describe(
        &self,
        program: &Program,
        found: &CounterExample,
        tally: &Tally,
        voice: Voice,
    ) -> Vec<String> {
        let mut lines = vec![found.symptom.say(voice)];
        if found.symptom == Symptom::TimeOut {
            let seconds = self.limits(program, found.patience).cpu_time.as_secs_f64().to_string();
            lines.push(CheckLabel::TimeLimit { seconds }.say(voice));
        }
        if found.symptom == Symptom::TooMuchMemory {
            lines.push(CheckLabel::MemoryLimit { megabytes: self.megabytes() }.say(voice));
        }
        lines.extend(Finding::notes(found, tally).iter().map(|note| note.say(voice)));

        let case = &found.cases[found.culprit];
        let base = self.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or("");
        let link = format!("{base}#{}", link::code_of(&case.clone().into(), LinkView::default()));
        let if_short = |text: &str, is_short| match is_short {
            true => Some(text.into()),
            false if self.save.is_some() => Some(CheckLabel::TooLong.say(voice)),
            false => Some(CheckLabel::TooLongUnsaved.say(voice)),
        };
        let is_silent = found.output.trim().is_empty();
        let printed = if is_silent { CheckLabel::Nothing.say(voice) } else { found.output.clone() };
        let sections = [
            (
                CheckLabel::Input,
                if_short(&found.text, found.text.lines().count() <= MOST_INPUT_LINES),
            ),
            (CheckLabel::Expected, Some(found.expected.clone())),
            (CheckLabel::Printed, Some(printed)),
            (CheckLabel::Errors, Some(found.errors.clone()).filter(|errors| !errors.is_empty())),
            (CheckLabel::Map(case.problem()), picture(case)),
            (CheckLabel::Link, if_short(&link, link.len() <= 2 * link::SAFE_LENGTH)),
        ];
        for (heading, body) in sections {
            if let Some(body) = body {
                lines.push(format!("\n{}:\n{}", heading.say(voice), harmless(body.trim_end())));
            }
        }
        lines
    }
}

/// The map with its solution in brackets, unless it is too large to take in.
fn picture(puzzle: &Puzzle) -> Option<String> {
    let (size, rules) = (puzzle.size(), puzzle.rules());
    if size.height.max(size.width) > LONGEST_PICTURE_SIDE {
        return None;
    }
    let marks = puzzle.solved().overlay(puzzle).marks;
    let cell = |(pos, &tile): (Pos, &Tile)| {
        let symbol = match marks[pos].contains(Marks::LIT) {
            _ if tile == Tile::WALL => return "███".into(),
            _ if rules.is_drawn => rules.alphabet.symbol(tile),
            true => 'o',
            false => '.',
        };
        // A room that is reached is used too, so this is every such room and every door to open.
        let is_marked = marks[pos].contains(Marks::USED);
        if is_marked { format!("[{symbol}]") } else { format!(" {symbol} ") }
    };
    let cells: Vec<String> = size.positions().zip(puzzle.tiles()).map(cell).collect();
    Some(cells.chunks(size.width).map(|row| row.concat() + "\n").collect())
}

/// Why there was nothing to check: the program's own error text.
pub struct NoStart(pub String);

impl Say for NoStart {
    fn english(&self, voice: Voice) -> String {
        format!("{}:\n{}", Finding::NotStarted.english(voice), self.0)
    }

    fn korean(&self, voice: Voice) -> String {
        format!("{}:\n{}", Finding::NotStarted.korean(voice), self.0)
    }
}
