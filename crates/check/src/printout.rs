//! What a program printed, with its answers told apart from its debug prints.

use crate::Run;
use crate::files::answer_file;
use crate::input::Input;

pub struct Printout {
    /// One for each case, as far as they go.
    pub answers: Vec<String>,
    /// Every other line.
    pub debug: String,
    /// No debug print looks like an answer, so those are surely the answers.
    pub is_certain: bool,
}

impl Printout {
    /// An answer is a number on a line of its own. Of too many, the last are taken.
    pub fn new(run: &Run, expected: &[String]) -> Self {
        let numbers = expected.iter().map(|it| it.parse().unwrap_or(-1)).collect();
        let file = answer_file(&Input { cases: Vec::new(), answers: numbers }, run);
        let (aside, text) = file.map_or(("", &run.output), |file| (&run.output, &file.text));
        let is_answer = |word: &str| {
            word.parse::<i64>().is_ok_and(|it| it.to_string() == word)
                || expected.iter().any(|it| it == word)
        };
        // A judge takes any white space between answers.
        let words = || text.split_whitespace();
        if words().count() == expected.len() && words().all(is_answer) {
            return Self {
                answers: words().map(String::from).collect(),
                debug: aside.into(),
                is_certain: true,
            };
        }

        let bare = text.lines().filter(|it| is_answer(it.trim())).count();
        let mut surplus = bare.saturating_sub(expected.len());
        let mut printout =
            Self { answers: Vec::new(), debug: aside.into(), is_certain: surplus == 0 };
        for line in text.lines() {
            if is_answer(line.trim()) && surplus == 0 {
                printout.answers.push(line.trim().into());
            } else {
                surplus -= usize::from(is_answer(line.trim()));
                printout.debug.extend([line, "\n"]);
            }
        }
        printout
    }

    pub fn has_debug_prints(&self) -> bool {
        !self.answers.is_empty() && !self.debug.trim().is_empty()
    }
}
