//! Finds the inputs among headings, fences and prose, and gathers the sample output.

use super::Mend;
use super::line::Line;
use super::scanner::Scanner;
use super::shape::{Shape, is_wordy, number};
use crate::input::{Fault, Wanted};
use crate::{Answer, ReadError, limits};

/// More text around the inputs than any problem page or blog post has.
const MOST_SKIPPED_LINES: usize = 10_000;
/// How far ahead, in bytes, a sample is looked for.
const LONGEST_ARTICLE: usize = 1 << 18;

#[derive(Default)]
pub(super) struct Outline {
    pub expected: Vec<Answer>,
    /// A heading stood before the input last found.
    pub passed_heading: bool,
    skipped_lines: usize,
    /// Whether a heading such as "Sample Input" is still to come. Looked up once.
    awaits_sample: Option<bool>,
}

impl Outline {
    /// Moves to the start of the next input, if there is one. `cases` have been read so far.
    pub fn next_input(
        &mut self,
        scanner: &mut Scanner,
        cases: usize,
    ) -> Result<Option<Shape>, ReadError> {
        // In a problem's statement or an explanation, stray numbers and figures are no input.
        let mut in_article = false;
        let mut after_output = false;
        self.passed_heading = false;
        scanner.allows_blanks = true;
        while let Some(shape) = scanner.peek() {
            match shape {
                Shape::Fence => self.skip_fence(scanner),
                Shape::InputHeading { is_sample } => {
                    if is_sample {
                        self.awaits_sample = Some(false);
                    }
                    (in_article, after_output) = (false, false);
                    self.passed_heading = true;
                    scanner.skip_heading();
                }
                Shape::OutputHeading => {
                    self.read_output(scanner, cases);
                    after_output = cases > 0;
                }
                Shape::Opening if is_title(scanner) => scanner.skip_line(Mend::Prose),
                Shape::Opening => return Ok(Some(shape)),
                Shape::Row if is_markdown(scanner) => scanner.skip_line(Mend::Markup),
                _ if in_article && !opens_input(scanner, shape) => scanner.skip_line(Mend::Prose),
                _ if is_prose(scanner, shape) => {
                    in_article = after_output || self.awaits_sample(scanner);
                    scanner.skip_line(Mend::Prose);
                }
                Shape::Numbers | Shape::Row => return Ok(Some(shape)),
                // A map with a wrong tile in its first row, whose reader will say so.
                _ if heads_map(scanner) => return Ok(Some(Shape::Row)),
                _ if cases == 0 || after_output => scanner.skip_line(Mend::Prose),
                _ => return Err(scanner.expected(Wanted::End)),
            }
            self.skipped_lines += 1;
            if self.skipped_lines > MOST_SKIPPED_LINES + 10 * cases {
                let error = scanner.fail(Fault::Expected(Wanted::End));
                return Err(if cases == 0 { Fault::NoPuzzle.into() } else { error });
            }
        }
        Ok(None)
    }

    fn awaits_sample(&mut self, scanner: &Scanner) -> bool {
        let is_sample = |line: Line| line.shape() == Shape::InputHeading { is_sample: true };
        *self
            .awaits_sample
            .get_or_insert_with(|| scanner.lines.first_bytes(LONGEST_ARTICLE).any(is_sample))
    }

    /// Skips a fence, and with it a program that it opens.
    fn skip_fence(&mut self, scanner: &mut Scanner) {
        const LANGUAGES: &str = "c c++ cpp java javascript js kotlin py python rust swift";
        let label = scanner.line.fence_label().unwrap_or("");
        let is_code = LANGUAGES.split(' ').any(|language| language.eq_ignore_ascii_case(label));
        scanner.skip_line(Mend::Markup);
        // Editors label every block with the blog's usual language, inputs too.
        let is_data = matches!(scanner.peek(), Some(Shape::Numbers | Shape::Row | Shape::Opening));
        if is_code && !is_data {
            while scanner.peek().is_some_and(|shape| shape != Shape::Fence)
                && self.skipped_lines < MOST_SKIPPED_LINES
            {
                scanner.skip_line(Mend::Prose);
                self.skipped_lines += 1;
            }
        }
    }

    fn read_output(&mut self, scanner: &mut Scanner, cases: usize) {
        scanner.skip_heading();
        if scanner.peek() == Some(Shape::Fence) {
            self.skip_fence(scanner);
        }
        let before = self.expected.len();
        while cases > 0 && self.expected.len() <= limits::CASES && scanner.peek().is_some() {
            let words = scanner.rest().split(' ').take(limits::CASES + 1);
            let Some(answers) = words.map(answer).collect::<Option<Vec<_>>>() else { break };
            // Another input may follow with no heading of its own.
            let is_complete = self.expected.len() >= cases && self.expected.len() > before;
            let has_size = || {
                scanner.ahead().next().is_some_and(|l| l.shape() == Shape::Numbers && l.words > 1)
            };
            if is_complete && (answers.len() > 1 || has_size()) {
                break;
            }
            self.expected.extend(answers);
            scanner.allows_blanks = true;
            scanner.take_line();
        }
        scanner.allows_blanks = true;
    }
}

/// An answer as `gridlatch solve` prints it.
pub(crate) fn answer(word: &str) -> Option<Answer> {
    match number(word) {
        Some(value) => u32::try_from(value).ok().map(Some),
        None => word.eq_ignore_ascii_case("impossible").then_some(None),
    }
}

/// Whether the line at hand is a title or a sentence, though a title may be all tiles.
pub(super) fn is_prose(scanner: &Scanner, shape: Shape) -> bool {
    let touches_row = || {
        scanner
            .ahead()
            .next()
            .is_some_and(|next| next.shape() == Shape::Row && next.blanks_before == 0)
    };
    scanner.opens_line()
        && match shape {
            Shape::Prose => !heads_map(scanner),
            Shape::Row => is_wordy(scanner.rest()) && !touches_row() && !heads_map(scanner),
            _ => false,
        }
}

/// Whether the line at hand is a rule or a word in bold, all tiles though it is, above an input.
fn is_markdown(scanner: &Scanner) -> bool {
    let text = scanner.rest();
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or("");
    let is_bold = bold.len() > 1 && bold.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_no_map = |next: Line| {
        next.text != "0"
            && !matches!(next.shape(), Shape::Row | Shape::Other | Shape::OutputHeading)
    };
    (is_bold || text == "***" || text == "* * *") && scanner.ahead().next().is_some_and(is_no_map)
}

/// Whether the word that opens Mixed stands alone, with no size under it.
fn is_title(scanner: &Scanner) -> bool {
    scanner.words_left == 1
        && scanner.ahead().next().is_some_and(|next| next.shape() != Shape::Numbers)
}

/// Whether the line at hand has the marks of a map, or a row as wide as itself under it.
fn heads_map(scanner: &Scanner) -> bool {
    let line = &scanner.line;
    let is_as_wide = |next: Line| next.shape() == Shape::Row && next.cells() == line.cells();
    let has_marks = !is_wordy(&line.text) && line.text.contains(['*', '$']);
    has_marks || line.cells().is_some() && scanner.ahead().next().is_some_and(is_as_wide)
}

fn opens_input(scanner: &Scanner, shape: Shape) -> bool {
    let is_data = |line: Line| match line.shape() {
        Shape::Numbers => line.words > 1 && line.text.split(' ').all(|w| number(w).is_some()),
        shape => shape == Shape::Row && !is_wordy(&line.text),
    };
    shape == Shape::Numbers
        && scanner.numbers() == scanner.words_left
        && scanner.words_left <= 2
        && scanner.ahead().next().is_some_and(is_data)
}
