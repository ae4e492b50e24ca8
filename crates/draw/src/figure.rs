//! A picture for a post: the whole map, and under it the keys held, some words, a legend and a caption.

use crate::held::HeldKeys;
use crate::palette::Palette;
use crate::wrap::{width, wrap};
use crate::{
    Align, Font, Margins, Painter, Pen, Point, Rect, Scene, Selection, Theme, Viewport, Wires,
    swatch,
};
use gridlatch_core::legend::{Sign, Stage};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{Letter, Puzzle, Size};
use gridlatch_words::{HeldAtStart, Say, SignAt, Voice, WiresLeftOut};

/// Up to this many wires can be followed by eye, and a picture has them unless told otherwise.
pub const CLEAR_WIRES: usize = 120;
/// More than this many hide the map, and are never drawn.
pub const MOST_PICTURED_WIRES: usize = 2_000;

/// The width of a blog's column. A wider picture is shown shrunk, so its text is set larger.
const COLUMN: f32 = 720.0;
/// Leaves room for words under a tiny map.
const NARROWEST: f32 = 380.0;
const PADDING: f32 = 18.0;
const GAP: f32 = 10.0;
const SWATCH: f32 = 20.0;
const HELD_KEY: f32 = 32.0;
const LEGEND_ROW: f32 = 26.0;
const LEADING: f32 = 1.45;
/// How much wider than [`width`] bold text runs.
const BOLD: f32 = 1.12;

/// What is the same in every frame of a picture.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    pub theme: Theme,
    pub voice: Voice,
    /// Device pixels to a CSS pixel.
    pub density: f32,
    pub has_rulers: bool,
    /// A picture that lacks its wires says so.
    pub wants_wires: bool,
    /// What the legend's names go by.
    pub stage: Stage,
    /// The overlays draw the ring of outside as cells.
    pub shows_ring: bool,
    pub legend: &'a [Sign],
    pub caption: &'a str,
}

/// What is said about one frame. Either part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Commentary {
    pub heading: String,
    /// The heading names a mistake.
    pub is_warning: bool,
    pub sentence: String,
}

/// A figure with a place for everything. Lengths are in CSS pixels.
#[derive(Debug)]
pub struct Sheet<'a> {
    pub width: f32,
    pub height: f32,
    figure: Figure<'a>,
    viewport: Viewport,
    /// Of all that is not the map.
    scale: f32,
    commentary_top: f32,
    legend_top: f32,
    caption_top: f32,
}

#[derive(Clone, Copy)]
enum Purpose {
    Heading,
    Warning,
    Sentence,
    Legend,
    Caption,
}

impl<'a> Figure<'a> {
    /// Leaves room for the longest of `commentaries`, so that nothing moves between frames.
    pub fn lay_out(self, commentaries: &[Commentary]) -> Sheet<'a> {
        let size = self.puzzle.size();
        let overlay = Overlay { shows_ring: self.shows_ring, ..Overlay::empty(Size::new(1, 1)) };
        let mut margins = Margins::new(self.puzzle, &overlay, self.has_rulers);
        margins.rulers = margins.rulers.max(PADDING - 6.0);
        let map = Viewport::around(size, margins, cell_side(size), self.density);

        let has_commentary = commentaries.iter().any(|it| it.paragraphs().next().is_some());
        let wire_note = self.wire_note();
        let has_notes = !self.puzzle.held().is_empty() || !wire_note.is_empty();
        let has_words =
            has_notes || has_commentary || !self.legend.is_empty() || !self.caption.is_empty();
        let width = if has_words { map.width.max(NARROWEST) } else { map.width };
        let origin = map.origin.moved(((width - map.width) / 2.0).round(), 0.0);
        let mut sheet = Sheet {
            width,
            height: map.height,
            figure: self,
            viewport: Viewport { width, origin, ..map },
            scale: (width / COLUMN).max(1.0),
            commentary_top: 0.0,
            legend_top: 0.0,
            caption_top: 0.0,
        };

        let commentary = |it: &Commentary| {
            it.paragraphs().map(|(purpose, text)| sheet.height_of(purpose, text)).sum::<f32>()
        };
        let spaced = |height: f32| if height > 0.0 { height + GAP * sheet.scale } else { 0.0 };
        let legend_rows = self.legend.len().div_ceil(sheet.legend_columns().len().max(1));
        let commentary_top = map.height
            + spaced(sheet.held_keys().height() + sheet.height_of(Purpose::Legend, &wire_note));
        let legend_top =
            commentary_top + spaced(commentaries.iter().map(commentary).fold(0.0, f32::max));
        let caption_top = legend_top + spaced(legend_rows as f32 * LEGEND_ROW * sheet.scale);
        let bottom = caption_top + spaced(sheet.height_of(Purpose::Caption, self.caption));
        sheet.height = if has_words { (bottom + 6.0 * sheet.scale).ceil() } else { bottom };
        Sheet { commentary_top, legend_top, caption_top, ..sheet }
    }

    fn has_wires(&self) -> bool {
        self.wants_wires && self.puzzle.switches().len() <= MOST_PICTURED_WIRES
    }

    /// Empty if no wire is missing.
    fn wire_note(&self) -> String {
        match self.puzzle.switches().len() {
            count @ 1.. if !self.has_wires() => WiresLeftOut(count).say(self.voice),
            _ => String::new(),
        }
    }

    fn name(&self, sign: Sign) -> String {
        SignAt(sign, self.stage).say(self.voice)
    }
}

/// As large as fits a column. Up to a judge's largest map and somewhat past it, the picture
/// rather grows than loses its sprites.
fn cell_side(size: Size) -> f32 {
    let side = size.height.max(size.width);
    let cell = match side {
        ..=140 => (660 / (side + 1)).clamp(10, 56),
        _ => (1400 / side).max(1),
    };
    cell as f32
}

impl Commentary {
    fn paragraphs(&self) -> impl Iterator<Item = (Purpose, &str)> {
        let heading = if self.is_warning { Purpose::Warning } else { Purpose::Heading };
        [(heading, self.heading.as_str()), (Purpose::Sentence, &self.sentence)]
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
    }
}

impl Sheet<'_> {
    /// Whether cells are large enough to show keys, doors and letters, and not only colours.
    pub fn shows_signs(&self) -> bool {
        self.viewport.cell >= crate::frame::SMALLEST_SPRITE
    }

    pub fn draw(&self, overlay: &Overlay, commentary: &Commentary, painter: &mut dyn Painter) {
        let Figure { puzzle, theme, voice, has_rulers, caption, .. } = self.figure;
        let (viewport, rulers) = (self.viewport, has_rulers.then_some(voice));
        painter.rect(Rect::new(0.0, 0.0, self.width, self.height), self.palette().background);
        let wires = if self.figure.has_wires() { Wires::All } else { Wires::None };
        Scene { puzzle, overlay, viewport, theme, rulers, wires, selection: Selection::default() }
            .draw(painter);

        let held = self.held_keys();
        held.draw(Point::new(self.width / 2.0, viewport.height), theme, painter);
        self.write(
            Purpose::Legend,
            &self.figure.wire_note(),
            viewport.height + held.height(),
            painter,
        );

        let mut top = self.commentary_top;
        for (purpose, text) in commentary.paragraphs() {
            top = self.write(purpose, text, top, painter);
        }
        self.draw_legend(painter);
        self.write(Purpose::Caption, caption, self.caption_top, painter);
    }

    fn held_keys(&self) -> HeldKeys {
        HeldKeys {
            keys: self.figure.puzzle.held(),
            label: HeldAtStart.say(self.figure.voice),
            font: Font { colour: self.palette().ink, bold: false, ..self.font(Purpose::Heading) },
            side: (HELD_KEY * self.scale).round(),
            room: self.room(),
        }
    }

    fn draw_legend(&self, painter: &mut dyn Painter) {
        let Figure { puzzle, theme, legend, .. } = self.figure;
        let (columns, side) = (self.legend_columns(), (SWATCH * self.scale).round());
        let letter = puzzle.tiles().iter().find_map(|tile| tile.as_door().or(tile.as_key()));
        let Some(letter) = letter.or(Letter::new(0)) else { return };
        let font = Font { align: Align::Left, ..self.font(Purpose::Legend) };
        for (row, signs) in legend.chunks(columns.len().max(1)).enumerate() {
            let top = (self.legend_top + (row as f32 * LEGEND_ROW + 3.0) * self.scale).round();
            let mut left = (self.width - columns.iter().sum::<f32>() + GAP * self.scale) / 2.0;
            for (&sign, column) in signs.iter().zip(&columns) {
                let square = Rect::new(left.round(), top, side, side);
                swatch(sign, letter, theme, square, painter);
                painter.lines(&[square.outline()], Pen { colour: self.palette().grid, width: 1.0 });
                painter.text(&self.figure.name(sign), square.centre().moved(side * 0.8, 0.0), font);
                left += column;
            }
        }
    }

    /// The widths of the fewest columns that give the fewest rows.
    fn legend_columns(&self) -> Vec<f32> {
        let legend = self.figure.legend;
        let size = f32::from(self.font(Purpose::Legend).size);
        let entry = |&sign: &Sign| {
            (SWATCH * 1.3 + GAP) * self.scale + width(&self.figure.name(sign)) * size
        };
        let columns = |rows: usize| {
            let count = legend.len().div_ceil(rows);
            let widest =
                |first| legend[first..].iter().step_by(count).map(entry).fold(0.0, f32::max);
            Vec::from_iter((0..count).map(widest))
        };
        let fits = |columns: &Vec<f32>| columns.iter().sum::<f32>() <= self.room();
        (1..=legend.len()).map(columns).find(fits).unwrap_or_default()
    }

    /// Writes a centred paragraph, and returns where it ends.
    fn write(&self, purpose: Purpose, text: &str, mut top: f32, painter: &mut dyn Painter) -> f32 {
        let (font, leading) = (self.font(purpose), self.leading(purpose));
        for line in self.lines(purpose, text) {
            painter.text(&line, Point::new(self.width / 2.0, top + leading / 2.0), font);
            top += leading;
        }
        top
    }

    fn height_of(&self, purpose: Purpose, text: &str) -> f32 {
        self.lines(purpose, text).len() as f32 * self.leading(purpose)
    }

    fn lines(&self, purpose: Purpose, text: &str) -> Vec<String> {
        let Font { size, bold, .. } = self.font(purpose);
        wrap(text, self.room() / f32::from(size) / if bold { BOLD } else { 1.0 })
    }

    fn leading(&self, purpose: Purpose) -> f32 {
        (f32::from(self.font(purpose).size) * LEADING).round()
    }

    fn room(&self) -> f32 {
        self.width - 2.0 * PADDING * self.scale
    }

    fn font(&self, purpose: Purpose) -> Font {
        let palette = self.palette();
        let (colour, size, bold) = match purpose {
            Purpose::Heading => (palette.accent, 13.0, true),
            Purpose::Warning => (palette.bad, 13.0, true),
            Purpose::Sentence => (palette.ink, 15.0, false),
            Purpose::Legend => (palette.muted, 12.0, false),
            Purpose::Caption => (palette.ink, 16.0, true),
        };
        Font { colour, size: (size * self.scale) as u16, bold, align: Align::Centre }
    }

    fn palette(&self) -> &'static Palette {
        self.figure.theme.palette()
    }
}
