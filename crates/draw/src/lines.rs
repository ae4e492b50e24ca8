//! Routes and wires.

use crate::frame::{Frame, Grain};
use crate::{Colour, Painter, Pen, Point, Wires, legs};
use gridlatch_core::overlay::Marks;
use gridlatch_core::problem::IS_LEAN;
use gridlatch_core::{Pos, Switch};

/// With more switches than this, only the wires of the room under the cursor are shown.
const FEW_SWITCHES: usize = 24;
/// A room may hold a million switches, and no more wires than this can be told apart.
const MOST_WIRES: usize = 120;
const CURVE_STEPS: usize = 14;

pub(crate) fn draw_routes(frame: &Frame, painter: &mut dyn Painter) {
    if frame.grain == Grain::Pixels {
        return;
    } else if !IS_LEAN && frame.scene.overlay.is_walk {
        return legs::draw(frame, painter);
    }
    let (routes, cell) = (&frame.scene.overlay.routes, frame.scene.viewport.cell);
    let gap = cell * (0.6 / routes.len() as f32).min(0.16);
    let width = (gap * 0.62).max(1.5);
    for (number, route) in routes.iter().enumerate() {
        // Routes that join share their exit. A diagonal shift keeps them side by side, whichever
        // way they run.
        let sharing =
            |others: &[Vec<Pos>]| others.iter().filter(|it| it.last() == route.last()).count();
        let shift = gap * (sharing(&routes[..number]) as f32 - (sharing(routes) - 1) as f32 / 2.0);
        let lines = route_lines(frame, route, shift);
        painter.lines(&lines, Pen { colour: frame.palette.route(number), width });
    }
}

/// The stretches of `route` that are in view, by their corners alone, and its arrowhead.
fn route_lines(frame: &Frame, route: &[Pos], shift: f32) -> Vec<Vec<Point>> {
    let viewport = frame.scene.viewport;
    let point = |pos| viewport.square(pos).centre().moved(shift, shift);
    let shows = |step: &[Pos]| step.iter().any(|&pos| frame.window.contains(pos));
    let ends_on_map = route.last().is_some_and(|&pos| frame.window.contains(pos));
    let mut lines: Vec<Vec<Point>> = Vec::new();
    let mut drawn_to = None;
    for (index, step) in route.windows(2).enumerate().filter(|(_, step)| shows(step)) {
        let (from, mut to) = (point(step[0]), point(step[1]));
        let is_last = index + 2 == route.len();
        if is_last && !ends_on_map {
            // Fanned out, so that the arrowheads of routes that share an exit do not overlap.
            let (right, down) = if step[0].row == step[1].row { (-1.0, 1.2) } else { (1.2, -1.0) };
            to = between(from, to.moved(shift * right, shift * down), 0.95);
        }
        match lines.last_mut() {
            Some(line) if drawn_to == Some(index) => {
                let (before, after) = (route[index - 1], step[1]);
                if !is_last && (before.row == after.row || before.col == after.col) {
                    line.pop();
                }
                line.push(to);
            }
            _ => lines.push(vec![from, to]),
        }
        drawn_to = Some(index + 1);
        if is_last {
            lines.push(arrowhead(from, to, (viewport.cell * 0.17).max(4.0)));
        }
    }
    lines
}

pub(crate) fn draw_wires(frame: &Frame, painter: &mut dyn Painter) {
    let (scene, palette) = (frame.scene, frame.palette);
    let switches = scene.puzzle.switches();
    let cursor = scene.selection.cursor;
    let touches_cursor =
        |switch: &&Switch| cursor == Some(switch.from) || cursor == Some(switch.to);
    let mut chosen: Vec<_> = scene.overlay.wires.iter().take(MOST_WIRES).copied().collect();
    if let Some(from) = scene.selection.anchor {
        chosen.extend(cursor.filter(|&to| to != from).map(|to| Switch { from, to }));
    } else if cursor.is_some() {
        chosen.extend(switches.iter().filter(touches_cursor).take(MOST_WIRES));
    }

    if shows_every_wire(frame) {
        let strength = if chosen.is_empty() { 100 } else { 40 };
        let (pressed, idle): (Vec<_>, Vec<_>) = switches
            .iter()
            .partition(|switch| scene.overlay.marks[switch.from].contains(Marks::PRESSED));
        stroke_wires(
            frame,
            &idle,
            palette.muted.mixed(palette.floor, 20).faded(strength),
            1.0,
            painter,
        );
        stroke_wires(frame, &pressed, palette.good.faded(strength), 1.0, painter);
    }
    stroke_wires(frame, &chosen, palette.accent, 1.6, painter);
}

fn shows_every_wire(frame: &Frame) -> bool {
    let (wires, switches) = (frame.scene.wires, frame.scene.puzzle.switches());
    wires == Wires::All || wires == Wires::IfFew && switches.len() <= FEW_SWITCHES
}

/// The curves of the wires that are drawn wherever the cursor is.
pub(crate) fn wires_shown(frame: &Frame) -> impl Iterator<Item = Vec<Point>> {
    let switches = if shows_every_wire(frame) { frame.scene.puzzle.switches() } else { &[] };
    switches.iter().map(|&wire| wire_curve(frame, wire))
}

fn stroke_wires(
    frame: &Frame,
    wires: &[Switch],
    colour: Colour,
    weight: f32,
    painter: &mut dyn Painter,
) {
    if wires.is_empty() {
        return;
    }
    let viewport = frame.scene.viewport;
    let mut lines = Vec::new();
    for wire in wires {
        let curve = wire_curve(frame, *wire);
        let head = (viewport.cell * 0.09).max(3.5);
        lines.push(arrowhead(curve[CURVE_STEPS - 1], curve[CURVE_STEPS], head));
        lines.push(curve);
    }
    let width = (viewport.cell / 44.0).clamp(1.0, 2.0) * weight;
    let halo = frame.palette.paper.faded(u32::from(colour.0[3]) * 55 / 255);
    painter.lines(&lines, Pen { colour: halo, width: width + 1.5 });
    painter.lines(&lines, Pen { colour, width });
}

/// A curve that bows to the left, so that a wire and its reverse part, and that stops short of
/// the sprites at its ends. A switch that lights its own room gets a loop.
fn wire_curve(frame: &Frame, wire: Switch) -> Vec<Point> {
    let viewport = frame.scene.viewport;
    let (from, to) = (viewport.square(wire.from).centre(), viewport.square(wire.to).centre());
    let (length, cell) = (distance(from, to), viewport.cell);
    let [start, first, second, end] = if length == 0.0 {
        [(-0.1, -0.2), (-0.32, -0.54), (0.32, -0.54), (0.1, -0.2)]
            .map(|(x, y)| from.moved(x * cell, y * cell))
    } else {
        let bow = (0.16 * length + 0.08 * cell).min(cell * 0.9) / length;
        let peak = between(from, to, 0.5).moved((to.y - from.y) * bow, (from.x - to.x) * bow);
        let clear = 0.27 * cell / distance(from, peak);
        let (start, end) = (between(from, peak, clear), between(to, peak, clear));
        [start, between(start, peak, 0.67), between(end, peak, 0.67), end]
    };
    let at = |t| {
        let middle = between(first, second, t);
        between(
            between(between(start, first, t), middle, t),
            between(middle, between(second, end, t), t),
            t,
        )
    };
    (0..=CURVE_STEPS).map(|step| at(step as f32 / CURVE_STEPS as f32)).collect()
}

pub(crate) fn arrowhead(from: Point, tip: Point, size: f32) -> Vec<Point> {
    let scale = size / distance(from, tip).max(0.001);
    let (x, y) = ((from.x - tip.x) * scale, (from.y - tip.y) * scale);
    vec![tip.moved(x - 0.7 * y, y + 0.7 * x), tip, tip.moved(x + 0.7 * y, y - 0.7 * x)]
}

pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    from.moved((to.x - from.x) * share, (to.y - from.y) * share)
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    let (x, y) = (to.x - from.x, to.y - from.y);
    (x * x + y * y).sqrt()
}
