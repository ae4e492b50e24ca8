//! Notes: in drafts and links, through edits, and on the map.

use crate::strategies::seeded;
use gridlatch_core::edit::{Brush, CaseEdit, Document, Edit, NoteEdit, Refusal, Shape};
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::link::{case_in, code_of, seal};
use gridlatch_core::formats::read_cases;
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::note::{Hue, Note, NoteFlaw, NoteShape};
use gridlatch_core::overlay::Overlay;
use gridlatch_core::{
    Case, Fault, LinkView, Pos, Problem, ReadError, Size, Tile, answers, limits, read,
};
use gridlatch_draw::{Margins, Point, Scene, Theme, Viewport};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const MAP: &str = "1\n3 7\n*$*****\n*A$B$*a\n*******\n0\n";
const SIZE: Size = Size::new(3, 7);
const DRAFT: &str = include_str!("../cases/drafts/notes.gridlatch");
const LINK: &str = include_str!("../cases/links/notes.txt");

/// A 3×7 map of Keys, with these lines from line 5 of its draft on.
pub fn annotated(lines: &str) -> Result<Case, ReadError> {
    let draft = format!("gridlatch draft 2\nkind keys\ncases 1\nshown 1\n{lines}text\n{MAP}end\n");
    Ok(read_cases(&draft, None)?.cases.remove(0))
}

fn frozen() -> Document {
    Document::new(read_cases(DRAFT, None).unwrap().cases, 0)
}

/// As a draft has them, less their texts and fields.
fn places(document: &Document) -> Vec<String> {
    let draft = draft_of(std::slice::from_ref(document.case()), 0);
    let notes = draft.lines().filter_map(|line| line.strip_prefix("note 1 "));
    notes.map(|line| line.split(" \"").next().unwrap().into()).collect()
}

fn label(row: i16, col: i16) -> Note {
    Note { shape: NoteShape::Label, cells: vec![Pos::new(row, col)], ..Note::default() }
}

#[test]
fn the_frozen_draft_and_link_open_and_are_written_alike() {
    let mut case = frozen().case().clone();
    assert_eq!(draft_of(std::slice::from_ref(&case), 0), DRAFT);
    let arrow = &case.notes()[0];
    assert_eq!((arrow.cells[1], arrow.hue, arrow.is_numbered), (Pos::new(1, 1), Hue::Blue, true));

    let (asked, compared) = (Some(Pos::new(1, 4)), Some(1));
    let view = LinkView {
        algorithm: Some(2),
        compared,
        asked,
        zero_based: true,
        bare: true,
        ..LinkView::default()
    };
    assert_eq!(format!("#{}\n", code_of(&case, view)), LINK);
    case.sample = None;
    assert_eq!(case_in(LINK).unwrap(), (case, view));
}

#[test]
fn notes_change_neither_the_answer_nor_the_judge_text() {
    assert_eq!(answers(DRAFT, None).unwrap().answers, answers(MAP, None).unwrap().answers);
    assert_eq!(write_cases(frozen().cases()), MAP);
    assert_eq!(read(LINK, None).unwrap().cases, read(MAP, None).unwrap().cases);
}

#[test]
fn three_short_notes_make_a_short_link() {
    for [way, key, room] in [
        ["the way in", "key a is here", "never reached"],
        ["들어가는 길", "열쇠는 여기에", "못 가는 칸"],
    ] {
        let lines = format!(
            "note 1 arrow 1 2 2 2 2 3 \"{way}\"\nnote 1 label 2 7 \"{key}\"\nnote 1 box 2 4 2 5 \"{room}\"\n"
        );
        let link = format!(
            "https://you.github.io/gridlatch/#{}",
            code_of(&annotated(&lines).unwrap(), LinkView::default())
        );
        assert!(link.len() <= 130, "{}", link.len());
    }
}

#[test]
fn a_view_that_version_1_can_hold_is_written_as_version_1() {
    let plain = annotated("").unwrap();
    let version = |view| code_of(&plain, view).remove(0);
    assert_eq!(version(LinkView { algorithm: Some(1), step: Some(3), ..LinkView::default() }), '1');
    assert_eq!(version(LinkView { zero_based: true, ..LinkView::default() }), '2');
}

#[test]
fn a_note_that_cannot_be_is_refused_with_its_line() {
    use NoteFlaw::*;
    let long = format!("1 label 1 1 \"{}\"", "가".repeat(limits::NOTE_TEXT + 1));
    let winding = format!("1 arrow {}\"\"", "1 1 1 2 ".repeat(limits::ARROW_CELLS / 2 + 1));
    for (note, flaw) in [
        ("1 label 4 1 \"\"", OffTheMap(SIZE)),
        ("1 label 0 1 \"\"", OffTheMap(SIZE)),
        ("1 box 1 1 -2 1 \"\"", OffTheMap(SIZE)),
        ("1 arrow 1 1 1 65538 \"\"", OffTheMap(SIZE)),
        ("1 arrow 1 1 1 99999999999999999999999 \"\"", OffTheMap(SIZE)),
        ("1 arrow 2 2 2 2 \"\"", Pointless),
        ("1 arrow 1 1 \"\"", Malformed),
        ("1 label 1 1 2 \"\"", Malformed),
        ("1 label 1 1", Malformed),
        ("1 label 1 1 \"open", Malformed),
        ("1 label 1 1 \"\\n\"", Backslash),
        ("1 star 1 1 \"\"", Malformed),
        ("2 label 1 1 \"\"", NoSuchCase),
        (&long, TooLong),
        (&winding, TooManyCells),
    ] {
        let error = annotated(&format!("note 1 label 1 1 \"fine\"\nnote {note}\n")).unwrap_err();
        assert_eq!((error.line(), error.fault()), (Some(6), Fault::Note(flaw)), "{note}");
    }

    let error = read(&DRAFT.replace("draft 2", "draft 1"), None).unwrap_err();
    assert_eq!((error.line(), error.fault()), (Some(6), Fault::Note(InFirstVersion)));
}

#[test]
fn a_case_takes_200_notes_however_many_the_others_have() {
    let many = |count| annotated(&"note 1 label 1 1 \"\"\n".repeat(count));
    let error = many(201).unwrap_err();
    assert_eq!((error.line(), error.fault()), (Some(205), Fault::Note(NoteFlaw::TooMany)));

    let mut full = Document::new(vec![many(200).unwrap(); 99], 0);
    assert_eq!(full.stroke_note(NoteEdit::Add(label(0, 0))), Err(Refusal::Note(NoteFlaw::TooMany)));
    full.apply(&Edit::CopyCase).unwrap();
    assert_eq!(read_cases(&draft_of(full.cases(), 0), None).unwrap().cases, full.cases());
}

#[test]
fn the_notes_of_all_cases_together_have_a_limit_too() {
    let line = format!("note 1 label 1 1 \"{}\"\n", "가".repeat(194));
    let cases = vec![annotated(&line.repeat(200)).unwrap(); 26];
    let mut full = Document::new(cases[..25].into(), 0);
    assert_eq!(read_cases(&draft_of(full.cases(), 0), None).unwrap().cases, full.cases());
    assert_eq!(full.apply(&Edit::CopyCase), Err(Refusal::Note(NoteFlaw::TooBulky)));
    full.type_note(0, "a").unwrap();
    assert_eq!(full.type_note(0, &"a".repeat(195)), Err(Refusal::Note(NoteFlaw::TooBulky)));

    let error = read(&draft_of(&cases, 0), None).unwrap_err();
    assert_eq!((error.line(), error.fault()), (Some(5005), Fault::Note(NoteFlaw::TooBulky)));
    let links = format!("#{}\n", code_of(&cases[0], LinkView::default())).repeat(26);
    assert_eq!(read(&links, None).unwrap_err().fault(), Fault::Note(NoteFlaw::TooBulky));
}

#[test]
fn a_line_written_by_hand_is_understood() {
    let text = |line: &str| annotated(&format!("note 1 {line}\n")).unwrap().notes()[0].text.clone();
    assert_eq!(text("label  2\t2 \"say \"A\" first\"  red"), "say \"A\" first");
    assert_eq!(text("label 2 2 \"a\" colour \"#f00\""), "a");
}

#[test]
fn a_draft_from_a_blog_reads_the_same_with_its_no_break_spaces() {
    let copied = read_cases(&DRAFT.replace(' ', "\u{a0}"), None).unwrap();
    assert_eq!(copied.cases, frozen().cases());
    let own = annotated("note 1 label 1 1 \"a\u{a0}b\"\n").unwrap();
    assert_eq!(own.notes()[0].text, "a\u{a0}b");
}

#[test]
fn notes_follow_every_change_of_shape_and_come_back_on_undo() {
    let mut document = frozen();
    let before = places(&document);
    assert_eq!(before, ["arrow 1 2 2 2 2 5", "label 2 7", "box 2 4 3 5"]);
    for (edit, after) in [
        (CaseEdit::Rotate, &["arrow 2 3 2 2 5 2", "label 7 2", "box 4 2 5 1"][..]),
        (CaseEdit::FlipLeftRight, &["arrow 1 6 2 6 2 3", "label 2 1", "box 2 4 3 3"]),
        (CaseEdit::FlipTopBottom, &["arrow 3 2 2 2 2 5", "label 2 7", "box 2 4 1 5"]),
        (CaseEdit::Resize(1, 0, 0, 2), &["arrow 2 4 3 4 3 7", "label 3 9", "box 3 6 4 7"]),
        (CaseEdit::Resize(0, -3, 0, 0), &["arrow 1 2 2 2 2 4", "box 2 4 3 4"]),
        (CaseEdit::Resize(-2, 0, 0, 0), &["box 1 4 1 5"]),
        (CaseEdit::Clear, &[]),
    ] {
        document.apply(&Edit::Case(edit)).unwrap();
        assert_eq!(places(&document), after);
        document.undo();
        assert_eq!(places(&document), before);
    }
}

#[test]
fn notes_turn_with_a_map_that_looks_the_same_turned() {
    let mut document = Document::new(read_cases("1\n2 2\n..\n..\n0\n", None).unwrap().cases, 0);
    document.stroke_note(NoteEdit::Add(label(0, 0))).unwrap();
    document.apply(&Edit::Case(CaseEdit::Rotate)).unwrap();
    assert_eq!(places(&document), ["label 1 2"]);
}

#[test]
fn notes_outlive_painting_typing_and_converting() {
    let mut document = frozen();
    let before = places(&document);
    let cell = Pos::new(1, 6);
    document
        .apply(&Edit::Case(CaseEdit::Paint(Brush::Tile('*'), Shape::Line, cell, cell)))
        .unwrap();
    let typed = "2\n1 1\n.\n0\n4 7\n*$*****\n*A$B$**\n*******\n*******\n0\n";
    document.retype(read_cases(typed, None).unwrap().cases).unwrap();
    document.show(1);
    assert_eq!(places(&document), before);
    assert_eq!(places(&document.copy_as(Problem::Lights).unwrap()), before);
}

#[test]
fn notes_follow_rows_and_columns_that_are_typed_in_or_deleted() {
    for (typed, after) in [
        (
            "4 7\n.......\n*$*****\n*A$B$*a\n*******",
            ["arrow 2 2 3 2 3 5", "label 3 7", "box 3 4 4 5"],
        ),
        (
            "4 7\n*$*****\n.......\n*A$B$*a\n*******",
            ["arrow 1 2 3 2 3 5", "label 3 7", "box 3 4 4 5"],
        ),
        ("3 6\n*$****\n*AB$*a\n******", ["arrow 1 2 2 2 2 4", "label 2 6", "box 2 3 3 4"]),
    ] {
        let mut document = frozen();
        document.retype(read_cases(&format!("1\n{typed}\n0\n"), None).unwrap().cases).unwrap();
        assert_eq!(places(&document), after);
    }
}

#[test]
fn a_note_and_its_typing_are_one_undo_and_keep_the_sample_output() {
    let mut document = frozen();
    let before = document.cases().to_vec();
    document.stroke_note(NoteEdit::Add(label(0, 0))).unwrap();
    for text in ["열", "열쇠"] {
        document.type_note(3, text).unwrap();
    }
    document.type_note(0, "other").unwrap();
    document.stroke_note(NoteEdit::Advance(3)).unwrap();
    document.end_stroke();
    assert_eq!(
        (&*document.case().notes()[2].text, document.case().sample),
        ("열쇠", Some(Some(2)))
    );

    let after = document.cases().to_vec();
    (0..3).for_each(|_| document.undo());
    assert_eq!((document.cases(), document.can_undo()), (&before[..], false));
    (0..3).for_each(|_| document.redo());
    assert_eq!(document.cases(), after);
}

fn scene_of<'a>(case: &'a Case, overlay: &'a Overlay) -> Scene<'a> {
    let viewport = Viewport::around(SIZE, Margins::new(&case.puzzle, overlay, true), 56.0, 1.0);
    Scene { notes: case.notes(), ..Scene::new(&case.puzzle, overlay, viewport, Theme::Light) }
}

#[test]
fn plates_hide_no_item_and_not_each_other() {
    let lines = [(2, 2), (2, 3), (2, 4), (2, 5), (2, 7), (1, 2)]
        .map(|(row, col)| format!("note 1 label {row} {col} \"여기 here\"\n"));
    let case = annotated(&lines.concat()).unwrap();
    let overlay = Overlay::empty(SIZE);
    let scene @ Scene { puzzle, viewport, .. } = scene_of(&case, &overlay);
    let mut on_plates = [0; 6];
    for (x, y) in (0..viewport.width as u16 / 4)
        .flat_map(|x| (0..viewport.height as u16 / 4).map(move |y| (x, y)))
    {
        let point = Point::new(f32::from(x) * 4.0 + 0.1, f32::from(y) * 4.0 + 0.1);
        let cell = viewport.pos_at(point);
        let mut plates = scene.notes_at(point);
        plates.retain(|&index| case.notes()[index].cells != [cell]);
        let room = usize::from(matches!(puzzle.tile(cell), None | Some(Tile::WALL)));
        assert!(plates.len() <= room, "{plates:?} at {cell:?}");
        plates.into_iter().for_each(|index| on_plates[index] += 1);
    }
    assert!(on_plates.iter().all(|&points| points > 50), "{on_plates:?}");
}

#[test]
fn a_plate_leaves_the_arrow_at_a_way_in_clear() {
    let case = annotated("note 1 label 1 2 \"in\"\n").unwrap();
    let overlay = Overlay::empty(SIZE);
    let scene @ Scene { viewport, .. } = scene_of(&case, &overlay);
    assert!(scene.notes_at(viewport.square(Pos::new(-1, 1)).centre().moved(0.0, 12.0)).is_empty());
}

fn any_note() -> impl Strategy<Value = Note> {
    let cells = vec((0..3i16, 0..7i16).prop_map(|(row, col)| Pos::new(row, col)), 1..5);
    let look = (select(&NoteShape::ALL[..]), select(&Hue::ALL[..]), any::<bool>());
    (look, cells, "(?s).{0,8}|[\"\\\\ a]{0,5}", "(size=[0-9]( \"?x)?)?").prop_map(
        |((shape, hue, is_numbered), cells, text, unknown)| Note {
            shape,
            cells,
            text,
            hue,
            is_numbered,
            unknown,
        },
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_notes_come_back_from_a_draft_and_from_a_link(notes in vec(any_note(), 0..12)) {
        let mut document = Document::new(vec![annotated("").unwrap()], 0);
        for note in notes {
            if document.stroke_note(NoteEdit::Add(note)).is_ok() {
                document.end_stroke();
            }
        }
        prop_assert_eq!(read_cases(&draft_of(document.cases(), 0), None).unwrap().cases, document.cases());
        prop_assert_eq!(&case_in(&code_of(document.case(), LinkView::default())).unwrap().0, document.case());
    }

    #[test]
    fn any_section_of_notes_is_refused_or_can_be_saved(bytes in vec(0..40u8, 0..12)) {
        // Section 0 is a blank 1×1 map of Keys.
        let payload = [&[0, 0, 3, 0x07, 0xfe, 0x23, 2, bytes.len() as u8], &bytes[..]].concat();
        if let Ok((case, _)) = case_in(&seal(2, &payload)) {
            let saved = [case];
            prop_assert_eq!(read_cases(&draft_of(&saved, 0), None).unwrap().cases, saved);
        }
    }
}
