//! Keys, Lights and Mixed: a walker who picks up and presses whatever she passes.

use super::{Game, Report};
use crate::overlay::Marks;
use crate::walks::{Ground, Walks};
use crate::{Pos, Tile};

impl Game {
    /// What keeps anybody from entering a cell now.
    pub(super) fn barrier(&self, pos: Pos) -> Option<Report> {
        let Some(tile) = self.puzzle.tile(pos) else {
            let is_free = self.puzzle.size().contains_with_ring(pos) && self.has_outside;
            return (!is_free).then_some(Report::Edge);
        };
        let marks = self.marks[pos];
        match tile.as_door() {
            _ if tile == Tile::WALL => Some(Report::Wall),
            _ if tile.is_dark() && !marks.contains(Marks::LIT) => Some(Report::Dark(pos)),
            Some(letter) if !self.player.keys.contains(letter) => Some(Report::Locked(letter)),
            _ => None,
        }
    }

    pub(super) fn walk(&mut self, to: Pos) -> Report {
        let before = self.player;
        let route = if before.at.neighbours().contains(&to) {
            vec![before.at, to]
        } else {
            let ground = |pos| self.barrier(pos).map_or(Ground::Open, |_| Ground::Wall);
            Walks::new(self.puzzle.size(), &[before.at], &ground).route_to(to)
        };
        if route.is_empty() {
            return Report::NoWay(to);
        }
        self.turns.push((before, self.journal.len()));
        for &cell in &route[1..] {
            self.player.moves += 1;
            self.enter(cell);
        }
        Report::Walked {
            to: Some(to).filter(|&to| self.puzzle.size().contains(to)),
            keys: self.player.keys.iter().filter(|&key| !before.keys.contains(key)).collect(),
            documents: self.player.documents - before.documents,
            lit: self.player.lit - before.lit,
        }
    }

    pub(super) fn enter(&mut self, at: Pos) {
        self.player.at = at;
        let is_new = |_: &Tile| !self.marks[at].contains(Marks::REACHED);
        let Some(tile) = self.puzzle.tile(at).filter(is_new) else { return };
        self.flip(at, Marks::REACHED | Marks::USED | Marks::PRESSED);
        self.player.documents += u32::from(tile.lit() == Tile::DOCUMENT);
        if let Some(letter) = tile.as_key() {
            self.player.keys.insert(letter);
        }
        for room in self.wiring.targets(at).collect::<Vec<_>>() {
            if self.barrier(room) == Some(Report::Dark(room)) {
                self.flip(room, Marks::LIT);
                self.player.lit += 1;
            }
        }
    }
}
