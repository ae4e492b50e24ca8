//! The gallery's files as fixtures.

use crate::brute_force::Plain;
use crate::proof_checker::check_proof;
use gridlatch_core::gallery::{EXAMPLES, Example, Lesson};
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Direction, Kind, read, write};

#[test]
fn each_is_clean_text_with_its_known_answer() {
    for example in EXAMPLES {
        let (id, input) = (example.id, read(example.text, None).unwrap());
        assert_eq!((write(&input.cases).as_str(), input.repairs), (example.text, vec![]), "{id}");
        assert_eq!(input.cases[0].kind(), example.kind, "{id}");
        assert_eq!(check_proof(&example.puzzle()), example.answer, "{id}");
        assert_eq!(Plain::new(&example.puzzle()).answer(), example.answer, "{id}");
    }
}

#[test]
fn every_file_is_listed() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/cases/gallery")).unwrap();
    assert_eq!(files.count(), EXAMPLES.len());
}

#[test]
fn each_kind_has_a_tour_and_more() {
    for kind in Kind::ALL {
        let plain: Vec<_> =
            EXAMPLES.iter().filter(|e| e.kind == kind && e.mistake.is_none()).collect();
        assert!(plain.len() >= 4);
        assert_eq!(*plain[0], Example::tour(kind));
    }
}

#[test]
fn each_mistake_goes_wrong_on_its_map() {
    for mistake in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.is_mistake()) {
        // On that map only the distances are wrong, not the answer.
        let shows = |e: &&Example| e.mistake == Some(mistake) && e.lesson != Lesson::WrongDistance;
        let example = EXAMPLES.iter().find(shows).unwrap();
        let printed = mistake.run(&example.puzzle(), Direction::ALL).answer;
        assert_ne!(printed, example.answer.map(|answer| answer as i32), "{}", example.id);
    }
}
