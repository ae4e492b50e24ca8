//! The algorithms' tapes: where they end, seeking, what they show and say, and comparing two.

use crate::algorithms::{MISTAKES, full_of_keys, lights, map, mistakes, playable};
use crate::strategies::seeded;
use gridlatch_core::overlay::{Marks, Overlay, Pin};
use gridlatch_core::problem::jailbreak::{PLAIN_QUEUE, THREE_SEARCHES};
use gridlatch_core::problem::keys::{FORGOTTEN_DOOR, RECOUNT, RESTART, WAITING_DOORS};
use gridlatch_core::problem::lights::{NESTED_FLOOD, ONE_QUEUE};
use gridlatch_core::summary::{CellSummary, Summary};
use gridlatch_core::tape::{
    Emphasis, End, Fate, Moment, Name, Playhead, Queued, STEP_LIMIT, Sentence, Step,
};
use gridlatch_core::trace::{Action, Algorithm};
use gridlatch_core::{Direction, Kind, Pos, Problem, Puzzle, answer};
use gridlatch_words::{Language, Say, StepSentence, Voice, source};
use proptest::prelude::*;
use proptest::sample::Index;

fn record(algorithm: &'static Algorithm, puzzle: &Puzzle) -> Playhead {
    Playhead::new(algorithm.record(puzzle.clone().into()))
}

fn at_end(algorithm: &'static Algorithm, puzzle: &Puzzle) -> Playhead {
    let mut trace = record(algorithm, puzzle);
    trace.seek(usize::MAX);
    trace
}

fn action(trace: &Playhead) -> Action {
    let Sentence::Action(action) = trace.step().sentence else { panic!("not an algorithm's") };
    action
}

fn told(playhead: &Playhead, language: Language) -> String {
    StepSentence { playhead, passes_over_routine: false }.say(Voice::new(language))
}

fn queue(trace: &Playhead) -> Vec<Queued> {
    (0..).map_while(|index| trace.queued(0, index)).collect()
}

fn visited(trace: &Playhead) -> i32 {
    trace.counters().find(|(name, _)| **name == Name::Visited).unwrap().1
}

fn chapters(trace: &Playhead) -> Vec<(Name, usize)> {
    trace.tape().chapters().map(|(name, step)| (name.clone(), step)).collect()
}

/// All that a trace shows at its step.
fn frame(trace: &Playhead) -> (Overlay, Step, String, Moment) {
    (trace.overlay(), trace.step(), told(trace, Language::English), trace.now().clone())
}

/// What `show` gives at every step in turn.
fn every<T>(trace: &mut Playhead, show: impl Fn(&Playhead) -> T) -> Vec<T> {
    let steps = 0..=trace.tape().last();
    let at = |step| {
        trace.seek(step);
        show(trace)
    };
    steps.map(at).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_right_trace_ends_in_the_solvers_answer(puzzle in playable(8)) {
        let expected = answer(&puzzle).map(|answer| answer as i32);
        let solved = puzzle.solved().overlay(&puzzle);
        for algorithm in Algorithm::all_for(&puzzle).iter().copied().filter(|algorithm| !algorithm.is_mistake) {
            let trace = at_end(algorithm, &puzzle);
            prop_assert_eq!(action(&trace), Action::Finish { answer: expected });
            prop_assert_eq!(trace.now().counters[1], expected);
            prop_assert_eq!(trace.tape().outcome, algorithm.outcome(&puzzle, Direction::ALL));

            let marks = trace.overlay().marks;
            let mut cells = puzzle.size().positions();
            if puzzle.problem() == Problem::Jailbreak {
                let opened = cells.filter(|&pos| marks[pos].contains(Marks::USED)).count();
                prop_assert_eq!(opened as i32, expected.unwrap_or(0));
            } else if !trace.tape().slices().is_empty() {
                // It stops at its goal. `key_sets` checks each of its steps.
                prop_assert_eq!(trace.now().walk.len() as i32, expected.map_or(0, |it| it + 1));
            } else {
                let agrees = |pos: Pos| !(marks[pos] ^ solved.marks[pos]).contains(Marks::REACHED);
                prop_assert!(cells.all(agrees));
            }
        }
    }

    #[test]
    fn seeking_equals_stepping(puzzle in playable(5), goals in any::<[Index; 8]>()) {
        for algorithm in Algorithm::all_for(&puzzle).iter().copied() {
            let stepped = every(&mut record(algorithm, &puzzle), frame);
            let mut trace = record(algorithm, &puzzle);
            for goal in goals.map(|goal| goal.index(stepped.len())) {
                trace.seek(goal);
                prop_assert_eq!(&frame(&trace), &stepped[goal]);
            }
        }
    }

    #[test]
    fn passing_over_the_ring_misses_no_event_and_no_visit_to_the_map(puzzle in playable(4)) {
        for algorithm in Algorithm::all_for(&puzzle).iter().copied() {
            let mut trace = record(algorithm, &puzzle);
            let steps = every(&mut trace, |trace| (trace.step().emphasis, visited(trace)));
            let (mut at, mut moves) = (0, 0);
            while at < trace.tape().last() {
                let next = trace.tape().pass_over_routine(at, 1);
                moves += 1;
                prop_assert_eq!(trace.tape().pass_over_routine(0, moves), next);
                prop_assert_eq!(trace.tape().pass_over_routine(next, -1), at);
                if next > at + 1 {
                    prop_assert!(!steps[at + 1..=next].iter().any(|(emphasis, _)| *emphasis == Emphasis::Event));
                    prop_assert_eq!(steps[at].1, steps[next].1);
                }
                at = next;
            }
        }
    }

    #[test]
    fn every_step_has_one_line_a_sentence_and_its_queue_on_the_map(puzzle in playable(4)) {
        for algorithm in Algorithm::all_for(&puzzle).iter().copied() {
            every(&mut record(algorithm, &puzzle), |trace| {
                let (step, lines) = (action(trace), source(&trace.tape().cast.author));
                let lines = lines.iter().filter(|line| line.label == trace.step().line);
                assert_eq!(lines.count(), usize::from(step != Action::Ready), "{algorithm:?} {step:?}");
                assert!(told(trace, Language::Korean).ends_with("니다."));

                let (mut maps, queue) = (vec![trace.overlay()], queue(trace));
                if !trace.slices().is_empty() {
                    maps = trace.slices().iter().map(|&it| trace.slice_overlay(it)).collect();
                }
                let marks = maps.iter().flat_map(|it| it.marks.values());
                let frontier = marks.filter(|m| m.contains(Marks::FRONTIER));
                assert_eq!(frontier.count(), queue.len());
                if let Some(end) = trace.pushed(0) {
                    let newest = if end == End::Front { queue.first() } else { queue.last() };
                    assert_eq!(newest.map(|queued| queued.at), step.place());
                }
                if *algorithm == THREE_SEARCHES {
                    assert!(queue.is_sorted_by_key(|queued| queued.number));
                }
            });
        }
    }
}

#[test]
fn seeking_equals_stepping_across_the_copies_of_a_long_trace() {
    let puzzle = Puzzle::from_rows(Kind::Keys, &["a".repeat(30).as_str(); 30]).unwrap();
    let (mut stepped, mut sought) = (record(&RESTART, &puzzle), record(&RESTART, &puzzle));
    assert!(stepped.tape().last() > 200_000);
    for step in 0..=stepped.tape().last() {
        stepped.seek(step);
        if step % 16_384 < 2 {
            sought.seek(usize::MAX);
            sought.seek(step);
            assert_eq!(frame(&sought), frame(&stepped), "step {step}");
        }
    }
}

#[test]
fn only_mistakes_have_a_wrong_line() {
    for algorithm in Algorithm::all() {
        let has_one =
            gridlatch_words::listing(algorithm).pseudocode.iter().any(|line| line.is_wrong);
        assert_eq!(has_one, algorithm.is_mistake, "{algorithm:?}");
    }
}

#[test]
fn the_events_tell_the_story() {
    let mut trace = record(&WAITING_DOORS, &map(Kind::Keys, "*A*/*$*/**a"));
    let mut story = Vec::new();
    while trace.position() < trace.tape().last() {
        let before = trace.position();
        trace.seek(trace.tape().event_after(before));
        assert_eq!(trace.tape().event_before(trace.position()), before);
        story.push(told(&trace, Language::English));
    }
    let expected = [
        "Pick up key a at (3,3).",
        "Open door A at (1,2) with its key.",
        "Take the document at (2,2), which makes 1.",
        "The queue is empty, with 1 document counted.",
    ];
    assert_eq!(story, expected);
}

#[test]
fn a_door_waits_until_its_key_is_found() {
    let mut trace = record(&WAITING_DOORS, &map(Kind::Keys, "*A*/*$*/**a"));
    let mut phases = every(&mut trace, |trace| {
        (trace.waiting_doors().unwrap()[0], trace.now().keys.iter().count())
    });
    phases.dedup();
    assert_eq!(phases, [(0, 0), (1, 0), (1, 1), (0, 1)]);
}

#[test]
fn an_algorithm_that_skips_locked_doors_shows_none_waiting() {
    for algorithm in [&RESTART, &RECOUNT, &FORGOTTEN_DOOR] {
        let met_one = every(&mut record(algorithm, &map(Kind::Keys, "*A*/*$*/**B")), |trace| {
            assert_eq!(trace.waiting_doors(), None);
            assert!(!trace.overlay().marks.values().iter().any(|m| m.contains(Marks::WAITING)));
            matches!(action(trace), Action::Locked { .. })
        });
        assert!(met_one.contains(&true));
    }
}

#[test]
fn the_inner_flood_has_a_queue_of_its_own() {
    let puzzle = lights(3, &[[1, 1, 1, 3], [1, 1, 2, 2], [1, 1, 1, 2]]);
    let mut lengths = every(&mut record(&NESTED_FLOOD, &puzzle), |trace| {
        (trace.now().containers[0].len(), trace.now().containers[1].len())
    });
    lengths.dedup();
    let flood = [(1, 1), (1, 0), (2, 1), (3, 2), (3, 1), (3, 0)];
    assert_eq!(
        lengths,
        [&[(0, 0), (1, 0), (0, 0)], &flood[..], &[(2, 0), (1, 0), (0, 0)]].concat()
    );
    assert_eq!(record(&ONE_QUEUE, &puzzle).tape().cast.containers, [Name::Queue]);
}

#[test]
fn the_walk_around_the_outside_is_one_move_and_no_step_is_renumbered() {
    let mut trace = record(&THREE_SEARCHES, &crate::gallery::tour(Kind::Jailbreak));
    assert_eq!(trace.tape().last(), 743);
    let walked = trace.tape().pass_over_routine(0, 2);
    assert!(walked >= 95, "{walked}");
    assert_eq!(
        (trace.tape().pass_over_routine(40, 1), trace.tape().pass_over_routine(40, -1)),
        (walked, 1)
    );
    trace.seek(walked);
    let sentence =
        StepSentence { playhead: &trace, passes_over_routine: true }.say(Voice::default());
    assert_eq!((visited(&trace), &sentence[..22]), (0, "Walk round the outside"));
    trace.seek(walked + 1);
    assert_eq!(action(&trace), Action::Wave { distance: 1 });
}

#[test]
fn a_key_is_missed_only_once_the_search_is_over() {
    let puzzle = map(Kind::Keys, "***/*a*/***");
    let mut names = every(&mut record(&WAITING_DOORS, &puzzle), |trace| {
        let cell = CellSummary::new(&puzzle, &trace.overlay(), Pos::new(1, 1)).unwrap();
        cell.say(Voice::new(Language::Korean))
    });
    names.dedup();
    assert_eq!(names, ["(2,2) a: 아직 줍지 않은 열쇠", "(2,2) a: 줍지 못한 열쇠"]);
}

#[test]
fn korean_says_all_when_every_document_is_collected() {
    let said = |collected| {
        Summary::Collected { collected, documents: 4 }.say(Voice::new(Language::Korean))
    };
    assert_eq!(said(4), "문서 4개 모두 훔칠 수 있습니다.");
    assert_eq!(said(3), "문서 4개 중 3개를 훔칠 수 있습니다.");
}

#[test]
fn jailbreak_shows_three_maps_and_then_their_sum() {
    let mut trace = record(&THREE_SEARCHES, &map(Kind::Jailbreak, "**#**/*$#$*/*****"));
    let maps = chapters(&trace).into_iter().map(|(chapter, step)| {
        trace.seek(step);
        assert_eq!(trace.chapter(), Some(&chapter));
        let numbers = trace.overlay().numbers.unwrap();
        (chapter, [1, 2, 3].map(|col| numbers[Pos::new(1, col)].unwrap()))
    });
    let expected = [
        (Name::Outside, [2, 2, 2]),
        (Name::Prisoner(1), [0, 1, 1]),
        (Name::Prisoner(2), [1, 1, 0]),
        (Name::Sum, [3, 2, 3]),
    ];
    assert_eq!(maps.collect::<Vec<_>>(), expected);
    assert_eq!(trace.overlay().pins, [(Pos::new(1, 2), Pin::Join)]);
    trace.seek(trace.tape().event_before(trace.tape().last()));
    let told = told(&trace, Language::English);
    assert_eq!(told, "Meeting at (2,3) costs 2 + 1 + 1 − 2 = 2, the least so far.");
}

#[test]
fn with_one_prisoner_a_plain_queue_writes_a_wrong_distance() {
    let puzzle = map(Kind::Jailbreak, "*****/#$.../*****");
    let from_outside = |algorithm| {
        let mut trace = record(algorithm, &puzzle);
        assert_eq!(chapters(&trace).len(), 3);
        trace.seek(chapters(&trace)[0].1);
        trace.overlay().numbers.unwrap()[Pos::new(1, 1)]
    };
    assert_eq!(from_outside(&THREE_SEARCHES), Some(0));
    assert_eq!(from_outside(&PLAIN_QUEUE), Some(1));
}

#[test]
fn there_is_no_trace_of_three_prisoners_or_of_another_kind() {
    assert_eq!(Algorithm::find(THREE_SEARCHES.code, &map(Kind::Jailbreak, "$$$")), None);
    assert_eq!(Algorithm::find(RESTART.code, &lights(2, &[])), None);
    assert_eq!(Algorithm::find(RESTART.code, &map(Kind::Keys, "$")), Some(&RESTART));
}

#[test]
fn a_long_trace_is_cut() {
    let trace = at_end(&RESTART, &full_of_keys());
    assert_eq!(
        (trace.position(), trace.tape().outcome.cut, trace.tape().outcome.answer),
        (STEP_LIMIT, true, None)
    );
    assert_eq!(trace.tape().differences(record(&WAITING_DOORS, &full_of_keys()).tape()), None);
}

#[test]
fn a_cut_trace_of_jailbreak_has_the_maps_that_it_got_to() {
    let (first, rest) = (format!("$${}", ".".repeat(598)), ".".repeat(600));
    let rows: Vec<_> = (0..600).map(|row| if row == 0 { first.as_str() } else { &rest }).collect();
    let trace = at_end(&THREE_SEARCHES, &Puzzle::from_rows(Kind::Jailbreak, &rows).unwrap());
    let chapters: Vec<_> = chapters(&trace).into_iter().map(|(chapter, _)| chapter).collect();
    assert_eq!(chapters, [Name::Outside, Name::Prisoner(1)]);
    assert_eq!((trace.tape().outcome.cut, trace.chapter()), (true, Some(&Name::Prisoner(1))));
}

#[test]
fn each_mistake_differs_from_the_best_way_where_it_goes_wrong() {
    let cells: [&[(i16, i16)]; MISTAKES] = [
        &[(0, 1), (1, 1)],
        &[(0, 1), (1, 1)],
        &[(0, 0)],
        &[(1, 1)],
        &[(1, 0), (1, 1)],
        &[(0, 0), (1, 1)],
        &[(0, 1)],
        &[(0, 2), (1, 2)],
        &[(1, 1)],
        &[(0, 2), (0, 3)],
        &[(1, 1), (1, 2)],
        &[(0, 3), (0, 4)],
    ];
    for ((mistake, puzzle, ..), cells) in mistakes().into_iter().zip(cells) {
        let best = record(Algorithm::all_for(&puzzle).iter().copied().next().unwrap(), &puzzle);
        let differing = best.tape().differences(record(mistake, &puzzle).tape()).unwrap();
        let places: Vec<_> = differing.iter().map(|it| (it.at.row, it.at.col)).collect();
        assert_eq!(places, cells, "{mistake:?}");
    }
}

#[test]
fn a_difference_says_what_each_run_made_of_the_cell() {
    use Fate::{Counted, Lit, Moves, Reached, Sum};
    let last_cells: [_; MISTAKES] = [
        [Reached(true), Reached(false)],
        [Reached(true), Reached(false)],
        [Counted(1), Counted(2)],
        [Counted(1), Counted(0)],
        [Lit(true), Lit(false)],
        [Sum(Some(0)), Sum(Some(2))],
        [Counted(1), Counted(2)],
        [Sum(Some(2)), Sum(Some(4))],
        [Sum(None), Sum(Some(-3))],
        [Moves(Some(7)), Moves(None)],
        [Moves(Some(4)), Moves(Some(2))],
        [Moves(Some(6)), Moves(None)],
    ];
    for ((mistake, puzzle, ..), fates) in mistakes().into_iter().zip(last_cells) {
        let best = record(Algorithm::all_for(&puzzle).iter().copied().next().unwrap(), &puzzle);
        let differing = best.tape().differences(record(mistake, &puzzle).tape()).unwrap();
        assert_eq!(differing.last().unwrap().fates, fates, "{mistake:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn right_algorithms_differ_nowhere_and_different_answers_somewhere(puzzle in playable(6)) {
        let traces: Vec<_> = Algorithm::all_for(&puzzle).iter().copied().map(|a| record(a, &puzzle)).collect();
        let best = &traces[0];
        for trace in &traces {
            let differs = !best.tape().differences(trace.tape()).unwrap().is_empty();
            if !trace.tape().cast.author.is_mistake() {
                prop_assert!(!differs, "{:?}", trace.tape().cast.author);
            } else if trace.tape().outcome.answer != best.tape().outcome.answer {
                prop_assert!(differs, "{:?}", trace.tape().cast.author);
            }
        }
    }
}
