//! The input of a counter-example, with the output that is expected and the one that was printed.

use super::Evidence;
use super::typesetter::{Tone, Typesetter, leading, length, write};
use crate::{Colour, Font, Painter, Point, Rect};
use gridlatch_words::{Say, Voice, label};

const MOST_LINES: usize = 16;
/// No column is as wide as this many characters.
const MOST_CHARACTERS: usize = 200;
const GAP: f32 = 10.0;
const PADDING: f32 = 8.0;
const NARROWEST_ANSWER: f32 = 96.0;

pub(super) struct Excerpts([Excerpt; 3]);

struct Excerpt {
    title: String,
    lines: Vec<String>,
}

impl Excerpts {
    pub fn new(Evidence { input, expected, output, .. }: &Evidence, voice: Voice) -> Self {
        let parts = [(label::INPUT, input), (label::EXPECTED, expected), (label::PRINTED, output)];
        Self(parts.map(|(title, text)| {
            let shown = |line: &str| line.chars().take(MOST_CHARACTERS).collect::<String>();
            let mut lines = Vec::from_iter(text.trim_end().lines().take(MOST_LINES + 1).map(shown));
            if let Some(surplus) = lines.get_mut(MOST_LINES) {
                *surplus = "…".into();
            } else if lines.is_empty() {
                lines.push(label::NOTHING.say(voice));
            }
            Excerpt { title: title.say(voice), lines }
        }))
    }

    pub fn told(&self) -> Vec<String> {
        self.0.iter().map(|it| format!("{}: {}", it.title, it.lines.join(" / "))).collect()
    }

    /// All three side by side if they fit, and otherwise the input above the two outputs.
    pub fn draw(&self, setter: Typesetter, painter: &mut dyn Painter) -> f32 {
        let (Self([input, expected, output]), palette) = (self, setter.palette());
        let (gap, whole) = (setter.px(GAP), setter.width);
        let answers = 2.0
            * expected.width(setter).max(output.width(setter)).max(setter.px(NARROWEST_ANSWER))
            + gap;
        let first = input.width(setter).max((whole / 3.0).round());
        let is_beside = first + gap + answers <= whole;
        let rows =
            |excerpts: &[Excerpt]| excerpts.iter().map(|it| it.lines.len()).max().unwrap_or(0);

        let area = Rect::new(0.0, 0.0, if is_beside { first } else { whole }, 0.0);
        let bottom = input.draw(area, input.lines.len(), palette.ink, setter, painter);
        let (left, top) = if is_beside { (first + gap, 0.0) } else { (0.0, bottom + gap) };
        let area = Rect::new(left, top, ((whole - left - gap) / 2.0).floor(), 0.0);
        let rows = rows(&self.0[usize::from(!is_beside)..]);
        expected.draw(area, rows, palette.good, setter, painter);
        output
            .draw(Rect { x: whole - area.width, ..area }, rows, palette.bad, setter, painter)
            .max(bottom)
    }
}

impl Excerpt {
    fn width(&self, setter: Typesetter) -> f32 {
        let longest = self.lines.iter().map(|line| length(line, setter.font(Tone::Verbatim)));
        longest.fold(0.0, f32::max).ceil() + 2.0 * setter.px(PADDING)
    }

    /// Its title, over a box of `rows` lines that is as wide as `area`. Returns where that ends.
    fn draw(
        &self,
        area: Rect,
        rows: usize,
        colour: Colour,
        setter: Typesetter,
        painter: &mut dyn Painter,
    ) -> f32 {
        let (title, font) =
            (Font { colour, ..setter.font(Tone::Heading) }, setter.font(Tone::Verbatim));
        let top =
            write(std::slice::from_ref(&self.title), Point::new(area.x, area.y), title, painter)
                + 2.0;
        let padding = setter.px(PADDING);
        let sheet = Rect { y: top, height: rows as f32 * leading(font) + 2.0 * padding, ..area };
        painter.polygon(&sheet.rounded(padding), setter.palette().paper);
        let lines = self.lines.iter().map(|line| cut(line, font, area.width - 2.0 * padding));
        write(&Vec::from_iter(lines), Point::new(area.x + padding, top + padding), font, painter);
        top + sheet.height
    }
}

/// As much of `line` as fits `room`, with an ellipsis if that is not all.
fn cut(line: &str, font: Font, room: f32) -> String {
    let mut kept = line.replace(char::is_control, " ");
    if length(&kept, font) > room {
        while length(&kept, font) + length("…", font) > room && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
}
