//! Where the notes of a scene lie: which are under a point, and how far down they go.

use super::{plates, shapes};
use crate::frame::Frame;
use crate::lines::{between, distance};
use crate::{Point, Scene};
use gridlatch_core::note::NoteShape;

/// A finger misses a line by this many pixels.
const SLACK: f32 = 10.0;

impl Scene<'_> {
    /// By their indices, the likeliest first: plates, then labels' cells, arrows and boxes.
    pub fn notes_at(self, point: Point) -> Vec<usize> {
        let frame = Frame::new(self);
        let plates = plates::place(&frame);
        let on_plates = plates.iter().rev().filter(|plate| plate.area.nearest(point) == point);
        let mut found = Vec::from_iter(on_plates.map(|plate| plate.note));
        let slack = SLACK.max(self.viewport.cell * 0.4);
        for shape in [NoteShape::Label, NoteShape::Arrow, NoteShape::Box] {
            for (index, note) in self.notes.iter().enumerate().rev() {
                let is_near =
                    |leg: &[Point]| distance(nearest(leg[0], leg[1], point), point) <= slack;
                let is_hit = note.shape == shape
                    && match shape {
                        NoteShape::Arrow => {
                            shapes::arrow_line(&frame, note).windows(2).any(is_near)
                        }
                        _ => shapes::area(&frame, note).nearest(point) == point,
                    };
                if is_hit && !found.contains(&index) {
                    found.push(index);
                }
            }
        }
        found
    }

    /// How high a surface its plates need.
    pub(crate) fn height_of_plates(self) -> f32 {
        let plates = plates::place(&Frame::new(self));
        plates.iter().map(|it| it.area.y + it.area.height + plates::MARGIN).fold(0.0, f32::max)
    }
}

/// The point of the stretch between `from` and `to` that is nearest to `point`.
fn nearest(from: Point, to: Point, point: Point) -> Point {
    let (x, y) = (to.x - from.x, to.y - from.y);
    let share = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y).max(0.001);
    between(from, to, share.clamp(0.0, 1.0))
}
