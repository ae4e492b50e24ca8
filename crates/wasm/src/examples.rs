//! The gallery and the generator. Their maps go to the page as text.

use crate::boundary::{Phrase, Problem, Thrown, from_js, to_js};
use gridlatch_check::Recipe;
use gridlatch_core::gallery::{EXAMPLES, Lesson};
use gridlatch_core::{Kind, read, solve, write};
use gridlatch_draw::{Margins, Scene, Selection, SvgPainter, Theme, Viewport, Wires};
use gridlatch_words::LessonTitle;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Example {
    id: String,
    kind: Kind,
    text: String,
    title: Phrase,
    lesson: Phrase,
    /// The usual mistake that it shows, by its number in a view.
    mistake: Option<u8>,
    /// The mistake gets the answer right here, and shows only in its steps.
    needs_steps: bool,
}

#[wasm_bindgen]
pub fn examples() -> Thrown<Vec<Ts<Example>>> {
    let examples = EXAMPLES.iter().map(|example| Example {
        id: example.id.into(),
        kind: example.kind,
        text: example.text.into(),
        title: Phrase::of(&LessonTitle(example.lesson)),
        lesson: Phrase::of(&example.lesson),
        mistake: example.mistake.map(|mistake| mistake.code()),
        needs_steps: example.lesson == Lesson::WrongDistance,
    });
    examples.map(|example| to_js(&example)).collect()
}

#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Thrown<String> {
    let puzzle = from_js(recipe)?.generate().map_err(|invalid| Problem::refused(invalid.into()))?;
    Ok(write(&[puzzle]))
}

/// An SVG of the first case under its solution, with no rulers.
#[wasm_bindgen]
pub fn thumbnail(
    text: &str,
    kind: Ts<Kind>,
    width: f32,
    height: f32,
    is_dark: bool,
) -> Thrown<String> {
    let puzzle = &read(text, Some(from_js(kind)?)).map_err(Problem::unreadable)?.cases[0];
    let overlay = &solve(puzzle).overlay(puzzle);
    let margins = Margins::new(puzzle, overlay, false);
    let viewport = Viewport::fit(width, height, 2.0, puzzle.size(), margins);
    let theme = if is_dark { Theme::Dark } else { Theme::Light };
    let mut painter = SvgPainter::default();
    let (wires, selection) = (Wires::IfFew, Selection::default());
    Scene { puzzle, overlay, viewport, theme, rulers: None, wires, selection }.draw(&mut painter);
    Ok(painter.finish(width, height, ""))
}
