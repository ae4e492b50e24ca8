//! What the renderer asks of a painter.

use crate::gallery::tour;
use crate::strategies::{any_puzzle, seeded};
use gridlatch_core::legend::{Sign, legend};
use gridlatch_core::overlay::{Overlay, Pin};
use gridlatch_core::{KeySet, Kind, Pos, Puzzle, Size, Tile};
use gridlatch_draw::{
    Bitmap, Colour, Font, Margins, Painter, Pen, Point, Rect, Scene, Selection, Sprite, Theme,
    Viewport,
};
use gridlatch_words::Voice;
use proptest::prelude::*;

#[derive(Default)]
pub struct Recording {
    /// Pixels of the ground's bitmap.
    cells: usize,
    calls: usize,
    pub sprites: Vec<Sprite>,
}

impl Painter for Recording {
    fn rect(&mut self, _: Rect, _: Colour) {
        self.calls += 1;
    }

    fn bitmap(&mut self, bitmap: &Bitmap, _: Rect) {
        self.cells += bitmap.pixels.len();
    }

    fn dashed(&mut self, lines: &[Vec<Point>], _: Pen, _: &[f32]) {
        assert!(lines.iter().flatten().all(|point| point.x.is_finite() && point.y.is_finite()));
        self.calls += lines.iter().flatten().count();
    }

    fn polygon(&mut self, corners: &[Point], _: Colour) {
        self.calls += corners.len();
    }

    fn sprite(&mut self, sprite: Sprite, _: Theme, _: Rect) {
        self.calls += 1;
        self.sprites.push(sprite);
    }

    fn text(&mut self, _: &str, _: Point, _: Font) {
        self.calls += 1;
    }
}

impl Recording {
    fn of(puzzle: &Puzzle, overlay: &Overlay, viewport: Viewport, selection: Selection) -> Self {
        let mut recording = Self::default();
        let rulers = Some(Voice::default());
        Scene { rulers, selection, ..Scene::new(puzzle, overlay, viewport, Theme::Light) }
            .draw(&mut recording);
        recording
    }

    fn count(&self, wanted: Sign) -> usize {
        self.sprites
            .iter()
            .filter(|it| matches!(it, Sprite::Sign(sign, _) if *sign == wanted))
            .count()
    }
}

/// The whole map at `cell` pixels a cell.
pub fn draw(puzzle: &Puzzle, overlay: &Overlay, cell: f32) -> Recording {
    let viewport = Viewport::around(puzzle.size(), Margins::new(puzzle, overlay, true), cell, 1.0);
    Recording::of(puzzle, overlay, viewport, Selection::default())
}

fn drawn_tour(kind: Kind) -> Recording {
    let puzzle = tour(kind);
    draw(&puzzle, &puzzle.solved().overlay(&puzzle), 40.0)
}

#[test]
fn the_tours_show_what_their_solutions_hold() {
    use Sign::*;
    let keys = drawn_tour(Kind::Keys);
    let signs = [DocumentCollected, DocumentMissed, DoorOpened, Door, KeyFound, Key];
    assert_eq!(signs.map(|sign| keys.count(sign)), [4, 1, 4, 1, 4, 1]);
    assert_eq!(
        keys.sprites.iter().filter(|it| matches!(it, Sprite::Pin(Pin::Entrance(_)))).count(),
        2
    );

    let lights = drawn_tour(Kind::Lights);
    assert_eq!([Dark, LitUnreached, Switch].map(|sign| lights.count(sign)), [21, 2, 2]);

    let jailbreak = drawn_tour(Kind::Jailbreak);
    assert_eq!([JailDoorOpened, Prisoner].map(|sign| jailbreak.count(sign)), [5, 2]);
    assert!(jailbreak.sprites.contains(&Sprite::Pin(Pin::Join)));
}

#[test]
fn a_frame_of_a_million_cells_costs_what_is_in_view() {
    let size = Size::new(1000, 1000);
    let tiles = vec![Tile::DOCUMENT; size.cells()];
    let puzzle = Puzzle::new(Kind::Keys, size, tiles, KeySet::default(), Vec::new()).unwrap();
    let overlay = puzzle.solved().overlay(&puzzle);
    let fitted = Viewport::fit(1000.0, 800.0, 1.0, size, Margins::new(&puzzle, &overlay, true));
    let frame = |viewport| Recording::of(&puzzle, &overlay, viewport, Selection::default());
    assert!(frame(fitted).calls < 100);
    let close = frame(fitted.zoomed(40.0, Point::new(500.0, 400.0), size));
    assert!((500..1500).contains(&close.cells) && close.calls < 2000);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_legend_names_every_sign_that_is_drawn(puzzle in any_puzzle(7)) {
        let overlay = puzzle.solved().overlay(&puzzle);
        let named = legend(&puzzle, &overlay);
        for sprite in draw(&puzzle, &overlay, 40.0).sprites {
            if let Sprite::Sign(sign, _) = sprite {
                prop_assert!(named.contains(&sign), "{:?}", sign);
            }
        }
    }

    #[test]
    fn any_zoom_and_pan_keeps_some_of_the_map_in_view(
        puzzle in any_puzzle(12),
        (width, height, density) in (100.0..900f32, 100.0..900f32, 1.0..3f32),
        (zoom, right, down) in (0.01..30f32, -3000.0..3000f32, -3000.0..3000f32),
        (row, col) in (-3..15i16, -3..15i16),
    ) {
        let (size, overlay) = (puzzle.size(), puzzle.solved().overlay(&puzzle));
        let viewport = Viewport::fit(width, height, density, size, Margins::new(&puzzle, &overlay, true))
            .zoomed(zoom, Point::new(right, down), size)
            .panned(right, down, size);
        let selection = Selection { cursor: Some(Pos::new(row, col)), anchor: Some(Pos::new(col, row)), note: None, leg: Some(0) };
        prop_assert!(Recording::of(&puzzle, &overlay, viewport.snapped(), selection).cells > 0);
    }
}
