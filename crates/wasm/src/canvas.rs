//! The painter that draws on a canvas.

use crate::boundary::Thrown;
use gridlatch_draw::{
    Align, Bitmap, Colour, FONT_FAMILY, Face, Font, Layer, LayerContents, MONO_FAMILY, Painter,
    Part, Pen, Point, Rect, SPRITE_UNITS, Sprite, Theme,
};
use js_sys::Array;
use wasm_bindgen::{Clamped, JsCast, JsError, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData, Path2d};

/// Sprites drawn once at their size in device pixels: a copy is far cheaper than paths and text.
#[derive(Default)]
pub struct SpriteCache {
    drawn: Vec<((Sprite, Theme, u32), HtmlCanvasElement)>,
    /// Carries bitmaps, which a canvas cannot stretch by themselves.
    carrier: Option<(HtmlCanvasElement, Context)>,
    layers: Vec<(HtmlCanvasElement, LayerContents)>,
}

/// About twice the sprites that one frame can hold. Zooming leaves old sizes behind.
const MOST_SPRITES: usize = 320;

pub struct CanvasPainter<'a> {
    context: Context,
    surface: Rect,
    density: f32,
    cache: &'a mut SpriteCache,
    /// What the context has. A font is slow to set, and a frame may have hundreds of notes.
    font: Option<Font>,
    fill: Option<Colour>,
    /// The first call that failed. A painter's own methods cannot.
    outcome: Thrown,
}

impl<'a> CanvasPainter<'a> {
    /// Sizes `canvas` to `width` by `height` CSS pixels.
    pub fn new(
        canvas: &HtmlCanvasElement,
        width: f32,
        height: f32,
        density: f32,
        cache: &'a mut SpriteCache,
    ) -> Thrown<Self> {
        resize(canvas, (width * density).round() as u32, (height * density).round() as u32);
        let context = context_of(canvas)?;
        context.set_transform(density.into(), 0.0, 0.0, density.into(), 0.0, 0.0)?;
        if cache.drawn.len() > MOST_SPRITES {
            cache.drawn.clear();
        }
        let surface = Rect::new(0.0, 0.0, width, height);
        Ok(Self { context, surface, density, cache, font: None, fill: None, outcome: Ok(()) })
    }

    pub fn finish(self) -> Thrown {
        self.outcome
    }

    fn note(&mut self, outcome: Thrown) {
        if self.outcome.is_ok() {
            self.outcome = outcome;
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.to_string());
        }
    }

    fn set_dashes(&mut self, dashes: &[f32], unit: f32) {
        let lengths = Array::from_iter(dashes.iter().map(|dash| JsValue::from(dash * unit)));
        let outcome = self.context.set_line_dash(&lengths);
        self.note(outcome);
    }

    fn trace(&self, points: &[Point]) {
        for (index, point) in points.iter().enumerate() {
            match index {
                0 => self.context.move_to(point.x.into(), point.y.into()),
                _ => self.context.line_to(point.x.into(), point.y.into()),
            }
        }
    }

    fn try_bitmap(&mut self, bitmap: &Bitmap, area: Rect) -> Thrown {
        let (carrier, context) = match &self.cache.carrier {
            Some(carrier) => carrier,
            None => self.cache.carrier.insert(new_canvas()?),
        };
        resize(carrier, bitmap.width as u32, bitmap.height() as u32);
        let pixels = Vec::from_iter(bitmap.pixels.iter().map(|colour| colour.0));
        let bytes = Clamped(pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(bytes, bitmap.width as u32)?;
        context.put_image_data(&image, 0.0, 0.0)?;
        // Shrinking without smoothing would drop whole rows of cells.
        self.context.set_image_smoothing_enabled(area.width * self.density < bitmap.width as f32);
        copy(&self.context, carrier, area)
    }

    fn try_layer(&mut self, layer: &Layer) -> Thrown {
        let index = usize::from(layer.is_over_items);
        while self.cache.layers.len() <= index {
            self.cache.layers.push((new_canvas()?.0, LayerContents::default()));
        }
        let (canvas, contents) = &mut self.cache.layers[index];
        if let Some(changed) = layer.update(contents) {
            let (Rect { width, height, .. }, sprites) = (self.surface, &mut SpriteCache::default());
            let mut painter = CanvasPainter::new(canvas, width, height, self.density, sprites)?;
            painter.context.save();
            painter.context.begin_path();
            painter.trace(&changed.outline());
            painter.context.clip();
            painter.context.clear_rect(0.0, 0.0, f64::from(width) + 1.0, f64::from(height) + 1.0);
            layer.draw(contents, changed, &mut painter);
            painter.context.restore();
            painter.finish()?;
        }
        // Pixel for pixel, which is the fastest and blurs nothing.
        let [width, height] = [canvas.width(), canvas.height()].map(|it| it as f32 / self.density);
        copy(&self.context, canvas, Rect { width, height, ..self.surface })
    }

    fn try_sprite(&mut self, sprite: Sprite, theme: Theme, square: Rect) -> Thrown {
        let side = (square.width * self.density).round().max(1.0) as u32;
        let drawn = &mut self.cache.drawn;
        let index = match drawn.iter().rposition(|(key, _)| *key == (sprite, theme, side)) {
            Some(index) => index,
            None => {
                drawn.push(((sprite, theme, side), draw_sprite(sprite, theme, side)?));
                drawn.len() - 1
            }
        };
        copy(&self.context, &drawn[index].1, square)
    }
}

impl Painter for CanvasPainter<'_> {
    fn rect(&mut self, area: Rect, colour: Colour) {
        self.set_fill(colour);
        self.context.fill_rect(area.x.into(), area.y.into(), area.width.into(), area.height.into());
    }

    fn bitmap(&mut self, bitmap: &Bitmap, area: Rect) {
        let outcome = self.try_bitmap(bitmap, area);
        self.note(outcome);
    }

    fn dashed(&mut self, lines: &[Vec<Point>], pen: Pen, dashes: &[f32]) {
        set_pen(&self.context, pen);
        self.context.begin_path();
        lines.iter().for_each(|line| self.trace(line));
        if dashes.is_empty() {
            return self.context.stroke();
        }
        self.set_dashes(dashes, pen.width);
        self.context.stroke();
        self.set_dashes(&[], 0.0);
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.set_fill(colour);
        self.context.begin_path();
        self.trace(corners);
        self.context.fill();
    }

    fn sprite(&mut self, sprite: Sprite, theme: Theme, square: Rect) {
        let outcome = self.try_sprite(sprite, theme, square);
        self.note(outcome);
    }

    fn layer(&mut self, layer: &Layer) -> bool {
        let outcome = self.try_layer(layer);
        self.note(outcome);
        true
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        if self.font.replace(font) != Some(font) {
            set_font(&self.context, font);
            self.fill = Some(font.colour);
        }
        self.set_fill(font.colour);
        let outcome =
            self.context.fill_text(text, at.x.into(), (at.y + font.baseline_drop()).into());
        self.note(outcome);
    }
}

fn draw_sprite(sprite: Sprite, theme: Theme, side: u32) -> Thrown<HtmlCanvasElement> {
    let (canvas, context) = new_canvas()?;
    resize(&canvas, side, side);
    let scale = f64::from(side) / f64::from(SPRITE_UNITS);
    context.scale(scale, scale)?;
    for part in sprite.parts(theme) {
        match part {
            Part::Fill(path, colour) => {
                context.set_fill_style_str(&colour.to_string());
                context.fill_with_path_2d(&Path2d::new_with_path_string(path)?);
            }
            Part::Stroke(path, colour, width) => {
                set_pen(&context, Pen { colour, width });
                context.stroke_with_path(&Path2d::new_with_path_string(path)?);
            }
            Part::Label { text, x, y, size, colour } => {
                set_font(&context, Font { colour, size, face: Face::Bold, align: Align::Centre });
                context.fill_text(&text, x.into(), y.into())?;
            }
        }
    }
    Ok(canvas)
}

fn copy(context: &Context, image: &HtmlCanvasElement, area: Rect) -> Thrown {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
    context.draw_image_with_html_canvas_element_and_dw_and_dh(image, x, y, width, height)
}

fn set_pen(context: &Context, pen: Pen) {
    context.set_stroke_style_str(&pen.colour.to_string());
    context.set_line_width(pen.width.into());
    context.set_line_cap("round");
    context.set_line_join("round");
}

fn set_font(context: &Context, font: Font) {
    let family = if font.face == Face::Mono { MONO_FAMILY } else { FONT_FAMILY };
    context.set_font(&format!("{} {}px {family}", font.weight(), font.size));
    context.set_fill_style_str(&font.colour.to_string());
    context.set_text_align(match font.align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    });
}

fn new_canvas() -> Thrown<(HtmlCanvasElement, Context)> {
    let document = web_sys::window().and_then(|window| window.document());
    let document = document.ok_or_else(|| JsError::new("Drawing needs a document."))?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    let context = context_of(&canvas)?;
    Ok((canvas, context))
}

fn context_of(canvas: &HtmlCanvasElement) -> Thrown<Context> {
    let context = canvas.get_context("2d")?;
    Ok(context.ok_or_else(|| JsError::new("The canvas has no 2D context."))?.unchecked_into())
}

/// Setting a canvas's size clears it and allocates, even to the size that it has.
fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    let (width, height) = (width.max(1), height.max(1));
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}
