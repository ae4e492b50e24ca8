//! The painter that writes SVG.

use crate::{
    Align, Bitmap, Colour, FONT_FAMILY, Face, Font, MONO_FAMILY, Painter, Part, Pen, Point, Rect,
    SPRITE_UNITS, Sprite, Theme,
};
use std::fmt::{self, Write};

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($text:expr, $($arguments:tt)*) => {{ let _ = write!($text, $($arguments)*); }};
}

#[derive(Debug, Default)]
pub struct SvgPainter {
    /// Each is defined once, and named by its place here.
    sprites: Vec<(Sprite, Theme)>,
    definitions: String,
    body: String,
}

impl SvgPainter {
    /// The file. `title` and `description` are for screen readers, and may be empty.
    pub fn finish(self, width: f32, height: f32, title: &str, description: &str) -> String {
        let (width, height) = (Number(width), Number(height));
        let mut about = String::new();
        for (tag, text) in [("title", title), ("desc", description)] {
            if !text.is_empty() {
                put!(about, "<{tag}>{}</{tag}>\n", Escaped(text));
            }
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONT_FAMILY}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             {about}<defs>\n{}</defs>\n{}</svg>\n",
            self.definitions, self.body
        )
    }

    fn define(&mut self, sprite: Sprite, theme: Theme) -> usize {
        let (id, out) = (self.sprites.len(), &mut self.definitions);
        put!(out, "<g id=\"s{id}\">");
        for part in sprite.parts(theme) {
            match part {
                Part::Fill(path, colour) => {
                    put!(out, "<path d=\"{path}\" {}/>", Paint("fill", colour))
                }
                Part::Stroke(path, colour, width) => {
                    put!(out, "<path d=\"{path}\" {}/>", Outline(Pen { colour, width }));
                }
                Part::Label { text, x, y, size, colour } => {
                    put_text(
                        out,
                        &text,
                        Point::new(x, y),
                        Font { colour, size, face: Face::Bold, align: Align::Centre },
                    );
                }
            }
        }
        put!(out, "</g>\n");
        self.sprites.push((sprite, theme));
        id
    }
}

impl Painter for SvgPainter {
    fn rect(&mut self, area: Rect, colour: Colour) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Number);
        let fill = Paint("fill", colour);
        put!(
            self.body,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {fill}/>\n"
        );
    }

    /// One path a colour, made of its runs along the rows.
    fn bitmap(&mut self, bitmap: &Bitmap, area: Rect) {
        let mut paths: Vec<(Colour, String)> = Vec::new();
        for (y, row) in bitmap.pixels.chunks(bitmap.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let known = paths.iter().position(|(colour, _)| *colour == run[0]);
                let index = known.unwrap_or_else(|| {
                    paths.push((run[0], String::new()));
                    paths.len() - 1
                });
                put!(paths[index].1, "M{x} {y}h{0}v1h-{0}z", run.len());
                x += run.len();
            }
        }
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Number);
        put!(
            self.body,
            "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\" \
             preserveAspectRatio=\"none\" shape-rendering=\"crispEdges\" aria-hidden=\"true\">\n",
            bitmap.width,
            bitmap.height()
        );
        for (colour, path) in paths {
            put!(self.body, "<path d=\"{path}\" {}/>\n", Paint("fill", colour));
        }
        put!(self.body, "</svg>\n");
    }

    fn dashed(&mut self, lines: &[Vec<Point>], pen: Pen, dashes: &[f32]) {
        put!(self.body, "<path d=\"");
        lines.iter().for_each(|line| put_points(&mut self.body, line));
        for (index, dash) in dashes.iter().enumerate() {
            let before = if index == 0 { "\" stroke-dasharray=\"" } else { " " };
            put!(self.body, "{before}{}", Number(dash * pen.width));
        }
        put!(self.body, "\" {}/>\n", Outline(pen));
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        put!(self.body, "<path d=\"");
        put_points(&mut self.body, corners);
        put!(self.body, "z\" {}/>\n", Paint("fill", colour));
    }

    fn sprite(&mut self, sprite: Sprite, theme: Theme, square: Rect) {
        let known = self.sprites.iter().position(|&defined| defined == (sprite, theme));
        let id = known.unwrap_or_else(|| self.define(sprite, theme));
        let [x, y, scale] = [square.x, square.y, square.width / SPRITE_UNITS].map(Number);
        put!(self.body, "<use href=\"#s{id}\" transform=\"translate({x} {y})scale({scale})\"/>\n");
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        put_text(&mut self.body, text, at.moved(0.0, font.baseline_drop()), font);
        self.body.push('\n');
    }
}

fn put_points(out: &mut String, points: &[Point]) {
    for (index, point) in points.iter().enumerate() {
        let command = if index == 0 { 'M' } else { 'L' };
        put!(out, "{command}{} {}", Number(point.x), Number(point.y));
    }
}

fn put_text(out: &mut String, text: &str, baseline: Point, font: Font) {
    let anchor = match font.align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let family = match font.face {
        Face::Mono => &format!(" font-family=\"{MONO_FAMILY}\" xml:space=\"preserve\""),
        Face::Plain | Face::Bold => "",
    };
    put!(
        out,
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\" font-weight=\"{}\" text-anchor=\"{anchor}\"{family} {}>{}</text>",
        Number(baseline.x),
        Number(baseline.y),
        font.size,
        font.weight(),
        Paint("fill", font.colour),
        Escaped(text)
    );
}

/// To three decimals, without the float formatter, which would swell the wasm.
struct Number(f32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0).round() as u64;
        write!(f, "{}{}", if self.0 < 0.0 { "-" } else { "" }, thousandths / 1000)?;
        match thousandths % 1000 {
            0 => Ok(()),
            fraction => f.write_str(format!(".{fraction:03}").trim_end_matches('0')),
        }
    }
}

/// A colour and its opacity as two attributes, since not every SVG reader knows `#rrggbbaa`.
struct Paint(&'static str, Colour);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(name, colour) = *self;
        write!(f, "{name}=\"{}\"", colour.faded(100))?;
        match colour.0[3] {
            u8::MAX => Ok(()),
            alpha => write!(f, " {name}-opacity=\"{}\"", Number(f32::from(alpha) / 255.0)),
        }
    }
}

struct Outline(Pen);

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pen { colour, width } = self.0;
        write!(f, "fill=\"none\" {} stroke-width=\"{}\"", Paint("stroke", colour), Number(width))
    }
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML has no way to write most of these.
            '\0'..' ' | '\u{7f}'..'\u{a0}' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
