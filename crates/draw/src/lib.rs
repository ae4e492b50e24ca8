//! Draws a puzzle and its overlay.
//!
//! A frame is a pure function of one [`Scene`], made of calls on a [`Painter`]. The screen, PNG,
//! GIF and SVG differ only in their painter, so they cannot disagree.
//!
//! This crate serves the page and the command line, and changes with them.

mod figure;
mod frame;
mod ground;
mod held;
mod items;
mod layers;
mod lines;
mod painter;
mod palette;
mod rulers;
mod scene;
mod sprite;
mod svg;
mod swatch;
mod viewport;
mod wrap;

pub use figure::{CLEAR_WIRES, Commentary, Figure, MOST_PICTURED_WIRES, Sheet};
pub use painter::{Align, Bitmap, FONT_FAMILY, Font, Painter, Pen, Point, Rect};
pub use palette::{Colour, Theme};
pub use scene::{Scene, Selection, Wires};
pub use sprite::{Part, SPRITE_UNITS, Sprite};
pub use svg::{SvgPainter, svg};
pub use swatch::swatch;
pub use viewport::{Margins, Viewport};
