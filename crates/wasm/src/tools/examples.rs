//! The gallery and the generator. Their maps go to the page as text.

use crate::boundary::{Thrown, from_js, to_js};
use crate::objection::Objection;
use crate::phrase::Phrase;
use gridlatch_check::Recipe;
use gridlatch_core::formats::read_unwrapped;
use gridlatch_core::formats::text::write_puzzles;
use gridlatch_core::{Direction, Problem, gallery};
use gridlatch_draw::{Margins, Scene, SvgPainter, Theme, Viewport};
use gridlatch_words::WordsOf;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Example {
    id: String,
    kind: Problem,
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
    let examples = gallery::examples().map(|(problem, example)| {
        let lesson = WordsOf(problem).lesson(example);
        let printed =
            example.mistake.map(|it| it.outcome(&example.puzzle(problem), Direction::ALL));
        Example {
            id: example.id.into(),
            kind: problem,
            text: example.text.into(),
            title: Phrase::of(&lesson.title),
            lesson: Phrase::of(&lesson.teaches),
            mistake: example.mistake.map(|mistake| mistake.code),
            needs_steps: printed.is_some_and(|it| it.answer == example.answer.map(|it| it as i32)),
        }
    });
    examples.map(|example| to_js(&example)).collect()
}

#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Thrown<String> {
    let puzzle = from_js(recipe)?.generate().map_err(|flaw| Objection::refused(flaw.into()))?;
    Ok(write_puzzles([puzzle].iter()))
}

/// An SVG of the first case under its solution, with no rulers.
#[wasm_bindgen]
pub fn thumbnail(
    text: &str,
    kind: Ts<Problem>,
    width: f32,
    height: f32,
    is_dark: bool,
) -> Thrown<String> {
    let reading = read_unwrapped(text, Some(from_js(kind)?)).map_err(Objection::unreadable)?;
    let puzzle = &reading.cases[0].puzzle;
    let overlay = &puzzle.solved().overlay(puzzle);
    let margins = Margins::new(puzzle, overlay, false);
    let viewport = Viewport::fit(width, height, 2.0, puzzle.size(), margins);
    let mut painter = SvgPainter::default();
    Scene::new(puzzle, overlay, viewport, Theme::new(is_dark)).draw(&mut painter);
    Ok(painter.finish(width, height, "", ""))
}
