//! The texts of notes, each on a plate beside what it is about.
//!
//! A plate tries the places around its note, near ones first, and takes the one that hides least.

use super::clutter::{Clutter, LINE};
use super::shapes::{area, arrow_line, dashes, has_item, is_blank, pen_of, toward};
use crate::frame::Frame;
use crate::lines::{between, distance};
use crate::wrap::{width, wrap_evenly};
use crate::{Align, Face, Font, Painter, Pen, Rect};
use gridlatch_core::note::{Hue, Note, NoteShape};

/// The widest line, in heights of its letters, and the share of it to try where that hides too much.
const USUAL_LINE: f32 = 13.0;
const NARROWER: f32 = 0.55;
const LEADING: f32 = 1.3;
/// Right and down, from the note to its plate, the best first.
const SIDES: [(f32, f32); 8] =
    [(0., -1.), (0., 1.), (1., 0.), (-1., 0.), (1., -1.), (-1., -1.), (1., 1.), (-1., 1.)];
/// Plates keep this far from the edge of the surface.
pub(super) const MARGIN: f32 = 8.0;
const DISTANCES: usize = 4;

/// What it costs to hide a square pixel of another plate, as `clutter` counts.
const PLATE: f32 = 40.0;
// What a pixel more of pointer costs, and the narrower shape, in squares of a letter's height.
const POINTER: f32 = 0.25;
const NARROWING: f32 = 3.0;

#[derive(PartialEq)]
pub(super) struct Plate {
    /// The index of its note.
    pub note: usize,
    pub area: Rect,
    lines: Vec<String>,
    /// What it points at.
    target: Rect,
    hue: Hue,
    /// A label has no other mark on its cell.
    ends_in_dot: bool,
}

impl Plate {
    /// All that it and its pointer may cover. A text can run wider than was reckoned.
    pub fn reach(&self) -> Rect {
        self.area.grown(self.area.width / 4.0).joined(self.target.grown(8.0))
    }
}

pub(super) fn draw_plates(frame: &Frame, plates: &[&Plate], painter: &mut dyn Painter) {
    let (size, palette) = (letter_size(frame), frame.palette);
    let font =
        Font { colour: palette.ink, size: size as u16, face: Face::Plain, align: Align::Centre };
    let thin_pen = |hue: Hue| {
        let pen = pen_of(frame, hue);
        Pen { width: pen.width * 0.5 + 0.3, ..pen }
    };
    // All the pointers go under all the plates.
    for Plate { area, target, hue, ends_in_dot, .. } in plates {
        let (end, pen) = (target.nearest(area.centre()), thin_pen(*hue));
        let pointer = [vec![area.nearest(end), end]];
        painter.lines(&pointer, Pen { colour: palette.paper.faded(85), width: pen.width + 2.0 });
        painter.lines(&pointer, pen);
        if *ends_in_dot {
            painter.polygon(&Rect::square_around(end, pen.width * 3.6).rounded(size), pen.colour);
        }
    }
    for Plate { area, lines, hue, .. } in plates {
        let pen = thin_pen(*hue);
        painter.polygon(&area.grown(pen.width).rounded(size * 0.4 + pen.width), palette.paper);
        painter.dashed(&[area.rounded(size * 0.4)], pen, dashes(*hue));
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * LEADING;
            painter.text(line, area.centre().moved(0.0, down), font);
        }
    }
}

/// A plate for each note in view that has a text.
pub(super) fn place(frame: &Frame) -> Vec<Plate> {
    let (notes, viewport) = (frame.scene.notes, frame.scene.viewport);
    if notes.iter().all(is_blank) {
        return Vec::new();
    }
    let surface = viewport.surface().grown(-MARGIN);
    let mut placer = Placer { frame, surface, clutter: Clutter::new(frame), plates: Vec::new() };
    for (index, note) in notes.iter().enumerate().filter(|(_, note)| !is_blank(note)) {
        placer.add(index, note);
    }
    placer.plates
}

struct Placer<'a> {
    frame: &'a Frame<'a>,
    surface: Rect,
    clutter: Clutter,
    plates: Vec<Plate>,
}

impl Placer<'_> {
    fn add(&mut self, index: usize, note: &Note) {
        let (size, (subject, target)) =
            (letter_size(self.frame), subject_and_target(self.frame, note));
        if !subject.meets(self.surface) {
            return;
        }
        let (hue, ends_in_dot) = (note.hue, note.shape == NoteShape::Label);
        let mut plate =
            Plate { note: index, area: subject, lines: Vec::new(), target, hue, ends_in_dot };
        let (mut least, mut handicap) = (f32::MAX, 0.0);
        let usual = usual_length(&note.text);
        for length in [usual, usual * NARROWER] {
            let lines = wrap_evenly(&note.text, length.min(self.surface.width / size - 1.0));
            let longest = lines.iter().map(|line| width(line)).fold(0.0, f32::max);
            let (wide, high) =
                ((longest + 0.9) * size, (lines.len() as f32 * LEADING + 0.45) * size);
            let (cost, area) = self.best_place(subject, wide, high);
            if cost + handicap < least {
                (least, plate.area, plate.lines) = (cost + handicap, area, lines);
            }
            handicap = NARROWING * size * size;
            if least <= handicap || longest <= usual * NARROWER {
                break;
            }
        }
        self.plates.push(plate);
    }

    /// Where a plate of this size costs least, and what it costs there.
    fn best_place(&self, subject: Rect, wide: f32, high: f32) -> (f32, Rect) {
        let size = letter_size(self.frame);
        let stride = (self.frame.scene.viewport.cell * 0.5).max(size * 1.8).max(high * 0.6);
        let reach = subject.grown(wide.max(high) + stride * DISTANCES as f32);
        let mut near = Vec::new();
        for plate in &self.plates {
            if plate.area.meets(reach) {
                near.push(plate.area.grown(4.0));
            }
        }

        let (middle, pointer) = (subject.centre(), POINTER * size * size);
        let mut best = (f32::MAX, subject);
        for steps in 0..DISTANCES {
            let gap = steps as f32 * stride;
            for (right, down) in SIDES {
                if pointer * gap >= best.0 {
                    return best;
                }
                let centre = middle.moved(
                    right * ((subject.width + wide) / 2.0 + gap + 4.0),
                    down * ((subject.height + high) / 2.0 + gap + 4.0),
                );
                let area = Rect::new(centre.x - wide / 2.0, centre.y - high / 2.0, wide, high);
                let area = area.within(self.surface);
                let mut cost = pointer * gap * if right * down == 0.0 { 1.0 } else { 1.4 };
                for other in &near {
                    cost += PLATE * other.overlap(area);
                }
                if cost < best.0 {
                    cost += LINE * subject.overlap(area) + self.clutter.cost(self.frame, area);
                    cost += self.crossed(subject, area, steps);
                    best = if cost < best.0 { (cost, area) } else { best };
                }
            }
        }
        best
    }

    /// What a pointer from `subject` to a plate at `area` runs through, tried at some `samples`.
    fn crossed(&self, subject: Rect, area: Rect, samples: usize) -> f32 {
        let from = subject.nearest(area.centre());
        let cost = |sample: usize| {
            let point = between(from, area.nearest(from), (sample as f32 + 0.5) / samples as f32);
            self.clutter.cost(self.frame, Rect::square_around(point, letter_size(self.frame)))
        };
        (0..samples).map(cost).sum()
    }
}

/// A long text gets longer lines, or its plate would be a tower.
fn usual_length(text: &str) -> f32 {
    (width(text) * 6.0).sqrt().max(USUAL_LINE)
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
            // The middle of its longest leg, or just past what stands there.
            let (viewport, mut longest, mut middle) = (frame.scene.viewport, 0.0, cells.centre());
            for leg in arrow_line(frame, note).windows(2) {
                if distance(leg[0], leg[1]) > longest {
                    (longest, middle) = (distance(leg[0], leg[1]), between(leg[0], leg[1], 0.5));
                    if has_item(frame, viewport.pos_at(middle)) {
                        middle = toward(middle, leg[1], (viewport.cell * 0.7).min(longest * 0.4));
                    }
                }
            }
            let side = frame.scene.viewport.cell * 0.4;
            (Rect::square_around(middle, side), Rect::square_around(middle, 0.0))
        }
    }
}
