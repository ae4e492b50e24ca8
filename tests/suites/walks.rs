//! The shortest walks of Maze and Vault: exact on every sort of map, told, asked about and played.

use crate::brute_force::Plain;
use crate::proof_checker::check_proof;
use crate::strategies::{seeded, walks};
use gridlatch_core::ask::{Reason, ask};
use gridlatch_core::edit::{Brush, CaseEdit, Document, Refusal, Shape};
use gridlatch_core::overlay::Pin;
use gridlatch_core::play::{Judgement, Report};
use gridlatch_core::{Direction, Flaw, KeySet, OverBudget, Pos, Problem, Puzzle, Size, Tile};
use gridlatch_words::{Language, Say, Voice};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::rc::Rc;

/// Rows are parted by `/`.
fn drawn(problem: Problem, rows: &str) -> Puzzle {
    let size = Size::new(rows.split('/').count(), rows.find('/').unwrap_or(rows.len()));
    let tiles = rows.chars().filter_map(|symbol| problem.rules().alphabet.tile(symbol)).collect();
    Puzzle::from_parts(problem, size, tiles, KeySet::default(), Vec::new()).unwrap()
}

fn maze(rows: &str) -> Puzzle {
    drawn(Problem::Maze, rows)
}

fn vault(rows: &str) -> Puzzle {
    drawn(Problem::Vault, rows)
}

fn is_exact(puzzle: &Puzzle) {
    let expected = Plain::new(puzzle).answer();
    assert_eq!(puzzle.answer(), Ok(expected));
    assert_eq!(check_proof(puzzle), expected);
}

/// A maze of corridors with a few loops, and `items` strewn in it. Random walls seldom make one.
fn corridors(problem: Problem, items: &'static str) -> impl Strategy<Value = Puzzle> {
    const SIZE: Size = Size::new(7, 9);
    let parts = (
        vec(any::<bool>(), SIZE.cells()),
        vec(any::<Index>(), 0..3),
        vec(any::<Index>(), items.len()),
    );
    parts.prop_map(move |(goes_up, loops, places)| {
        let mut rows = vec!['#'; SIZE.cells()];
        for pos in SIZE.positions().filter(|pos| pos.row % 2 == 0 && pos.col % 2 == 0) {
            let is_up = pos.col == 0 || pos.row > 0 && goes_up[SIZE.index(pos)];
            let passage = pos.step(if is_up { Direction::Up } else { Direction::Left });
            for cell in [pos, passage].into_iter().filter(|&cell| SIZE.contains(cell)) {
                rows[SIZE.index(cell)] = '.';
            }
        }
        loops.iter().for_each(|index| *index.get_mut(&mut rows) = '.');
        for (item, place) in items.chars().zip(places) {
            let floor: Vec<_> = (0..rows.len()).filter(|&cell| rows[cell] == '.').collect();
            rows[*place.get(&floor)] = item;
        }
        drawn(problem, &Vec::from_iter(rows.chunks(SIZE.width).map(String::from_iter)).join("/"))
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn mazes_of_a_few_letters(puzzle in walks(Problem::Maze, 8, "#######..........1AABBCDZabbcd", 1..=1)) {
        is_exact(&puzzle);
    }

    #[test]
    fn mazes_of_many_letters(puzzle in walks(Problem::Maze, 7, "###...1AABBCCDDEEFFGGHZabcdefgh", 1..=1)) {
        is_exact(&puzzle);
    }

    #[test]
    fn mazes_of_corridors(puzzle in corridors(Problem::Maze, "01abcdefgABCDEFG")) {
        is_exact(&puzzle);
    }

    #[test]
    fn vaults_of_one_walker(puzzle in walks(Problem::Vault, 6, "####......ABCGZabcdefgh", 1..=1)) {
        is_exact(&puzzle);
    }

    #[test]
    fn vaults_of_corridors(
        puzzle in select(vec!["@abcdefghAB", "@abcdefgABCD", "@aabbcdefgAAC"])
            .prop_flat_map(|items| corridors(Problem::Vault, items)),
    ) {
        is_exact(&puzzle);
    }

    #[test]
    fn vaults_of_several_walkers(puzzle in walks(Problem::Vault, 4, "####.....ABZaabc", 2..=4)) {
        is_exact(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn vaults_of_walkers_in_parts_of_their_own(
        puzzle in select(vec!["@@abcdAB####", "@@@abcdeAB######"])
            .prop_flat_map(|items| corridors(Problem::Vault, items)),
    ) {
        is_exact(&puzzle);
    }

    /// With over 64 keys the search goes from junction to junction.
    #[test]
    fn vaults_of_very_many_keys(
        rows in walks(Problem::Vault, 4, "##....ABbcd", 1..=2),
        keys in vec(select(vec!['a', 'a', 'a', 'a', 'e', 'f', 'g', 'b']), 70),
    ) {
        let width = rows.size().width;
        let symbols = rows.tiles().iter().map(|&tile| rows.rules().alphabet.symbol(tile));
        // All but the first few lie behind a wall, which keeps the plain search small.
        let wall = std::iter::repeat_n('#', width);
        let all: Vec<_> = symbols.chain("aefg".chars().cycle().take(4 * width)).chain(wall).chain(keys).collect();
        is_exact(&vault(&Vec::from_iter(all.chunks_exact(width).map(String::from_iter)).join("/")));
    }

    #[test]
    fn asking_gives_the_answer_of_a_maze_whose_exit_is_there(
        puzzle in walks(Problem::Maze, 6, "####.......AABCabc", 1..=1),
        cell in any::<Index>(),
    ) {
        let index = cell.index(puzzle.size().cells());
        prop_assume!(puzzle.tiles()[index] == Tile::FLOOR);
        let mut tiles = puzzle.tiles().to_vec();
        tiles[index] = Tile::EXIT;
        let twin = Puzzle::from_parts(Problem::Maze, puzzle.size(), tiles, KeySet::default(), vec![]);
        let moves = match ask(&puzzle, puzzle.size().pos(index)).unwrap().reasons[0].0 {
            Reason::Shortest { moves, .. } => Some(moves),
            _ => None,
        };
        prop_assert_eq!(moves, Plain::new(&twin.unwrap()).answer());
    }

    #[test]
    fn playing_the_walk_gets_the_best_score(puzzle in corridors(Problem::Vault, "@abcdAB")) {
        let (solution, mut game) = (puzzle.solved(), Rc::new(puzzle.clone()).game());
        solution.overlay(&puzzle).routes.iter().flatten().for_each(|&cell| game.choose(cell));
        let best = solution.answer().unwrap();
        let judgement = Judgement { standing: game.standing(), best: Some(best) };
        prop_assert_eq!(judgement.is_best(), best.is_some());
    }
}

fn told(puzzle: &Puzzle) -> String {
    let summary = puzzle.solved().summary(puzzle);
    assert!(summary.say(Voice::new(Language::Korean)).ends_with("니다."));
    summary.say(Voice::default())
}

#[test]
fn a_walk_is_told_with_its_keys_in_order() {
    assert_eq!(told(&maze("0.1")), "The shortest walk to an exit takes 2 moves, and needs no key.");
    let puzzle = maze("aB0b#/##A.1");
    assert_eq!(
        told(&maze("aB0b/##A#/##1#")),
        "The shortest walk to an exit takes 8 moves, and picks up keys b → a."
    );
    assert_eq!(puzzle.solved().overlay(&puzzle).pins, [(Pos::new(0, 3), Pin::Turn(1))]);
    assert_eq!(told(&vault("b.A.@.a")), "The walker collects 2 keys in 8 moves: a → b.");
    assert_eq!(told(&vault("@Ab#@a")), "The 2 walkers collect 2 keys in 3 moves: a → b.");
    assert_eq!(told(&vault("@A")), "There is no key to collect.");
}

#[test]
fn what_blocks_the_way_is_named() {
    for (puzzle, sentence, pinned) in [
        (maze("0.."), "The map has no exit.", None),
        (maze("0#1"), "The exit at (1,3) is cut off by walls.", Some(2)),
        (
            maze("0AB1"),
            "The exit at (1,4) is behind door A at (1,2), and the map has no key a.",
            Some(1),
        ),
        (
            maze("a#0A1"),
            "The exit at (1,5) is behind door A at (1,4), whose key at (1,1) cannot be reached.",
            Some(3),
        ),
        (
            vault("a@Bb"),
            "Key b at (1,4) is behind door B at (1,3), which only that key opens.",
            Some(2),
        ),
        (vault("a@#ab"), "Key b at (1,5) is cut off by walls.", Some(4)),
    ] {
        assert_eq!((told(&puzzle).as_str(), check_proof(&puzzle)), (sentence, None));
        let pins = puzzle.solved().overlay(&puzzle).pins;
        assert_eq!(pins, Vec::from_iter(pinned.map(|col| (Pos::new(0, col), Pin::Blocked))));
    }
}

#[test]
fn a_short_way_through_a_door_and_a_long_one_round_it_both_count() {
    // From key a she goes round the door to h, and comes back through it.
    assert_eq!(check_proof(&vault("bcdefg@Ah/######.#./######.../######a##")), Some(16));
    assert_eq!(check_proof(&vault("bcdefg@Ah/######.#./######...")), Some(18));
}

/// Open ground with several keys of each letter, and four walkers to share them out.
pub fn too_hard() -> Puzzle {
    let size = Size::new(60, 60);
    let mut symbols = vec!['.'; size.cells()];
    let items = "@@@@".chars().chain(('a'..='z').cycle().take(26 * 8));
    (1..).zip(items).for_each(|(index, item)| symbols[index * index * 7919 % 3593] = item);
    vault(&Vec::from_iter(symbols.chunks(size.width).map(String::from_iter)).join("/"))
}

#[test]
fn a_search_pauses_often_and_past_its_budget_gives_no_answer() {
    let puzzle = too_hard();
    let (mut solving, mut pauses) = (puzzle.solving(), 0);
    let solution = loop {
        match solving.advance() {
            Some(solution) => break solution,
            None => pauses += 1,
        }
    };
    assert!(pauses > 10_000, "{pauses}");
    assert_eq!(solution.answer(), Err(OverBudget));
    assert!(solution.summary(&puzzle).say(Voice::default()).contains("limit of 4,000,000 states"));
}

#[test]
fn a_game_ends_at_the_exit() {
    let mut game = Rc::new(maze("a0A1.")).game();
    game.step(Direction::Right);
    assert!(matches!(game.report(), Report::Locked(_)));
    game.choose(Pos::new(0, 0));
    let said = |standing| Judgement { standing, best: Some(Some(4)) }.say(Voice::default());
    assert_eq!(said(game.standing()), "You made 1 move, and are not done yet. The best is 4.");
    game.choose(Pos::new(0, 4));
    game.step(Direction::Right);
    assert_eq!((game.report(), game.standing().at), (Report::Arrived(4), Pos::new(0, 3)));
    assert_eq!(said(game.standing()), "You made 4 moves. Nobody can do better!");
}

#[test]
fn whoever_can_get_to_a_cell_goes_there_and_a_tap_passes_the_move_on() {
    let mut game = Rc::new(vault("@Ab#@a")).game();
    game.choose(Pos::new(0, 5));
    assert_eq!((game.standing().at, game.standing().score), (Pos::new(0, 5), 1));
    game.choose(Pos::new(0, 5));
    assert_eq!(game.report(), Report::Switched(Pos::new(0, 0)));
    [Direction::Right; 2].into_iter().for_each(|way| game.step(way));
    assert_eq!(game.report(), Report::Arrived(3));
}

fn paint(symbol: char, from: i16, to: i16) -> CaseEdit {
    CaseEdit::Paint(Brush::Tile(symbol), Shape::Line, Pos::new(0, from), Pos::new(0, to))
}

#[test]
fn editing_keeps_as_many_starts_as_the_problem_takes() {
    assert_eq!(paint('0', 2, 2).applied(&maze("0..1")), Ok(maze("..01")));
    assert_eq!(paint('#', 0, 2).applied(&maze(".0.1")), Ok(maze("#0#1")));
    assert_eq!(paint('#', 1, 1).applied(&maze(".0.1")), Err(Refusal::Flawed(Flaw::NoStart)));
    assert_eq!(paint('@', 2, 2).applied(&vault("@..")), Ok(vault("@.@")));
    assert_eq!(paint('.', 2, 2).applied(&vault("@.@")), Ok(vault("@..")));
    let fifth = Flaw::ExtraStart { at: Pos::new(0, 4), most: 4 };
    assert_eq!(paint('@', 4, 4).applied(&vault("@@@@.")), Err(Refusal::Flawed(fifth)));
}

#[test]
fn converting_keeps_what_the_other_problem_can_hold() {
    let convert = |puzzle: Puzzle, problem| {
        Puzzle::clone(Document::new(vec![puzzle.into()], 0).copy_as(problem).unwrap().puzzle())
    };
    assert_eq!(convert(vault("@aA@#"), Problem::Maze), maze("0aA.#"));
    assert_eq!(convert(drawn(Problem::Keys, "*.a$"), Problem::Maze), maze("#0a1"));
    assert_eq!(convert(maze("#0a1"), Problem::Mixed), drawn(Problem::Mixed, "*@a$"));
    assert_eq!(convert(drawn(Problem::Jailbreak, "*#"), Problem::Vault), vault("@A"));
}

#[test]
fn a_start_splits_only_in_an_open_square() {
    assert_eq!(CaseEdit::Split.applied(&vault("a.../#.@./b...")), Ok(vault("a@#@/####/b@#@")));
    for puzzle in
        [vault("a../.@./..."), vault(".@./..."), vault("...@/.@../...."), maze(".../.0./...")]
    {
        assert!(!puzzle.can_split());
        assert_eq!(CaseEdit::Split.applied(&puzzle), Ok(puzzle));
    }
}
