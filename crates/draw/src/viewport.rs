//! Where the map lies on a surface, and how zooming and panning move it.

use crate::{Point, Rect};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{Pos, Puzzle, Size};
use std::ops::Range;

const LARGEST_FITTED_CELL: f32 = 108.0;
const LARGEST_CELL: f32 = 160.0;
/// How much of the map panning leaves in view.
const KEPT_IN_VIEW: f32 = 48.0;

/// The room that a map needs around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// In cells, for what is drawn outside.
    pub outside: f32,
    /// In pixels, for the rulers.
    pub rulers: f32,
}

impl Margins {
    pub fn new(puzzle: &Puzzle, overlay: &Overlay, has_rulers: bool) -> Self {
        let outside = match puzzle.start() {
            _ if overlay.shows_ring => 1.0,
            None => 0.6,
            Some(_) => 0.0,
        };
        let digits = puzzle.size().height.ilog10().max(1) + 1;
        Self { outside, rulers: if has_rulers { 8.0 + 7.0 * digits as f32 } else { 6.0 } }
    }

    /// The largest cell of which `cells` fit `length`, with these margins on both sides.
    pub fn cell_within(self, cells: usize, length: f32) -> f32 {
        (length - 2.0 * self.rulers).max(1.0) / (cells as f32 + 2.0 * self.outside)
    }

    /// The length that `cells` cells of `cell` pixels take, with these margins on both sides.
    pub fn around(self, cells: usize, cell: f32) -> f32 {
        ((cells as f32 + 2.0 * self.outside) * cell + 2.0 * self.rulers).ceil()
    }
}

/// Lengths are in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// Device pixels to a CSS pixel.
    pub density: f32,
    /// The side of a cell.
    pub cell: f32,
    /// The top left corner of the map.
    pub origin: Point,
}

impl Viewport {
    /// The whole map, centred, as large as fits.
    pub fn fit(width: f32, height: f32, density: f32, size: Size, margins: Margins) -> Self {
        let cell =
            margins.cell_within(size.width, width).min(margins.cell_within(size.height, height));
        let cell = crisp(cell.min(LARGEST_FITTED_CELL), density);
        let origin = Point::new(
            (width - cell * size.width as f32) / 2.0,
            (height - cell * size.height as f32) / 2.0,
        );
        Self { width, height, density, cell, origin }.snapped()
    }

    /// A surface just large enough for the whole map at `cell` pixels a cell.
    pub fn around(size: Size, margins: Margins, cell: f32, density: f32) -> Self {
        let (width, height) = (margins.around(size.width, cell), margins.around(size.height, cell));
        let edge = margins.rulers + margins.outside * cell;
        Self { width, height, density, cell, origin: Point::new(edge, edge) }.snapped()
    }

    /// Scaled by `factor`, with what lies under `focus` staying there.
    pub fn zoomed(self, factor: f32, focus: Point, size: Size) -> Self {
        let smallest = self.width.min(self.height) / 3.0 / size.height.max(size.width) as f32;
        let cell = (self.cell * factor).max(smallest.min(16.0)).min(LARGEST_CELL);
        Self { cell, ..self }.holding(focus, self).panned(0.0, 0.0, size)
    }

    pub fn panned(self, right: f32, down: f32, size: Size) -> Self {
        let limit = |start: f32, cells: usize, length: f32| {
            let extent = cells as f32 * self.cell;
            let kept = KEPT_IN_VIEW.min(extent);
            start.max(kept - extent).min(length - kept)
        };
        let origin = Point::new(
            limit(self.origin.x + right, size.width, self.width),
            limit(self.origin.y + down, size.height, self.height),
        );
        Self { origin, ..self }
    }

    /// Panned just enough to show `pos`, clear of the rulers.
    pub fn revealing(self, pos: Pos, margins: Margins) -> Self {
        let square = self.square(pos);
        let shift = |start: f32, length: f32| {
            (margins.rulers - start).max(0.0) + (length - 6.0 - start - self.cell).min(0.0)
        };
        let origin = self.origin.moved(shift(square.x, self.width), shift(square.y, self.height));
        Self { origin, ..self }
    }

    /// With every cell's edge on a device pixel. Zooming and panning keep their fractions, so
    /// that slow gestures add up, and only what is drawn is snapped.
    pub fn snapped(self) -> Self {
        let centre = Point::new(self.width / 2.0, self.height / 2.0);
        let sized = Self { cell: crisp(self.cell, self.density), ..self }.holding(centre, self);
        Self { origin: Point::new(self.snap(sized.origin.x), self.snap(sized.origin.y)), ..sized }
    }

    pub(crate) fn surface(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// The cell under `point`, which may be far off the map.
    pub fn pos_at(self, point: Point) -> Pos {
        let index = |offset: f32| (offset / self.cell).floor().clamp(-5000.0, 5000.0) as i16;
        Pos::new(index(point.y - self.origin.y), index(point.x - self.origin.x))
    }

    pub fn square(self, pos: Pos) -> Rect {
        let corner =
            self.origin.moved(f32::from(pos.col) * self.cell, f32::from(pos.row) * self.cell);
        Rect::new(corner.x, corner.y, self.cell, self.cell)
    }

    pub(crate) fn snap(self, length: f32) -> f32 {
        (length * self.density).round() / self.density
    }

    /// The cells in view, of the map and of `ring` more cells around it.
    pub(crate) fn window(self, size: Size, ring: i16) -> Window {
        let first = self.pos_at(Point::new(0.0, 0.0));
        let last = self.pos_at(Point::new(self.width, self.height));
        Window {
            rows: first.row.max(-ring)..(last.row + 1).min(size.height as i16 + ring),
            cols: first.col.max(-ring)..(last.col + 1).min(size.width as i16 + ring),
        }
    }

    /// Moved so that `focus` lies on the same spot of the map as in `before`.
    fn holding(self, focus: Point, before: Self) -> Self {
        let scaled = |focus: f32, origin: f32| focus - (focus - origin) * self.cell / before.cell;
        let origin = Point::new(scaled(focus.x, before.origin.x), scaled(focus.y, before.origin.y));
        Self { origin, ..self }
    }
}

/// Rounds a cell down to whole device pixels, unless that would shrink it by too much.
fn crisp(cell: f32, density: f32) -> f32 {
    // The allowance keeps a cell that is already whole from losing a pixel to rounding.
    if cell * density < 4.0 { cell } else { (cell * density + 0.01).floor() / density }
}

/// A rectangle of cells.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub rows: Range<i16>,
    pub cols: Range<i16>,
}

impl Window {
    pub fn cells(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    /// Where `pos` comes in [`Window::positions`].
    pub fn index(&self, pos: Pos) -> Option<usize> {
        let (row, col) = (pos.row - self.rows.start, pos.col - self.cols.start);
        self.contains(pos).then(|| row as usize * self.cols.len() + col as usize)
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }

    pub fn area(&self, viewport: Viewport) -> Rect {
        let Rect { x, y, .. } = viewport.square(Pos::new(self.rows.start, self.cols.start));
        let length = |cells: &Range<i16>| cells.len() as f32 * viewport.cell;
        Rect::new(x, y, length(&self.cols), length(&self.rows))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size::new(30, 70);
    const MARGINS: Margins = Margins { outside: 0.6, rulers: 22.0 };

    #[test]
    fn a_fitted_map_is_whole_and_on_device_pixels() {
        for density in [1.0, 1.25, 2.0, 2.625] {
            let view = Viewport::fit(801.0, 603.0, density, SIZE, MARGINS);
            assert_eq!(view.window(SIZE, 0).cells(), SIZE.cells());
            assert!((view.snapped().cell - view.cell).abs() < 1e-4);
            for length in [view.cell, view.origin.x, view.origin.y] {
                assert!((length - view.snap(length)).abs() < 1e-3, "{length} at {density}");
            }
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let view = Viewport::fit(800.0, 600.0, 1.0, SIZE, MARGINS);
        let focus = view.square(Pos::new(7, 50)).centre();
        assert_eq!(view.zoomed(3.7, focus, SIZE).pos_at(focus), Pos::new(7, 50));
    }

    #[test]
    fn the_map_cannot_be_panned_out_of_sight() {
        let view = Viewport::fit(800.0, 600.0, 1.0, SIZE, MARGINS);
        for far in [-1e6, 1e6] {
            assert!(view.panned(far, far, SIZE).window(SIZE, 0).cells() > 0);
        }
    }
}
