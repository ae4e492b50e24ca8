//! Clean text and drafts give back exactly what was written.

use crate::strategies::{puzzle, seeded};
use gridlatch_core::{
    Fault, Kind, Puzzle, Remark, Size, answer, draft, encoding_label, read, remarks, write,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub const FROZEN_DRAFTS: [&str; 4] = [
    include_str!("../cases/drafts/keys.gridlatch"),
    include_str!("../cases/drafts/lights.gridlatch"),
    include_str!("../cases/drafts/jailbreak.gridlatch"),
    include_str!("../cases/drafts/mixed.gridlatch"),
];

fn any_cases() -> impl Strategy<Value = Vec<Puzzle>> {
    select(Kind::ALL.to_vec()).prop_flat_map(|kind| vec(puzzle(kind, 12), 1..4))
}

pub fn any_title() -> impl Strategy<Value = String> {
    let awkward = select("\n\r\\\" u0\u{2028}\u{85}\u{feff}가힣".chars().collect::<Vec<_>>());
    vec(prop_oneof![any::<char>(), awkward], 0..12).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn clean_text_comes_back_unrepaired(cases in any_cases()) {
        let input = read(&write(&cases), None).unwrap();
        let is_several_inputs = cases[0].kind() == Kind::Lights && cases.len() > 1;
        prop_assert_eq!(input.repairs.len(), usize::from(is_several_inputs));
        let certain: Vec<_> = input.remarks.into_iter().filter(|&r| r != Remark::MaybeKeys).collect();
        prop_assert_eq!(certain, remarks(&cases));
        prop_assert_eq!(input.cases, cases);
    }

    #[test]
    fn a_draft_keeps_everything(
        cases in any_cases(),
        titles in vec(any_title(), 3),
        shown in any::<Index>(),
        has_output in any::<bool>(),
    ) {
        let titled = |(case, title): (Puzzle, String)| case.with_title(&title).unwrap();
        let cases: Vec<_> = cases.into_iter().zip(titles).map(titled).collect();
        let expected = has_output.then(|| cases.iter().map(answer).collect::<Vec<_>>());
        let shown = shown.index(cases.len());
        let saved = draft::write(&cases, shown, expected.as_deref());
        for text in [saved.replace('\n', "\r\n"), saved] {
            let input = read(&text, None).unwrap();
            prop_assert_eq!((&input.cases, input.shown), (&cases, shown));
            prop_assert_eq!((&input.expected, input.repairs), (&expected, vec![]));
        }
    }

    #[test]
    fn a_prisoner_is_called_walled_in_just_when_there_is_no_answer(
        jail in crate::strategies::jailbreak(12, 2..=2),
    ) {
        let remarks = remarks(std::slice::from_ref(&jail));
        let is_walled_in = remarks == [Remark::WalledIn { case: None }];
        if remarks.is_empty() || is_walled_in {
            prop_assert_eq!(is_walled_in, answer(&jail).is_none());
        }
    }
}

#[test]
fn drafts_of_version_1_still_open() {
    let titles = ["열쇠 \"A\"", "Out of reach", "Two\nlines", "Behind a dark door"];
    for ((text, kind), title) in FROZEN_DRAFTS.into_iter().zip(Kind::ALL).zip(titles) {
        let input = read(text, None).unwrap();
        let shown = &input.cases[input.shown];
        assert_eq!((shown.kind(), shown.title()), (kind, title));
        assert_eq!(input.expected, Some(input.cases.iter().map(answer).collect()));
        assert_eq!(draft::write(&input.cases, input.shown, input.expected.as_deref()), text);
    }
}

#[test]
fn a_cut_or_newer_draft_says_so() {
    for text in FROZEN_DRAFTS {
        let fault = |text: &str| read(text, None).unwrap_err().fault();
        assert_eq!(fault(&text.replacen("draft 1", "draft 3\nnovelty", 1)), Fault::NewerDraft);
        for (end, _) in text.trim_end().char_indices().skip("gridlatch draft".len()) {
            assert_eq!(fault(&text[..end]), Fault::DamagedDraft, "{}", &text[..end]);
        }
    }
}

#[test]
fn remarks_name_the_first_case_that_a_judge_would_refuse() {
    let keys = |height, width| Puzzle::blank(Kind::Keys, Size::new(height, width)).unwrap();
    assert_eq!(remarks(&[keys(2, 100), keys(100, 2)]), []);
    assert_eq!(
        remarks(&[keys(2, 2), keys(2, 101), keys(1, 2)]),
        [Remark::Side { case: Some(2), size: Size::new(2, 101) }]
    );
    assert_eq!(remarks(&vec![keys(2, 2); 100]), []);
    assert_eq!(remarks(&vec![keys(2, 2); 101]), [Remark::Cases { count: 101, most: 100 }]);
    for (count, is_refused) in [(0, true), (1, false), (20_000, false), (20_001, true)] {
        let input = read(&format!("2 {count}\n{}", "1 1 1 2\n".repeat(count)), None).unwrap();
        assert_eq!(
            input.remarks,
            Vec::from_iter(is_refused.then_some(Remark::Switches { case: None, count }))
        );
    }
}

#[test]
fn encodings_are_told_with_or_without_a_byte_order_mark() {
    for text in ["1\n1 1\n$", "\u{feff}1", "예제 입력 1\n3 0\n"] {
        let units = || text.encode_utf16();
        assert_eq!(encoding_label(text.as_bytes()), "utf-8");
        assert_eq!(encoding_label(&Vec::from_iter(units().flat_map(u16::to_le_bytes))), "utf-16le");
        assert_eq!(encoding_label(&Vec::from_iter(units().flat_map(u16::to_be_bytes))), "utf-16be");
    }
    assert_eq!(encoding_label(b""), "utf-8");
    assert_eq!(encoding_label(b"3 0\n\0"), "utf-8");
    assert_eq!(encoding_label(b"\xc0\xd4\xb7\xc2\n3 0"), "euc-kr");
    assert_eq!(encoding_label(b"1\xa04\n\x85C"), "windows-1252");
}
