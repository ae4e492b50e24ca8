//! Draws a puzzle and its overlay.
//!
//! A frame is a pure function of one [`Scene`], made of calls on a [`Painter`]. The screen, PNG,
//! GIF and SVG differ only in their painter, so they cannot disagree. A [`figure::Figure`] is a
//! picture for a post, made of scenes and words.
//!
//! This crate serves the page and the command line, and changes with them.

pub mod figure;

mod frame;
mod geometry;
mod ground;
mod items;
mod layers;
mod legs;
mod lines;
mod notes;
mod painter;
mod palette;
mod rulers;
mod scene;
mod sprite;
mod svg;
mod swatch;
mod viewport;
mod wrap;

pub use geometry::{Point, Rect};
pub use notes::{Layer, LayerContents};
pub use painter::{Align, Bitmap, FONT_FAMILY, Face, Font, MONO_FAMILY, Painter, Pen};
pub use palette::{Colour, Theme};
pub use scene::{Scene, Selection, Wires};
pub use sprite::{Part, SPRITE_UNITS, Sprite};
pub use svg::SvgPainter;
pub use swatch::swatch;
pub use viewport::{Margins, Viewport};
