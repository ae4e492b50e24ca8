//! Gathers the sample output: under a heading, stated in a few words, or bare.

use super::Format;
use super::ascii::{around, first_word, part, trim_end, trim_start, words_of};
use super::form::{Form, answer};
use super::line::Line;
use super::scanner::Scanner;
use super::{Detail, Reader};
use crate::input::{Caveat, Fault, Findings};
use crate::{Answer, ReadError, limits};

#[derive(Default)]
pub(super) struct Output {
    answers: Vec<Answer>,
    headings: usize,
    /// How many answers a heading gave before any input. A page's statistics look the same.
    early: usize,
    has_bare: bool,
    /// The line of the first bare answer that cannot be the count of another input.
    sure_bare: Option<usize>,
}

impl Output {
    /// Adds the answers to `findings`, if there is one for each of the `cases`.
    pub fn finish(mut self, cases: usize, findings: &mut Findings) -> Result<(), ReadError> {
        if self.answers.len() == self.early + cases {
            self.answers.copy_within(self.early.., 0);
            self.answers.truncate(cases);
        }
        match self.answers.len() {
            0 => {}
            answers if answers == cases => findings.expected = Some(self.answers),
            answers if self.has_bare => {
                let fault = Fault::BareAnswers { answers, cases };
                return Err(self.sure_bare.map_or(fault.into(), |line| fault.at(line)));
            }
            answers => findings.asides.push(Caveat::OutputLength { answers, cases }.into()),
        }
        Ok(())
    }
}

impl Reader<'_, '_> {
    /// How many of the cases so far have no answer yet.
    pub(super) fn unanswered(&self) -> usize {
        self.intake.count().saturating_sub(self.output.answers.len())
    }

    /// Takes a heading and its answers. In a program, `ans = 0` states none.
    pub(super) fn headed_output(&mut self, in_program: bool) {
        self.output.headings += 1;
        match self.stated_answers().filter(|_| !in_program) {
            Some(stated) => self.scanner.skip_label(stated),
            None => self.scanner.skip_heading(),
        }
        let (cases, before) = (self.intake.count(), self.output.answers.len());
        if cases == 0 {
            // What is under the heading may be the input: a statement has "Output" too.
            if self.scanner.words_left > 0 && self.take_answers() {
                self.output.early = self.output.answers.len();
            }
            return;
        }
        if self.scanner.peek() == Some(Form::Fence) {
            self.skip_fence();
        }
        while self.scanner.peek().is_some() {
            // Another input may follow with no heading of its own.
            let is_complete = self.unanswered() == 0 && self.output.answers.len() > before;
            let opens_input = self.scanner.words_left > 1 || self.scanner.next_is(Line::is_size);
            if is_complete && opens_input || !self.take_answers() {
                break;
            }
        }
    }

    /// The answers that end a heading with no colon, as in `answer = 7` and `답 7`, unless they
    /// are its own number, as in `Output 1`.
    fn stated_answers(&self) -> Option<String> {
        let Scanner { line, .. } = &self.scanner;
        let text = line.text.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
        let label = text.strip_suffix(self.problem.rules().no_answer).unwrap_or(text);
        let label = trim_end(label, "0123456789 ");
        let stated = part(text, label.len()..).trim_ascii();

        let mut ahead = self.scanner.ahead().filter(|line| line.form != Form::Fence);
        let next = ahead.next().unwrap_or_default();
        let heads_answers = next.is_answer()
            && (answer(stated) == Some(Some(self.output.headings as u32))
                || !ahead.next().is_some_and(|line| line.is_size()))
            || next.is_size() && next.words == self.unanswered();
        let is_sample = line.form == Form::OutputHeading { is_sample: true };
        let is_own_number = !label.ends_with('=')
            && (is_sample || heads_answers || matches!(label.as_bytes(), [.., b'#' | b'-']));
        let is_wanted = self.unanswered() > 0 || !matches!(next.form, Form::Prose | Form::Filler);
        (is_wanted && !is_own_number && !line.text.as_bytes().contains(&b':'))
            .then(|| stated.into())
    }

    /// Takes the answer that follows an array on its line, as in `Output: 8` and `) == 8`.
    pub(super) fn output_after_array(&mut self) {
        let Scanner { ref line, mut lines, .. } = self.scanner;
        let (notation, mut after) = (line.notation, line.after_array);
        // The closing bracket may have a line of its own.
        if let Some(below @ Line { words: 0, .. }) = &lines.next()
            && after.is_empty()
        {
            after = below.after_array;
        }
        let Line { text, form, .. } = Line::new(after, notation, 0, 0, 0);
        let stated = match (form, around(&text, ":")) {
            (Form::OutputHeading { .. }, Some((_, stated))) => stated,
            _ => &text,
        };
        let word = first_word(trim_start(stated, "=*# "));
        if let Some(answer) = notation.answer(trim_end(word, ".")) {
            self.output.answers.push(answer);
        }
    }

    /// Takes bare answers, if this attempt does, and tells whether there were any.
    pub(super) fn takes_bare_output(&mut self, is_between: bool) -> bool {
        self.attempt
            .bare_answers
            .is_some_and(|take| self.scanner.opens_line() && take(self, is_between))
    }

    /// Takes the answers that stand where an input could begin, and tells whether there were any.
    /// `is_between` the cases of one input, no count can be among them.
    pub(super) fn bare_output(&mut self, is_between: bool) -> bool {
        let (is_first, unanswered) = (self.intake.count() == 0, self.unanswered());
        let mut ahead = self.scanner.ahead();
        let (mut lines, mut next) = (1, ahead.next().unwrap_or_default());
        let mut may_be_count = false;
        if self.scanner.line.is_answer() {
            while next.is_answer() && lines <= limits::CASES {
                (lines, next) = (lines + 1, ahead.next().unwrap_or_default());
            }
            may_be_count = next.is_size() && self.scanner.word() == "1" && lines == 1;
            let has_count = self.format() == Format::CountedMaps && !is_between;
            if has_count && next.is_size() && lines != unanswered {
                lines -= 1;
            } else if is_first && matches!(next.form, Form::Row | Form::Other) {
                // A count or a size that is not whole, which the reader will say.
                lines = 0;
            }
        } else if self.scanner.words_left != unanswered
            || !self.problem.rules().is_drawn
            || matches!(next.form, Form::Row | Form::Other)
        {
            lines = 0;
        }
        let (before, first_line) = (self.output.answers.len(), self.scanner.line.number);
        for _ in 0..lines {
            if self.scanner.peek().is_some() && self.take_answers() {
                self.scanner.note_detail(Detail::BareAnswers);
            }
        }
        let took_any = self.output.answers.len() > before;
        self.output.has_bare |= took_any;
        if took_any && !may_be_count {
            self.output.sure_bare.get_or_insert(first_line);
        }
        took_any
    }

    /// Takes the line at hand if it is all answers.
    fn take_answers(&mut self) -> bool {
        self.scanner.look_ahead(11 * limits::CASES);
        let (answers, words) = (&mut self.output.answers, words_of(self.scanner.rest()));
        let before = answers.len();
        for answer in words.map_while(|word| self.scanner.line.notation.answer(word)) {
            answers.push(answer);
        }
        let is_all = answers.len() - before == self.scanner.words_left && before <= limits::CASES;
        if is_all {
            self.scanner.allows_blanks = true;
            self.scanner.take_line();
        } else {
            answers.truncate(before);
        }
        self.scanner.allows_blanks = true;
        is_all
    }
}
