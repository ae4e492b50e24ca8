//! In a notation of its own, a row may look like a word, a number or a list, and the furniture of a
//! page like rows. This tells them apart where an input could begin.

use super::ascii::{around, has_any, trim_start};
use super::form::Form;
use super::line::Line;
use super::scanner::Scanner;
use crate::Tile;

/// Whether a map opens on the line at hand, whatever else it looks like.
pub(super) fn heads_own_map(scanner: &Scanner) -> bool {
    let line = &scanner.line;
    let has = |tile| line.notation.has(tile, &line.text);
    if line.is_array() {
        let is_code = line.is_code() || has_any(&line.text, ":");
        return !is_code && (has(Tile::START) || line.has_even_words());
    }
    if !scanner.opens_line() || !line.is_spelt() || is_word(line) {
        return false;
    }
    let next = scanner.next_line();
    if line.cells().is_some() && next.is_adjacent_row() && next.cells() == line.cells() {
        return true;
    }
    // An address and a file's name have an `@` or a 0 too.
    let is_announced = match &scanner.dropped {
        Some(above) => matches!(above.form, Form::InputHeading { .. } | Form::Fence),
        None => next.form != Form::Prose,
    };
    let has_inner_wall = line.notation.has(Tile::WALL, trim_start(&line.text, "#"));
    line.form != Form::Numbers
        && line.has_even_words()
        && (has_inner_wall && line.text.len() > 3
            || has(Tile::START) && (has(Tile::WALL) || is_announced && !scanner.follows_code))
}

/// Whether the line at hand is no part of a map, though it is made of tiles.
pub(super) fn is_furniture(scanner: &Scanner) -> bool {
    let line = &scanner.line;
    if !line.notation.is_own() {
        return false;
    }
    let next = scanner.next_line();
    let is_rule = line.is_banner() && !line.is_spelt() && !next.is_adjacent_row();
    let is_title = line.form == Form::Row && next.is_size() && next.blanks_before == 0;
    is_rule || is_title || matches!(line.text.as_bytes(), [.., b'=']) || is_before_and_after(line)
}

/// Whether the line at hand is among a few words that each have a line, and touch no row.
pub(super) fn is_menu(scanner: &Scanner) -> bool {
    const LONGEST: usize = 30;
    let ends_menu = |line: &Line| line.blanks_before > 0 || !is_word(line);
    let is_no_row =
        |line: Line| line.blanks_before > 0 || line.cells().is_none() || !line.text.is_ascii();
    scanner.line.notation.is_own()
        && is_word(&scanner.line)
        && scanner.ahead().take(LONGEST).find(ends_menu).is_some_and(is_no_row)
}

#[inline(never)]
fn is_word(line: &Line) -> bool {
    line.text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Whether `line` crosses two maps that stand side by side to show a change.
fn is_before_and_after(line: &Line) -> bool {
    let Some((before, after)) = around(line.head(), "  ") else { return false };
    before.len() > 2
        && before.len() == trim_start(after, " ->").len()
        && line.cells().is_none()
        && !has_any(before, "\"',")
}
