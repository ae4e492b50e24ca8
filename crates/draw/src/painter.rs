//! All that a surface must be able to do. Lengths are in CSS pixels.

use crate::{Colour, Sprite, Theme};

pub const FONT_FAMILY: &str =
    "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif";

pub trait Painter {
    fn rect(&mut self, area: Rect, colour: Colour);

    /// Stretches `bitmap` over `area`, each pixel a crisp block.
    fn bitmap(&mut self, bitmap: &Bitmap, area: Rect);

    /// Strokes polylines, with round ends and corners.
    fn lines(&mut self, lines: &[Vec<Point>], pen: Pen);

    /// Draws the parts of `sprite` in `square`. Maps repeat a few sprites many times, so a painter
    /// does well to keep them.
    fn sprite(&mut self, sprite: Sprite, theme: Theme, square: Rect);

    /// Writes one line, centred vertically on `at`.
    fn text(&mut self, text: &str, at: Point, font: Font);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn square_around(centre: Point, side: f32) -> Self {
        Self::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Its edge as a closed polyline.
    pub fn outline(self) -> Vec<Point> {
        let Self { x, y, width, height } = self;
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
        corners.map(|(right, down)| Point::new(x + right, y + down)).to_vec()
    }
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
    pub bold: bool,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Font {
    pub fn weight(self) -> u16 {
        if self.bold { 700 } else { 400 }
    }

    /// How far below the middle of a line its baseline lies.
    pub fn baseline_drop(self) -> f32 {
        f32::from(self.size) * 0.36
    }
}
