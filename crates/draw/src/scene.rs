//! Everything that a frame depends on, and the order of its layers.

use crate::palette::Palette;
use crate::viewport::Window;
use crate::{Painter, Pen, Rect, Theme, Viewport, ground, items, lines, rulers};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{Pos, Puzzle, Switch, Tile};
use gridlatch_words::Voice;

/// Below this many pixels a cell, sprites are smudges and too many to draw.
pub(crate) const SMALLEST_SPRITE: f32 = 10.0;
/// A phone's dense screen shows smaller sprites well, and can afford them for this many cells.
const FEW_CELLS: usize = 600;
/// Below this, a cell is one pixel of a bitmap, and routes are too.
const SMALLEST_BLOCK: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// Of the same size as the puzzle.
    pub overlay: &'a Overlay,
    pub viewport: Viewport,
    pub theme: Theme,
    /// How the rulers number rows and columns, if there are rulers.
    pub rulers: Option<Voice>,
    pub wires: Wires,
    pub selection: Selection,
}

/// Which wires are drawn, besides those that the overlay or the cursor singles out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wires {
    /// All, if they are few. For a map that can be pointed at.
    IfFew,
    All,
    None,
}

/// What the user is pointing at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The cell under the pointer or the keyboard's cursor. Its wires are shown.
    pub cursor: Option<Pos>,
    /// The first room of a switch that is being placed.
    pub anchor: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Pixels,
    Blocks,
    Sprites,
}

/// A scene with what all its layers need worked out once.
pub(crate) struct Frame<'a> {
    pub scene: Scene<'a>,
    pub palette: &'static Palette,
    pub detail: Detail,
    pub window: Window,
    /// By [`Window::index`].
    pub has_switch: Vec<bool>,
}

impl Scene<'_> {
    pub fn draw(self, painter: &mut dyn Painter) {
        let frame = Frame::new(self);
        let Viewport { width, height, .. } = self.viewport;
        painter.rect(Rect::new(0.0, 0.0, width, height), frame.palette.background);
        if frame.window.cells() > 0 {
            ground::draw(&frame, painter);
            items::draw_textures(&frame, painter);
            lines::draw_routes(&frame, painter);
            items::draw_items(&frame, painter);
            lines::draw_wires(&frame, painter);
            items::draw_pins(&frame, painter);
            items::draw_numbers(&frame, painter);
            frame.draw_selection(painter);
            rulers::draw(&frame, painter);
        }
    }
}

impl<'a> Frame<'a> {
    fn new(scene: Scene<'a>) -> Self {
        let window = scene.viewport.window(scene.puzzle.size(), scene.overlay.shows_ring.into());
        let Viewport { cell, density, .. } = scene.viewport;
        let detail = match cell {
            SMALLEST_SPRITE.. => Detail::Sprites,
            _ if cell * density >= SMALLEST_SPRITE && window.cells() <= FEW_CELLS => {
                Detail::Sprites
            }
            SMALLEST_BLOCK.. => Detail::Blocks,
            _ => Detail::Pixels,
        };
        let mut has_switch = vec![false; window.cells()];
        // A pixel has no room to show one.
        let switches = if detail == Detail::Pixels { &[] } else { scene.puzzle.switches() };
        for &Switch { from, .. } in switches {
            if let Some(index) = window.index(from) {
                has_switch[index] = true;
            }
        }
        Self { scene, palette: scene.theme.palette(), detail, window, has_switch }
    }

    /// The ring of outside is floor.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.scene.puzzle.tile(pos).unwrap_or(Tile::FLOOR)
    }

    fn draw_selection(&self, painter: &mut dyn Painter) {
        let Selection { cursor, anchor } = self.scene.selection;
        for pos in [anchor, cursor].into_iter().flatten().filter(|&pos| self.window.contains(pos)) {
            let square = self.scene.viewport.square(pos);
            let outline = [Rect::square_around(square.centre(), square.width.max(5.0)).outline()];
            painter.lines(&outline, Pen { colour: self.palette.paper, width: 4.0 });
            painter.lines(&outline, Pen { colour: self.palette.accent, width: 2.0 });
        }
    }
}
