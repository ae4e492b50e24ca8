//! What was written, and saved in any way, reads back as it was.

use super::{MAZE, MAZES, VAULT, VAULTS};
use crate::strategies::{puzzle, seeded};
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::formats::{Reading, read_cases};
use gridlatch_core::{Case, Problem, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn any_cases() -> impl Strategy<Value = Vec<Case>> {
    (select(vec![Problem::Maze, Problem::Vault]), select(vec![2, 3, 9]))
        .prop_flat_map(|(problem, side)| vec(puzzle(problem, side).prop_map(Case::from), 1..4))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn clean_text_and_drafts_come_back_unrepaired(cases in any_cases()) {
        let (text, problem) = (write_cases(&cases), cases[0].puzzle.problem());
        let is_detected = problem == Problem::Maze || text.contains('#');
        for (text, wanted) in [
            (draft_of(&cases, 0), None),
            (text.clone(), Some(problem)),
            (text, (!is_detected).then_some(problem)),
        ] {
            let Reading { cases: found, findings } = read_cases(&text, wanted).unwrap();
            prop_assert_eq!((&found, findings.repairs), (&cases, vec![]));
        }
    }
}

#[test]
fn a_draft_keeps_rows_that_read_as_something_else() {
    let mazes = [
        "1 1\n0\n",
        "1 1\n0\n1 1\n0\n",
        "3 1\n1\n0\n1\n",
        "2 3\n011\n111\n",
        "2 6\nInput0\nOutput\n",
    ];
    let vaults = [
        "@\n",
        "@\n\n@\n",
        "Input@\n",
        "mixed\n#...@\n",
        "@..\nend\n",
        "#\n#\n@\n",
        "Output\nkeys@a\n",
    ];
    for (problem, texts) in [(Problem::Maze, &mazes[..]), (Problem::Vault, &vaults)] {
        for text in texts {
            let mut cases = read_cases(text, Some(problem)).unwrap().cases;
            assert_eq!(write_cases(&cases), *text);
            cases.iter_mut().for_each(|case| case.sample = Some(None));
            let saved = draft_of(&cases, 0);
            for saved in [saved.replace('\n', "\r\n"), saved] {
                let reading = read_cases(&saved, None).unwrap();
                assert_eq!((&reading.cases, reading.findings.repairs), (&cases, vec![]), "{saved}");
            }
        }
    }
}

#[test]
fn frozen_drafts_and_links_still_open() {
    for (draft, links) in [
        (
            include_str!("../../cases/drafts/maze.gridlatch"),
            include_str!("../../cases/links/maze.txt"),
        ),
        (
            include_str!("../../cases/drafts/vault.gridlatch"),
            include_str!("../../cases/links/vault.txt"),
        ),
    ] {
        let Reading { mut cases, findings } = read_cases(draft, None).unwrap();
        assert_eq!(draft_of(&cases, findings.shown), draft);
        cases.iter_mut().for_each(|case| case.sample = None);
        assert_eq!(read_cases(links, None).unwrap().cases, cases);
        assert!(read(draft, None).is_err() && read(links, None).is_err());
    }
}

#[test]
fn the_way_a_file_was_saved_is_no_repair() {
    for clean in [MAZE, MAZES, VAULT, VAULTS] {
        let line_ends = ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}", "\u{85}", "\x0b", " \t\n"];
        let others = [format!("\u{feff}{clean}"), format!("\n\n{clean}\n \n"), clean.trim().into()];
        for text in line_ends.map(|end| clean.replace('\n', end)).into_iter().chain(others) {
            let Reading { cases, findings } = read_cases(&text, None).unwrap();
            assert_eq!((write_cases(&cases), findings.repairs), (clean.into(), vec![]), "{text:?}");
        }
    }
}
