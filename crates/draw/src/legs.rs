//! The legs of a walk, drawn so that they can be told apart where it doubles back.
//!
//! As on a road, each keeps to the right, so the way there and the way back lie side by side. Legs
//! that go the same way take lanes further out, and chevrons show the direction.

use crate::frame::Frame;
use crate::lines::{arrowhead, between};
use crate::{Colour, Painter, Pen, Point};
use gridlatch_core::Pos;
use gridlatch_core::field::Field;

/// The share of a cell that the lanes of one direction may take, and that one lane takes at most.
const ROAD: f32 = 0.42;
const WIDEST_LANE: f32 = 0.17;
/// Cells from one chevron to the next.
const CHEVRON_GAP: usize = 4;
/// How strongly the other legs show while one is picked out, in percent.
const FAINT: u32 = 16;

/// A straight part of a leg.
struct Stretch<'a> {
    /// Two or more.
    cells: &'a [Pos],
    lane: u32,
}

impl Stretch<'_> {
    /// Rightwards and downwards.
    fn heading(&self) -> (f32, f32) {
        let (from, to) = (self.cells[0], self.cells[1]);
        (f32::from(to.col - from.col), f32::from(to.row - from.row))
    }

    /// From the middle of a cell to its lane.
    fn shifted(&self, point: Point, lane_width: f32) -> Point {
        let ((right, down), aside) = (self.heading(), (self.lane as f32 + 0.5) * lane_width);
        point.moved(-down * aside, right * aside)
    }
}

pub(crate) fn draw(frame: &Frame, painter: &mut dyn Painter) {
    let scene = frame.scene;
    let mut taken = Field::new(scene.puzzle.size(), [0; 4]);
    let legs: Vec<_> = scene.overlay.routes.iter().map(|leg| stretches(leg, &mut taken)).collect();
    let lanes = legs.iter().flatten().map(|stretch| stretch.lane + 1).max().unwrap_or(1);
    let cell = scene.viewport.cell;
    let lane_width = cell * (ROAD / lanes as f32).min(WIDEST_LANE);

    let picked = scene.selection.leg.filter(|&leg| leg < legs.len());
    for number in (0..legs.len()).filter(|&it| Some(it) != picked).chain(picked) {
        let colour = colour(frame, &scene.overlay.routes[number]);
        let pen = match picked {
            Some(leg) if leg == number => Pen { colour, width: (cell * 0.11).max(2.5) },
            Some(_) => Pen { colour: colour.faded(FAINT), width: (lane_width * 0.5).max(1.2) },
            None => Pen { colour, width: (lane_width * 0.5).max(1.2) },
        };
        painter.lines(&lines(frame, &legs[number], lane_width, pen.width), pen);
    }
}

/// That of the key which the leg leads to.
pub(crate) fn colour(frame: &Frame, leg: &[Pos]) -> Colour {
    let key = leg.last().and_then(|&end| frame.tile(end).as_key());
    key.map_or(frame.palette.accent, |letter| frame.palette.letter(letter))
}

/// Cuts a leg at its corners, and gives each stretch the first lane that is free all along it.
/// `taken` has a bit for each lane that leaves a cell, by direction.
fn stretches<'a>(leg: &'a [Pos], taken: &mut Field<[u8; 4]>) -> Vec<Stretch<'a>> {
    let side =
        |step: &[Pos]| step[0].neighbours().iter().position(|&it| it == step[1]).unwrap_or(0);
    let (mut stretches, mut rest) = (Vec::new(), leg);
    while rest.len() > 1 {
        let way = side(rest);
        let moves = rest.windows(2).take_while(|step| side(step) == way).count();
        let busy = rest[..moves].iter().fold(0, |busy, &cell| busy | taken[cell][way]);
        let lane = busy.trailing_ones().min(u8::BITS - 1);
        rest[..moves].iter().for_each(|&cell| taken[cell][way] |= 1 << lane);
        stretches.push(Stretch { cells: &rest[..=moves], lane });
        rest = &rest[moves..];
    }
    stretches
}

/// One leg with its chevrons. It stops short of what it leads to.
fn lines(frame: &Frame, leg: &[Stretch], lane_width: f32, pen_width: f32) -> Vec<Vec<Point>> {
    let centre = |pos| frame.scene.viewport.square(pos).centre();
    let head = (pen_width * 1.5).max(2.2);
    let (mut line, mut lines, mut moves) = (Vec::new(), Vec::new(), 0);
    for (index, stretch) in leg.iter().enumerate() {
        let point = |pos| stretch.shifted(centre(pos), lane_width);
        let corner = point(stretch.cells[0]);
        line.push(leg[..index].last().map_or(corner, |before| before.shifted(corner, lane_width)));
        for (count, step) in (2..).zip(stretch.cells.windows(2)) {
            let (from, to) = (point(step[0]), point(step[1]));
            moves += 1;
            if index + 1 == leg.len() && count == stretch.cells.len() {
                let end = between(from, to, 0.62);
                line.push(end);
                lines.push(arrowhead(from, end, head * 1.3));
            } else if moves % CHEVRON_GAP == 2 && frame.window.contains(step[0]) {
                lines.push(arrowhead(from, between(from, to, 0.55), head));
            }
        }
    }
    lines.push(line);
    lines
}
