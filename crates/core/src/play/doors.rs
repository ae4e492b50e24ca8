//! Jailbreak: a cursor that opens and closes doors, and how far that gets the prisoners.

use super::{Game, Report};
use crate::overlay::Marks;
use crate::walks::{self, Ground, Walks};
use crate::{Pos, Tile};

impl Game {
    pub(super) fn point(&mut self, at: Pos) {
        if let Some(tile) = self.puzzle.tile(at) {
            self.player.at = at;
            self.report = Report::Pointed { at, tile, open: self.marks[at].contains(Marks::USED) };
        }
    }

    pub(super) fn toggle(&mut self, at: Pos) {
        self.turns.push((self.player, self.journal.len()));
        self.flip(at, Marks::USED);
        let open = self.marks[at].contains(Marks::USED);
        self.player.doors = if open { self.player.doors + 1 } else { self.player.doors - 1 };
        self.release();
        self.report = Report::Door { at, open };
    }

    /// Marks where the prisoners can go through the open doors, and finds their ways out.
    pub(super) fn release(&mut self) {
        let size = self.puzzle.size();
        let prisoners: Vec<_> = self.puzzle.find(Tile::PRISONER).collect();
        let ground = |pos| match self.puzzle.tile(pos) {
            None | Some(Tile::WALL) => Ground::Wall,
            Some(Tile::JAIL_DOOR) if !self.marks[pos].contains(Marks::USED) => Ground::Wall,
            Some(_) => Ground::Open,
        };
        let inward = Walks::new(size, &walks::outside(size), &ground);
        let range = Walks::new(size, &prisoners, &ground);
        self.escapes = prisoners.iter().map(|&cell| inward.back_from(cell).collect()).collect();
        for room in size.positions() {
            self.marks[room].set(Marks::REACHED, range.obstacles(room).is_some());
        }
    }
}
