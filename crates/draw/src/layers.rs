//! The order in which the layers of a frame are drawn.

use crate::frame::Frame;
use crate::{Painter, Pen, Rect, Scene, Selection, Viewport, ground, items, lines, notes, rulers};

impl Scene<'_> {
    /// Draws one frame.
    pub fn draw(self, painter: &mut dyn Painter) {
        let frame = Frame::new(self);
        let Viewport { width, height, .. } = self.viewport;
        painter.rect(Rect::new(0.0, 0.0, width, height), frame.palette.background);
        if frame.window.cells() > 0 {
            ground::draw(&frame, painter);
            items::draw_textures(&frame, painter);
            lines::draw_routes(&frame, painter);
            notes::draw_layer(&frame, false, painter);
            items::draw_items(&frame, painter);
            lines::draw_wires(&frame, painter);
            items::draw_pins(&frame, painter);
            items::draw_numbers(&frame, painter);
            draw_selection(&frame, painter);
            rulers::draw(&frame, painter);
            notes::draw_layer(&frame, true, painter);
            notes::draw_handles(&frame, painter);
        }
    }
}

fn draw_selection(frame: &Frame, painter: &mut dyn Painter) {
    let Selection { cursor, anchor, .. } = frame.scene.selection;
    for pos in [anchor, cursor].into_iter().flatten().filter(|&pos| frame.window.contains(pos)) {
        let square = frame.scene.viewport.square(pos);
        let outline = [Rect::square_around(square.centre(), square.width.max(5.0)).outline()];
        painter.lines(&outline, Pen { colour: frame.palette.paper, width: 4.0 });
        painter.lines(&outline, Pen { colour: frame.palette.accent, width: 2.0 });
    }
}
