//! Two painters that serve the layout.

use crate::{Bitmap, Colour, Font, Painter, Pen, Point, Rect, Sprite, Theme};

/// Draws nothing. A block is measured by drawing it here, so its height cannot be wrong.
pub(super) struct Nowhere;

impl Painter for Nowhere {
    fn rect(&mut self, _: Rect, _: Colour) {}

    fn bitmap(&mut self, _: &Bitmap, _: Rect) {}

    fn dashed(&mut self, _: &[Vec<Point>], _: Pen, _: &[f32]) {}

    fn polygon(&mut self, _: &[Point], _: Colour) {}

    fn sprite(&mut self, _: Sprite, _: Theme, _: Rect) {}

    fn text(&mut self, _: &str, _: Point, _: Font) {}
}

/// Draws on another painter, with its top left corner at `corner`.
pub(super) struct Shifted<'a> {
    pub painter: &'a mut dyn Painter,
    pub corner: Point,
}

impl Shifted<'_> {
    fn area(&self, area: Rect) -> Rect {
        Rect { x: area.x + self.corner.x, y: area.y + self.corner.y, ..area }
    }

    fn points(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|point| point.moved(self.corner.x, self.corner.y)).collect()
    }
}

impl Painter for Shifted<'_> {
    fn rect(&mut self, area: Rect, colour: Colour) {
        self.painter.rect(self.area(area), colour);
    }

    fn bitmap(&mut self, bitmap: &Bitmap, area: Rect) {
        self.painter.bitmap(bitmap, self.area(area));
    }

    fn dashed(&mut self, lines: &[Vec<Point>], pen: Pen, dashes: &[f32]) {
        let lines = Vec::from_iter(lines.iter().map(|line| self.points(line)));
        self.painter.dashed(&lines, pen, dashes);
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.painter.polygon(&self.points(corners), colour);
    }

    fn sprite(&mut self, sprite: Sprite, theme: Theme, square: Rect) {
        self.painter.sprite(sprite, theme, self.area(square));
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        self.painter.text(text, at.moved(self.corner.x, self.corner.y), font);
    }
}
