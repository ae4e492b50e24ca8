//! Row and column numbers. They follow the map, and stay at the edge once it is panned past.

use crate::frame::Frame;
use crate::{Align, Face, Font, Margins, Painter, Point, Rect};
use gridlatch_core::Pos;

const STRIP: f32 = 20.0;

pub(crate) fn draw(frame: &Frame, painter: &mut dyn Painter) {
    let (scene, palette) = (frame.scene, frame.palette);
    let Some(voice) = scene.rulers else { return };
    let viewport = scene.viewport;
    let Point { x: left, y: top } = corner(frame);
    painter.rect(Rect::new(0.0, 0.0, viewport.width, viewport.snap(top - 2.0)), palette.background);
    painter
        .rect(Rect::new(0.0, 0.0, viewport.snap(left - 2.0), viewport.height), palette.background);

    let size = scene.puzzle.size();
    let window = viewport.window(size, scene.overlay.shows_ring.into());
    let cursor = scene.selection.cursor.filter(|&pos| size.contains(pos));
    let mut label = |index: i16, cursor: Option<i16>, spacing: f32, at: Point, align| {
        let fits = |cells: i16| f32::from(cells) * viewport.cell >= spacing;
        let step =
            [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&step| fits(step)).unwrap_or(500);
        let is_cursor = cursor == Some(index);
        let is_crowded = cursor.is_some_and(|cursor| !fits((cursor - index).abs()));
        if is_cursor || (voice.number(index) % step == 0 && !is_crowded) {
            let (colour, face) =
                if is_cursor { (palette.accent, Face::Bold) } else { (palette.muted, Face::Plain) };
            let font = Font { colour, size: 11, face, align };
            painter.text(&voice.number(index).to_string(), at, font);
        }
    };
    let widest = 9.0 + 7.0 * (size.width.ilog10() + 1) as f32;
    for col in window.cols {
        let x = viewport.square(Pos::new(0, col)).centre().x;
        if x >= left {
            label(col, cursor.map(|pos| pos.col), widest, Point::new(x, top - 10.0), Align::Centre);
        }
    }
    for row in window.rows {
        let y = viewport.square(Pos::new(row, 0)).centre().y;
        if y >= top {
            label(row, cursor.map(|pos| pos.row), 16.0, Point::new(left - 6.0, y), Align::Right);
        }
    }
}

/// Where the numbers stand, if there are rulers.
pub(crate) fn strips(frame: &Frame) -> Vec<Rect> {
    let (Point { x, y }, map) = (corner(frame), frame.window.area(frame.scene.viewport));
    let width = Margins::new(frame.scene.puzzle, frame.scene.overlay, true).rulers;
    let strips = [Rect { y: y - STRIP, height: STRIP, ..map }, Rect { x: x - width, width, ..map }];
    frame.scene.rulers.map_or(Vec::new(), |_| strips.into())
}

/// The top left corner of what the two rulers leave free.
fn corner(frame: &Frame) -> Point {
    let (scene, viewport) = (frame.scene, frame.scene.viewport);
    let margins = Margins::new(scene.puzzle, scene.overlay, true);
    let outside = margins.outside * viewport.cell;
    Point::new(
        (viewport.origin.x - outside).max(margins.rulers),
        (viewport.origin.y - outside).max(STRIP),
    )
}
