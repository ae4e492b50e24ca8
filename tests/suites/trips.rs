//! Checking a program that its author runs herself.

use crate::algorithms::problem_of;
use crate::buggy::{BUGS, printing};
use crate::search::{making, mistakes, puzzles, right};
use gridlatch_check::{Batch, Marking, Run};
use gridlatch_core::{Direction, Kind, Puzzle};

#[test]
fn the_mismatch_of_a_batch_fails_again_when_it_is_run() {
    let joined = |cases: &[Puzzle]| printing([right(cases).output.replace('\n', "")]);
    let forgetful = BUGS.iter().filter(|bug| bug.name.ends_with("from the case before"));
    let programs = forgetful.map(|bug| (bug.kind, bug.program));
    for (kind, program) in programs.chain([(Kind::Keys, joined as fn(&[Puzzle]) -> Run)]) {
        let batch = Batch::new(kind.into(), 1);
        let output = program(&puzzles(&batch.inputs()[0], kind.into())).output;
        let Marking::Wrong { case, found } = batch.mark(&output) else { panic!("{kind:?} passed") };
        let alone = &found.cases[case..=case];
        assert_eq!((found.culprit, program(alone)), (case, right(alone)));
        assert_ne!(program(&puzzles(&found.text, kind.into())), right(&found.cases));
    }
}

#[test]
fn a_batch_shows_each_usual_mistake() {
    for mistake in mistakes() {
        let batch = Batch::new(problem_of(mistake), 1);
        let output = |program: &dyn Fn(&[Puzzle]) -> Run| -> String {
            let run = |text: &String| program(&puzzles(text, problem_of(mistake))).output;
            batch.inputs().iter().map(run).collect()
        };
        let Marking::Wrong { found, .. } = batch.mark(&output(&making(mistake, Direction::ALL)))
        else {
            panic!("{mistake:?} passed")
        };
        assert_eq!((found.mistake, found.cases.len()), (Some(mistake), 1));

        let (good, cases) = (output(&right), batch.cases());
        assert_eq!(batch.mark(&good), Marking::Right { given: cases, cases });
        assert_eq!(batch.mark(good.lines().next().unwrap()), Marking::Right { given: 1, cases });
        assert_eq!(batch.mark(&(good + "0")), Marking::Surplus { cases });
    }
}
