//! One sign on its own, for legends and palettes.

use crate::{Painter, Pen, Rect, Sprite, Theme, ground, lines};
use gridlatch_core::Letter;
use gridlatch_core::legend::Sign;

/// Draws `sign` in `square` as it looks on a map. Keys and doors show `letter`.
pub fn swatch(sign: Sign, letter: Letter, theme: Theme, square: Rect, painter: &mut dyn Painter) {
    let palette = theme.palette();
    let is_lettered = matches!(
        sign,
        Sign::Key | Sign::KeyFound | Sign::Door | Sign::DoorOpened | Sign::BehindDoor
    );
    let letter = is_lettered.then_some(letter);
    painter.rect(square, ground::colour_of(sign, letter, palette));
    match sign {
        Sign::Route => {
            let along = |share: f32| square.centre().moved(square.width * share, 0.0);
            let (from, to) = (along(-0.32), along(0.32));
            let lines = [vec![from, to], lines::arrowhead(from, to, square.width * 0.22)];
            painter.lines(&lines, Pen { colour: palette.route(0), width: square.width * 0.1 });
        }
        Sign::Trapped => painter.sprite(Sprite::Sign(Sign::Prisoner, None), theme, square),
        _ => {}
    }
    painter.sprite(Sprite::Sign(sign, letter), theme, square);
}
