//! What stands on the ground: textures, items, switches, pins and distances.

use crate::frame::{Frame, Grain};
use crate::{Align, Face, Font, Painter, Rect, Sprite};
use gridlatch_core::legend::Sign;
use gridlatch_core::overlay::{Marks, Pin};
use gridlatch_core::problem::IS_LEAN;
use gridlatch_core::{Pos, Tile};

/// Prisoners and pins are few, and stay this large however far out the view is.
const SMALLEST_PIN: f32 = 14.0;
/// In a smaller square, the number on a badge cannot be read.
const SMALLEST_BADGED: f32 = 30.0;
/// Textures only add noise to cells under this size.
const SMALLEST_TEXTURE: f32 = 16.0;
/// In cells under this size, numbers of the usual proportion are hard to read.
const LEGIBLE_CELL: f32 = 27.0;
/// The share of its cell's side that an item keeps when it makes room for a number.
const BESIDE_A_PLATE: f32 = 0.66;

/// Dots, hatching and moons, which tell the states of the ground apart without colour.
pub(crate) fn draw_textures(frame: &Frame, painter: &mut dyn Painter) {
    let scene = frame.scene;
    if scene.viewport.cell < SMALLEST_TEXTURE || scene.overlay.numbers.is_some() {
        return;
    }
    for (pos, &has_switch) in frame.window.positions().zip(&frame.has_switch) {
        let (tile, zone) = (frame.tile(pos), scene.overlay.zones[pos]);
        let is_bare = tile.lit() == Tile::FLOOR && !has_switch;
        let sprite = match Sign::of_ground(
            &scene.puzzle.rules().alphabet,
            tile,
            scene.overlay.marks[pos],
            zone.is_some(),
        ) {
            sign @ (Sign::Dark | Sign::LitUnreached) => Sprite::Sign(sign, None),
            sign @ (Sign::Reached | Sign::LitReached) if is_bare => Sprite::Sign(sign, None),
            Sign::BehindDoor if is_bare => Sprite::Sign(Sign::BehindDoor, zone),
            _ => continue,
        };
        painter.sprite(sprite, scene.theme, scene.viewport.square(pos));
    }
}

pub(crate) fn draw_items(frame: &Frame, painter: &mut dyn Painter) {
    let scene = frame.scene;
    if frame.grain != Grain::Sprites {
        let glyphs = scene.puzzle.rules().alphabet.glyphs;
        for prisoner in glyphs.iter().filter(|glyph| glyph.sign == Sign::Prisoner) {
            for pos in scene.puzzle.find(prisoner.tile) {
                painter.sprite(
                    Sprite::Sign(Sign::Prisoner, None),
                    scene.theme,
                    pin_square(frame, pos),
                );
            }
        }
        return;
    }
    for (pos, &has_switch) in frame.window.positions().zip(&frame.has_switch) {
        let (tile, marks) = (frame.tile(pos), scene.overlay.marks[pos]);
        let square = scene.viewport.square(pos);
        let mut draw =
            |sign, letter, square| painter.sprite(Sprite::Sign(sign, letter), scene.theme, square);
        if marks.contains(Marks::FRONTIER) {
            draw(Sign::Frontier, None, square);
        }
        let item =
            Sign::of_item(&scene.puzzle.rules().alphabet, tile, marks, scene.overlay.finished);
        if let Some(sign) = item {
            let letter = tile.as_key().or(tile.as_door());
            let has_number = scene.overlay.numbers.as_ref().is_some_and(|it| it[pos].is_some());
            if has_number && (letter.is_some() || tile == Tile::EXIT) {
                // Or the plate of its number would cover the letter.
                let side = scene.viewport.snap(square.width * BESIDE_A_PLATE);
                draw(sign, letter, Rect::new(square.x, square.y, side, side));
            } else {
                draw(sign, letter, square);
            }
        }
        if has_switch {
            draw(
                Sign::of_switch(marks),
                None,
                if item.is_some() { corner(frame, square) } else { square },
            );
        }
        if marks.contains(Marks::WAITING) {
            draw(Sign::Waiting, None, square);
        }
        if marks.contains(Marks::DIFFERS) {
            draw(Sign::Differs, None, square);
        }
    }
}

pub(crate) fn draw_pins(frame: &Frame, painter: &mut dyn Painter) {
    let scene = frame.scene;
    let in_view = scene.viewport.window(scene.puzzle.size(), 1);
    for &(pos, pin) in scene.overlay.pins.iter().filter(|(pos, _)| in_view.contains(*pos)) {
        let square = match pin {
            Pin::Entrance(_) | Pin::Times(_) if frame.grain != Grain::Sprites => continue,
            Pin::Entrance(way) => {
                let (down, right) = way.offset();
                let square = scene.viewport.square(pos);
                let nudge = |sign: i16| scene.viewport.snap(f32::from(sign) * square.width * 0.2);
                Rect { x: square.x + nudge(right), y: square.y + nudge(down), ..square }
            }
            Pin::Turn(_) => badge_square(frame, pos),
            _ => pin_square(frame, pos),
        };
        // A diamond would hide a prisoner, or fight with a number.
        let is_taken = frame.tile(pos) == Tile::PRISONER || scene.overlay.numbers.is_some();
        let square = if pin == Pin::Join && is_taken { corner(frame, square) } else { square };
        painter.sprite(Sprite::Pin(pin), scene.theme, square);
    }
}

pub(crate) fn draw_numbers(frame: &Frame, painter: &mut dyn Painter) {
    let scene = frame.scene;
    let Some(numbers) = &scene.overlay.numbers else { return };
    if scene.viewport.cell < SMALLEST_TEXTURE {
        return;
    }
    let mut is_walked = vec![false; frame.window.cells()];
    if !IS_LEAN {
        let walked = scene.overlay.routes.iter().flatten();
        walked.filter_map(|&pos| frame.window.index(pos)).for_each(|it| is_walked[it] = true);
    }
    for (pos, is_walked) in frame.window.positions().zip(is_walked) {
        let Some(number) = numbers[pos] else { continue };
        let (text, square) = (number.to_string(), scene.viewport.square(pos));
        // In a small cell a number takes more of it, to stay legible.
        let side = square.width * (LEGIBLE_CELL / square.width).clamp(1.0, 1.35);
        let (at, room) = if frame.tile(pos) == Tile::FLOOR {
            if is_walked {
                // Or the walk would strike the number out.
                let (width, height) =
                    (side * (0.3 * text.len() as f32 + 0.08).min(0.7), side * 0.44);
                let corner = square.centre().moved(-width / 2.0, -height / 2.0);
                let backing = Rect::new(corner.x, corner.y, width, height);
                painter.polygon(&backing.rounded(side * 0.14), frame.palette.paper);
            }
            (square.centre(), square.width * 0.9)
        } else {
            let shift = square.width - side;
            let plate = Rect::new(square.x + shift, square.y + shift, side, side);
            painter.sprite(Sprite::Plate, scene.theme, plate);
            (plate.centre().moved(side * 0.167, side * 0.25), side * 0.56)
        };
        let size = (room * 1.5 / text.len() as f32).min(side * 0.42) as u16;
        let font = Font { colour: frame.palette.ink, size, face: Face::Bold, align: Align::Centre };
        painter.text(&text, at, font);
    }
}

fn pin_square(frame: &Frame, pos: Pos) -> Rect {
    let square = frame.scene.viewport.square(pos);
    if frame.grain == Grain::Sprites {
        square
    } else {
        Rect::square_around(square.centre(), SMALLEST_PIN)
    }
}

/// A square whose badge lies at the top right of a cell, and can be read however small that is.
fn badge_square(frame: &Frame, pos: Pos) -> Rect {
    let square = frame.scene.viewport.square(pos);
    let side = square.width.max(SMALLEST_BADGED);
    let spare = frame.scene.viewport.snap((side - square.width) * 0.45);
    Rect::new(square.x - spare, square.y - spare, side, side)
}

/// A smaller square at the bottom left of a cell whose middle is taken.
fn corner(frame: &Frame, square: Rect) -> Rect {
    let snap = |share: f32| frame.scene.viewport.snap(square.width * share);
    Rect::new(square.x + snap(-0.07), square.y + snap(0.53), snap(0.58), snap(0.58))
}
