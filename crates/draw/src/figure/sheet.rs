//! Where everything in a figure goes. Each block gets the room of its longest frame, so that nothing
//! moves in an animation.
//!
//! ```text
//! above  above      a single map has room
//!  map    map       for blocks beside it:     map  beside
//! below  below                                  below
//!    below
//! ```

use super::PictureStyle;
use super::block::Block;
use super::painters::Shifted;
use super::slide::{Panel, Presence, Slide};
use super::subject::Survey;
use super::typesetter::Typesetter;
use crate::frame::SMALLEST_SPRITE;
use crate::wrap::width;
use crate::{Margins, Painter, Pen, Point, Rect, Scene, Theme, Viewport, Wires};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{Case, Size};

/// The columns that a picture is made for. A wider one is shown shrunk, so its text is set larger.
const WIDE: f32 = 700.0;
const NARROW: f32 = 360.0;
/// Leaves room for words under a tiny map.
const NARROWEST: f32 = 380.0;
/// And for the texts of notes beside it.
const NARROWEST_WITH_PLATES: f32 = 520.0;
const PADDING: f32 = 18.0;
const PLATE_ROOM: f32 = 10.0;
/// The square pixels that a letter of a note needs, with the room around it.
const LETTER_AREA: f32 = 600.0;
const BESIDE: f32 = 330.0;
const LARGEST_CELL: f32 = 56.0;
/// Maps stand side by side as long as their cells are this large, and their panels this wide.
const COMFORTABLE_CELL: f32 = 19.0;
const NARROWEST_PANEL: f32 = 170.0;
const NARROWEST_SLICE: f32 = 140.0;
const NARROWEST_WORDY_PANEL: f32 = 230.0;
/// Numbers are written in cells of this size and up.
const NUMBERED_CELL: f32 = 16.0;
/// All maps together take no more than a square of this side, which phones can hold at 2×.
pub(super) const LARGEST_SIDE: f32 = 1_400.0;

/// Lengths are in CSS pixels.
pub(super) struct Sheet {
    pub width: f32,
    pub height: f32,
    /// Of every panel.
    pub map: Viewport,
    /// Of all that is not a map.
    pub scale: f32,
    theme: Theme,
    /// The top left corner of each panel's map.
    corners: Vec<Point>,
    /// For each of [`Slide::blocks`], the top left corner and the width of its column.
    places: Vec<Rect>,
}

/// How the maps are sized and ranged.
struct Grid {
    cell: f32,
    per_row: usize,
    has_room_beside: bool,
}

impl Sheet {
    pub fn new(case: &Case, style: &PictureStyle, survey: &Survey, slides: &[Slide]) -> Self {
        let (size, column) = (case.puzzle.size(), if style.narrow { NARROW } else { WIDE });
        let overlay = Overlay { shows_ring: survey.shows_ring, ..Overlay::empty(Size::new(1, 1)) };
        let mut margins = Margins::new(&case.puzzle, &overlay, style.coordinates);
        margins.rulers = margins.rulers.max(PADDING - 6.0);
        let notes = style.notes_of(case);
        let lettering = notes.iter().map(|note| width(&note.text)).sum::<f32>() * LETTER_AREA;
        let has_plates = lettering > 0.0;
        if has_plates {
            // They may need to stand outside.
            margins.rulers += PLATE_ROOM;
        }
        let grid = Grid::new(size, margins, column, survey, &slides[0]);
        let map = Viewport::around(size, margins, grid.cell, 1.0);

        let probe = Typesetter { width: column, scale: 1.0, theme: style.theme() };
        let has_words = slides.iter().flat_map(Slide::blocks).any(|it| it.height(probe) > 0.0);
        let least = match () {
            () if grid.has_room_beside => column - BESIDE,
            () if grid.per_row > 1 => (column / grid.per_row as f32).floor().min(NARROWEST),
            () if has_plates => NARROWEST_WITH_PLATES.min(column),
            () if has_words => NARROWEST.min(column),
            () => 0.0,
        };
        let panel = map.width.max(least);
        let width = if grid.has_room_beside { column } else { panel * grid.per_row as f32 };
        let origin = map.origin.moved(((panel - map.width) / 2.0).round(), 0.0);
        // Texts that would crowd a small map get room under it, and give back what they leave empty.
        let overflow = (lettering / panel - map.height * 0.4).clamp(0.0, WIDE).round();
        let mut sheet = Self {
            width,
            height: 0.0,
            map: Viewport { width: panel, height: map.height + overflow, origin, ..map },
            scale: (width / (column + 20.0)).max(1.0),
            theme: style.theme(),
            corners: Vec::new(),
            places: Vec::new(),
        };
        if overflow > 0.0 {
            let overlay = Overlay { shows_ring: survey.shows_ring, ..Overlay::empty(size) };
            let needed = sheet.scene(case, style, &overlay, 1.0).height_of_plates();
            sheet.map.height = needed.ceil().max(map.height);
        }
        sheet.place(&grid, slides);
        sheet
    }

    /// The map of a panel under `overlay`, for `density` device pixels to a CSS pixel.
    pub fn scene<'a>(
        &self,
        case: &'a Case,
        style: &PictureStyle,
        overlay: &'a Overlay,
        density: f32,
    ) -> Scene<'a> {
        let viewport = Viewport { density, ..self.map }.snapped();
        Scene {
            notes: style.notes_of(case),
            rulers: style.coordinates.then_some(style.voice),
            wires: if style.has_wires(&case.puzzle) { Wires::All } else { Wires::None },
            text_scale: self.scale,
            ..Scene::new(&case.puzzle, overlay, viewport, self.theme)
        }
    }

    /// `draw_map` is given a painter whose corner is that of the panel's map.
    pub fn draw(
        &self,
        slide: &Slide,
        painter: &mut dyn Painter,
        draw_map: &mut dyn FnMut(&Panel, &mut dyn Painter),
    ) {
        painter.rect(Rect::new(0.0, 0.0, self.width, self.height), self.theme.palette().background);
        for (panel, &corner) in slide.panels.iter().zip(&self.corners) {
            let painter = &mut Shifted { painter, corner };
            if panel.presence != Presence::Awaited {
                draw_map(panel, painter);
            }
            self.outline(panel.presence, painter);
        }
        for (block, place) in slide.blocks().zip(&self.places) {
            let corner = Point::new(place.x, place.y);
            block.draw(self.setter(place.width), &mut Shifted { painter, corner });
        }
    }

    /// Picks out a panel's map, or marks the place that is kept for it.
    fn outline(&self, presence: Presence, painter: &mut dyn Painter) {
        // Only the top and the left have rulers to take in.
        let Viewport { width, height, .. } = self.map;
        let (palette, area) =
            (self.theme.palette(), Rect::new(0.0, 0.0, width - 5.0, height - 5.0));
        let (inset, pen, dashes): (_, _, &[f32]) = match presence {
            Presence::Shown => return,
            Presence::Current => (2.0, Pen { colour: palette.accent, width: 2.0 }, &[]),
            Presence::Awaited => (10.0, Pen { colour: palette.grid, width: 1.5 }, &[3.0, 4.0]),
        };
        let mut corners = area.grown(-inset).rounded(8.0);
        corners.push(corners[0]);
        painter.dashed(&[corners], pen, dashes);
    }

    fn place(&mut self, grid: &Grid, slides: &[Slide]) {
        let (panel, padding) = (self.map.width, self.setter(0.0).px(PADDING));
        let count = slides[0].panels.len();
        let inset = if grid.per_row > 1 { (padding * 0.6).round() } else { padding };
        let mut top = 0.0;
        for first in (0..count).step_by(grid.per_row) {
            let row = first..count.min(first + grid.per_row);
            // A short last row is centred.
            let spare = (grid.per_row - row.len()) as f32 * panel;
            let left = |index: usize| (spare / 2.0).round() + (index - first) as f32 * panel;
            let column = |index, top| Rect::new(left(index) + inset, top, panel - 2.0 * inset, 0.0);
            let has_heading = !slides[0].panels[first].above.is_empty();
            let start = top + if has_heading { inset } else { 0.0 };
            let above = |index: usize| {
                self.stack(slides, &|it| &it.panels[index].above, column(index, start))
            };
            let above = Vec::from_iter(row.clone().map(above));
            let map_top = above.iter().map(|it| it.1).fold(top, f32::max);
            for (index, (above, _)) in row.zip(above) {
                let under = column(index, map_top + self.map.height);
                let (below, bottom) = self.stack(slides, &|it| &it.panels[index].below, under);
                self.corners.push(Point::new(left(index), map_top));
                self.places.extend(above.into_iter().chain(below));
                top = top.max(bottom + if bottom > under.y { inset } else { 0.0 });
            }
        }

        let whole = Rect::new(padding, top, self.width - 2.0 * padding, 0.0);
        let side = Rect::new(panel, padding, self.width - panel - padding, 0.0);
        let (beside, bottom) =
            self.stack(slides, &|it| &it.beside, if grid.has_room_beside { side } else { whole });
        if grid.has_room_beside && bottom > top {
            self.corners[0].y = ((bottom - top) / 2.0).round();
        }
        let gap = if beside.is_empty() { 0.0 } else { self.setter(0.0).px(8.0) };
        let (below, end) =
            self.stack(slides, &|it| &it.below, Rect { y: top.max(bottom + gap), ..whole });
        self.places.extend(below.into_iter().chain(beside));
        self.height = if end > top { end + padding - 2.0 } else { end }.ceil();
    }

    /// The places of some blocks, one under another from the top of `column`, and where they end.
    fn stack(
        &self,
        slides: &[Slide],
        of: &dyn Fn(&Slide) -> &Vec<Block>,
        column: Rect,
    ) -> (Vec<Rect>, f32) {
        let setter = self.setter(column.width);
        let (mut places, mut bottom, mut margin) = (Vec::new(), column.y, None);
        for (index, block) in of(&slides[0]).iter().enumerate() {
            let height = slides.iter().map(|it| of(it)[index].height(setter)).fold(0.0, f32::max);
            if height > 0.0 {
                let before = margin.replace(block.margin());
                bottom += setter.px(before.map_or(0.0, |before: f32| before.max(block.margin())));
            }
            places.push(Rect { y: bottom, height, ..column });
            bottom += height;
        }
        (places, bottom)
    }

    fn setter(&self, width: f32) -> Typesetter {
        Typesetter { width, scale: self.scale, theme: self.theme }
    }
}

impl Grid {
    fn new(size: Size, margins: Margins, column: f32, survey: &Survey, slide: &Slide) -> Self {
        let count = slide.panels.len();
        // A map is no higher than a blog's column is wide.
        let fitting = |room: f32| {
            let across = margins.cell_within(size.width, room);
            across.min(margins.cell_within(size.height, WIDE)).min(LARGEST_CELL).floor()
        };
        let has_code = slide.beside.iter().any(|block| matches!(block, Block::Code(_)));
        let has_slices = slide.panels[0].shot.slice.is_some();
        if has_code && !has_slices && column == WIDE && fitting(WIDE - BESIDE) >= COMFORTABLE_CELL {
            return Self { cell: fitting(WIDE - BESIDE), per_row: 1, has_room_beside: true };
        }

        let is_wordy = slide.panels.iter().any(|panel| !panel.below.is_empty());
        let narrowest = match () {
            () if is_wordy => NARROWEST_WORDY_PANEL.min(column / 2.0),
            () if has_slices => NARROWEST_SLICE,
            () => NARROWEST_PANEL,
        };
        let room = |per_row: usize| (column / per_row as f32).floor();
        let is_legible =
            |&it: &usize| room(it) >= narrowest && fitting(room(it)) >= COMFORTABLE_CELL;
        // Slices are for comparing, so on a wide column they stay abreast, though the picture grows.
        let fewest = if has_slices && column == WIDE { count.isqrt().min(2) } else { 1 };
        let most = (2..=count).rev().find(is_legible).unwrap_or(fewest);
        // Four panels are two and two, and not three and one.
        let per_row = count.div_ceil(count.div_ceil(most));

        // Up to a judge's largest map and somewhat past it, a picture rather grows than loses its signs.
        let least = if survey.has_numbers && count > 1 { NUMBERED_CELL } else { SMALLEST_SPRITE };
        let affordable = LARGEST_SIDE / size.height.max(size.width) as f32 / (count as f32).sqrt();
        let cell = fitting(room(per_row)).max(least).min(affordable.floor()).max(1.0);
        Self { cell, per_row, has_room_beside: false }
    }
}
