//! All that a surface must be able to do. Lengths are in CSS pixels.

use crate::{Colour, Layer, Point, Rect, Sprite, Theme};

pub const FONT_FAMILY: &str =
    "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif";

pub const MONO_FAMILY: &str = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

pub trait Painter {
    fn rect(&mut self, area: Rect, colour: Colour);

    /// Stretches `bitmap` over `area`, each pixel a crisp block.
    fn bitmap(&mut self, bitmap: &Bitmap, area: Rect);

    /// Strokes polylines, with round ends and corners.
    fn lines(&mut self, lines: &[Vec<Point>], pen: Pen) {
        self.dashed(lines, pen, &[]);
    }

    /// Likewise, in dashes and gaps of these lengths in turn, counted in widths of the pen.
    fn dashed(&mut self, lines: &[Vec<Point>], pen: Pen, dashes: &[f32]);

    fn polygon(&mut self, corners: &[Point], colour: Colour);

    /// Draws the parts of `sprite` in `square`. Maps repeat a few sprites many times, so a painter
    /// does well to keep them.
    fn sprite(&mut self, sprite: Sprite, theme: Theme, square: Rect);

    /// Offers a layer of the whole surface, which a painter may keep from frame to frame. One that
    /// does not gives false, and leaves the drawing to its caller.
    fn layer(&mut self, _: &Layer) -> bool {
        false
    }

    /// Writes one line, centred vertically on `at`.
    fn text(&mut self, text: &str, at: Point, font: Font);
}

#[derive(Clone, Debug)]
pub struct Bitmap {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<Colour>,
}

impl Bitmap {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub colour: Colour,
    /// In whole pixels.
    pub size: u16,
    pub face: Face,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    /// Every character is as wide as the next, and spaces are kept.
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Font {
    pub fn weight(self) -> u16 {
        if self.face == Face::Bold { 700 } else { 400 }
    }

    /// How far below the middle of a line its baseline lies.
    pub fn baseline_drop(self) -> f32 {
        f32::from(self.size) * 0.36
    }
}
