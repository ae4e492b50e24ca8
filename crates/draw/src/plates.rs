//! The texts of notes, each on a plate beside what it is about.
//!
//! A plate tries the places around its note, near ones first, and takes the one that hides least.
//! What it would hide goes by the puzzle and not by the overlay, so it stays put during a playback.

use crate::frame::{Frame, Grain};
use crate::lines::{between, distance, wires_shown};
use crate::notes::{area, arrow_line, dashes, has_item, is_blank, pen_of, toward};
use crate::viewport::Window;
use crate::wrap::{width, wrap_evenly};
use crate::{Align, Face, Font, Margins, Painter, Pen, Point, Rect};
use gridlatch_core::Pos;
use gridlatch_core::note::{Note, NoteShape};

/// The widest line, in heights of its letters.
const LINE_LENGTH: f32 = 13.0;
const LEADING: f32 = 1.3;
/// Right and down, from the note to its plate, the best first.
const SIDES: [(f32, f32); 8] =
    [(0., -1.), (0., 1.), (1., 0.), (-1., 0.), (1., -1.), (-1., -1.), (1., 1.), (-1., 1.)];
const DISTANCES: usize = 4;

// What it costs to hide a square pixel of each.
const PLATE: f32 = 40.0;
const ITEM: f32 = 20.0;
const LINE: f32 = 6.0;
const RULER: f32 = 2.0;
const FLOOR: f32 = 0.5;
/// For each step further from the note.
const DISTANCE: f32 = 0.7;

pub(crate) struct Plate {
    /// The index of its note.
    pub note: usize,
    pub area: Rect,
    lines: Vec<String>,
    /// What it points at.
    target: Rect,
}

pub(crate) fn draw(frame: &Frame, painter: &mut dyn Painter) {
    let (size, palette) = (letter_size(frame), frame.palette);
    let font =
        Font { colour: palette.ink, size: size as u16, face: Face::Plain, align: Align::Centre };
    let plates = place(frame);
    let thin_pen = |note: &Note| {
        let pen = pen_of(frame, note);
        Pen { width: pen.width * 0.5 + 0.3, ..pen }
    };
    // All the pointers go under all the plates.
    for Plate { note, area, target, .. } in &plates {
        let note = &frame.scene.notes[*note];
        let (end, pen) = (target.nearest(area.centre()), thin_pen(note));
        let pointer = [vec![area.nearest(end), end]];
        painter.lines(&pointer, Pen { colour: palette.paper.faded(85), width: pen.width + 2.0 });
        painter.lines(&pointer, pen);
        if note.shape == NoteShape::Label {
            painter.polygon(&Rect::square_around(end, pen.width * 3.6).rounded(size), pen.colour);
        }
    }
    for Plate { note, area, lines, .. } in &plates {
        let note = &frame.scene.notes[*note];
        let pen = thin_pen(note);
        painter.polygon(&area.grown(pen.width).rounded(size * 0.4 + pen.width), palette.paper);
        painter.dashed(&[area.rounded(size * 0.4)], pen, dashes(note.hue));
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * LEADING;
            painter.text(line, area.centre().moved(0.0, down), font);
        }
    }
}

/// A plate for each note in view that has a text.
pub(crate) fn place(frame: &Frame) -> Vec<Plate> {
    let (notes, viewport, size) = (frame.scene.notes, frame.scene.viewport, letter_size(frame));
    if notes.iter().all(is_blank) {
        return Vec::new();
    }
    let surface = Rect::new(0.0, 0.0, viewport.width, viewport.height).grown(-3.0);
    let ground = Ground::new(frame);
    let mut plates: Vec<Plate> = Vec::new();
    for (index, note) in notes.iter().enumerate().filter(|(_, note)| !is_blank(note)) {
        let (subject, target) = subject_and_target(frame, note);
        if subject.overlap(surface) == 0.0 {
            continue;
        }
        let lines = wrap_evenly(&note.text, LINE_LENGTH.min(surface.width / size - 1.0));
        let wide = (lines.iter().map(|line| width(line)).fold(0.0, f32::max) + 0.9) * size;
        let high = (lines.len() as f32 * LEADING + 0.45) * size;
        let stride = (viewport.cell * 0.5).max(high.min(2.0 * size));
        let reach = subject.grown(wide.max(high) + stride * DISTANCES as f32);
        let others = plates.iter().map(|it| it.area.grown(4.0));
        let near = Vec::from_iter(others.filter(|it| it.overlap(reach) > 0.0));

        let mut best = (f32::MAX, subject);
        for (steps, (right, down)) in (0..DISTANCES).flat_map(|it| SIDES.map(|side| (it, side))) {
            let mut cost = steps as f32 * DISTANCE * wide * high;
            if cost >= best.0 {
                break;
            }
            let gap = 4.0 + steps as f32 * stride;
            let centre = subject.centre().moved(
                right * ((subject.width + wide) / 2.0 + gap),
                down * ((subject.height + high) / 2.0 + gap),
            );
            let area = Rect::new(centre.x - wide / 2.0, centre.y - high / 2.0, wide, high);
            let area = area.within(surface);
            cost += PLATE * near.iter().map(|it| it.overlap(area)).sum::<f32>();
            cost += LINE * subject.overlap(area) + ground.cost(frame, area);
            if cost < best.0 {
                best = (cost, area);
            }
        }
        plates.push(Plate { note: index, area: best.1, lines, target });
    }
    plates
}

fn letter_size(frame: &Frame) -> f32 {
    ((frame.scene.viewport.cell * 0.27).clamp(12.0, 15.0) * frame.scene.text_scale).round()
}

/// What a plate stands beside, and what its pointer ends on.
fn subject_and_target(frame: &Frame, note: &Note) -> (Rect, Rect) {
    let cells = area(frame, note);
    match note.shape {
        NoteShape::Box => (cells, cells),
        NoteShape::Label => {
            let share = if has_item(frame, note.bounds().0) { 0.8 } else { 0.0 };
            (cells, Rect::square_around(cells.centre(), cells.width * share))
        }
        NoteShape::Arrow => {
            let (mut longest, mut middle) = (0.0, cells.centre());
            for leg in arrow_line(frame, note).windows(2) {
                if distance(leg[0], leg[1]) > longest {
                    (longest, middle) = (distance(leg[0], leg[1]), between(leg[0], leg[1], 0.5));
                }
            }
            let side = frame.scene.viewport.cell * 0.4;
            (Rect::square_around(middle, side), Rect::square_around(middle, 0.0))
        }
    }
}

/// What it costs to hide each part of the surface.
struct Ground {
    window: Window,
    /// By [`Window::index`]. Empty where items are mere dots, and too many to keep clear of.
    costs: Vec<f32>,
    rulers: Vec<Rect>,
}

impl Ground {
    fn new(frame: &Frame) -> Self {
        let (scene, viewport) = (frame.scene, frame.scene.viewport);
        let window = viewport.window(scene.puzzle.size(), 1);
        let mut ground = Self { window, costs: Vec::new(), rulers: Vec::new() };
        if scene.rulers.is_some() {
            let margins = Margins::new(scene.puzzle, scene.overlay, true);
            let map = frame.window.area(viewport);
            let corner = viewport
                .origin
                .moved(-margins.outside * viewport.cell, -margins.outside * viewport.cell);
            ground.rulers = vec![
                Rect { y: (corner.y - margins.rulers).max(0.0), height: margins.rulers, ..map },
                Rect { x: (corner.x - margins.rulers).max(0.0), width: margins.rulers, ..map },
            ];
        }
        if frame.grain == Grain::Sprites {
            ground.weigh_cells(frame);
        }
        ground
    }

    fn weigh_cells(&mut self, frame: &Frame) {
        let viewport = frame.scene.viewport;
        let cost = |pos| match () {
            () if has_item(frame, pos) => ITEM,
            () if frame.scene.puzzle.is_room(pos) => FLOOR,
            () => 0.0,
        };
        self.costs = self.window.positions().map(cost).collect();
        let lines = frame.scene.notes.iter().filter(|note| note.shape != NoteShape::Box);
        for line in lines.map(|note| arrow_line(frame, note)).chain(wires_shown(frame)) {
            line.iter().for_each(|&point| self.raise(viewport.pos_at(point)));
            for leg in line.windows(2) {
                for cells in 1..(distance(leg[0], leg[1]) / viewport.cell + 1.0) as u16 {
                    self.raise(viewport.pos_at(toward(
                        leg[0],
                        leg[1],
                        f32::from(cells) * viewport.cell,
                    )));
                }
            }
        }
    }

    /// A line runs through `cell`.
    fn raise(&mut self, cell: Pos) {
        if let Some(index) = self.window.index(cell) {
            self.costs[index] = self.costs[index].max(LINE);
        }
    }

    fn cost(&self, frame: &Frame, area: Rect) -> f32 {
        let viewport = frame.scene.viewport;
        let mut cost = RULER * self.rulers.iter().map(|it| it.overlap(area)).sum::<f32>();
        if self.costs.is_empty() {
            return cost;
        }
        let first = viewport.pos_at(Point::new(area.x, area.y));
        let last = viewport.pos_at(Point::new(area.x + area.width, area.y + area.height));
        let covered = Window { rows: first.row..last.row + 1, cols: first.col..last.col + 1 };
        for pos in covered.positions() {
            if let Some(index) = self.window.index(pos) {
                cost += self.costs[index] * viewport.square(pos).overlap(area);
            }
        }
        cost
    }
}
