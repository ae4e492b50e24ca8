//! The lines beside a step: all of an algorithm's pseudocode, or a few of a program's own.

use super::typesetter::{Tone, Typesetter, leading, length, lines, write};
use crate::{Align, Face, Font, Painter, Point, Rect};
use gridlatch_core::tape::{Author, Playhead};
use gridlatch_words::{Say, Voice, lit_line, source};

/// Of a program, whose whole text would dwarf the map.
const OWN_LINES: usize = 9;
/// In characters.
const LONGEST_OWN_LINE: usize = 100;
const DEEPEST_OWN_LINE: usize = 4;

pub(super) struct Code(Vec<Line>);

struct Line {
    /// A program's lines have one.
    number: Option<usize>,
    text: String,
    depth: u8,
    is_wrong: bool,
    is_current: bool,
}

impl Code {
    pub fn around(playhead: &Playhead, voice: Voice) -> Self {
        Self::own(playhead, OWN_LINES).unwrap_or_else(|| {
            let lines = source(&playhead.tape().cast.author);
            let current = lit_line(&lines, playhead);
            let lines = lines.iter().enumerate().map(|(index, line)| Line {
                number: None,
                text: line.text.say(voice),
                depth: line.depth,
                is_wrong: line.is_wrong,
                is_current: Some(index) == current,
            });
            Self(lines.collect())
        })
    }

    /// The step's line alone, if the run is a program's.
    pub fn own_line(playhead: &Playhead) -> Option<Self> {
        Self::own(playhead, 1)
    }

    fn own(playhead: &Playhead, count: usize) -> Option<Self> {
        let Author::Program { source, .. } = &playhead.tape().cast.author else { return None };
        let current = usize::from(playhead.step().line);
        let first =
            current.saturating_sub(1 + count / 2).min(source.lines().count().saturating_sub(count));
        let shown = Vec::from_iter((1..).zip(source.lines()).skip(first).take(count));
        let indent = |text: &str| text.len() - text.trim_start().len();
        let mut indents = Vec::from_iter(
            shown.iter().filter(|it| !it.1.trim().is_empty()).map(|it| indent(it.1)),
        );
        indents.sort_unstable();
        indents.dedup();
        let line = |&(number, text): &(usize, &str)| {
            let mut kept = String::from_iter(text.trim().chars().take(LONGEST_OWN_LINE));
            kept.extend((kept.len() < text.trim().len()).then_some('…'));
            Line {
                number: Some(number),
                text: kept,
                depth: indents.partition_point(|&it| it < indent(text)).min(DEEPEST_OWN_LINE) as u8,
                is_wrong: false,
                is_current: number == current,
            }
        };
        Some(Self(shown.iter().map(line).collect()))
    }

    pub fn told(&self) -> Vec<String> {
        self.0.iter().filter(|it| it.is_current).map(|it| format!("▸ {}", it.text)).collect()
    }

    /// The line of the step has a bar and a wash, and the line at fault a cross.
    pub fn draw(&self, setter: Typesetter, painter: &mut dyn Painter) -> f32 {
        let widest_number = self.0.last().and_then(|it| it.number).map(|it| it.to_string());
        let tone = if widest_number.is_some() { Tone::Verbatim } else { Tone::Code };
        let (palette, font, padding) = (setter.palette(), setter.font(tone), setter.px(3.0));
        let gutter = widest_number.map_or(0.0, |it| length(&it, font) + setter.px(8.0));
        let left_of = |line: &Line| gutter + setter.px(12.0 + 14.0 * f32::from(line.depth));
        let broken =
            |line: &Line| lines(&line.text, font, setter.width - left_of(line) - setter.px(20.0));
        let height_of =
            |line: &Line| broken(line).len().max(1) as f32 * leading(font) + 2.0 * padding;
        let height = self.0.iter().map(height_of).sum::<f32>() + 4.0 * padding;
        painter.polygon(
            &Rect::new(0.0, 0.0, setter.width, height).rounded(setter.px(8.0)),
            palette.paper,
        );
        let mut top = 2.0 * padding;
        for line in &self.0 {
            let row = Rect::new(0.0, top, setter.width, height_of(line));
            if line.is_current {
                painter.rect(row, palette.paper.mixed(palette.accent, 18));
                painter.rect(Rect { width: setter.px(4.0), ..row }, palette.accent);
            }
            if let Some(number) = line.number {
                let end = Point::new(gutter + setter.px(2.0), top + padding + leading(font) / 2.0);
                painter.text(
                    &number.to_string(),
                    end,
                    Font { colour: palette.muted, align: Align::Right, ..font },
                );
            }
            let font = if line.is_wrong { Font { colour: palette.bad, ..font } } else { font };
            write(&broken(line), Point::new(left_of(line), top + padding), font, painter);
            if line.is_wrong {
                let corner = Point::new(setter.width - setter.px(16.0), top + padding);
                write(&["×".into()], corner, Font { face: Face::Bold, ..font }, painter);
            }
            top += row.height;
        }
        height
    }
}
