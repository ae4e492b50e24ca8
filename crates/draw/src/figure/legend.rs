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
        let (side, mut top) = (setter.px(SWATCH), 0.0);
        let mut entries = self.entries.iter();
        for widths in self.rows(setter, font) {
            let mut left = (setter.width - widths.iter().sum::<f32>() + setter.px(GAP)) / 2.0;
            for (width, (sign, name)) in widths.iter().zip(&mut entries) {
                let square = Rect::new(left.round(), top + setter.px(3.0), side, side);
                swatch(*sign, letter, setter.theme, square, painter);
                painter
                    .lines(&[square.outline()], Pen { colour: setter.palette().grid, width: 1.0 });
                painter.text(name, square.centre().moved(side * 0.8, 0.0), font);
                left += width;
            }
            top += setter.px(ROW);
        }
        top
    }

    /// The widths of each row's entries: in the fewest columns that give the fewest rows or, where
    /// not even two columns fit, each row as full as it gets.
    fn rows(&self, setter: Typesetter, font: Font) -> Vec<Vec<f32>> {
        let width = |(_, name): &(Sign, String)| setter.px(SWATCH * 1.3 + GAP) + length(name, font);
        let widths = Vec::from_iter(self.entries.iter().map(width));
        let fits = |row: &[f32]| row.iter().sum::<f32>() <= setter.width;
        for rows in 1..widths.len() {
            let count = widths.len().div_ceil(rows);
            let widest = |first| widths[first..].iter().copied().step_by(count).fold(0.0, f32::max);
            let columns = Vec::from_iter((0..count).map(widest));
            if fits(&columns) {
                return vec![columns; rows];
            }
        }
        let mut rows: Vec<Vec<f32>> = Vec::new();
        for width in widths {
            match rows.last_mut() {
                Some(row) if fits(&[row, &[width][..]].concat()) => row.push(width),
                _ => rows.push(vec![width]),
            }
        }
        rows
    }
}
