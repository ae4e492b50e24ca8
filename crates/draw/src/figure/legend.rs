//! The signs of a figure with their names, in columns.

use super::subject::Survey;
use super::typesetter::{Tone, Typesetter, length};
use crate::{Font, Painter, Pen, Rect, swatch};
use gridlatch_core::Letter;
use gridlatch_core::legend::Sign;
use gridlatch_words::{Say, SignAt, Voice};

const SWATCH: f32 = 20.0;
const ROW: f32 = 26.0;
const GAP: f32 = 10.0;

pub(super) struct Legend {
    entries: Vec<(Sign, String)>,
    /// What its keys and doors show: a letter of the map, if that has any.
    letter: Option<Letter>,
}

impl Legend {
    pub fn new(survey: &Survey, voice: Voice) -> Self {
        let entry = |&sign: &Sign| (sign, SignAt(sign, survey.stage).say(voice));
        Self { entries: survey.signs.iter().map(entry).collect(), letter: survey.letter }
    }

    pub fn draw(&self, setter: Typesetter, painter: &mut dyn Painter) -> f32 {
        let Some(letter) = self.letter.or(Letter::new(0)) else { return 0.0 };
        let font = Font { size: setter.px(12.0) as u16, ..setter.font(Tone::Aside) };
        let (columns, side) = (self.columns(setter, font), setter.px(SWATCH));
        let mut top = 0.0;
        for row in self.entries.chunks(columns.len().max(1)) {
            let mut left = (setter.width - columns.iter().sum::<f32>() + setter.px(GAP)) / 2.0;
            for ((sign, name), column) in row.iter().zip(&columns) {
                let square = Rect::new(left.round(), top + setter.px(3.0), side, side);
                swatch(*sign, letter, setter.theme, square, painter);
                painter
                    .lines(&[square.outline()], Pen { colour: setter.palette().grid, width: 1.0 });
                painter.text(name, square.centre().moved(side * 0.8, 0.0), font);
                left += column;
            }
            top += setter.px(ROW);
        }
        top
    }

    /// The widths of the fewest columns that give the fewest rows.
    fn columns(&self, setter: Typesetter, font: Font) -> Vec<f32> {
        let entries = &self.entries;
        let width = |(_, name): &(Sign, String)| setter.px(SWATCH * 1.3 + GAP) + length(name, font);
        let columns = |rows: usize| {
            let count = entries.len().div_ceil(rows);
            let widest =
                |first| entries[first..].iter().step_by(count).map(width).fold(0.0, f32::max);
            Vec::from_iter((0..count).map(widest))
        };
        let fits =
            |columns: &Vec<f32>| columns.len() == 1 || columns.iter().sum::<f32>() <= setter.width;
        (1..=entries.len()).map(columns).find(fits).unwrap_or_default()
    }
}
