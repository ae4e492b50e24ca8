//! The parts of a figure that are no map.

use super::PictureStyle;
use super::code::Code;
use super::excerpts::Excerpts;
use super::legend::Legend;
use super::painters::Nowhere;
use super::queue::Queue;
use super::typesetter::{Tone, Typesetter, leading, length, lines, write};
use crate::{Align, Font, Painter, Point, Rect, Sprite};
use gridlatch_core::Letter;
use gridlatch_core::legend::Sign;
use gridlatch_words::{Say, Text, Voice, label};

/// A list of reasons is no wider than this, so that its lines are easy to follow.
const WIDEST_LIST: f32 = 560.0;

pub(super) enum Block {
    Words(Tone, String),
    /// A short name, for which a description of the picture has `told`.
    Title {
        tone: Tone,
        text: String,
        told: String,
    },
    Letters(Letters),
    Queue(Queue),
    Code(Code),
    /// Sentences, each with the number of its pin on the map if it has one.
    Reasons(Vec<(Option<u8>, String)>),
    Excerpts(Excerpts),
    Legend(Legend),
}

/// Some keys or doors after their label.
pub(super) struct Letters {
    label: String,
    sign: Sign,
    letters: Vec<Letter>,
    /// What stands there if there are none.
    none: String,
}

impl Block {
    pub fn sentence(words: &dyn Say, style: &PictureStyle) -> Self {
        Self::Words(
            if style.sentence { Tone::Sentence } else { Tone::Unseen },
            words.say(style.voice),
        )
    }

    pub fn letters(label: Text, sign: Sign, letters: Vec<Letter>, voice: Voice) -> Self {
        Self::Letters(Letters {
            label: label.say(voice),
            sign,
            letters,
            none: label::NONE.say(voice),
        })
    }

    pub fn height(&self, setter: Typesetter) -> f32 {
        self.draw(setter, &mut Nowhere)
    }

    /// The room that it needs above and below.
    pub fn margin(&self) -> f32 {
        match self {
            Self::Words(Tone::Caption, _) => 10.0,
            Self::Words(..) | Self::Title { .. } | Self::Letters(_) => 2.0,
            _ => 10.0,
        }
    }

    /// Draws it from the top of a column, and returns its height.
    pub fn draw(&self, setter: Typesetter, painter: &mut dyn Painter) -> f32 {
        match self {
            Self::Words(Tone::Unseen, _) => 0.0,
            Self::Words(tone, text) | Self::Title { tone, text, .. } => {
                setter.paragraph(*tone, text, 0.0, painter)
            }
            Self::Letters(letters) => letters.draw(setter, painter),
            Self::Queue(queue) => queue.draw(setter, painter),
            Self::Code(code) => code.draw(setter, painter),
            Self::Reasons(reasons) => draw_reasons(reasons, setter, painter),
            Self::Excerpts(excerpts) => excerpts.draw(setter, painter),
            Self::Legend(legend) => legend.draw(setter, painter),
        }
    }

    /// What a description of the picture says of it.
    pub fn told(&self) -> Vec<String> {
        match self {
            // The caption opens the description.
            Self::Words(Tone::Caption, _) | Self::Legend(_) => Vec::new(),
            Self::Words(_, text) | Self::Title { told: text, .. } => vec![text.clone()],
            Self::Letters(letters) => vec![letters.told()],
            Self::Queue(queue) => vec![queue.told()],
            Self::Code(code) => code.told(),
            Self::Reasons(reasons) => reasons.iter().map(|(_, text)| text.clone()).collect(),
            Self::Excerpts(excerpts) => excerpts.told(),
        }
    }
}

impl Letters {
    /// In as many rows as they need.
    fn draw(&self, setter: Typesetter, painter: &mut dyn Painter) -> f32 {
        let (font, side) = (setter.font(Tone::Aside), setter.px(30.0));
        let label = length(&self.label, font) + side / 4.0;
        let per_row = (((setter.width - label) / side) as usize).min(self.letters.len()).max(1);
        let left = ((setter.width + label - per_row as f32 * side) / 2.0).round();
        let end = Point::new(left - side / 4.0, side / 2.0);
        painter.text(
            &self.label,
            end,
            Font { align: Align::Right, colour: setter.palette().ink, ..font },
        );
        if self.letters.is_empty() {
            painter.text(&self.none, Point::new(left, side / 2.0), font);
        }
        for (index, &letter) in self.letters.iter().enumerate() {
            let (row, col) = ((index / per_row) as f32, (index % per_row) as f32);
            let square = Rect::new(left + col * side, row * side, side, side);
            painter.sprite(Sprite::Sign(self.sign, Some(letter)), setter.theme, square);
        }
        self.letters.len().div_ceil(per_row).max(1) as f32 * side
    }

    fn told(&self) -> String {
        let symbol = if self.sign == Sign::Door { Letter::door_symbol } else { Letter::key_symbol };
        let letters =
            Vec::from_iter(self.letters.iter().map(|&it| symbol(it).to_string())).join(", ");
        format!("{}: {}", self.label, if letters.is_empty() { &self.none } else { &letters })
    }
}

fn draw_reasons(
    reasons: &[(Option<u8>, String)],
    setter: Typesetter,
    painter: &mut dyn Painter,
) -> f32 {
    let (palette, font, indent) = (setter.palette(), setter.font(Tone::Sentence), setter.px(28.0));
    let longest = reasons.iter().map(|(_, text)| length(text, font)).fold(0.0, f32::max);
    let width = (indent + longest + 1.0).min(setter.px(WIDEST_LIST)).min(setter.width);
    let (left, mut top) = (((setter.width - width) / 2.0).round(), 0.0);
    for (pin, text) in reasons {
        let centre = Point::new(left + setter.px(10.0), top + leading(font) / 2.0);
        let (side, colour) =
            if pin.is_some() { (20.0, palette.accent) } else { (5.0, palette.muted) };
        painter.polygon(&Rect::square_around(centre, setter.px(side)).rounded(indent), colour);
        if let Some(pin) = pin {
            let font =
                Font { colour: palette.paper, align: Align::Centre, ..setter.font(Tone::Heading) };
            painter.text(&pin.to_string(), centre, Font { size: setter.px(12.0) as u16, ..font });
        }
        let broken = lines(text, font, width - indent);
        top = write(&broken, Point::new(left + indent, top), font, painter) + setter.px(4.0);
    }
    top
}
