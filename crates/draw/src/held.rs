//! The keys held at the start, which are part of the puzzle but stand nowhere on its map.

use crate::wrap::width;
use crate::{Align, Font, Painter, Point, Rect, Sprite, Theme};
use gridlatch_core::KeySet;
use gridlatch_core::legend::Sign;

/// A label, and beside it the keys in as many rows as `room` calls for.
pub(crate) struct HeldKeys {
    pub keys: KeySet,
    pub label: String,
    pub font: Font,
    /// Of one key.
    pub side: f32,
    pub room: f32,
}

impl HeldKeys {
    pub fn height(&self) -> f32 {
        self.keys.iter().count().div_ceil(self.per_row()) as f32 * self.side
    }

    /// `top` is the middle of the upper edge.
    pub fn draw(&self, top: Point, theme: Theme, painter: &mut dyn Painter) {
        let (side, per_row) = (self.side, self.per_row());
        let left = (top.x + (self.label_width() - per_row as f32 * side) / 2.0).round();
        for (index, letter) in self.keys.iter().enumerate() {
            if index == 0 {
                let end = Point::new(left - side / 4.0, top.y + side / 2.0);
                painter.text(&self.label, end, Font { align: Align::Right, ..self.font });
            }
            let (row, col) = ((index / per_row) as f32, (index % per_row) as f32);
            let square = Rect::new(left + col * side, top.y + row * side, side, side);
            painter.sprite(Sprite::Sign(Sign::KeyFound, Some(letter)), theme, square);
        }
    }

    fn label_width(&self) -> f32 {
        width(&self.label) * f32::from(self.font.size) + self.side / 4.0
    }

    fn per_row(&self) -> usize {
        let fitting = ((self.room - self.label_width()) / self.side) as usize;
        fitting.min(self.keys.iter().count()).max(1)
    }
}
