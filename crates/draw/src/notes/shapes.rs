//! The arrows, boxes and rings of an author's notes. `plates` has their texts.

use crate::frame::{Frame, Grain};
use crate::lines::{between, distance};
use crate::{Align, Face, Font, Painter, Pen, Point, Rect, rulers};
use gridlatch_core::note::{Hue, Note, NoteShape, numbered};
use gridlatch_core::{Pos, Tile};

/// The radius of the ring around an arrow's number.
const LARGEST_RING: f32 = 11.0;

/// Lengths of dash and gap in turn, in widths of the line. Round ends add one to each dash.
pub(super) fn dashes(hue: Hue) -> &'static [f32] {
    [&[][..], &[2.6, 2.2], &[0.0, 1.9], &[3.2, 2.0, 0.0, 2.0]][hue as usize]
}

/// A note as it lies on the surface.
#[derive(PartialEq)]
pub(super) struct Outline {
    note: Note,
    number: Option<usize>,
    /// As [`arrow_line`] gives it.
    line: Vec<Point>,
    /// All that it may cover, but for its plate. An arrow's number stands out furthest.
    pub reach: Rect,
}

pub(super) fn outlines(frame: &Frame) -> Vec<Outline> {
    let outline = |(note, number): (&Note, _)| {
        let reach = area(frame, note).grown(2.0 * LARGEST_RING * frame.scene.text_scale);
        Outline { note: note.clone(), number, line: arrow_line(frame, note), reach }
    };
    numbered(frame.scene.notes).map(outline).collect()
}

/// What goes under the items, so that it hides none of them: washes, borders and shafts.
pub(super) fn draw_lines(frame: &Frame, outlines: &[&Outline], painter: &mut dyn Painter) {
    let cell = frame.scene.viewport.cell;
    for Outline { note, line, .. } in outlines {
        let pen = pen_of(frame, note.hue);
        let line = [match note.shape {
            NoteShape::Box => {
                painter.rect(area(frame, note), pen.colour.faded(15));
                area(frame, note).rounded(cell * 0.1)
            }
            NoteShape::Label if is_blank(note) => area(frame, note).grown(1.0).rounded(cell),
            NoteShape::Label => continue,
            NoteShape::Arrow => {
                let mut line = line.clone();
                if let [.., before, tip] = &mut line[..] {
                    *tip = toward(*tip, *before, head_length(*before, *tip, pen) * 0.8);
                }
                line
            }
        }];
        painter.lines(&line, Pen { colour: frame.palette.paper.faded(85), width: pen.width + 2.5 });
        painter.dashed(&line, pen, dashes(note.hue));
    }
}

/// The numbers of arrows, and over them their heads, which only the rulers hide.
pub(super) fn draw_ends(frame: &Frame, outlines: &[&Outline], painter: &mut dyn Painter) {
    let strips = rulers::strips(frame);
    let is_clear = |cell: &Pos| {
        let centre = frame.scene.viewport.square(*cell).centre();
        strips.iter().all(|strip| strip.nearest(centre) != centre)
    };
    for outline in outlines.iter().filter(|it| it.note.cells.first().is_some_and(is_clear)) {
        draw_number(frame, outline, painter);
    }
    for Outline { note, line, .. } in outlines {
        if let (NoteShape::Arrow, &[.., before, tip]) = (note.shape, &line[..])
            && note.cells.last().is_some_and(is_clear)
        {
            let pen = pen_of(frame, note.hue);
            draw_head(frame, toward(tip, before, head_length(before, tip, pen)), tip, pen, painter);
        }
    }
}

/// A handle on each cell that the chosen note names. It is hollow, or it would hide an arrow's head.
pub(crate) fn draw_handles(frame: &Frame, painter: &mut dyn Painter) {
    let scene = frame.scene;
    let Some(note) = scene.selection.note.and_then(|index| scene.notes.get(index)) else { return };
    for &cell in &note.cells {
        let handle = Rect::square_around(scene.viewport.square(cell).centre(), 13.0);
        for (colour, width) in [(frame.palette.paper, 4.0), (frame.palette.ink, 2.0)] {
            painter.lines(&[handle.outline()], Pen { colour, width });
        }
    }
}

pub(super) fn is_blank(note: &Note) -> bool {
    note.text.trim_ascii().is_empty()
}

/// The cells within its bounds.
pub(super) fn area(frame: &Frame, note: &Note) -> Rect {
    let (least, most) = note.bounds();
    let (first, last) = (frame.scene.viewport.square(least), frame.scene.viewport.square(most));
    Rect::new(first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y)
}

/// From middle to middle, but clear of what stands in the first and the last cell.
pub(super) fn arrow_line(frame: &Frame, note: &Note) -> Vec<Point> {
    let viewport = frame.scene.viewport;
    let mut line: Vec<Point> = Vec::new();
    for &cell in &note.cells {
        let point = viewport.square(cell).centre();
        if line.last() != Some(&point) {
            line.push(point);
        }
    }
    if let ([first, .., last], end @ 1..) = (&note.cells[..], line.len().saturating_sub(1)) {
        let clearance = |cell: Pos| if has_item(frame, cell) { viewport.cell * 0.38 } else { 0.0 };
        line[0] = toward(line[0], line[1], clearance(*first));
        line[end] = toward(line[end], line[end - 1], clearance(*last));
    }
    line
}

/// Whether there is a sprite to keep clear of.
pub(super) fn has_item(frame: &Frame, cell: Pos) -> bool {
    let has_switch = frame.window.index(cell).is_some_and(|index| frame.has_switch[index]);
    let is_bare = !has_switch && matches!(frame.tile(cell).lit(), Tile::WALL | Tile::FLOOR);
    frame.grain == Grain::Sprites && !is_bare
}

pub(super) fn pen_of(frame: &Frame, hue: Hue) -> Pen {
    let width = (frame.scene.viewport.cell * 0.07).clamp(2.0, 4.0) * frame.scene.text_scale;
    Pen { colour: frame.palette.note(hue), width }
}

fn head_length(before: Point, tip: Point, pen: Pen) -> f32 {
    (pen.width * 3.6).min(distance(before, tip))
}

/// The point at `length` from `from`, on the way to `to`.
pub(super) fn toward(from: Point, to: Point, length: f32) -> Point {
    between(from, to, length / distance(from, to).max(0.001))
}

fn draw_head(frame: &Frame, base: Point, tip: Point, pen: Pen, painter: &mut dyn Painter) {
    let (x, y) = ((tip.y - base.y) * 0.55, (base.x - tip.x) * 0.55);
    let head = [vec![base.moved(x, y), tip, base.moved(-x, -y), base.moved(x, y)]];
    painter.lines(&head, Pen { colour: frame.palette.paper.faded(85), width: 2.5 });
    painter.polygon(&head[0], pen.colour);
}

/// In a ring where the arrow leaves its first cell. It stands to the left of the way, clear of the
/// item there and of an arrow that comes the other way.
fn draw_number(frame: &Frame, outline: &Outline, painter: &mut dyn Painter) {
    let (viewport, note) = (frame.scene.viewport, &outline.note);
    let (Some(number), Some(&second)) = (outline.number, outline.line.get(1)) else { return };
    let first = viewport.square(note.cells[0]).centre();
    let radius = (viewport.cell * 0.18).clamp(7.0, LARGEST_RING) * frame.scene.text_scale;
    let exit = toward(first, second, viewport.cell * 0.5);
    let left = exit.moved(second.y - first.y, first.x - second.x);
    let centre = toward(exit, left, radius.max(viewport.cell * 0.22));
    let (ring, colour) = (Rect::square_around(centre, 2.0 * radius), frame.palette.note(note.hue));
    painter.polygon(&ring.rounded(radius), colour);
    painter.polygon(&ring.grown(radius * -0.17).rounded(radius), frame.palette.paper);
    let text = number.to_string();
    let size = (radius * 1.3).min(radius * 2.2 / text.len() as f32) as u16;
    painter.text(&text, centre, Font { colour, size, face: Face::Bold, align: Align::Centre });
}
