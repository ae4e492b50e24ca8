//! Edits, their history, and conversion between kinds.

use crate::strategies::{any_puzzle, puzzle, seeded};
use gridlatch_core::edit::{Brush, CaseEdit, Document, Edit, Refusal, Shape};
use gridlatch_core::{
    Case, Flaw, Kind, Letter, Pos, Problem, Puzzle, Solution, Switch, Tile, answer, samples, solve,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
enum Action {
    Edit(Edit),
    Stroke(Vec<(CaseEdit, bool)>),
    Retype(Vec<Puzzle>),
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
        2 => (side(), side(), side(), side()).prop_map(|(t, r, b, l)| CaseEdit::Resize(t, r, b, l)),
        2 => select(vec![CaseEdit::Rotate, CaseEdit::FlipLeftRight, CaseEdit::FlipTopBottom, CaseEdit::Clear]),
    ]
}

fn action(problem: Problem) -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => case_edit().prop_map(|edit| Action::Edit(Edit::Case(edit))),
        2 => vec((case_edit(), any::<bool>()), 1..4).prop_map(Action::Stroke),
        2 => select(vec![Edit::AddCase, Edit::CopyCase, Edit::DeleteCase]).prop_map(Action::Edit),
        2 => vec(puzzle(problem, 5), 1..4).prop_map(Action::Retype),
        1 => (0..4usize).prop_map(Action::Show),
        1 => Just(Action::Undo),
    ]
}

fn open(puzzle: Puzzle) -> Document {
    Document::new(vec![puzzle.into()], 0)
}

fn with_sample(puzzle: Puzzle) -> Case {
    let mut case = Case::from(puzzle);
    case.sample = Some(Some(7));
    case
}

fn state(document: &Document) -> Vec<Case> {
    document.cases().to_vec()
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
    fn each_change_is_one_undo_and_one_redo(
        (first, actions) in any_puzzle(6).prop_flat_map(|first| {
            let actions = vec(action(first.problem()), 0..25);
            (Just(first), actions)
        })
    ) {
        let mut document = Document::new(vec![with_sample(first)], 0);
        let mut states = vec![state(&document)];
        for action in actions {
            match action {
                Action::Edit(edit) => _ = document.apply(&edit),
                Action::Stroke(parts) => {
                    parts.iter().for_each(|(edit, afresh)| _ = document.stroke(edit, *afresh));
                    document.end_stroke();
                }
                Action::Retype(cases) => _ = document.retype(cases.into_iter().map(Case::from).collect()),
                Action::Show(index) => document.show(index),
                Action::Undo => {
                    document.undo();
                    states.truncate((states.len() - 1).max(1));
                    prop_assert_eq!(Some(&state(&document)), states.last());
                }
            }
            prop_assert!(document.cases().iter().all(|case| case.puzzle.problem() == document.puzzle().problem()));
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
        let document = open(before.clone()).copy_as(Kind::Mixed.into()).unwrap();
        let mixed = document.puzzle();
        prop_assert_eq!(mixed.kind(), Kind::Mixed);
        prop_assert_eq!(reached_and_lit(mixed), reached_and_lit(&before));
        let lit = Some(reached_and_lit(mixed).1.len() as u32);
        prop_assert_eq!(answer(&before), if before.kind() == Kind::Lights { lit } else { answer(mixed) });
        let back = document.copy_as(before.kind().into()).unwrap();
        prop_assert_eq!(&**back.puzzle(), &before);
    }

    #[test]
    fn every_problem_converts_to_every_other(before in any_puzzle(9), problem in select(Problem::ALL)) {
        let copy = open(before.with_title("kept").unwrap()).copy_as(problem).unwrap();
        prop_assert_eq!((copy.puzzle().problem(), copy.name()), (problem, "kept"));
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
    assert_eq!(document.apply(&Edit::Case(wall.clone())), Err(Refusal::Needs(Problem::Mixed)));
    let mut document = document.copy_as(Kind::Mixed.into()).unwrap();
    document.apply(&Edit::Case(wall)).unwrap();
    assert_eq!(document.puzzle().switches(), [wire(0, 2)]);
    assert_eq!(document.puzzle().tile(Pos::new(0, 1)), Some(Tile::WALL));
}

#[test]
fn lights_stays_square_or_asks_for_mixed() {
    let lights = Puzzle::lights(3, Vec::new()).unwrap();
    assert!(CaseEdit::Resize(0, 1, 1, 0).applied(&lights).is_ok());
    for edit in [CaseEdit::Resize(0, 1, 0, 0), CaseEdit::Resize(1, 0, 0, 1), CaseEdit::Rotate] {
        assert_eq!(edit.applied(&lights), Err(Refusal::Needs(Problem::Mixed)));
    }
    assert_eq!(CaseEdit::Resize(0, 998, 998, 0).applied(&lights), Err(Flaw::Side.into()));
}

#[test]
fn edits_stop_at_the_limits_of_an_input() {
    let prisoners = CaseEdit::Paint(Brush::Tile('$'), Shape::Fill, Pos::default(), Pos::default());
    let mut jail = open(Puzzle::from_rows(Kind::Jailbreak, &["..."; 3]).unwrap());
    assert_eq!(jail.apply(&Edit::Case(prisoners)), Err(Flaw::TooManyPrisoners.into()));

    let mut crowded = open(Puzzle::from_rows(Kind::Jailbreak, &["$$$"]).unwrap());
    (1..100).for_each(|_| crowded.apply(&Edit::CopyCase).unwrap());
    assert_eq!(crowded.apply(&Edit::CopyCase), Err(Refusal::TooManyCrowdedMaps));

    let mut large = open(Puzzle::blank(Kind::Keys, gridlatch_core::Size::new(1000, 1000)).unwrap());
    (1..20).for_each(|_| large.apply(&Edit::CopyCase).unwrap());
    assert_eq!(large.apply(&Edit::CopyCase), Err(Refusal::TooManyCells));
}

#[test]
fn retyping_lights_keeps_the_other_cases_and_the_title() {
    let lights = |side, title| {
        Case::from(Puzzle::lights(side, Vec::new()).unwrap().with_title(title).unwrap())
    };
    let mut document = Document::new(vec![lights(2, ""), lights(3, "b")], 1);
    document.retype(vec![lights(4, "")]).unwrap();
    assert_eq!(document.cases(), [lights(2, ""), lights(4, "b")]);
}

/// One case of Keys for each row.
fn keys(rows: &[&str]) -> Vec<Case> {
    rows.iter().map(|row| Puzzle::from_rows(Kind::Keys, &[row]).unwrap().into()).collect()
}

/// Those cases, titled A, B, C and so on.
fn titled(rows: &[&str]) -> Document {
    let mut cases = keys(rows);
    for (case, title) in cases.iter_mut().zip('A'..) {
        case.set_title(&title.to_string()).unwrap();
        case.sample = Some(Some(0));
    }
    Document::new(cases, 0)
}

fn titles(document: &Document) -> Vec<&str> {
    document.cases().iter().map(Case::title).collect()
}

#[test]
fn titles_follow_their_cases_through_the_judge_text() {
    for (before, typed, expected) in [
        (&["aa", "bb", "cc"][..], &["bb", "cc"][..], &["B", "C"][..]),
        (&["aa", "bb", "cc"], &["cc", "aa", "bb"], &["C", "A", "B"]),
        (&["aa", "bb", "cc"], &["aa", "zzz", "cc"], &["A", "B", "C"]),
        (&["aa", "bb", "cc"], &["b$", "cc"], &["B", "C"]),
        (&["aa", "bb"], &["zz", "a$", "bb"], &["", "A", "B"]),
        (&["aa", "aa", "aa"], &["a$", "aa", "aa"], &["A", "B", "C"]),
    ] {
        let mut document = titled(before);
        document.retype(keys(typed)).unwrap();
        assert_eq!(titles(&document), expected, "{before:?} typed as {typed:?}");
        document.undo();
        assert_eq!(document.cases(), titled(before).cases());
    }
}

#[test]
fn a_case_that_is_cut_out_and_pasted_back_has_its_title() {
    let mut document = titled(&["aa", "bb", "cc"]);
    document.retype(keys(&["bb", "cc"])).unwrap();
    document.retype(keys(&["bb", "cc", "aa"])).unwrap();
    assert_eq!(titles(&document), ["B", "C", "A"]);
}

#[test]
fn no_stroke_and_no_undo_takes_a_title_away() {
    let mut document = titled(&["..", ".."]);
    document.apply(&Edit::Case(CaseEdit::Resize(0, 1, 0, 0))).unwrap();
    document.retype(keys(&["$..", ".."])).unwrap();
    document.set_title("new").unwrap();
    document.stroke(&walls(Shape::Rectangle, (0, 0), (0, 1)), true).unwrap();
    document.cancel_stroke();
    document.apply(&Edit::Case(walls(Shape::Line, (0, 0), (0, 1)))).unwrap();
    while document.can_undo() {
        document.undo();
        assert_eq!(titles(&document), ["new", "B"]);
    }
    assert_eq!(rows(document.puzzle()), [".."]);
}

#[test]
fn sample_output_outlives_a_title_but_not_a_stroke() {
    let mut document = titled(&[".."]);
    document.set_title("new").unwrap();
    assert!(samples(document.cases()).is_some());
    document.apply(&Edit::Case(walls(Shape::Line, (0, 0), (0, 0)))).unwrap();
    assert_eq!(samples(document.cases()), None);
}

#[test]
fn looking_is_no_change() {
    let mut document = titled(&["*.", ".."]);
    document.apply(&Edit::Case(walls(Shape::Line, (-1, 0), (-1, 0)))).unwrap();
    document.apply(&Edit::Case(walls(Shape::Line, (0, 0), (0, 0)))).unwrap();
    document.set_title("A").unwrap();
    document.retype(keys(&["*.", ".."])).unwrap();
    document.undo();
    document.show(1);
    assert_eq!((document.version(), document.name()), (0, "A"));
    assert!(samples(document.cases()).is_some());
}

#[test]
fn a_text_is_the_same_draft_if_it_has_most_of_its_cases_and_no_titles() {
    let document = titled(&["aa", "bb", "cc"]);
    assert!(document.is_mostly_in(&keys(&["cc", "zz", "bb"])));
    assert!(!document.is_mostly_in(&keys(&["cc", "zz"])));
    assert!(!document.is_mostly_in(document.cases()));
}
