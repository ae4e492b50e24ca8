//! A game on a case.

use crate::boundary::{Thrown, case_in, from_js, to_js};
use crate::parcel;
use gridlatch_core::{Direction, Pos, Puzzle, play};
use gridlatch_words::{Say, Voice, WordsOf};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Game {
    game: Box<dyn play::Game>,
    puzzle: Rc<Puzzle>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    /// What came of the last action.
    report: String,
    /// What the score is called.
    score_label: String,
    score: u32,
    /// In a game of walking whose score is something else.
    moves: Option<u32>,
    walkers: usize,
    keys: String,
    /// The prisoners who cannot get out yet, in a game that has any to free.
    inside: Option<usize>,
    can_undo: bool,
    is_best: bool,
    /// The score against the best, which gives the answer away.
    verdict: String,
}

#[wasm_bindgen]
impl Game {
    /// On the case that `draft` has on show.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str) -> Thrown<Self> {
        let puzzle = case_in(draft)?.puzzle;
        Ok(Self { game: Rc::clone(&puzzle).game(), puzzle })
    }

    /// Moves the walker, or Jailbreak's cursor.
    pub fn step(&mut self, way: Ts<Direction>) -> Thrown {
        self.game.step(from_js(way)?);
        Ok(())
    }

    /// Walks to a cell, or opens or closes Jailbreak's door there.
    pub fn choose(&mut self, cell: Ts<Pos>) -> Thrown {
        self.game.choose(from_js(cell)?);
        Ok(())
    }

    pub fn undo(&mut self) {
        self.game.undo();
    }

    pub fn restart(&mut self) {
        self.game = Rc::clone(&self.puzzle).game();
    }

    pub fn position(&self) -> Thrown<Ts<Pos>> {
        to_js(&self.game.standing().at)
    }

    /// `answer` is the puzzle's, as it is printed, if it is known.
    pub fn status(&self, answer: Option<String>, voice: Ts<Voice>) -> Thrown<Ts<GameStatus>> {
        let (game, voice): (_, Voice) = (&self.game, from_js(voice)?);
        let standing = game.standing();
        let judgement = play::Judgement { standing, best: answer.map(|it| it.parse().ok()) };
        to_js(&GameStatus {
            report: game.report().say(voice),
            score_label: WordsOf(standing.problem).play().score.say(voice),
            score: standing.score,
            moves: standing.moves,
            walkers: standing.walkers,
            keys: standing.keys.iter().map(char::from).collect(),
            inside: standing.inside,
            can_undo: standing.can_undo,
            is_best: judgement.is_best(),
            verdict: judgement.say(voice),
        })
    }

    /// For `showUnder`.
    pub fn overlay(&self) -> Thrown<Vec<u8>> {
        parcel::pack(self.game.overlay())
    }
}
