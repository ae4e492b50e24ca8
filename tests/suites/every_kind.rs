//! What every kind must do, tried on every file of the gallery. A new kind is covered once it has
//! an example there.

use crate::drawing::draw;
use crate::proof_checker::check_proof;
use gridlatch_core::gallery::EXAMPLES;
use gridlatch_core::summary::Verdict;
use gridlatch_core::trace::{Algorithm, Trace};
use gridlatch_core::{View, draft, link, read, solve, write, write_start};
use gridlatch_words::{Language, Say, Voice};

#[test]
fn every_example_goes_through_every_layer() {
    for example in EXAMPLES {
        let (id, puzzle) = (example.id, example.puzzle());
        let cases = std::slice::from_ref(&puzzle);
        let link = format!("#{}", link::encode(&puzzle, &View::default()));
        for text in [write(cases), link, draft::write(cases, 0, None)] {
            assert_eq!(read(&text, None).unwrap().cases, cases, "{id}");
        }

        let start: String = example.text.split_inclusive('\n').take(3).collect();
        assert_eq!(write_start(&puzzle, 3), start, "{id}");

        assert_eq!(check_proof(&puzzle), example.answer, "{id}");
        let solution = solve(&puzzle);
        let korean = Verdict::new(&puzzle, &solution).say(Voice::new(Language::Korean));
        assert!(korean.ends_with("니다."), "{id}: {korean}");
        let solved = draw(&puzzle, &solution.overlay(&puzzle), 40.0);

        let correct = Algorithm::of(example.kind).filter(|algorithm| !algorithm.is_mistake());
        for mut trace in correct.filter_map(|algorithm| Trace::record(algorithm, &puzzle)) {
            assert_eq!(trace.outcome().answer, example.answer.map(|it| it as i32), "{id}");
            for step in [0, trace.last() / 2, trace.last()] {
                trace.seek(step);
                let frame = draw(&puzzle, &trace.overlay(), 40.0);
                assert!(
                    frame.cells >= solved.cells,
                    "{id}: step {step} leaves out a part of the map"
                );
            }
        }
    }
}
