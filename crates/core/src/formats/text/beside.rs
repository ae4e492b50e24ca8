//! Rows that share their line with words. Such a line is never dropped as prose while it touches a
//! map, since the map would be solved without it.

use super::ascii::{part, trim_end};
use super::form::{Form, has_marks, is_wordy};
use super::line::Line;
use crate::ReadError;
use crate::input::Fault;
use std::ops::Range;

impl Line<'_> {
    /// Refuses the line if it holds, among other things, what could be a row of `width` cells.
    pub(super) fn refuse_hidden_row(&self, width: usize) -> Result<(), ReadError> {
        if self.is_markdown_title(width) {
            return Ok(());
        }
        let (text, mut at) = (self.text.as_bytes(), 0);
        let is_tile_at =
            |at: usize| text.get(at).is_some_and(|&byte| self.notation.is_tile(byte.into()));
        let is_lone_at = |at| is_tile_at(at) && !is_tile_at(at + 1);
        while at < text.len() {
            let (start, mut cells) = (at, 1);
            // The tiles of a row stand all together or each apart.
            let (step, goes_on): (usize, &dyn Fn(usize) -> bool) = match is_lone_at(at) {
                true => (2, &|at| text[at - 1] == b' ' && is_lone_at(at)),
                false => (1, &is_tile_at),
            };
            while is_tile_at(start) && at + step < text.len() && goes_on(at + step) {
                (at, cells) = (at + step, cells + 1);
            }
            at += 1;
            if is_tile_at(start) && could_be_row(&self.text, start..at, cells, width) {
                let column = (start == 0 && at < text.len()).then_some(cells + 1);
                return Err(Fault::WordsBesideRow { column }.at(self.number));
            }
        }
        Ok(())
    }

    /// `### Input` and `**A map**` are made of tiles, but not meant as them.
    fn is_markdown_title(&self, width: usize) -> bool {
        let hashes = self.text.bytes().take_while(|&byte| byte == b'#').count();
        let is_known = matches!(self.form, Form::InputHeading { .. } | Form::OutputHeading { .. });
        let bold = self.text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        let title = match bold {
            None if hashes > 0 && (is_known || hashes != width) => part(&self.text, hashes..),
            _ => bold.unwrap_or("*"),
        };
        !has_marks(title) && is_wordy(title)
    }
}

/// Whether the `cells` tiles in `span` of `text` are more likely a row than a word.
fn could_be_row(text: &str, span: Range<usize>, cells: usize, width: usize) -> bool {
    let opens_word = span.start == 0 || text.as_bytes()[span.start - 1] == b' ';
    let run = part(text, span);
    let count = |test: fn(&u8) -> bool| run.bytes().filter(test).count();
    let marks = count(|byte| b"*$#@".contains(byte));
    if cells != width {
        let runs_on = cells > width && run.as_bytes().contains(&b' ') && marks > 0;
        return runs_on || marks > 2 && count(u8::is_ascii_alphabetic) == 0;
    }
    // A word may open with a capital and end with full stops.
    let word = if is_wordy(run) || !opens_word { trim_end(run, ".") } else { run };
    let has_inner_capital = word.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
    marks > 0
        || word.as_bytes().contains(&b'.')
        || has_inner_capital && count(u8::is_ascii_lowercase) > 0
}
