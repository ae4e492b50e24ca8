//! The notes of a frame as two layers, one under the items and one over everything.
//!
//! Hundreds of dashed lines and texts take several frames to paint, and a stroke changes one at most.
//! So a painter may keep a layer, and paint again only the area in which it has changed.

use super::plates::{Plate, draw_plates, place};
use super::shapes::{Outline, draw_ends, draw_lines, outlines};
use crate::frame::{Frame, Grain};
use crate::{Painter, Rect, Theme, Viewport, rulers};

/// Fewer notes than this are painted sooner than a layer is copied.
const MANY_NOTES: usize = 16;

pub struct Layer<'a> {
    pub is_over_items: bool,
    frame: &'a Frame<'a>,
}

/// All that decides how a layer looks.
#[derive(Default)]
pub struct LayerContents {
    /// What every note depends on, with the strips of the rulers.
    setting: Option<(Viewport, Theme, Vec<Rect>)>,
    outlines: Vec<Outline>,
    plates: Vec<Plate>,
}

pub(crate) fn draw_layer(frame: &Frame, is_over_items: bool, painter: &mut dyn Painter) {
    let layer = Layer { is_over_items, frame };
    if frame.scene.notes.len() < MANY_NOTES || !painter.layer(&layer) {
        let mut contents = LayerContents::default();
        layer.update(&mut contents);
        layer.draw(&contents, frame.scene.viewport.surface(), painter);
    }
}

impl Layer<'_> {
    /// Brings `contents` up to date, and gives the area that has changed, in whole device pixels.
    pub fn update(&self, contents: &mut LayerContents) -> Option<Rect> {
        let (frame, viewport) = (self.frame, self.frame.scene.viewport);
        let setting = Some((viewport, frame.scene.theme, rulers::strips(frame)));
        let mut changed = (contents.setting != setting).then_some(viewport.surface());
        contents.setting = setting;
        replace(&mut contents.outlines, outlines(frame), |it| it.reach, &mut changed);
        // Where items are dots, plates take no notice of them, and so move only when a note does.
        if self.is_over_items && (changed.is_some() || frame.grain == Grain::Sprites) {
            replace(&mut contents.plates, place(frame), Plate::reach, &mut changed);
        }
        let (Rect { x, y, width, height }, snap) = (changed?, |length| viewport.snap(length));
        Some(Rect::new(snap(x), snap(y), snap(width), snap(height)))
    }

    /// Draws as much of `contents` as reaches into `area`.
    pub fn draw(&self, contents: &LayerContents, area: Rect, painter: &mut dyn Painter) {
        let outlines = Vec::from_iter(contents.outlines.iter().filter(|it| it.reach.meets(area)));
        if self.is_over_items {
            draw_ends(self.frame, &outlines, painter);
            let plates = contents.plates.iter().filter(|it| it.reach().meets(area));
            draw_plates(self.frame, &Vec::from_iter(plates), painter);
        } else {
            draw_lines(self.frame, &outlines, painter);
        }
    }
}

/// Puts `new` in the place of `old`, and widens `changed` by the reach of each one that differs.
fn replace<T: PartialEq>(
    old: &mut Vec<T>,
    new: Vec<T>,
    reach: fn(&T) -> Rect,
    changed: &mut Option<Rect>,
) {
    for (ours, theirs) in [(&*old, &new), (&new, &*old)] {
        for (index, part) in ours.iter().enumerate() {
            if theirs.get(index) != Some(part) {
                *changed = Some(reach(part).joined(changed.unwrap_or(reach(part))));
            }
        }
    }
    *old = new;
}
