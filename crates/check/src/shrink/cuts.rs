//! The ways to simplify an input.

use crate::input::is_item;
use crate::problem::Makers;
use crate::sketch::Sketch;
use gridlatch_core::overlay::Marks;
use gridlatch_core::{Direction, Letter, Pos, Puzzle, Size, Switch, Tile};
use std::cmp::Reverse;
use std::iter::successors;
use std::ops::Range;

/// A list is cut into at most this many pieces. Finer cuts follow once it is shorter.
const MOST_PIECES: usize = 128;

/// Ordered from coarse to fine.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cut {
    KeepCases(Reverse<Span>),
    DropCases(Span),
    InCase(Tweak, usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tweak {
    DropSwitches(Span),
    /// Folds rows, and as many columns from the given one on, into their neighbours.
    Fold(Span, usize),
    /// Moves to the start all switches that get pressed, so that none depends on another.
    Untangle,
    /// Folds rows or columns alone and keeps the size, for a failure that needs that size.
    Shift(Span, Axis),
    /// Removes rows or columns, keeping their items or not.
    DropBand(Span, Axis, bool),
    /// Removes a letter's keys and opens its doors.
    DropLetter(Letter),
    /// Removes a letter's keys, and has it held from the start.
    Hold(Letter),
    DropHeld(Letter),
    FillWithWall(Span),
    ClearItems(Span),
    /// Drops a switch, and moves those in the room that it lights to its own room.
    Bypass(usize),
    SwitchToStart(usize),
    SlideSwitch(usize, Terminal, Axis),
    SlideItem(Pos, Axis),
    /// Gives a letter the first name that is not in use.
    Rename(Letter),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Terminal {
    From,
    To,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub fn length(self, size: Size) -> usize {
        if self == Self::Rows { size.height } else { size.width }
    }

    fn back(self) -> Direction {
        if self == Self::Rows { Direction::Up } else { Direction::Left }
    }
}

/// A run of cases, lines, cells or switches. Longer ones sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    length: Reverse<usize>,
    start: usize,
}

impl Span {
    fn new(range: Range<usize>) -> Self {
        Self { length: Reverse(range.len()), start: range.start }
    }

    pub fn one(index: usize) -> Self {
        Self::new(index..index + 1)
    }

    fn range(self) -> Range<usize> {
        self.start..self.start + self.length.0
    }

    /// The halves of a list of `total`, then its quarters, and so on.
    fn pieces(total: usize) -> impl Iterator<Item = Self> {
        let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
        successors(halved(&total), halved)
            .take_while(move |length| total / length <= MOST_PIECES)
            .flat_map(move |length| {
                (0..total).step_by(length).map(move |at| Self::new(at..total.min(at + length)))
            })
    }

    /// Where line `at` goes when this span is removed. Its own lines go to the one before it.
    fn collapse(self, at: i16) -> i16 {
        let Range { start, end } = self.range();
        if at >= end as i16 { at - self.length.0 as i16 } else { at.min((start as i16 - 1).max(0)) }
    }

    fn collapse_along(self, axis: Axis, pos: Pos) -> Pos {
        match axis {
            Axis::Rows => Pos::new(self.collapse(pos.row), pos.col),
            Axis::Columns => Pos::new(pos.row, self.collapse(pos.col)),
        }
    }
}

/// Every cut worth trying on `cases`, in order. `culprit` is the case that went wrong.
pub(super) fn all(cases: &[Puzzle], culprit: usize) -> Vec<Cut> {
    let keep = |from: usize| Cut::KeepCases(Reverse(Span::new(from..culprit + 1)));
    let mut cuts = vec![keep(culprit), keep(culprit.saturating_sub(1)), keep(0)];
    cuts.extend(Span::pieces(cases.len()).map(Cut::DropCases));
    for (index, case) in cases.iter().enumerate() {
        cuts.extend(tweaks(case).into_iter().map(|tweak| Cut::InCase(tweak, index)));
    }
    cuts.sort_unstable();
    cuts
}

fn tweaks(case: &Puzzle) -> Vec<Tweak> {
    let (size, mut all) = (case.size(), Vec::new());
    if !case.rules().is_drawn {
        let switches = case.switches().len();
        all.extend(Span::pieces(switches).map(Tweak::DropSwitches));
        for rows in Span::pieces(size.height) {
            let last = size.width - rows.length.0;
            let is_worth = |&col: &usize| size.width <= 8 || col == rows.start || col == last;
            all.extend((0..=last).filter(is_worth).map(|col| Tweak::Fold(rows, col)));
        }
        all.push(Tweak::Untangle);
        for axis in Axis::BOTH {
            all.extend(Span::pieces(axis.length(size)).map(|lines| Tweak::Shift(lines, axis)));
        }
        for index in (0..switches).filter(|_| switches <= MOST_PIECES) {
            all.extend([Tweak::Bypass(index), Tweak::SwitchToStart(index)]);
            for end in [Terminal::From, Terminal::To] {
                all.extend(Axis::BOTH.map(|axis| Tweak::SlideSwitch(index, end, axis)));
            }
        }
        return all;
    }
    for axis in Axis::BOTH {
        for band in Span::pieces(axis.length(size)) {
            all.extend([false, true].map(|keeps_items| Tweak::DropBand(band, axis, keeps_items)));
        }
    }
    for letter in letters_in_use(&Sketch::of(case)) {
        let tweaks = [Tweak::DropLetter, Tweak::Hold, Tweak::DropHeld, Tweak::Rename];
        all.extend(tweaks.map(|tweak| tweak(letter)));
    }
    for cells in Span::pieces(size.cells()) {
        all.extend([Tweak::FillWithWall(cells), Tweak::ClearItems(cells)]);
    }
    let items = size.positions().filter(|&pos| case.tile(pos).is_some_and(is_item));
    for pos in items.filter(|_| size.cells() <= MOST_PIECES) {
        all.extend(Axis::BOTH.map(|axis| Tweak::SlideItem(pos, axis)));
    }
    all
}

impl Cut {
    /// The cases after this cut, unless they are no puzzles. They may be no lighter.
    pub(super) fn apply(self, cases: &[Puzzle]) -> Option<Vec<Puzzle>> {
        Some(match self {
            Self::KeepCases(Reverse(span)) => cases[span.range()].to_vec(),
            Self::DropCases(span) => [&cases[..span.start], &cases[span.range().end..]].concat(),
            Self::InCase(tweak, index) => {
                let changed = tweak.apply(&cases[index]).filter(|case| *case != cases[index])?;
                [&cases[..index], &[changed], &cases[index + 1..]].concat()
            }
        })
    }
}

impl Tweak {
    fn apply(self, case: &Puzzle) -> Option<Puzzle> {
        let (problem, mut map) = (case.problem(), Sketch::of(case));
        let is_removable = |tile: &&mut Tile| !Makers::of(problem).essential.contains(tile);
        match self {
            Self::DropSwitches(span) => drop(map.switches.drain(span.range())),
            Self::Fold(rows, col) => {
                let (cols, side) = (Span { start: col, ..rows }, map.size.width - rows.length.0);
                let fold =
                    |pos: Pos| Some(Pos::new(rows.collapse(pos.row), cols.collapse(pos.col)));
                map = map.rearranged(Size::new(side, side), fold);
            }
            Self::Untangle => {
                let marks = case.solved().overlay(case).marks;
                let pressed =
                    map.switches.iter_mut().filter(|s| marks[s.from].contains(Marks::REACHED));
                pressed.for_each(|s| s.from = Pos::new(0, 0));
            }
            Self::Shift(lines, axis) => {
                map = map.rearranged(map.size, |pos| Some(lines.collapse_along(axis, pos)));
                map.switches.retain(|switch| switch.from != switch.to);
            }
            Self::DropBand(band, axis, keeps_items) => {
                map = without_band(&map, axis, band, keeps_items);
            }
            Self::DropLetter(letter) => {
                replace(&mut map, Tile::key(letter), Tile::FLOOR);
                replace(&mut map, Tile::door(letter), Tile::FLOOR);
                map.held.remove(letter);
            }
            Self::Hold(letter) => {
                replace(&mut map, Tile::key(letter), Tile::FLOOR);
                map.held.insert(letter);
            }
            Self::DropHeld(letter) => map.held.remove(letter),
            Self::FillWithWall(cells) => {
                let tiles = map.tiles[cells.range()].iter_mut();
                tiles.filter(is_removable).for_each(|tile| *tile = Tile::WALL);
            }
            Self::ClearItems(cells) => {
                let items = map.tiles[cells.range()].iter_mut().filter(|tile| is_item(**tile));
                items.filter(is_removable).for_each(|tile| *tile = Tile::FLOOR);
            }
            Self::Bypass(index) => {
                let Switch { from, to } = map.switches.remove(index);
                map.switches.iter_mut().filter(|s| s.from == to).for_each(|s| s.from = from);
            }
            Self::SwitchToStart(index) => map.switches[index].from = Pos::new(0, 0),
            Self::SlideSwitch(index, end, axis) => {
                let Switch { from, to } = &mut map.switches[index];
                let pos = if end == Terminal::From { from } else { to };
                *pos = pos.step(axis.back());
            }
            Self::SlideItem(pos, axis) => {
                let before = pos.step(axis.back());
                (map[pos], map[before]) = (map.get(before)?, map[pos]);
            }
            Self::Rename(old) => {
                let in_use = letters_in_use(&map);
                let new = Letter::all().find(|letter| !in_use.contains(letter))?;
                replace(&mut map, Tile::key(old), Tile::key(new));
                replace(&mut map, Tile::door(old), Tile::door(new));
                map.held = map.held.iter().map(|key| if key == old { new } else { key }).collect();
            }
        }
        map.finish(problem).ok()
    }
}

/// `map` less some rows or columns. Items kept move to the nearest free cell in line with them.
pub(super) fn without_band(map: &Sketch, axis: Axis, band: Span, keeps_items: bool) -> Sketch {
    let Size { height, width } = map.size;
    let size = match axis {
        Axis::Rows => Size::new(height - band.length.0, width),
        Axis::Columns => Size::new(height, width - band.length.0),
    };
    let collapse = |pos: Pos| match axis {
        Axis::Rows => (pos.row, Pos::new(band.collapse(pos.row), pos.col)),
        Axis::Columns => (pos.col, Pos::new(pos.row, band.collapse(pos.col))),
    };
    let is_dropped = |pos| band.range().contains(&(collapse(pos).0 as usize));
    let mut smaller = map.rearranged(size, |pos| (!is_dropped(pos)).then(|| collapse(pos).1));
    for pos in
        map.size.positions().filter(|&pos| keeps_items && is_dropped(pos) && is_item(map[pos]))
    {
        let beside = collapse(pos).1;
        let walk = |way| successors(Some(beside), move |at| Some(at.step(way)));
        let mut line = [axis.back(), axis.back().opposite()]
            .into_iter()
            .flat_map(|way| walk(way).take_while(|&at| size.contains(at)));
        let free = line.find(|&at| !is_item(smaller[at]));
        // A prisoner takes a cell by force, since no map is legal without both.
        if let Some(to) = free.or((map[pos] == Tile::PRISONER).then_some(beside)) {
            smaller[to] = map[pos];
        }
    }
    smaller
}

fn replace(map: &mut Sketch, old: Tile, new: Tile) {
    map.tiles.iter_mut().filter(|tile| **tile == old).for_each(|tile| *tile = new);
}

fn letters_in_use(map: &Sketch) -> Vec<Letter> {
    let on_map = map.tiles.iter().filter_map(|tile| tile.as_key().or(tile.as_door()));
    on_map.chain(map.held.iter()).collect::<gridlatch_core::KeySet>().iter().collect()
}
