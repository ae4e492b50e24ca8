//! The search over (cell, keys): its answers, its mistakes, and the slices of its tape.

use crate::algorithms::map;
use crate::brute_force::{At, Plain, around};
use crate::strategies::{seeded, walks};
use gridlatch_core::overlay::{Marks, Pin};
use gridlatch_core::problem::maze::{BLOCKED_RETURN, FLAT_VISITED, KEY_SETS, SHARED_KEYS};
use gridlatch_core::problem::vault::EVERY_KEY;
use gridlatch_core::tape::{Fate, Limit, Name, Playhead, SLICE_LIMIT, Sentence};
use gridlatch_core::trace::{Action, Algorithm, Deed};
use gridlatch_core::{Direction, Pos, Problem, Puzzle};
use gridlatch_words::{Language, Say, StepSentence, TapeNotice, Voice, WordsOf};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

type Keys = BTreeSet<char>;
type State = (At, Keys);

fn maze(side: usize) -> impl Strategy<Value = Puzzle> {
    walks(Problem::Maze, side, "#####...........1AABBCaabbc", 1..=1)
}

fn lone_vault(side: usize) -> impl Strategy<Value = Puzzle> {
    walks(Problem::Vault, side, "####............ABBCabbc", 1..=1)
}

/// Open floor of `side` cells each way, with the start and then these keys in its first row.
pub fn field_of_keys(side: usize, keys: &str) -> Puzzle {
    let mut rows = vec![".".repeat(side); side];
    rows[0] = format!("0{}", keys.replace("", ".")) + &rows[0];
    rows[0].truncate(side);
    map(Problem::Maze, &rows.join("/"))
}

fn record(algorithm: &'static Algorithm, puzzle: &Puzzle) -> Playhead {
    Playhead::new(algorithm.record(puzzle.clone().into()))
}

/// A student's program, with the named mistake, a part of one, or none. `ways` index [`around`].
pub fn program(plain: &Plain, mistake: &str, ways: [usize; 4]) -> Option<i32> {
    let start = plain.all('@')[0];
    let mut queue = VecDeque::from([(start, Keys::new(), 0)]);
    let (mut visited, mut global) = (BTreeSet::from([(start, Keys::new())]), Keys::new());
    while let Some((here, own, moves)) = queue.pop_front() {
        if plain.cells[&here] == '1' {
            return Some(moves);
        }
        for next in ways.map(|way| around(here)[way]) {
            let held = if mistake == "shared-keys" { &global } else { &own };
            let Some(keys) = plain.keys_after(next, held) else { continue };
            let symbol = plain.cells[&next];
            let blocks = |part| mistake == part || mistake == "blocked-return";
            if blocks("start") && symbol == '@' || blocks("key") && held.contains(&symbol) {
                continue;
            }
            global.extend(&keys);
            let index = if mistake == "flat-visited" { Keys::new() } else { keys.clone() };
            if visited.insert((next, index)) {
                queue.push_back((next, keys, moves + 1));
            }
        }
    }
    None
}

fn at(pos: Pos) -> At {
    (pos.row + 1, pos.col + 1)
}

fn keys_of(playhead: &Playhead, layer: u16) -> Keys {
    let Name::Keys(keys) = playhead.tape().name_of(layer) else { panic!("not a set of keys") };
    keys.iter().map(char::from).collect()
}

/// The distances and the frontier that the small maps show.
fn shown(playhead: &Playhead) -> (BTreeMap<State, i32>, BTreeSet<State>) {
    let (mut distances, mut frontier) = (BTreeMap::new(), BTreeSet::new());
    for &slice in playhead.slices() {
        let (overlay, keys) = (playhead.slice_overlay(slice), keys_of(playhead, slice.layer));
        for pos in playhead.tape().puzzle.size().positions() {
            let number = overlay.numbers.as_ref().and_then(|it| it[pos]);
            assert_eq!(overlay.marks[pos].contains(Marks::REACHED), number.is_some());
            distances.extend(number.map(|it| ((at(pos), keys.clone()), it)));
            if overlay.marks[pos].contains(Marks::FRONTIER) {
                frontier.insert((at(pos), keys.clone()));
            }
        }
    }
    (distances, frontier)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn it_agrees_with_the_brute_force(puzzle in prop_oneof![maze(7), lone_vault(7)]) {
        let outcome = Algorithm::all_for(&puzzle)[0].outcome(&puzzle, Direction::ALL);
        let expected = Plain::new(&puzzle).answer().map(|it| it as i32);
        prop_assert_eq!((outcome.answer, outcome.cut), (expected, false));
    }

    #[test]
    fn each_mistake_prints_what_such_a_program_prints(
        puzzle in maze(7),
        ways in Just([0, 1, 2, 3]).prop_shuffle(),
    ) {
        for algorithm in Problem::Maze.algorithms() {
            let outcome = algorithm.outcome(&puzzle, ways.map(|way| Direction::ALL[way]));
            let expected = program(&Plain::new(&puzzle), algorithm.name, ways);
            prop_assert_eq!(outcome.answer, expected, "{:?}", algorithm);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_step_shows_the_state_that_a_plain_search_is_in(
        puzzle in prop_oneof![maze(5), lone_vault(5)],
    ) {
        let (plain, mut playhead) = (Plain::new(&puzzle), record(Algorithm::all_for(&puzzle)[0], &puzzle));
        let start = (plain.all('@')[0], Keys::new());
        let (mut distances, mut queue) = (BTreeMap::new(), VecDeque::new());
        // What the state in hand has yet to queue.
        let mut coming = VecDeque::from([(start, 0)]);
        for step in 1..playhead.tape().last() {
            playhead.seek(step);
            let Sentence::Action(Action::Stride(stride)) = playhead.step().sentence else { panic!() };
            if stride.deed == Deed::Take {
                prop_assert!(coming.is_empty());
                let state: State = queue.pop_front().unwrap();
                let current = playhead.slices()[playhead.current_slice().unwrap()];
                prop_assert_eq!(&keys_of(&playhead, current.layer), &state.1);
                prop_assert_eq!(&Keys::from_iter(playhead.now().keys.iter().map(char::from)), &state.1);
                prop_assert_eq!(playhead.overlay().pins, [(stride.at, Pin::Current)]);
                prop_assert_eq!((at(stride.at), stride.moves), (state.0, distances[&state]));
                let next = around(state.0).map(|it| Some((it, plain.keys_after(it, &state.1)?)));
                let new = next.into_iter().flatten().filter(|it| !distances.contains_key(it));
                coming.extend(new.map(|it| (it, stride.moves + 1)));
            } else if playhead.pushed(0).is_some() {
                let (state, moves) = coming.pop_front().unwrap();
                distances.insert(state.clone(), moves);
                queue.push_back(state);
            }
            prop_assert_eq!(shown(&playhead), (distances.clone(), queue.iter().cloned().collect()));
            let sets = BTreeSet::from_iter(distances.keys().map(|state| &state.1));
            prop_assert_eq!(playhead.slices().len(), sets.len());
            let listed = (0..).map_while(|it| playhead.queued(0, it));
            let listed = listed.map(|it| ((at(it.at), keys_of(&playhead, it.layer.unwrap())), it.number));
            prop_assert!(listed.eq(queue.iter().map(|it| (it.clone(), Some(distances[it])))));
        }
    }

    #[test]
    fn it_ends_on_a_legal_walk_of_that_length(puzzle in prop_oneof![maze(6), lone_vault(6)]) {
        let (plain, mut playhead) = (Plain::new(&puzzle), record(Algorithm::all_for(&puzzle)[0], &puzzle));
        playhead.seek(usize::MAX);
        let walk = &playhead.now().walk;
        prop_assert_eq!(walk.len().checked_sub(1), plain.answer().map(|it| it as usize));
        let mut keys = Keys::new();
        for pair in walk.windows(2) {
            prop_assert!(pair[0].at.neighbours().contains(&pair[1].at));
            keys = plain.keys_after(at(pair[1].at), &keys).unwrap();
            prop_assert_eq!(&keys, &keys_of(&playhead, pair[1].layer.unwrap()));
        }
        prop_assert!(walk.last().is_none_or(|it| plain.is_done(&[at(it.at)], &keys)));
    }
}

fn events(algorithm: &'static Algorithm, puzzle: &Puzzle) -> Vec<String> {
    let (mut playhead, mut story) = (record(algorithm, puzzle), Vec::new());
    while playhead.position() < playhead.tape().last() {
        playhead.seek(playhead.tape().event_after(playhead.position()));
        let sentence = StepSentence { playhead: &playhead, passes_over_routine: false };
        story.push(sentence.say(Voice::default()));
    }
    story
}

#[test]
fn the_events_tell_the_story_and_each_slip() {
    let puzzle = map(Problem::Maze, "a0A1");
    let expected = [
        "Pick up key a at (1,1). A new map begins, for key a.",
        "(1,4) with key a is the goal, after 4 moves.",
        "The walk that was found takes 4 moves.",
    ];
    assert_eq!(events(&KEY_SETS, &puzzle), expected);
    assert_eq!(
        [&FLAT_VISITED, &SHARED_KEYS, &BLOCKED_RETURN].map(|it| events(it, &puzzle).remove(1)),
        [
            "(1,2) is new with key a, but is skipped as visited.",
            "Door A at (1,3) opens, though only another branch has picked up its key.",
            "(1,2) is new with key a, but is skipped as the start.",
        ]
    );
}

#[test]
fn cells_beyond_where_a_search_stopped_do_not_differ() {
    let puzzle = map(Problem::Maze, "......a0A1");
    let (right, wrong) = (record(&KEY_SETS, &puzzle), record(&SHARED_KEYS, &puzzle));
    let cells = right.tape().differences(wrong.tape()).unwrap();
    let moves = |right, wrong| [Fate::Moves(Some(right)), Fate::Moves(Some(wrong))];
    let cells = Vec::from_iter(cells.iter().map(|it| (it.at.col, it.fates)));
    assert_eq!(cells, [(8, moves(3, 1)), (9, moves(4, 2))]);
}

#[test]
fn the_judges_largest_plays_whole_and_seeks_as_it_steps() {
    let mut rows = vec![".".repeat(50); 50];
    rows[0] = format!("0{}", &rows[0][1..]);
    rows[25] = format!("{0}a..b..c..d..e..f{0}", ".".repeat(17));
    let puzzle = map(Problem::Maze, &rows.join("/"));
    let (mut stepped, mut sought) = (record(&KEY_SETS, &puzzle), record(&KEY_SETS, &puzzle));
    let tape = stepped.tape();
    assert_eq!((tape.outcome.cut, tape.slices().len()), (false, 64));
    assert_eq!(tape.outcome.visited, 64 * 2500 - 6 * 32);
    for step in (0..=tape.last()).step_by(30_011) {
        (stepped.position()..=step).for_each(|it| stepped.seek(it));
        sought.seek(usize::MAX);
        sought.seek(step);
        assert_eq!(sought.now(), stepped.now(), "step {step}");
    }
}

#[test]
fn past_a_limit_the_tape_is_cut_and_says_which() {
    let cut = |puzzle: Puzzle| {
        assert!(KEY_SETS.outcome(&puzzle, Direction::ALL).cut);
        let mut playhead = record(&KEY_SETS, &puzzle);
        playhead.seek(usize::MAX);
        let tape = playhead.tape();
        assert_eq!((tape.outcome.cut, tape.outcome.answer), (true, None));
        assert_eq!(playhead.slices(), tape.slices());
        (tape.slices().len(), tape.limit)
    };
    assert_eq!(cut(field_of_keys(20, "abcdefgh")), (SLICE_LIMIT, Limit::Slices));
    assert_eq!(cut(field_of_keys(500, "abc")), (4, Limit::SlicedCells));
    assert_eq!(
        TapeNotice::Cut(Limit::Slices).say(Voice::default()),
        "The trace was cut at the limit of 128 sets of keys, before its end."
    );
}

#[test]
fn several_walkers_have_no_playback_and_a_reason_of_their_own() {
    assert_eq!(Algorithm::all_for(&map(Problem::Vault, "@.a")), [&EVERY_KEY]);
    assert!(Algorithm::all_for(&map(Problem::Vault, "@.a@")).is_empty());
    let why = |problem| WordsOf(problem).why_no_playback().say(Voice::new(Language::English));
    assert!(
        why(Problem::Vault).contains("walkers") && why(Problem::Jailbreak).contains("prisoners")
    );
}
