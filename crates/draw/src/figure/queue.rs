//! A queue or a deque, as a row of cells between its two ends.

use super::typesetter::{Tone, Typesetter, leading, length};
use crate::{Align, Font, Painter, Point, Rect};
use gridlatch_core::tape::{End, Playhead, Queued};
use gridlatch_words::{PictureLine, Say, Voice, label};

pub(super) struct Queue {
    name: String,
    /// The cells at its two ends, from front to back.
    cells: Vec<String>,
    length: usize,
    /// The end that a cell has just gone into.
    pushed: Option<End>,
    voice: Voice,
}

impl Queue {
    pub fn new(playhead: &Playhead, container: usize, voice: Voice) -> Self {
        let tape = playhead.tape();
        let (front, between, back) = playhead.ends(container);
        let text = |&Queued { at, symbol, layer, number }: &Queued| {
            let mut text = voice.at(at);
            text.extend(symbol);
            text.extend(number.map(|number| format!(":{number}")));
            text.extend(layer.map(|layer| format!(" [{}]", tape.name_of(layer).say(voice))));
            text
        };
        let cells = Vec::from_iter(front.iter().chain(&back).map(text));
        let (name, length) = (tape.cast.containers[container].say(voice), cells.len() + between);
        Self { name, cells, length, pushed: playhead.pushed(container), voice }
    }

    pub fn told(&self) -> String {
        let parts = Vec::from_iter(self.row(self.cells.len()).into_iter().map(|(text, _)| text));
        format!("{}: {}", self.name, parts.join(" "))
    }

    /// Its name and ends stand above the row. The cell that has just gone in is set off.
    pub fn draw(&self, setter: Typesetter, painter: &mut dyn Painter) -> f32 {
        let (palette, small) = (setter.palette(), setter.font(Tone::Aside));
        let (middle, top) = (leading(small) / 2.0, leading(small) + setter.px(2.0));
        for (text, colour, x, align) in [
            (label::FRONT.say(self.voice), small.colour, 0.0, Align::Left),
            (self.name.clone(), palette.ink, setter.width / 2.0, Align::Centre),
            (label::BACK.say(self.voice), small.colour, setter.width, Align::Right),
        ] {
            painter.text(&text, Point::new(x, middle), Font { colour, align, ..small });
        }
        let track = Rect::new(0.0, top, setter.width, setter.px(32.0));
        painter.polygon(&track.rounded(setter.px(8.0)), palette.paper);

        let font = Font {
            align: Align::Centre,
            size: setter.px(12.0) as u16,
            ..setter.font(Tone::Verbatim)
        };
        let gap = setter.px(4.0);
        let width_of = |(text, _): &(String, bool)| length(text, font).round() + 2.0 * gap;
        let fits = |row: &Vec<_>| {
            row.iter().map(|it| width_of(it) + gap).sum::<f32>() + gap <= setter.width
        };
        let mut rows = (1..=self.cells.len()).rev().map(|kept| self.row(kept));
        let row = rows.find(fits).unwrap_or_else(|| self.row(0));
        let newest = self.pushed.map(|end| if end == End::Front { 0 } else { row.len() - 1 });
        let mut left = gap;
        for (index, part @ (text, is_cell)) in row.iter().enumerate() {
            let chip = Rect::new(left, top + gap, width_of(part), track.height - 2.0 * gap);
            let (ground, colour) = match is_cell {
                true if Some(index) == newest => (palette.accent, palette.paper),
                true => (palette.paper.mixed(palette.accent, 16), palette.ink),
                false => (palette.paper, palette.muted),
            };
            painter.polygon(&chip.rounded(gap), ground);
            painter.text(text, chip.centre(), Font { colour, ..font });
            left += chip.width + gap;
        }
        top + track.height
    }

    /// `kept` cells from its ends, around what is left out. Each tells whether it is a cell.
    fn row(&self, kept: usize) -> Vec<(String, bool)> {
        let cell = |text: &String| (text.clone(), true);
        let mut row = Vec::from_iter(self.cells[..kept.div_ceil(2)].iter().map(cell));
        if self.length == 0 {
            row.push((label::EMPTY.say(self.voice), false));
        } else if self.length > kept {
            row.push((PictureLine::More(self.length - kept).say(self.voice), false));
        }
        row.extend(self.cells[self.cells.len() - kept / 2..].iter().map(cell));
        row
    }
}
