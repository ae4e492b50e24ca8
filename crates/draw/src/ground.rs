//! The colour of every cell in view, as one bitmap: a million rectangles would take a second.

use crate::frame::{Frame, Grain};
use crate::palette::Palette;
use crate::{Bitmap, Colour, Painter, Rect, legs};
use gridlatch_core::legend::Sign;
use gridlatch_core::overlay::{ByLook, Marks, look};
use gridlatch_core::{Letter, Pos};

/// Pixels a side of a cell, where its item is a dot in the middle.
const BLOCK: usize = 3;

pub(crate) fn draw(frame: &Frame, painter: &mut dyn Painter) {
    let area = frame.window.area(frame.scene.viewport);
    painter.bitmap(&bitmap(frame), area);
    if frame.grain == Grain::Sprites {
        draw_grid(frame, area, painter);
    }
    if frame.scene.overlay.shows_ring {
        draw_edge(frame, 1, frame.palette.grid, painter);
    }
    draw_edge(frame, 0, frame.palette.wall, painter);
}

pub(crate) fn colour_of(ground: Sign, zone: Option<Letter>, palette: &Palette) -> Colour {
    match (ground, zone) {
        (Sign::Wall, _) => palette.wall,
        (Sign::BehindDoor, Some(letter)) => palette.zone(letter),
        (Sign::Reached, _) => palette.reached,
        (Sign::LitReached, _) => palette.lit_reached,
        (Sign::LitUnreached, _) => palette.lit,
        (Sign::Dark, _) => palette.dark,
        _ => palette.floor,
    }
}

fn bitmap(frame: &Frame) -> Bitmap {
    let window = &frame.window;
    let numbers = frame.scene.overlay.numbers.iter().flat_map(|numbers| numbers.values());
    let range = (numbers.flatten().filter_map(|&number| u32::try_from(number).ok()))
        .fold((u32::MAX, 0), |(least, most), number| (least.min(number), most.max(number)));
    let scale = if frame.grain == Grain::Blocks { BLOCK } else { 1 };
    let width = window.cols.len() * scale;
    let mut pixels = Vec::with_capacity(window.cells() * scale * scale);

    let mut colours = ByLook::default();
    let mut has_switch = frame.has_switch.iter();
    for row in window.rows.clone() {
        let cells = window.cols.clone().map(|col| Pos::new(row, col)).zip(&mut has_switch);
        let start = pixels.len();
        match frame.grain {
            Grain::Sprites => pixels.extend(cells.map(|(pos, _)| ground(frame, pos, range))),
            Grain::Pixels => push_pixels(frame, row, range, &mut colours, &mut pixels),
            Grain::Blocks => {
                pixels.resize(start + width * BLOCK, Colour::CLEAR);
                for (left, (pos, &has_switch)) in (start..).step_by(BLOCK).zip(cells) {
                    let ground = ground(frame, pos, range);
                    let (middle, fills_cell) =
                        item(frame, pos, has_switch).unwrap_or((ground, true));
                    for line in 0..BLOCK {
                        pixels[left + line * width..][..BLOCK].fill(if fills_cell {
                            middle
                        } else {
                            ground
                        });
                    }
                    pixels[left + width + 1] = middle;
                }
            }
        }
    }
    if frame.grain == Grain::Pixels {
        let (overlay, picked) = (frame.scene.overlay, frame.scene.selection.leg);
        let routes = overlay.routes.iter().enumerate();
        for (number, route) in routes.filter(|(it, _)| picked.is_none_or(|leg| leg == *it)) {
            let colour = if overlay.is_walk {
                legs::colour(frame, route)
            } else {
                frame.palette.route(number)
            };
            for index in route.iter().filter_map(|&pos| window.index(pos)) {
                pixels[index] = colour;
            }
        }
    }
    Bitmap { width, pixels }
}

/// One row at a pixel a cell, where a frame may hold a million of them.
#[inline(never)]
fn push_pixels(
    frame: &Frame,
    row: i16,
    range: (u32, u32),
    colours: &mut ByLook<Colour>,
    pixels: &mut Vec<Colour>,
) {
    let (puzzle, overlay) = (frame.scene.puzzle, frame.scene.overlay);
    let start = pixels.len();
    pixels.resize(start + frame.window.cols.len(), Colour::CLEAR);
    let mut pos = Pos::new(row, frame.window.cols.start);
    for pixel in &mut pixels[start..] {
        let colour =
            || item(frame, pos, false).map_or_else(|| ground(frame, pos, range), |it| it.0);
        *pixel = match puzzle.tile(pos) {
            Some(tile) if overlay.numbers.is_none() => {
                colours.get(look(tile, overlay.marks[pos], overlay.zones[pos]), colour)
            }
            _ => colour(),
        };
        pos.col += 1;
    }
}

/// Numbers are shaded from the least on the map to the greatest.
fn ground(frame: &Frame, pos: Pos, (least, most): (u32, u32)) -> Colour {
    let (overlay, palette) = (frame.scene.overlay, frame.palette);
    let (marks, zone) = (overlay.marks[pos], overlay.zones[pos]);
    if let Some(distance) = overlay.numbers.as_ref().and_then(|numbers| numbers[pos]) {
        return match u32::try_from(distance) {
            Ok(distance) => palette.floor.mixed(
                palette.accent,
                10 + palette.shading * (distance - least) / (most - least).max(2),
            ),
            Err(_) => palette.floor.mixed(palette.bad, 25),
        };
    }
    if marks.contains(Marks::SEALED) {
        return palette.floor.mixed(palette.bad, 16);
    }
    let sign = Sign::of_ground(
        &frame.scene.puzzle.rules().alphabet,
        frame.tile(pos),
        marks,
        zone.is_some(),
    );
    match sign {
        Sign::Floor if !frame.scene.puzzle.size().contains(pos) => palette.background,
        _ => colour_of(sign, zone, palette),
    }
}

/// The colour that stands in for a cell's sprites, and whether it takes the whole cell.
fn item(frame: &Frame, pos: Pos, has_switch: bool) -> Option<(Colour, bool)> {
    let (overlay, palette) = (frame.scene.overlay, frame.palette);
    let (tile, marks) = (frame.tile(pos), overlay.marks[pos]);
    if marks.intersects(Marks::DIFFERS | Marks::FRONTIER) {
        return Some((
            if marks.contains(Marks::DIFFERS) { palette.bad } else { palette.accent },
            true,
        ));
    }
    let item = Sign::of_item(&frame.scene.puzzle.rules().alphabet, tile, marks, overlay.finished);
    let hue =
        || tile.as_key().or(tile.as_door()).map_or(palette.ink, |letter| palette.letter(letter));
    Some(match item.or(has_switch.then(|| Sign::of_switch(marks)))? {
        Sign::Door => (hue(), true),
        Sign::DoorOpened => (palette.floor.mixed(hue(), 55), true),
        Sign::JailDoorOpened | Sign::Exit => (palette.good, true),
        Sign::JailDoor | Sign::Switch => (palette.muted.mixed(palette.floor, 35), false),
        Sign::DocumentCollected | Sign::SwitchPressed => (palette.good, false),
        Sign::DocumentMissed => (palette.bad, false),
        Sign::Prisoner => (palette.prisoner, true),
        Sign::Start => (palette.accent, true),
        _ => (hue(), false),
    })
}

fn draw_grid(frame: &Frame, area: Rect, painter: &mut dyn Painter) {
    let viewport = frame.scene.viewport;
    let (hair, colour) = (hairline(frame), frame.palette.grid);
    for row in 1..frame.window.rows.len() {
        painter.rect(Rect { y: area.y + row as f32 * viewport.cell, height: hair, ..area }, colour);
    }
    for col in 1..frame.window.cols.len() {
        painter.rect(Rect { x: area.x + col as f32 * viewport.cell, width: hair, ..area }, colour);
    }
}

/// A line `margin` cells around the map, which floor alone would not set apart from the page.
fn draw_edge(frame: &Frame, margin: i16, colour: Colour, painter: &mut dyn Painter) {
    let viewport = frame.scene.viewport;
    let Rect { x, y, width, height } =
        viewport.window(frame.scene.puzzle.size(), margin).area(viewport);
    let hair = hairline(frame);
    for side in [
        Rect::new(x - hair, y - hair, width + 2.0 * hair, hair),
        Rect::new(x - hair, y + height, width + 2.0 * hair, hair),
        Rect::new(x - hair, y, hair, height),
        Rect::new(x + width, y, hair, height),
    ] {
        painter.rect(side, colour);
    }
}

/// About a pixel, in whole device pixels.
fn hairline(frame: &Frame) -> f32 {
    let density = frame.scene.viewport.density;
    density.floor().max(1.0) / density
}
