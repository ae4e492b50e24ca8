//! Programs that read and write named files, as some judges demand, in place of the standard streams.

use crate::dice::Dice;
use crate::input::Input;
use crate::inputs::random_map;
use crate::{Ending, OUTPUT_LIMIT, Run};
use gridlatch_core::{Problem, Size};
use serde::Deserialize;
use std::collections::BTreeSet;

/// A file that a run left behind.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Written {
    pub name: String,
    pub text: String,
}

/// The files that stood in for standard input and output during a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Served {
    pub inputs: BTreeSet<String>,
    pub outputs: BTreeSet<String>,
}

impl Served {
    /// Notes the files of a run, and makes its output whatever holds its answers.
    pub(crate) fn take(&mut self, input: &Input, run: &mut Run) {
        self.inputs.extend(run.read.iter().cloned());
        if let Some(Written { name, text }) = answer_file(input, run).cloned() {
            if text.len() > OUTPUT_LIMIT {
                run.ending = Ending::Flooded;
            }
            run.output = text;
            self.outputs.insert(name);
        }
    }
}

/// The file that holds a run's answers, unless they are printed.
///
/// A judge looks in one place, so the right number in a side file must not hide a wrong answer.
pub(crate) fn answer_file<'a>(input: &Input, run: &'a Run) -> Option<&'a Written> {
    let is_right = |text: &str| input.first_mismatch(text).is_none();
    if is_right(&run.output) {
        return None;
    }
    let is_silent = run.output.trim().is_empty();
    let prints_answers =
        input.has_form_of_answers(&run.output) || !is_silent && run.read.is_empty();
    let mut files = Vec::from_iter(run.written.iter().filter(|file| !file.text.trim().is_empty()));
    files.retain(|file| is_silent || !is_log_name(&file.name));
    let has_output = files.iter().any(|file| is_output_name(&file.name));
    files.retain(|file| is_output_name(&file.name) || !has_output && !prints_answers);
    let right = files.iter().find(|file| is_right(&file.text));
    right.or(files.first().filter(|_| has_output || is_silent)).copied()
}

/// Whether a file is named as answers usually are.
pub fn is_output_name(path: &str) -> bool {
    !path.to_ascii_lowercase().ends_with(".in")
        && has_word(path, &["out", "output", "ans", "answer"])
}

fn is_log_name(path: &str) -> bool {
    has_word(path, &["log", "debug", "trace"])
}

fn has_word(path: &str, words: &[&str]) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
    name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| words.contains(&word))
}

/// One small input that no program answers by luck, to find out where a program reads.
pub struct Probe(Input);

impl Probe {
    pub fn new(problem: Problem) -> Self {
        let mut dice = Dice::new(0, 7);
        let maps = std::iter::repeat_with(|| random_map(problem, Size::new(9, 9), &mut dice));
        let mut inputs = maps.filter_map(|map| Input::new(vec![map]));
        Self(inputs.find(|input| input.answers[0] > 2).expect("the maps never run out"))
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    pub fn is_answered_by(&self, run: &Run) -> bool {
        let answers = answer_file(&self.0, run).map_or(&run.output, |file| &file.text);
        run.ending == Ending::Finished && self.0.first_mismatch(answers).is_none()
    }
}
