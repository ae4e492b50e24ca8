//! A tape that no built-in algorithm made, through the one player, comparison and exporter.

use crate::algorithms::map;
use crate::drawing::draw;
use gridlatch_core::legend::Sign;
use gridlatch_core::overlay::Marks;
use gridlatch_core::problem::keys::WAITING_DOORS;
use gridlatch_core::tape::{
    Author, Cast, Change, Difference, Effect, Emphasis, End, Fate, Name, Outcome, Playhead,
    Recorder, STEP_LIMIT, Sentence, Step, Tape,
};
use gridlatch_core::{Case, Kind, LinkView, Pos, Puzzle};
use gridlatch_draw::Sprite;
use gridlatch_draw::figure::{Figure, Form, Order, PictureStyle};
use gridlatch_words::{Language, PictureLine, Say, StepSentence, Voice};

const SOURCE: &str = "stack = [start]\nwhile stack:\n    dist[cell] = d  # <b>\n";
const FINISHED: Outcome = Outcome { answer: Some(0), visited: 2, cut: false };

fn corridor() -> Puzzle {
    map(Kind::Keys, "****/..$*/****")
}

fn recorder() -> Recorder {
    let author = Author::Program { name: "mine.py".into(), source: SOURCE.into() };
    let [stack, count] = ["stack", "count"].map(|name| vec![Name::Variable(name.into())]);
    Recorder::new(
        corridor().size(),
        Cast { containers: stack, counters: count, ..Cast::new(author) },
    )
}

/// A student's depth-first search, which stops one cell short of the document.
fn students_run() -> Tape {
    let mut recorder = recorder();
    let layer = recorder.add_layer(Name::Variable("dist".into()));
    recorder.change(Change::Show { layer });
    for col in 0..2 {
        let (at, number) = (Pos::new(1, col), i32::from(col));
        recorder.change(Change::Push { container: 0, spot: at.into(), end: End::Back });
        let sentence = Sentence::Effect(Effect::Pushes(at));
        recorder.end_step(Step { line: 1, sentence, emphasis: Emphasis::Ordinary });

        recorder.change(Change::Pop { container: 0, end: End::Back });
        recorder.change(Change::Mark { at, marks: Marks::REACHED });
        recorder.change(Change::Write { layer, at, number });
        recorder.change(Change::Count { counter: 0, number });
        let sentence = Sentence::Effect(Effect::Marks(at, Some(number)));
        recorder.end_step(Step { line: 3, sentence, emphasis: Emphasis::Event });
    }
    recorder.finish(corridor().into(), FINISHED)
}

#[test]
fn it_plays_forwards_and_back_with_its_own_names_lines_and_sentences() {
    let mut playhead = Playhead::new(students_run());
    let korean = Voice::new(Language::Korean);
    let shown = [3, 0, 2, 1].map(|step| {
        playhead.seek(step);
        let sentence = StepSentence { playhead: &playhead, passes_over_routine: true };
        let numbers = playhead.overlay().numbers.map(|it| it.row(1).iter().flatten().count());
        let queued = playhead.queued(0, 0).map(|it| it.at.col);
        let counters: Vec<_> = playhead.counters().map(|(name, n)| (name.say(korean), n)).collect();
        format!("{} | {numbers:?} {queued:?} {counters:?}", sentence.say(Voice::default()))
    });
    assert_eq!(
        shown,
        [
            r#"Line 3 writes 1 for (2,2) in dist. | Some(2) None [("count", 1)]"#,
            r#"Line 1 puts (2,1) into stack. | None Some(0) []"#,
            r#"Line 1 puts (2,2) into stack. | Some(1) Some(1) [("count", 0)]"#,
            r#"Line 3 writes 0 for (2,1) in dist. | Some(1) None [("count", 0)]"#,
        ]
    );
}

#[test]
fn its_lines_are_in_a_picture_only_if_they_are_asked_for() {
    let pictured = |form: Form, code| {
        let view = LinkView { step: Some(3), ..LinkView::default() };
        let style = PictureStyle { code, sentence: true, ..PictureStyle::default() };
        let case = Case::from(corridor());
        Figure::of_tape(case, students_run().into(), Order { view, form, style }).svg()
    };
    for form in [Form::Still, Form::Strip(vec![3])] {
        let (with, without) = (pictured(form.clone(), true), pictured(form.clone(), false));
        assert!(with.contains("dist[cell] = d") && with.contains("&lt;b") && !with.contains("<b>"));
        assert_eq!(with.contains("while stack:"), matches!(form, Form::Still));
        assert!(without.contains("writes 1") && !without.contains("dist[cell]"));
    }
}

#[test]
fn it_is_compared_with_an_algorithm() {
    let (ours, theirs) = (students_run(), WAITING_DOORS.record(corridor().into()));
    let fates = [Fate::Reached(false), Fate::Reached(true)];
    assert_eq!(ours.differences(&theirs), Some(vec![Difference { at: Pos::new(1, 2), fates }]));
    assert_eq!(ours.differences(&students_run()), Some(vec![]));
    assert_eq!(ours.differences(&WAITING_DOORS.record(map(Kind::Keys, "$").into())), None);
}

#[test]
fn it_gives_the_frames_of_an_animation() {
    let mut playhead = Playhead::new(students_run());
    assert_eq!(playhead.tape().spread(0, 99, 3), [0, 1, 3]);
    playhead.seek(2);
    assert_eq!(PictureLine::StepHeading(&playhead).say(Voice::default()), "mine.py · 2/3");
    let frame = draw(&corridor(), &playhead.overlay(), 40.0);
    let frontier = frame.sprites.iter().filter(|it| **it == Sprite::Sign(Sign::Frontier, None));
    assert_eq!(frontier.count(), 1);
}

#[test]
fn past_the_limit_it_keeps_what_it_has_and_says_that_it_was_cut() {
    let mut recorder = recorder();
    let sentence = Sentence::Effect(Effect::Nothing);
    for number in 0..STEP_LIMIT as i32 + 10 {
        recorder.change(Change::Count { counter: 0, number });
        recorder.end_step(Step { line: 2, sentence, emphasis: Emphasis::Routine });
    }
    let mut playhead = Playhead::new(recorder.finish(corridor().into(), FINISHED));
    playhead.seek(usize::MAX);
    assert_eq!(playhead.now().counters, [Some(STEP_LIMIT as i32)]);
    assert!(playhead.tape().outcome.cut && !playhead.overlay().finished);
}
