//! What a program printed, with its answers told apart from its debug prints.

use crate::Run;
use crate::files::answer_file;
use crate::input::Input;

pub struct Printout {
    pub lines: Vec<Line>,
    /// One for each case, as far as they go.
    pub answers: Vec<String>,
    /// No debug print looks like an answer, so these are surely the answers.
    pub is_certain: bool,
}

pub struct Line {
    pub text: String,
    pub is_debug: bool,
}

impl Printout {
    /// An answer is a number on a line of its own. Of too many, the last are taken.
    pub fn new(run: &Run, expected: &[String]) -> Self {
        let numbers = expected.iter().map(|it| it.parse().unwrap_or(-1)).collect();
        let file = answer_file(&Input { cases: Vec::new(), answers: numbers }, run);
        let (printed, text) = file.map_or(("", &run.output), |file| (&run.output, &file.text));
        let is_answer = |word: &str| {
            word.parse::<i64>().is_ok_and(|it| it.to_string() == word)
                || expected.iter().any(|it| it == word)
        };
        let words = || text.split_whitespace();
        // A judge takes any white space between answers.
        let is_clean = words().count() == expected.len() && words().all(is_answer);
        let bare = Vec::from_iter(text.lines().enumerate().filter(|it| is_answer(it.1.trim())));
        let taken = &bare[bare.len().saturating_sub(expected.len())..];
        let is_debug = |index, line: &str| {
            !is_clean
                && !line.trim().is_empty()
                && taken.binary_search_by_key(&index, |it| it.0).is_err()
        };
        let aside = printed.lines().map(|it| Line { text: it.into(), is_debug: true });
        let own = text
            .lines()
            .enumerate()
            .map(|(index, it)| Line { text: it.into(), is_debug: is_debug(index, it) });
        Self {
            lines: aside.chain(own).collect(),
            answers: match is_clean {
                true => words().map(String::from).collect(),
                false => taken.iter().map(|it| it.1.trim().into()).collect(),
            },
            is_certain: bare.len() <= expected.len(),
        }
    }

    pub fn has_debug_prints(&self) -> bool {
        !self.answers.is_empty() && self.lines.iter().any(|it| it.is_debug)
    }
}
