//! Edits, their history, and conversion between kinds.

use crate::strategies::{any_puzzle, puzzle, seeded};
use gridlatch_core::edit::{Brush, CaseEdit, Document, Edit, Refusal, Shape};
use gridlatch_core::{Invalid, Kind, Letter, Pos, Puzzle, Solution, Switch, Tile, answer, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
enum Action {
    Edit(Edit),
    Stroke(Vec<(CaseEdit, bool)>),
    AsMixed(CaseEdit),
    Paste(Puzzle),
    Retype(Puzzle),
    Show(usize),
    Undo,
}

fn case_edit() -> impl Strategy<Value = CaseEdit> {
    let pos = || (-1..7i16, -1..7i16).prop_map(|(row, col)| Pos::new(row, col));
    let tiles = "**..$#@aAzZ?".chars().map(Brush::Tile);
    let brush = select(Vec::from_iter(tiles.chain([Brush::Dark, Brush::Light, Brush::Erase])));
    let shape = select(vec![Shape::Line, Shape::Rectangle, Shape::Fill]);
    let side = || -2..3i16;
    prop_oneof![
        6 => (brush, shape, pos(), pos()).prop_map(|(b, s, from, to)| CaseEdit::Paint(b, s, from, to)),
        2 => (pos(), pos()).prop_map(|(from, to)| CaseEdit::Move(from, to)),
        2 => (pos(), pos()).prop_map(|(from, to)| CaseEdit::AddSwitch(from, to)),
        1 => (0..9usize).prop_map(CaseEdit::RemoveSwitch),
        1 => select(Vec::from_iter(Letter::all())).prop_map(CaseEdit::ToggleHeld),
        1 => "[a가 ]{0,3}".prop_map(CaseEdit::Title),
        2 => (side(), side(), side(), side()).prop_map(|(t, r, b, l)| CaseEdit::Resize(t, r, b, l)),
        2 => select(vec![CaseEdit::Rotate, CaseEdit::FlipLeftRight, CaseEdit::FlipTopBottom, CaseEdit::Clear]),
    ]
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => case_edit().prop_map(|edit| Action::Edit(Edit::Case(edit))),
        2 => vec((case_edit(), any::<bool>()), 1..4).prop_map(Action::Stroke),
        1 => select(Kind::ALL.to_vec()).prop_map(|kind| Action::Edit(Edit::Convert(kind))),
        2 => select(vec![Edit::AddCase, Edit::CopyCase, Edit::DeleteCase]).prop_map(Action::Edit),
        1 => case_edit().prop_map(Action::AsMixed),
        1 => any_puzzle(5).prop_map(Action::Paste),
        1 => any_puzzle(5).prop_map(Action::Retype),
        1 => (0..4usize).prop_map(Action::Show),
        1 => Just(Action::Undo),
    ]
}

fn open(puzzle: Puzzle) -> Document {
    Document::new(vec![puzzle], 0, None)
}

fn state(document: &Document) -> (Vec<Puzzle>, Option<Vec<Option<u32>>>) {
    (document.cases().to_vec(), document.expected().map(<[_]>::to_vec))
}

fn rows(puzzle: &Puzzle) -> Vec<String> {
    let rows = puzzle.tiles().chunks(puzzle.size().width);
    rows.map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
}

fn edited(kind: Kind, before: &[&str], edit: CaseEdit) -> Vec<String> {
    rows(&edit.applied(&Puzzle::from_rows(kind, before).unwrap()).unwrap())
}

fn walls(shape: Shape, from: (i16, i16), to: (i16, i16)) -> CaseEdit {
    CaseEdit::Paint(Brush::Tile('*'), shape, Pos::new(from.0, from.1), Pos::new(to.0, to.1))
}

fn reached_and_lit(puzzle: &Puzzle) -> (Vec<Pos>, Vec<Pos>) {
    let Solution::Flood(flood) = solve(puzzle) else { panic!("not a flood") };
    (flood.reached().collect(), flood.lit().collect())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_change_is_one_undo_and_one_redo(first in any_puzzle(6), actions in vec(action(), 0..25)) {
        let mut document = Document::new(vec![first], 0, Some(vec![Some(7)]));
        let mut states = vec![state(&document)];
        for action in actions {
            match action {
                Action::Edit(edit) => _ = document.apply(&edit),
                Action::Stroke(parts) => {
                    parts.iter().for_each(|(edit, afresh)| _ = document.stroke(edit, *afresh));
                    document.end_stroke();
                }
                Action::AsMixed(edit) => _ = document.apply_as_mixed(&edit),
                Action::Paste(puzzle) => document.replace(vec![puzzle], 0, Some(vec![None])),
                Action::Retype(puzzle) => _ = document.retype(vec![puzzle], None),
                Action::Show(index) => document.show(index),
                Action::Undo => {
                    document.undo();
                    states.truncate((states.len() - 1).max(1));
                    prop_assert_eq!(Some(&state(&document)), states.last());
                }
            }
            prop_assert!(document.cases().iter().all(|case| case.kind() == document.puzzle().kind()));
            states.push(state(&document));
            states.dedup();
        }
        for expected in states.iter().rev().skip(1) {
            document.undo();
            prop_assert_eq!(&state(&document), expected);
        }
        prop_assert!(!document.can_undo());
        for expected in &states[1..] {
            document.redo();
            prop_assert_eq!(&state(&document), expected);
        }
    }

    #[test]
    fn keys_and_lights_reach_and_light_the_same_rooms_as_mixed(
        before in prop_oneof![puzzle(Kind::Keys, 8), puzzle(Kind::Lights, 7)]
    ) {
        let mut document = open(before.clone());
        document.apply(&Edit::Convert(Kind::Mixed)).unwrap();
        let mixed = document.puzzle();
        prop_assert_eq!(mixed.kind(), Kind::Mixed);
        prop_assert_eq!(reached_and_lit(mixed), reached_and_lit(&before));
        let lit = Some(reached_and_lit(mixed).1.len() as u32);
        prop_assert_eq!(answer(&before), if before.kind() == Kind::Lights { lit } else { answer(mixed) });
        document.apply(&Edit::Convert(before.kind())).unwrap();
        prop_assert_eq!(document.puzzle(), &before);
    }

    #[test]
    fn every_kind_converts_to_every_other(before in any_puzzle(9), kind in select(Kind::ALL.to_vec())) {
        let mut document = open(before);
        prop_assert_eq!(document.apply(&Edit::Convert(kind)), Ok(()));
        prop_assert_eq!(document.puzzle().kind(), kind);
    }

    #[test]
    fn switches_follow_a_turn_or_a_flip(before in puzzle(Kind::Mixed, 7)) {
        let counts = |puzzle: &Puzzle| {
            let (reached, lit) = reached_and_lit(puzzle);
            (answer(puzzle), reached.len(), lit.len())
        };
        for (edit, period) in [(CaseEdit::Rotate, 4), (CaseEdit::FlipLeftRight, 2), (CaseEdit::FlipTopBottom, 2)] {
            let mut after = before.clone();
            for _ in 0..period {
                after = edit.applied(&after).unwrap();
                prop_assert_eq!(counts(&after), counts(&before));
            }
            prop_assert_eq!(&after, &before);
        }
        let grown = CaseEdit::Resize(1, 2, 3, 4).applied(&before).unwrap();
        prop_assert_eq!(CaseEdit::Resize(-1, -2, -3, -4).applied(&grown).unwrap(), before);
    }
}

#[test]
fn shapes_paint_the_cells_that_they_should() {
    let blank = ["....."; 3];
    let paint = |before: &[&str], edit| edited(Kind::Keys, before, edit);
    assert_eq!(paint(&blank, walls(Shape::Line, (0, 0), (2, 4))), ["**...", ".***.", "...**"]);
    assert_eq!(paint(&blank, walls(Shape::Line, (1, -9), (1, 9))), [".....", "*****", "....."]);
    assert_eq!(paint(&blank, walls(Shape::Line, (2, 1), (0, 1))), [".*..."; 3]);
    assert_eq!(paint(&blank, walls(Shape::Rectangle, (2, 3), (0, 0))), ["****.", "*..*.", "****."]);
    assert_eq!(paint(&["..A.", ".A.."], walls(Shape::Fill, (0, 0), (0, 0))), ["**A.", "*A.."]);
    assert_eq!(paint(&blank, walls(Shape::Fill, (-1, 0), (-1, 0))), blank);
}

#[test]
fn a_map_turns_clockwise_and_grows_on_the_side_asked_for() {
    assert_eq!(edited(Kind::Keys, &["abc", "def"], CaseEdit::Rotate), ["da", "eb", "fc"]);
    assert_eq!(
        edited(Kind::Keys, &["ab", "cd"], CaseEdit::Resize(1, -1, 0, 1)),
        ["..", ".a", ".c"]
    );
}

#[test]
fn a_moved_item_swaps_with_another_and_takes_the_place_of_a_wall() {
    let drag =
        |row, to| edited(Kind::Keys, &[row], CaseEdit::Move(Pos::new(0, 0), Pos::new(0, to)));
    assert_eq!([drag("a$*", 1), drag("a$*", 2), drag("*$*", 0)], [["$a*"], [".$a"], ["*$*"]]);
}

#[test]
fn a_wall_takes_the_switches_in_and_to_its_cell() {
    let wire = |from, to| Switch { from: Pos::new(0, from), to: Pos::new(0, to) };
    let mut document = open(Puzzle::lights(3, vec![wire(0, 1), wire(1, 2), wire(0, 2)]).unwrap());
    let wall = walls(Shape::Line, (0, 1), (0, 1));
    assert_eq!(document.apply(&Edit::Case(wall.clone())), Err(Refusal::NeedsMixed));
    document.apply_as_mixed(&wall).unwrap();
    assert_eq!(document.puzzle().switches(), [wire(0, 2)]);
    assert_eq!(document.puzzle().tile(Pos::new(0, 1)), Some(Tile::WALL));
}

#[test]
fn lights_stays_square_or_asks_for_mixed() {
    let lights = Puzzle::lights(3, Vec::new()).unwrap();
    assert!(CaseEdit::Resize(0, 1, 1, 0).applied(&lights).is_ok());
    for edit in [CaseEdit::Resize(0, 1, 0, 0), CaseEdit::Resize(1, 0, 0, 1), CaseEdit::Rotate] {
        assert_eq!(edit.applied(&lights), Err(Refusal::NeedsMixed));
    }
    assert_eq!(CaseEdit::Resize(0, 998, 998, 0).applied(&lights), Err(Invalid::Side.into()));
}

#[test]
fn edits_stop_at_the_limits_of_an_input() {
    let prisoners = CaseEdit::Paint(Brush::Tile('$'), Shape::Fill, Pos::default(), Pos::default());
    let mut jail = open(Puzzle::from_rows(Kind::Jailbreak, &["..."; 3]).unwrap());
    assert_eq!(jail.apply(&Edit::Case(prisoners)), Err(Invalid::TooManyPrisoners.into()));

    let mut crowded = open(Puzzle::from_rows(Kind::Jailbreak, &["$$$"]).unwrap());
    (1..100).for_each(|_| crowded.apply(&Edit::CopyCase).unwrap());
    assert_eq!(crowded.apply(&Edit::CopyCase), Err(Refusal::TooManyCrowdedMaps));

    let mut large = open(Puzzle::blank(Kind::Keys, gridlatch_core::Size::new(1000, 1000)).unwrap());
    (1..20).for_each(|_| large.apply(&Edit::CopyCase).unwrap());
    assert_eq!(large.apply(&Edit::CopyCase), Err(Refusal::TooManyCells));
}

#[test]
fn retyping_lights_keeps_the_other_cases_and_the_title() {
    let lights = |side| Puzzle::lights(side, Vec::new()).unwrap();
    let mut document = Document::new(vec![lights(2), lights(3).with_title("b").unwrap()], 1, None);
    document.retype(vec![lights(4)], None).unwrap();
    assert_eq!(document.cases(), [lights(2), lights(4).with_title("b").unwrap()]);
}
