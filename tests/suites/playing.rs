//! Playing by hand: the rules of a move, undo, and the score against the best.

use crate::algorithms::{lights, map};
use crate::strategies::{any_puzzle, released_puzzle, seeded};
use gridlatch_core::play::{Game, Judgement, Report, Standing};
use gridlatch_core::problem::Goal;
use gridlatch_core::{Answer, Direction, Kind, Pos, Puzzle, Solution, solve};
use gridlatch_words::{Say, Voice};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::rc::Rc;

fn begin(puzzle: Puzzle) -> Box<dyn Game> {
    Rc::new(puzzle).game()
}

fn judged(game: &dyn Game, best: Answer) -> Judgement {
    Judgement { standing: game.standing(), best: Some(best) }
}

fn told(game: &dyn Game) -> String {
    game.report().say(Voice::default())
}

#[test]
fn a_door_opens_only_with_its_key() {
    let mut game = begin(map(Kind::Keys, "*A*/*$*/**a"));
    for way in [Direction::Right, Direction::Right, Direction::Down] {
        game.step(way);
    }
    assert_eq!(
        (told(&*game).as_str(), game.standing().at),
        ("Door A needs key a.", Pos::new(-1, 1))
    );
    game.choose(Pos::new(1, 1));
    assert_eq!(game.report(), Report::NoWay(Pos::new(1, 1)));
    game.choose(Pos::new(2, 2));
    assert_eq!(told(&*game), "You are at (3,3). You found key a.");
    assert_eq!(
        judged(&*game, Some(1)).say(Voice::default()),
        "You collected 0 documents. The best is 1."
    );
    game.choose(Pos::new(1, 1));
    assert!(judged(&*game, Some(1)).is_best());
}

#[test]
fn the_walker_of_lights_keeps_to_lit_rooms() {
    let mut game = begin(lights(2, &[[1, 1, 1, 2], [1, 2, 2, 1]]));
    game.step(Direction::Up);
    assert_eq!(game.report(), Report::Edge);
    game.step(Direction::Down);
    assert_eq!((game.report(), game.standing().score), (Report::Dark(Pos::new(1, 0)), 2));
    game.step(Direction::Right);
    assert_eq!(told(&*game), "You are at (1,2). You lit 1 room.");
}

#[test]
fn doors_count_only_once_everybody_is_out() {
    let mut game = begin(map(Kind::Jailbreak, "*#*#*/*$.$*/*****"));
    assert_eq!((game.standing().inside, judged(&*game, Some(1)).is_best()), (Some(2), false));
    game.choose(Pos::new(0, 1));
    game.choose(Pos::new(0, 3));
    assert_eq!(judged(&*game, Some(1)).say(Voice::default()), "You opened 2 doors. The best is 1.");
    game.choose(Pos::new(0, 1));
    assert!(judged(&*game, Some(1)).is_best());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn following_the_proof_gets_the_best_score(puzzle in released_puzzle(7)) {
        let (mut game, solution) = (begin(puzzle.clone()), solve(&puzzle));
        match &solution {
            Solution::Flood(flood) => flood.reached().for_each(|room| game.choose(room)),
            Solution::Escape(escape) => escape.doors().iter().for_each(|&door| game.choose(door)),
        }
        prop_assert_eq!(judged(&*game, solution.answer()).is_best(), solution.answer().is_some());
    }

    #[test]
    fn no_play_beats_the_best_and_undo_takes_back_each_turn(
        puzzle in any_puzzle(5),
        actions in vec((select(Direction::ALL.to_vec()), any::<Option<Index>>()), 0..60),
    ) {
        let (mut game, best) = (begin(puzzle.clone()), puzzle.answer().unwrap());
        let show = |game: &dyn Game| {
            // Moving Jailbreak's cursor is no turn, nor is giving another walker the move.
            (game.overlay().marks, Standing { at: Pos::default(), ..game.standing() })
        };
        let mut shown = vec![show(&*game)];
        for (way, tap) in actions {
            match tap {
                Some(index) => game.choose(puzzle.size().pos(index.index(puzzle.size().cells()))),
                None => game.step(way),
            }
            let standing = game.standing();
            assert!(match puzzle.rules().goal {
                Goal::MostDocuments | Goal::MostRoomsLit => standing.score <= best.unwrap(),
                _ => standing.is_unfinished || best.unwrap() <= standing.score,
            });
            shown.push(show(&*game));
        }
        shown.dedup();
        for before in shown.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!(&show(&*game), before);
        }
        prop_assert!(!game.standing().can_undo);
    }
}
