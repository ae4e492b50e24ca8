//! Finds the comments of a program that hold inputs.

use super::{Notation, Numbered, comments, mended, trimmed};
use crate::Tile;
use crate::formats::text::array::among_words;
use crate::formats::text::form::{Form, has_marks, is_wordy, number};
use crate::formats::text::line::Line;

/// How sure it is that some lines hold an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Nothing,
    /// Rows alone, which may be a figure that explains the code.
    Rows,
    Sizes,
}

/// Empties all lines but those of the comments that hold inputs, and takes the marks off these.
/// Does nothing if there are none, or if the text has an input outside them.
pub(super) fn keep_inputs(lines: &mut Numbered, notation: Notation) -> bool {
    let mut inner = lines.to_vec();
    let is_comment = comments::remove_marks(&mut inner, notation);
    if !is_comment.contains(&true) {
        return false;
    }
    let (mut found, mut best) = (Vec::with_capacity(lines.len()), Holds::Nothing);
    for run in is_comment.chunk_by(|a, b| a == b) {
        let holds = holds(&inner[found.len()..][..run.len()], notation, run[0]);
        if holds > Holds::Nothing && !run[0] {
            return false;
        }
        found.resize(found.len() + run.len(), holds);
        best = best.max(holds);
    }
    if best == Holds::Nothing {
        return false;
    }
    let is_answer =
        |word| number(word).is_some() || notation.is_own() && notation.answer(word).is_some();
    let mut is_kept = false;
    for (index, &(_, content)) in inner.iter().enumerate() {
        // Answers may stand under the comment.
        is_kept = found[index] == best || is_kept && is_answer(trimmed(content));
        lines[index].1 = if is_kept { content } else { "" };
    }
    true
}

fn holds(lines: &Numbered, notation: Notation, is_comment: bool) -> Holds {
    let (mut best, mut under_size, mut width_above) = (Holds::Nothing, false, None);
    for line in
        lines.iter().map(|(_, line)| mended(line, notation)).filter(|it| it.form != Form::Filler)
    {
        let is_marked = has_marks(&line.text);
        // Numbers in braces are a table in the code.
        let opens = (line.is_size() || line.form == Form::Opening)
            && !line.raw.bytes().any(|byte| matches!(byte, b'{' | b'['));
        let is_whole = line.words > 3 && is_marked || line.words > 5 && line.is_all_numbers();
        if under_size && goes_under_size(&line, is_marked) || opens && is_whole {
            return Holds::Sizes;
        }
        let is_row = line.form == Form::Row && (is_marked || line.text.as_bytes().contains(&b'.'));
        let width = line.cells().filter(|&cells| is_row && cells > 1);
        // Outside the comments, one row is enough: it may belong to those that look like comments.
        let is_stray = !is_comment && is_marked && !line.is_banner() && !is_wordy(&line.text);
        let has_array = is_comment && line.is_array()
            || notation.has(Tile::START, line.raw) && among_words(line.raw, notation).is_some();
        if width.is_some() && (width == width_above || is_stray) || has_array {
            best = Holds::Rows;
        }
        (under_size, width_above) = (opens, width);
    }
    best
}

fn goes_under_size(line: &Line, is_marked: bool) -> bool {
    match line.form {
        Form::Numbers => line.words > 3,
        Form::Other => is_marked,
        form => form == Form::Row,
    }
}
