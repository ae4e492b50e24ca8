//! The notes of a frame as two layers, one under the items and one over everything.
//!
//! Hundreds of dashed lines and texts take several frames to paint, and a stroke seldom changes any.
//! So each layer has a fingerprint of all that it shows, by which a painter can keep it.

use super::plates::{Plate, draw_plates, place};
use super::shapes::{arrow_line, draw_ends, draw_lines};
use crate::frame::{Frame, Grain};
use crate::{Painter, Viewport, rulers};
use std::hash::{Hash, Hasher};

/// Fewer notes than this are painted sooner than a layer is copied.
const MANY_NOTES: usize = 16;

pub(crate) fn draw_under_items(frame: &Frame, painter: &mut dyn Painter) {
    draw_layer(frame, 0, &[], painter, &|painter| draw_lines(frame, painter));
}

pub(crate) fn draw_over_all(frame: &Frame, painter: &mut dyn Painter) {
    // Where items are dots, plates take no notice of them, and need placing only to be painted.
    let placed = (frame.grain == Grain::Sprites).then(|| place(frame));
    draw_layer(frame, 1, placed.as_deref().unwrap_or_default(), painter, &|painter| {
        draw_ends(frame, painter);
        match &placed {
            Some(plates) => draw_plates(frame, plates, painter),
            None => draw_plates(frame, &place(frame), painter),
        }
    });
}

fn draw_layer(
    frame: &Frame,
    layer: usize,
    plates: &[Plate],
    painter: &mut dyn Painter,
    draw: &dyn Fn(&mut dyn Painter),
) {
    let is_kept = frame.scene.notes.len() >= MANY_NOTES
        && painter.layer(layer, fingerprint(frame, plates), draw);
    if !is_kept {
        draw(painter);
    }
}

fn fingerprint(frame: &Frame, plates: &[Plate]) -> u64 {
    let (scene, mut hasher) = (frame.scene, Fnv::default());
    (scene.notes, scene.theme as u8).hash(&mut hasher);
    let mut add = |lengths: &[f32]| lengths.iter().for_each(|it| hasher.write_u32(it.to_bits()));
    let Viewport { width, height, density, cell, origin } = scene.viewport;
    add(&[width, height, density, cell, origin.x, origin.y, scene.text_scale]);
    for strip in &rulers::strips(frame) {
        add(&[strip.x, strip.y]);
    }
    for Plate { area, target, .. } in plates {
        add(&[area.x, area.y, area.width, target.x, target.y]);
    }
    for note in scene.notes {
        arrow_line(frame, note).iter().for_each(|point| add(&[point.x, point.y]));
    }
    hasher.finish()
}

/// FNV-1a. The standard library's hasher would swell the wasm.
struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
