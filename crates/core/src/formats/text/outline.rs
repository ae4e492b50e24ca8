//! Finds the inputs among headings, fences and prose.

use super::ascii::{has_any, part, words_of};
use super::form::{Form, has_marks, is_among, is_wordy, number};
use super::line::Line;
use super::lookalikes::{heads_own_map, is_furniture, is_menu};
use super::scanner::Scanner;
use super::{Format, Mend, Reader};
use crate::input::Wanted;
use crate::{ReadError, Tile};

/// How far ahead, in bytes, a sample is looked for.
const LONGEST_ARTICLE: usize = 1 << 18;

impl Reader<'_, '_> {
    /// Moves to the start of the next input, if there is one.
    pub(super) fn next_input(&mut self) -> Result<Option<Form>, ReadError> {
        // In a problem's statement or an explanation, stray numbers and figures are no input.
        let mut in_article = false;
        let (mut after_output, mut in_program) = (false, false);
        let is_first = self.intake.count() == 0;
        self.scanner.allows_blanks = true;
        while let Some(form) = self.scanner.peek() {
            if !in_article && !is_title(&self.scanner) && self.takes_bare_output(false) {
                after_output = !is_first;
                continue;
            }
            // A format with no sizes has its inputs among prose, but not in an explanation.
            let takes_figures = self.format() == Format::BareMaps && !after_output;
            let scanner = &mut self.scanner;
            let is_own = scanner.lines.notation.is_own();
            match form {
                Form::Array => {
                    self.follows_size = false;
                    return Ok(Some(Form::Row));
                }
                Form::Fence => self.skip_fence(),
                Form::InputHeading { is_sample } => {
                    if is_sample {
                        self.awaits_sample = Some(false);
                    }
                    (in_article, after_output, in_program) = (false, false, false);
                    self.follows_size = false;
                    scanner.skip_heading();
                }
                Form::OutputHeading { .. } => {
                    self.headed_output(in_program);
                    after_output = !is_first;
                }
                _ if is_title(scanner) => scanner.skip_line(Mend::Prose),
                Form::Opening => return Ok(Some(form)),
                Form::Row if !is_first && !in_article && scanner.line.is_answer() => {
                    return Err(scanner.expected(Wanted::End));
                }
                Form::Row if is_markdown(scanner) || !is_first && is_last_rule(scanner) => {
                    scanner.skip_line(Mend::Markup)
                }
                Form::Row if trails_off(scanner, self.follows_size) => {
                    scanner.skip_line(Mend::Prose)
                }
                _ if in_article
                    && !opens_input(scanner, form)
                    && !(takes_figures && heads_own_map(scanner)) =>
                {
                    scanner.skip_line(Mend::Prose)
                }
                _ if let Some(start) = labelled_start(scanner) => {
                    scanner.skip_label(start);
                    if scanner.line.is_array() {
                        return Ok(Some(Form::Row));
                    }
                }
                _ if is_furniture(scanner) => scanner.skip_line(Mend::Prose),
                _ if heads_own_map(scanner) => return Ok(Some(Form::Row)),
                _ if is_prose(scanner, form) || is_menu(scanner) => {
                    in_program |= scanner.line.is_code();
                    let is_sample =
                        |line: Line| line.form == Form::InputHeading { is_sample: true };
                    let find_sample = || scanner.lines.first_bytes(LONGEST_ARTICLE).any(is_sample);
                    in_article =
                        after_output || *self.awaits_sample.get_or_insert_with(find_sample);
                    scanner.skip_line(Mend::Prose);
                }
                Form::Row => return Ok(Some(form)),
                Form::Numbers if !is_own || scanner.numbers() > 0 => return Ok(Some(form)),
                // A map with a wrong tile in its first row, whose reader will say so.
                _ if heads_map(scanner) => return Ok(Some(Form::Row)),
                _ if is_first || after_output => scanner.skip_line(Mend::Prose),
                _ => return Err(scanner.expected(Wanted::End)),
            }
        }
        Ok(None)
    }

    /// Skips a fence, and with it a program that it opens.
    pub(super) fn skip_fence(&mut self) {
        const LANGUAGES: &str = "c c++ cpp java javascript js kotlin py python rust swift";
        let scanner = &mut self.scanner;
        let is_code = is_among(LANGUAGES, scanner.line.fence_label().unwrap_or(""));
        scanner.skip_line(Mend::Markup);
        // Editors label every block with the blog's usual language, inputs too.
        let is_data = matches!(scanner.peek(), Some(Form::Numbers | Form::Row | Form::Opening));
        while is_code && !is_data && scanner.peek().is_some_and(|form| form != Form::Fence) {
            scanner.skip_line(Mend::Prose);
        }
    }
}

/// The first row of a map, where it follows a label such as `Here it is:` or `grid =`.
fn labelled_start(scanner: &Scanner) -> Option<String> {
    let (text, notation) = (scanner.rest(), scanner.line.notation);
    let end = text.bytes().rposition(|byte| matches!(byte, b':' | b'='))?;
    let (label, row) =
        (part(text, ..end), Line::new(part(text, end + 1..).trim_ascii(), notation, 0, 0, 0));
    let is_as_wide = |next: Line| next.form == Form::Row && next.cells() == row.cells();
    let is_row = row.form == Form::Row && (has_marks(&row.text) || row.is_spelt());
    let is_map = is_row && scanner.ahead().next().is_some_and(is_as_wide)
        || scanner.line.is_array() && row.words > 0;
    (is_map && !has_marks(label)).then_some(row.text)
}

/// Whether the line at hand is a title or a sentence, though a title may be all tiles.
pub(super) fn is_prose(scanner: &Scanner, form: Form) -> bool {
    let touches_row = || scanner.next_is(|next| next.form == Form::Row && next.blanks_before == 0);
    scanner.opens_line()
        && match form {
            Form::Prose => !heads_map(scanner),
            Form::Row => is_wordy(scanner.rest()) && !touches_row() && !heads_map(scanner),
            _ => false,
        }
}

/// Whether the line at hand is a rule or a word in bold, all tiles though it is, above an input.
fn is_markdown(scanner: &Scanner) -> bool {
    let text = scanner.rest();
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or("");
    let is_bold = bold.len() > 1 && bold.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_no_map = |next: &Line| {
        next.text != "0"
            && !matches!(next.form, Form::Row | Form::Other | Form::OutputHeading { .. })
    };
    (is_bold || text == "* * *" || scanner.line.is_banner()) && scanner.next_is(is_no_map)
}

/// Whether the line at hand is a rule that stands apart under the last input.
fn is_last_rule(scanner: &Scanner) -> bool {
    let stands_apart = scanner.line.blanks_before > 0 || scanner.dropped.is_some();
    stands_apart && scanner.rest() == "***" && scanner.ahead().next().is_none()
}

/// Whether the line at hand is the `...` of prose, with no row or keys under it.
fn trails_off(scanner: &Scanner, follows_size: bool) -> bool {
    (follows_size || scanner.dropped.is_some())
        && scanner.rest() == "..."
        && !scanner.next_is(|next| matches!(next.form, Form::Row | Form::Other) || next.text == "0")
}

/// Whether the word that opens Mixed, or a problem's number, stands alone with no size under it.
fn is_title(scanner: &Scanner) -> bool {
    match scanner.line.form {
        Form::Numbers => {
            scanner.line.notation.is_problem_number(scanner.rest())
                && !scanner.next_is(Line::is_size)
        }
        Form::Opening => {
            scanner.words_left == 1 && scanner.next_is(|next| next.form != Form::Numbers)
        }
        _ => false,
    }
}

/// Whether the line at hand has the marks of a map, or a row as wide as itself under it.
fn heads_map(scanner: &Scanner) -> bool {
    let line = &scanner.line;
    let is_as_wide = |next: Line| next.form == Form::Row && next.cells() == line.cells();
    let is_marked = !is_wordy(&line.text) && has_any(&line.text, "*$");
    is_marked || line.cells().is_some() && scanner.ahead().next().is_some_and(is_as_wide)
}

fn opens_input(scanner: &Scanner, form: Form) -> bool {
    let is_data = |line: Line| match line.form {
        Form::Numbers => line.words > 1 && words_of(&line.text).all(|w| number(w).is_some()),
        form => {
            form == Form::Row
                && (!is_wordy(&line.text) || line.notation.has(Tile::START, &line.text))
        }
    };
    form == Form::Numbers
        && scanner.numbers() == scanner.words_left
        && scanner.words_left <= 2
        && scanner.ahead().next().is_some_and(is_data)
}
