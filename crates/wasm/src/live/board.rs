//! What a canvas shows, and from where.

use crate::boundary::{Thrown, from_js, to_js};
use crate::canvas::{CanvasPainter, SpriteCache};
use gridlatch_core::legend::Sign;
use gridlatch_core::note::Note;
use gridlatch_core::overlay::Overlay;
use gridlatch_core::summary::CellSummary;
use gridlatch_core::{Letter, Pos, Problem, Puzzle, Size};
use gridlatch_draw::{Margins, Point, Rect, Scene, Selection, Theme, Viewport};
use gridlatch_words::{Say, Voice};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Editors, playbacks and games put a puzzle and an overlay on it with their `showOn`.
#[wasm_bindgen]
pub struct Board {
    pub(crate) puzzle: Rc<Puzzle>,
    pub(crate) overlay: Rc<Overlay>,
    pub(crate) notes: Rc<[Note]>,
    look: Look,
    /// Where the user has zoomed and panned to. Until they do, the whole map is fitted.
    moved: Option<Viewport>,
    sprites: SpriteCache,
}

/// Lengths are in CSS pixels.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub struct Look {
    width: f32,
    height: f32,
    /// Device pixels to a CSS pixel.
    density: f32,
    dark: bool,
    #[tsify(optional)]
    rulers: Option<Voice>,
    #[tsify(optional)]
    cursor: Option<Pos>,
    #[tsify(optional)]
    anchor: Option<Pos>,
    /// The index of the note that is being worked on.
    #[tsify(optional)]
    note: Option<usize>,
    /// The index of the leg of a walk that is picked out.
    #[tsify(optional)]
    leg: Option<usize>,
}

/// Where the map lies on the canvas, in CSS pixels.
#[derive(Serialize, Tsify)]
pub struct Placement {
    left: f32,
    top: f32,
    cell: f32,
    size: Size,
    fitted: bool,
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let size = Size::new(1, 1);
        let Ok(puzzle) = Puzzle::empty(Problem::default(), size) else { unreachable!() };
        Self {
            puzzle: Rc::new(puzzle),
            overlay: Rc::new(Overlay::empty(size)),
            notes: Rc::default(),
            look: Look { density: 1.0, ..Look::default() },
            moved: None,
            sprites: SpriteCache::default(),
        }
    }

    /// Sizes `canvas` to `look` and draws a frame on it.
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, look: Ts<Look>) -> Thrown {
        self.look = from_js(look)?;
        let Look { width, height, density, .. } = self.look;
        let sprites = &mut std::mem::take(&mut self.sprites);
        let mut painter = CanvasPainter::new(canvas, width, height, density, sprites)?;
        self.scene().draw(&mut painter);
        let outcome = painter.finish();
        std::mem::swap(sprites, &mut self.sprites);
        outcome
    }

    pub fn placement(&self) -> Thrown<Ts<Placement>> {
        let Viewport { origin, cell, .. } = self.viewport().snapped();
        let (size, fitted) = (self.puzzle.size(), self.moved.is_none());
        to_js(&Placement { left: origin.x, top: origin.y, cell, size, fitted })
    }

    /// The cell under a point of the canvas. It may be off the map.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f32, y: f32) -> Thrown<Ts<Pos>> {
        to_js(&self.viewport().snapped().pos_at(Point::new(x, y)))
    }

    pub fn fit(&mut self) {
        self.moved = None;
    }

    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.moved = Some(self.viewport().zoomed(factor, Point::new(x, y), self.puzzle.size()));
    }

    pub fn pan(&mut self, right: f32, down: f32) {
        self.moved = Some(self.viewport().panned(right, down, self.puzzle.size()));
    }

    /// Pans just enough to show a cell.
    pub fn reveal(&mut self, pos: Ts<Pos>) -> Thrown {
        if self.moved.is_some() {
            self.moved = Some(self.viewport().revealing(from_js(pos)?, self.margins()));
        }
        Ok(())
    }

    /// What the picture shows in a cell; nothing off the map.
    pub fn describe(&self, pos: Ts<Pos>, voice: Ts<Voice>) -> Thrown<Option<String>> {
        let voice: Voice = from_js(voice)?;
        Ok(CellSummary::new(&self.puzzle, &self.overlay, from_js(pos)?).map(|cell| cell.say(voice)))
    }
}

impl Board {
    pub(crate) fn show(&mut self, puzzle: Rc<Puzzle>, overlay: impl Into<Rc<Overlay>>) {
        if puzzle.size() != self.puzzle.size() {
            self.fit();
        }
        (self.puzzle, self.overlay) = (puzzle, overlay.into());
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let Look { dark, rulers, cursor, anchor, note, leg, .. } = self.look;
        let plain =
            Scene::new(&self.puzzle, &self.overlay, self.viewport().snapped(), Theme::new(dark));
        Scene {
            notes: &self.notes,
            rulers,
            selection: Selection { cursor, anchor, note, leg },
            ..plain
        }
    }

    fn margins(&self) -> Margins {
        Margins::new(&self.puzzle, &self.overlay, self.look.rulers.is_some())
    }

    fn viewport(&self) -> Viewport {
        let Look { width, height, density, .. } = self.look;
        match self.moved {
            Some(moved) => Viewport { width, height, density, ..moved },
            None => Viewport::fit(width, height, density, self.puzzle.size(), self.margins()),
        }
    }
}

/// Fills `canvas`, `side` device pixels each way, with one sign. Keys and doors show `letter`.
#[wasm_bindgen(js_name = paintSwatch)]
pub fn paint_swatch(
    canvas: &HtmlCanvasElement,
    side: f32,
    sign: Ts<Sign>,
    letter: char,
    dark: bool,
) -> Thrown {
    let letter = Letter::try_from(letter).map_err(JsError::new)?;
    let mut sprites = SpriteCache::default();
    let mut painter = CanvasPainter::new(canvas, side, side, 1.0, &mut sprites)?;
    gridlatch_draw::swatch(
        from_js(sign)?,
        letter,
        Theme::new(dark),
        Rect::new(0.0, 0.0, side, side),
        &mut painter,
    );
    painter.finish()
}
