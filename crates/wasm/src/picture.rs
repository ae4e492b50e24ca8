//! Pictures to take away: a still, or the frames of an animation.

use crate::boundary::{Thrown, to_js};
use crate::canvas::{CanvasPainter, SpriteCache};
use gridlatch_core::Job;
use gridlatch_draw::figure::Figure;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Picture {
    figure: Figure,
    sprites: SpriteCache,
}

/// Lengths are in CSS pixels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Composition {
    width: f32,
    height: f32,
    /// For each frame, the milliseconds that it stays on show.
    holds: Vec<u32>,
    /// One a frame, or one a panel of a strip.
    steps: Vec<usize>,
    skips_steps: bool,
    /// False if cells are too small for more than a colour.
    shows_signs: bool,
    alt: String,
}

/// A picture on its way.
#[wasm_bindgen]
pub struct PictureJob(pub(crate) Job<Figure>);

#[cfg(feature = "tools")]
#[wasm_bindgen]
impl PictureJob {
    /// Of the case that `draft` has on show.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str, order: Ts<gridlatch_draw::figure::Order>) -> Thrown<Self> {
        use crate::boundary::{case_in, from_js};
        Ok(Self(Job::new(Figure::make(case_in(draft)?, from_js(order)?))))
    }
}

#[wasm_bindgen]
impl PictureJob {
    /// Works for a moment, and gives the picture if it is done.
    pub fn advance(&mut self) -> Option<Picture> {
        Some(Picture { figure: self.0.advance()?, sprites: SpriteCache::default() })
    }
}

#[wasm_bindgen]
impl Picture {
    pub fn composition(&self) -> Thrown<Ts<Composition>> {
        let (figure, (width, height)) = (&self.figure, self.figure.size());
        to_js(&Composition {
            width,
            height,
            holds: figure.holds(),
            steps: figure.steps(),
            skips_steps: figure.skips_steps(),
            shows_signs: figure.shows_signs(),
            alt: figure.alt_text(),
        })
    }

    /// Sizes `canvas` to the picture, at `density` pixels to a CSS pixel, and draws a frame on it.
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, frame: usize, density: f32) -> Thrown {
        let (width, height) = self.figure.size();
        let mut painter = CanvasPainter::new(canvas, width, height, density, &mut self.sprites)?;
        self.figure.draw(frame, density, &mut painter);
        painter.finish()
    }

    /// The first frame as an SVG file.
    pub fn svg(&mut self) -> String {
        self.figure.svg()
    }
}
