//! What all the layers of a frame need, worked out once from its scene.

use crate::palette::Palette;
use crate::viewport::Window;
use crate::{Scene, Viewport};
use gridlatch_core::{Pos, Switch, Tile};

/// Below this many pixels a cell, sprites are smudges and too many to draw.
pub(crate) const SMALLEST_SPRITE: f32 = 10.0;
/// A phone's dense screen shows smaller sprites well, and can afford them for this many cells.
const FEW_CELLS: usize = 600;
/// Below this, a cell is one pixel of a bitmap, and routes are too.
const SMALLEST_BLOCK: f32 = 4.0;

/// How finely cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grain {
    Pixels,
    Blocks,
    Sprites,
}

/// A scene with what all its layers need worked out once.
pub(crate) struct Frame<'a> {
    pub scene: Scene<'a>,
    pub palette: &'static Palette,
    pub grain: Grain,
    pub window: Window,
    /// By [`Window::index`].
    pub has_switch: Vec<bool>,
}

impl<'a> Frame<'a> {
    pub fn new(scene: Scene<'a>) -> Self {
        let window = scene.viewport.window(scene.puzzle.size(), scene.overlay.shows_ring.into());
        let Viewport { cell, density, .. } = scene.viewport;
        let grain = match cell {
            SMALLEST_SPRITE.. => Grain::Sprites,
            _ if cell * density >= SMALLEST_SPRITE && window.cells() <= FEW_CELLS => Grain::Sprites,
            SMALLEST_BLOCK.. => Grain::Blocks,
            _ => Grain::Pixels,
        };
        let mut has_switch = vec![false; window.cells()];
        // A pixel has no room to show one.
        let switches = if grain == Grain::Pixels { &[] } else { scene.puzzle.switches() };
        for &Switch { from, .. } in switches {
            if let Some(index) = window.index(from) {
                has_switch[index] = true;
            }
        }
        Self { scene, palette: scene.theme.palette(), grain, window, has_switch }
    }

    /// The ring of outside is floor.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.scene.puzzle.tile(pos).unwrap_or(Tile::FLOOR)
    }
}
