//! Sets text in a column.

use crate::palette::Palette;
use crate::wrap::{mono_width, width, wrap_by, wrap_evenly};
use crate::{Align, Face, Font, Painter, Point, Theme};

const LEADING: f32 = 1.45;
/// How much wider than [`width`] bold text runs.
const BOLD: f32 = 1.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Heading,
    /// A heading that names a mistake.
    Warning,
    Sentence,
    /// A sentence that was not asked to be shown. It is still in the picture's description.
    Unseen,
    Result,
    /// A result that is being worked on.
    Lit,
    Aside,
    Code,
    /// Input or output, as it is.
    Verbatim,
    Caption,
}

/// Writes from the left edge of a column, at 0. Lengths are in CSS pixels.
#[derive(Clone, Copy)]
pub(super) struct Typesetter {
    pub width: f32,
    /// Of all that is not the map.
    pub scale: f32,
    pub theme: Theme,
}

impl Typesetter {
    pub fn palette(self) -> &'static Palette {
        self.theme.palette()
    }

    /// A length that grows with the text.
    pub fn px(self, length: f32) -> f32 {
        (length * self.scale).round()
    }

    /// Aligned to the left.
    pub fn font(self, tone: Tone) -> Font {
        let palette = self.palette();
        let (colour, size, face) = match tone {
            Tone::Heading => (palette.accent, 14.0, Face::Bold),
            Tone::Warning => (palette.bad, 14.0, Face::Bold),
            Tone::Sentence | Tone::Unseen => (palette.ink, 15.0, Face::Plain),
            Tone::Result => (palette.ink, 15.0, Face::Bold),
            Tone::Lit => (palette.accent, 15.0, Face::Bold),
            Tone::Aside => (palette.muted, 13.0, Face::Plain),
            Tone::Code => (palette.ink, 13.0, Face::Plain),
            Tone::Verbatim => (palette.ink, 13.0, Face::Mono),
            Tone::Caption => (palette.ink, 16.0, Face::Bold),
        };
        Font { colour, size: self.px(size) as u16, face, align: Align::Left }
    }

    /// Writes a centred paragraph from `top` down, and returns where it ends.
    pub fn paragraph(self, tone: Tone, text: &str, top: f32, painter: &mut dyn Painter) -> f32 {
        let font = Font { align: Align::Centre, ..self.font(tone) };
        write(
            &wrap_evenly(text, in_letters(self.width, font)),
            Point::new(self.width / 2.0, top),
            font,
            painter,
        )
    }
}

pub(super) fn leading(font: Font) -> f32 {
    (f32::from(font.size) * LEADING).round()
}

pub(super) fn length(text: &str, font: Font) -> f32 {
    f32::from(font.size)
        * match font.face {
            Face::Plain => width(text),
            Face::Bold => width(text) * BOLD,
            Face::Mono => mono_width(text),
        }
}

/// `text`, broken to fit `room`.
pub(super) fn lines(text: &str, font: Font, room: f32) -> Vec<String> {
    wrap_by(if font.face == Face::Mono { mono_width } else { width }, text, in_letters(room, font))
}

/// `room` at a font size of 1.
fn in_letters(room: f32, font: Font) -> f32 {
    room / f32::from(font.size) / if font.face == Face::Bold { BOLD } else { 1.0 }
}

/// Writes `lines` from `top` down, and returns where they end.
pub(super) fn write(
    lines: &[String],
    mut top: Point,
    font: Font,
    painter: &mut dyn Painter,
) -> f32 {
    for line in lines {
        painter.text(line, top.moved(0.0, leading(font) / 2.0), font);
        top.y += leading(font);
    }
    top.y
}
