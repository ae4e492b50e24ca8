//! Version 2 of links and drafts: sections that this release does not know are skipped, and those of
//! a case are passed on.

use crate::strategies::seeded;
use gridlatch_core::edit::{Brush, CaseEdit, Document, Edit, Shape};
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::link::{case_in, code_of, seal};
use gridlatch_core::formats::read_cases;
use gridlatch_core::{Case, Fault, LinkView, Pos, Problem, answers, limits, read};
use proptest::collection::vec;
use proptest::prelude::*;

const DRAFT: &str = include_str!("../cases/drafts/version-2.gridlatch");
const LINK: &str = include_str!("../cases/links/version-2.txt");
/// Section 0 of a blank 1×1 map of Keys, with no title and no view, coded from the specification.
const BLANK: &[u8] = &[0, 3, 0x07, 0xfe, 0x23];

fn cases(text: &str) -> Vec<Case> {
    read_cases(text, None).unwrap().cases
}

fn draft_fault(text: &str) -> (Option<usize>, Fault) {
    let error = read(text, None).unwrap_err();
    (error.line(), error.fault())
}

/// A link of that blank map, with these bytes after it.
fn link_with(sections: &[u8]) -> Result<Case, Fault> {
    let code = seal(2, &[&[0], BLANK, sections].concat());
    case_in(&code).map(|(case, _)| case).map_err(|error| error.fault())
}

/// The lines of its draft that version 1 does not have.
fn passed_on(case: &Case) -> Vec<String> {
    let draft = draft_of(std::slice::from_ref(case), 0);
    let head = draft.lines().skip(4).take_while(|&line| line != "text");
    head.filter(|line| !line.starts_with("title") && !line.starts_with("expected"))
        .map(Into::into)
        .collect()
}

#[test]
fn the_frozen_draft_and_link_open_and_are_written_alike() {
    assert_eq!(answers(DRAFT, None).unwrap().answers, [Some(2), Some(0)]);
    let mut saved = cases(DRAFT);
    assert_eq!(draft_of(&saved, 1), DRAFT);
    assert_eq!(draft_of(&cases(&DRAFT.replace('\n', " \r\n")), 1), DRAFT);

    let view = LinkView { algorithm: Some(2), step: Some(40), ..LinkView::default() };
    assert_eq!(format!("#{}\n", code_of(&saved[0], view)), LINK);
    saved[0].sample = None;
    assert_eq!(case_in(LINK).unwrap(), (saved.swap_remove(0), view));
}

#[test]
fn what_version_1_can_hold_is_written_as_version_1() {
    let plain = link_with(&[]).unwrap();
    assert_eq!(read("1\n1 1\n.\n0\n", None).unwrap().cases, [(*plain.puzzle).clone()]);
    assert!(code_of(&plain, LinkView::default()).starts_with('1'));
    assert!(draft_of(&[plain], 0).starts_with("gridlatch draft 1\n"));
}

#[test]
fn a_section_of_the_case_is_kept_and_any_other_is_skipped() {
    let case = link_with(b"\x50\x02hi\x3f\x01\xab\x01\x06mark 5\x03\x00\x80\x01\x00").unwrap();
    assert_eq!(passed_on(&case), ["section 1 63 ab", "mark 1 5", "section 1 3"]);

    let whole = DRAFT.replace("hushed 2\n", "hushed 2\nzoom\ncolour blue\nmark 3 x\n");
    assert_eq!(draft_of(&cases(&whole), 1), DRAFT);
}

#[test]
fn version_1_has_no_sections() {
    assert_eq!(draft_fault(&DRAFT.replace("draft 2", "draft 1")), (Some(7), Fault::DamagedDraft));
}

#[test]
fn a_later_problem_is_called_newer() {
    let error = case_in(&seal(2, &[&[99], BLANK].concat())).unwrap_err();
    assert_eq!(error.fault(), Fault::NewerLink);
    assert_eq!(draft_fault(&DRAFT.replace("keys", "sokoban")), (Some(2), Fault::NewerDraft));
}

#[test]
fn broken_sections_are_damage() {
    let broken: [&[u8]; 9] = [
        b"\x05",
        b"\x05\x03ab",
        b"\x05\xff\xff\xff\xff\x7f",
        BLANK,
        b"\x01\x00",
        b"\x01\x01\xff",
        // Written into a draft, these would pass for lines of its own.
        b"\x01\x09title \"x\"",
        b"\x01\x06a\ntext",
        b"\x01\x05a b\rc",
    ];
    for sections in broken {
        assert_eq!(link_with(sections), Err(Fault::DamagedLink), "{sections:?}");
    }
    assert_eq!(case_in(&seal(2, b"\0\x05\0")).unwrap_err().fault(), Fault::DamagedLink);
    for line in ["title 3 \"x\"", "Hushed 2", "hushed 2 \u{1b}[0m", "1 2"] {
        assert_eq!(draft_fault(&DRAFT.replace("hushed 2", line)), (Some(9), Fault::DamagedDraft));
    }
}

#[test]
fn too_much_that_is_unknown_is_refused_as_newer() {
    let with = |bytes| DRAFT.replace("hushed 2", &format!("a 2 {}", "b".repeat(bytes - 3)));
    let most = with(limits::UNKNOWN_BYTES);
    assert_eq!(draft_of(&cases(&most), 1), most);
    assert_eq!(draft_fault(&with(limits::UNKNOWN_BYTES + 1)), (Some(9), Fault::NewerDraft));
    assert_eq!(link_with(&b"\x05\x00".repeat(limits::UNKNOWN_BYTES)), Err(Fault::NewerLink));
}

#[test]
fn sections_outlive_every_edit_that_leaves_the_cells_in_place() {
    let mut document = Document::new(cases(DRAFT), 0);
    let kept = passed_on(document.case());
    assert_eq!(kept.len(), 2);
    let paint = CaseEdit::Paint(Brush::Tile('.'), Shape::Line, Pos::default(), Pos::default());
    document.apply(&Edit::Case(paint)).unwrap();
    document.set_title("Other").unwrap();
    document.retype(cases("2\n1 2\n..\n0\n3 7\n*******\n*A$B$*a\n*******\n0\n")).unwrap();
    assert_eq!((document.shown(), passed_on(document.case())), (1, kept.clone()));
    assert_eq!(passed_on(document.copy_as(Problem::Mixed).unwrap().case()), kept);

    for moving in [CaseEdit::Rotate, CaseEdit::FlipLeftRight, CaseEdit::Resize(1, 0, -1, 0)] {
        document.apply(&Edit::Case(moving)).unwrap();
        assert_eq!(passed_on(document.case()), [""; 0]);
        document.undo();
        assert_eq!(passed_on(document.case()), kept);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_opens_comes_back_from_a_link_and_from_a_draft(
        sections in vec((prop_oneof![Just(1u8), 1..70u8], "(section|title|a|end|text)?[ 0-9a-f가\t]{0,6}"), 0..4),
    ) {
        let section = |(tag, text): &(u8, String)| [&[*tag, text.len() as u8], text.as_bytes()].concat();
        if let Ok(case) = link_with(&sections.iter().flat_map(section).collect::<Vec<_>>()) {
            prop_assert_eq!(&case_in(&code_of(&case, LinkView::default())).unwrap().0, &case);
            let saved = [case];
            prop_assert_eq!(cases(&draft_of(&saved, 0)), saved);
        }
    }
}
