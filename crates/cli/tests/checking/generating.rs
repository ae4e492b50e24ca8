//! `gridlatch generate`.

use crate::support::{Outcome, command, finish};
use gridlatch_core::formats::read_cases;
use gridlatch_core::{Problem, Size};

#[test]
fn generate_prints_a_clean_legal_input() {
    for &problem in Problem::ALL {
        let run = |seed| {
            finish(&mut command(&format!(
                "generate --kind {} --size 7x7 --seed {seed}",
                problem.name()
            )))
        };
        let Outcome { code, output, errors } = run(3);
        assert_eq!((code, errors.as_str()), (0, ""));
        let puzzle = &read_cases(&output, None).unwrap().cases[0].puzzle;
        assert_eq!((puzzle.problem(), puzzle.size()), (problem, Size::new(7, 7)));
        assert!(output == run(3).output && output != run(4).output);
    }
}

#[test]
fn generate_names_the_seed_that_it_chose() {
    let first = finish(&mut command("generate --kind keys --style maze"));
    let seed = first.errors.trim_matches(|c: char| !c.is_ascii_digit());
    let again = finish(&mut command(&format!("generate --kind keys --style maze --seed {seed}")));
    assert_eq!(again.output, first.output);
}
