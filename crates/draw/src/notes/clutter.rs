//! What a plate would hide on each part of the surface.
//!
//! It goes by the puzzle and not by the overlay, so that plates stay put during a playback.

use super::shapes::{arrow_line, has_item, toward};
use crate::frame::{Frame, Grain};
use crate::lines::{distance, wires_shown};
use crate::viewport::Window;
use crate::{Point, Rect, rulers};
use gridlatch_core::Pos;
use gridlatch_core::note::NoteShape;

// What it costs to hide a square pixel of each.
const ITEM: f32 = 20.0;
pub(super) const LINE: f32 = 6.0;
const RULER: f32 = 3.0;
const FLOOR: f32 = 0.5;

pub(super) struct Clutter {
    window: Window,
    /// By [`Window::index`]. Empty where items are mere dots, and too many to keep clear of.
    costs: Vec<f32>,
    rulers: Vec<Rect>,
}

impl Clutter {
    pub fn new(frame: &Frame) -> Self {
        let (scene, viewport) = (frame.scene, frame.scene.viewport);
        let window = viewport.window(scene.puzzle.size(), 1);
        let mut clutter = Self { window, costs: Vec::new(), rulers: rulers::strips(frame) };
        if frame.grain == Grain::Sprites {
            clutter.weigh_cells(frame);
        }
        clutter
    }

    fn weigh_cells(&mut self, frame: &Frame) {
        let (viewport, puzzle) = (frame.scene.viewport, frame.scene.puzzle);
        // An arrow is drawn outside each way in or out.
        let has_outside = puzzle.start().is_none();
        let is_doorstep = |pos: Pos| {
            puzzle.tile(pos).is_none() && pos.neighbours().iter().any(|&it| puzzle.is_room(it))
        };
        let cost = |pos| match () {
            () if has_item(frame, pos) => ITEM,
            () if puzzle.is_room(pos) => FLOOR,
            () if has_outside && is_doorstep(pos) => LINE,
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

    pub fn cost(&self, frame: &Frame, area: Rect) -> f32 {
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
