//! What every problem must do, tried on every file of the gallery and on random puzzles.

use crate::drawing::{Recording, draw};
use crate::formats::any_title;
use crate::proof_checker::check_proof;
use crate::strategies::{any_puzzle, seeded};
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::link::code_of;
use gridlatch_core::formats::read_cases;
use gridlatch_core::formats::text::{write_puzzles, write_start};
use gridlatch_core::gallery::examples;
use gridlatch_core::legend::Sign;
use gridlatch_core::overlay::{Marks, Overlay};
use gridlatch_core::problem::Goal;
use gridlatch_core::tape::Playhead;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Case, Letter, LinkView, Problem};
use gridlatch_draw::Sprite;
use gridlatch_words::{Language, Say, Voice, WordsOf, listing};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_case_comes_back_from_a_link_and_a_draft(puzzle in any_puzzle(12), title in any_title()) {
        let mut case = Case::from(puzzle);
        case.set_title(&title).unwrap();
        let cases = [case];
        for text in [format!("#{}", code_of(&cases[0], LinkView::default())), draft_of(&cases, 0)] {
            prop_assert_eq!(&read_cases(&text, None).unwrap().cases, &cases);
        }
    }
}

#[test]
fn every_example_comes_back_from_every_format() {
    for (problem, example) in examples() {
        let (id, cases) = (example.id, [Case::from(example.puzzle(problem))]);
        let puzzle = &*cases[0].puzzle;
        let link = format!("#{}", code_of(&cases[0], LinkView::default()));
        for text in [write_puzzles([puzzle].into_iter()), link, draft_of(&cases, 0)] {
            assert_eq!(read_cases(&text, None).unwrap().cases, cases, "{id}");
        }
        let start: String = example.text.split_inclusive('\n').take(3).collect();
        assert_eq!(write_start(puzzle, 3), start, "{id}");
    }
}

#[test]
fn every_example_is_proved_and_worded() {
    let korean = Voice::new(Language::Korean);
    for (problem, example) in examples() {
        let (id, puzzle) = (example.id, example.puzzle(problem));
        assert_eq!(check_proof(&puzzle), example.answer, "{id}");
        assert!(puzzle.solved().summary(&puzzle).say(korean).ends_with("니다."), "{id}");
        assert!(WordsOf(problem).lesson(example).teaches.say(korean).ends_with("다."), "{id}");
    }
    for algorithm in Algorithm::all() {
        assert!(listing(algorithm).about.say(korean).ends_with("니다."), "{algorithm:?}");
    }
}

/// The keys, doors, documents and prisoners that were drawn, row by row.
fn items(frame: &Recording) -> Vec<(Sign, Option<Letter>)> {
    let is_item = |sign| {
        (Sign::KeyFound..=Sign::Document).contains(&sign)
            || matches!(sign, Sign::Start | Sign::Prisoner | Sign::JailDoor | Sign::JailDoorOpened)
    };
    let item = |sprite: &Sprite| match *sprite {
        Sprite::Sign(sign, letter) if is_item(sign) => Some((sign, letter)),
        _ => None,
    };
    frame.sprites.iter().filter_map(item).collect()
}

#[test]
fn every_right_algorithm_is_drawn_from_the_bare_map_to_the_solution() {
    let mut drawn = 0;
    for (problem, example) in examples() {
        let (id, puzzle) = (example.id, example.puzzle(problem));
        let bare = items(&draw(&puzzle, &Overlay::empty(puzzle.size()), 40.0));
        let mut solved = items(&draw(&puzzle, &puzzle.solved().overlay(&puzzle), 40.0));
        for algorithm in Algorithm::all_for(&puzzle).iter().filter(|it| !it.is_mistake) {
            let mut playhead = Playhead::new(algorithm.record(puzzle.clone().into()));
            let (last, answer) = (playhead.tape().last(), playhead.tape().outcome.answer);
            assert_eq!(answer, example.answer.map(|it| it as i32), "{id}");
            let [first, middle, end] = [0, last / 2, last].map(|step| {
                playhead.seek(step);
                draw(&puzzle, &playhead.overlay(), 40.0)
            });
            assert_eq!(items(&first), bare, "{id}, {algorithm:?}");
            assert_eq!(items(&middle).len(), bare.len(), "{id}, {algorithm:?}");
            assert_ne!(middle.sprites, first.sprites, "{id}, {algorithm:?}");
            let mut end = items(&end);
            if problem.rules().goal == Goal::FewestDoors {
                // Two best answers may open different doors, though as many.
                end.sort();
                solved.sort();
            }
            if !playhead.now().walk.is_empty() {
                // Two shortest walks may pass different keys and doors.
                let walk = &playhead.now().walk;
                let marks = playhead.overlay().marks;
                let has_letter = |at| puzzle.tile(at).is_some_and(|it| it.symbol().is_alphabetic());
                for at in puzzle.size().positions().filter(|&at| has_letter(at)) {
                    let is_passed = walk.iter().any(|spot| spot.at == at);
                    assert_eq!(marks[at].contains(Marks::USED), is_passed, "{id}");
                }
                assert_eq!(end.len(), solved.len(), "{id}, {algorithm:?}");
            } else {
                assert_eq!(end, solved, "{id}, {algorithm:?}");
            }
            drawn += 1;
        }
    }
    assert!(drawn > examples().count());
}

#[test]
fn the_refusal_of_another_problem_lists_them_all() {
    let refusal = read_cases("3 3\n010\n110\n011\n", None).err().unwrap();
    for voice in [Language::English, Language::Korean].map(Voice::new) {
        let said = refusal.say(voice);
        assert!(Problem::ALL.iter().all(|problem| said.contains(&problem.say(voice))), "{said}");
    }
}

#[test]
fn no_two_problems_share_a_name_and_the_page_knows_each_by_it() {
    for &problem in Problem::ALL {
        assert_eq!(Problem::named(problem.name()), Some(problem));
        assert_eq!(serde_json::to_value(problem).unwrap(), problem.name());
        // With any other name, an older release would call its drafts damaged and not newer.
        assert!(problem.name().bytes().all(|byte| byte.is_ascii_lowercase()));
    }
}
