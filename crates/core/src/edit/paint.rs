//! Changing cells: brushes, the shapes that they paint, and moving an item.

use crate::{Flaw, Pos, Puzzle, Tile};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    /// The tile that this character stands for. A dark room stays dark.
    Tile(char),
    Dark,
    Light,
    /// Leaves a blank room, with no switches in it.
    Erase,
}

/// Which cells lie between two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Line,
    /// Its outline, so that walls make a room.
    Rectangle,
    /// The cells that are joined to the second position and hold the same tile.
    Fill,
}

pub(super) fn paint(
    puzzle: &mut Puzzle,
    brush: Brush,
    shape: Shape,
    from: Pos,
    to: Pos,
) -> Result<(), Flaw> {
    let (size, rules) = (puzzle.size, puzzle.rules());
    let painted = match brush {
        // A tile of the wider problem is painted too, and the edit then refused with an offer.
        Brush::Tile(symbol) => (rules.alphabet.tile(symbol))
            .or_else(|| rules.wider?.rules().alphabet.tile(symbol))
            .ok_or(Flaw::Tile { at: to, symbol })?,
        _ => rules.alphabet.blank(),
    };
    let mut chosen = vec![false; size.cells()];
    let mut choose =
        |pos| size.contains(pos) && !std::mem::replace(&mut chosen[size.index(pos)], true);
    let mut choose_line = |from, to| line(from, to).for_each(|pos| _ = choose(pos));
    match shape {
        _ if painted == Tile::START => place_start(puzzle, to),
        Shape::Line => choose_line(from, to),
        Shape::Rectangle => {
            for corner in [Pos::new(from.row, to.col), Pos::new(to.row, from.col)] {
                choose_line(from, corner);
                choose_line(corner, to);
            }
        }
        Shape::Fill => {
            let (like, mut stack) = (puzzle.tile(to), vec![to]);
            while let Some(pos) = stack.pop() {
                if puzzle.tile(pos) == like && choose(pos) {
                    stack.extend(pos.neighbours());
                }
            }
        }
    }
    spare_last_start(puzzle, &mut chosen);

    for (tile, _) in puzzle.tiles.iter_mut().zip(&chosen).filter(|(_, chosen)| **chosen) {
        *tile = match brush {
            Brush::Tile(_) => tile.replaced_by(painted),
            Brush::Dark => tile.dark(),
            Brush::Light => tile.lit(),
            Brush::Erase if !rules.is_drawn => *tile,
            Brush::Erase => painted,
        };
    }
    if brush == Brush::Erase {
        puzzle.switches.retain(|switch| !chosen[size.index(switch.from)]);
    }
    unwire_walls(puzzle);
    Ok(())
}

/// The cells from `from` to `to`, each sharing a side with the last: a line of floor can be walked.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let apart =
        |a: Pos, b: Pos| (i64::from(a.row.abs_diff(b.row)), i64::from(a.col.abs_diff(b.col)));
    let (rows, cols) = apart(from, to);
    let towards = |here: i16, goal: i16| here + goal.cmp(&here) as i16;
    std::iter::successors(Some(from), move |&pos| {
        let (down, across) = apart(from, pos);
        // Whichever edge of this cell the straight line crosses first.
        match (2 * down + 1) * cols < (2 * across + 1) * rows {
            _ if pos == to => None,
            true => Some(Pos::new(towards(pos.row, to.row), pos.col)),
            false => Some(Pos::new(pos.row, towards(pos.col, to.col))),
        }
    })
}

/// Where a map has one start, painting it takes it from where it was.
fn place_start(puzzle: &mut Puzzle, to: Pos) {
    if puzzle.size.contains(to) {
        if let Some(old) = puzzle.start().filter(|_| *puzzle.rules().starts.end() == 1) {
            puzzle.tiles[puzzle.size.index(old)] = puzzle.rules().alphabet.blank();
        }
        puzzle.tiles[puzzle.size.index(to)] = Tile::START;
    }
}

/// A stroke passes over a start that the map cannot do without. One that is aimed at it alone is
/// left to be refused, so that the user learns why.
fn spare_last_start(puzzle: &Puzzle, chosen: &mut [bool]) {
    let Some(first) = puzzle.start().filter(|_| !puzzle.rules().starts.contains(&0)) else {
        return;
    };
    let covers_all = puzzle.find(Tile::START).all(|start| chosen[puzzle.size.index(start)]);
    if covers_all && chosen.iter().filter(|is_chosen| **is_chosen).count() > 1 {
        chosen[puzzle.size.index(first)] = false;
    }
}

/// Swaps the items of two cells, so that a drop destroys nothing, and takes the switches along.
pub(super) fn move_item(puzzle: &mut Puzzle, from: Pos, to: Pos) {
    let (Some(item), Some(other)) = (puzzle.tile(from), puzzle.tile(to)) else { return };
    let has_switches = puzzle.switches.iter().any(|switch| switch.from == from);
    // Where the map is not drawn its start is fixed, so a drag from it or onto it moves switches.
    if puzzle.rules().is_drawn {
        if item.lit() != Tile::FLOOR {
            let left_behind = if other == Tile::WALL { Tile::FLOOR } else { other.lit() };
            puzzle.tiles[puzzle.size.index(from)] = item.replaced_by(left_behind);
            puzzle.tiles[puzzle.size.index(to)] = other.replaced_by(item.lit());
        } else if has_switches && other == Tile::WALL {
            puzzle.tiles[puzzle.size.index(to)] = Tile::FLOOR;
        }
    }
    for switch in puzzle.switches.iter_mut().filter(|switch| switch.from == from) {
        switch.from = to;
    }
    unwire_walls(puzzle);
}

/// A wall neither holds a switch nor is lit by one.
fn unwire_walls(puzzle: &mut Puzzle) {
    let mut switches = std::mem::take(&mut puzzle.switches);
    switches.retain(|switch| puzzle.is_room(switch.from) && puzzle.is_room(switch.to));
    puzzle.switches = switches;
}

impl Tile {
    /// `item` in this tile's room, which keeps its darkness.
    fn replaced_by(self, item: Self) -> Self {
        if self.is_dark() { item.dark() } else { item }
    }
}
