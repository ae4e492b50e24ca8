//! Pictures for posts, read back from their SVG.

use crate::algorithms::map;
use crate::gallery::tour;
use crate::key_sets::field_of_keys;
use crate::notes::annotated;
use gridlatch_check::{Recipe, Style};
use gridlatch_core::formats::read_cases;
use gridlatch_core::tape::{Emphasis, Playhead, Sentence};
use gridlatch_core::trace::{Action, Algorithm};
use gridlatch_core::{Case, Kind, LinkView, Pos, Problem, Puzzle, Size, Switch, gallery, read};
use gridlatch_draw::figure::{
    CLEAR_WIRES, Evidence, Figure, Form, MOST_FRAMES, Order, PictureStyle,
};
use gridlatch_words::{Language, Voice};

const KEYS: &str = "1\n5 7\n*.*****\n*.A.$.*\n*.***B*\n*..a*$*\n*******\n0\n";
const JAIL: &str = "1\n5 7\n***#***\n***#***\n*$#.#$*\n*.***.*\n*******\n";

fn case(text: &str) -> Case {
    read_cases(text, None).unwrap().cases.remove(0)
}

fn playing(case: &Case, name: &str, step: Option<u32>) -> LinkView {
    let algorithm = Algorithm::all_for(&case.puzzle).iter().find(|it| it.name == name).unwrap();
    LinkView { algorithm: Some(algorithm.code), step, ..LinkView::default() }
}

fn narrated(case: &Case) -> PictureStyle {
    PictureStyle { sentence: true, ..PictureStyle::plain(&case.puzzle, Voice::default()) }
}

fn figure(case: &Case, view: LinkView, form: Form) -> Figure {
    Figure::new(case.clone(), Order { view, form, style: narrated(case) })
}

/// Each line that is written on it, with the point that it is written at.
fn lines(figure: &mut Figure) -> Vec<(String, f32, f32)> {
    let file = figure.svg();
    let document = roxmltree::Document::parse(&file).unwrap();
    let texts = document.root_element().children().filter(|node| node.has_tag_name("text"));
    let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse().unwrap();
    texts.map(|it| (it.text().unwrap_or("").into(), number(it, "x"), number(it, "y"))).collect()
}

fn written(figure: &mut Figure) -> String {
    Vec::from_iter(lines(figure).into_iter().map(|line| line.0)).join(" ")
}

fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
}

#[test]
fn a_title_stays_text_in_svg() {
    let title = "</title><script>&amp; \"열쇠\" ]]>";
    let puzzle = tour(Kind::Mixed).with_title(&format!("{title}\0")).unwrap();
    let file = rendered(&puzzle);
    let document = roxmltree::Document::parse(&file).unwrap();
    let shown = document.descendants().find(|node| node.has_tag_name("title")).unwrap().text();
    assert_eq!(shown.map(str::trim_end), Some(title));
}

fn rendered(puzzle: &Puzzle) -> String {
    let style = PictureStyle::plain(puzzle, Voice::default());
    Figure::new(puzzle.clone().into(), Order { style, ..Order::default() }).svg()
}

#[test]
fn a_picture_shows_the_keys_held_at_the_start() {
    let holding = |keys| rendered(&read(&format!("1\n1 2\n.$\n{keys}"), None).unwrap().cases[0]);
    let (none, two) = (holding("0"), holding("ac"));
    assert!(two.contains("Keys held at the start") && !none.contains("Keys held"));
    assert!(two.contains(">a<") && two.contains(">c<") && !two.contains(">b<"));
}

#[test]
fn a_picture_has_its_wires_or_says_that_it_lacks_them() {
    let wired = |count: usize| {
        let to = |index: usize| Pos::new(1 + index as i16 / 12, index as i16 % 12);
        let switches = (0..count).map(|index| Switch { from: Pos::new(0, 11), to: to(index) });
        rendered(&Puzzle::lights(12, switches.collect()).unwrap())
    };
    let (few, many, too_many) = (wired(24), wired(CLEAR_WIRES), wired(CLEAR_WIRES + 1));
    assert!(many.len() > few.len() && few.len() > too_many.len());
    assert!(!many.contains("not drawn"));
    assert!(too_many.contains("The wires of 121 switches are not drawn."));
}

#[test]
fn a_step_has_the_parts_that_were_chosen_and_no_others() {
    let case = case(KEYS);
    let with = |style| {
        let view = playing(&case, "waiting-doors", Some(48));
        written(&mut Figure::new(case.clone(), Order { view, form: Form::Still, style }))
    };
    let plain = PictureStyle::plain(&case.puzzle, Voice::default());
    let parts = [
        (PictureStyle { sentence: true, ..plain.clone() }, "Pick up key a at (4,4)."),
        (PictureStyle { queue: true, ..plain.clone() }, "front Queue back (0,8) (6,3)"),
        (PictureStyle { keys: true, ..plain.clone() }, "Keys Waiting doors"),
        (PictureStyle { code: true, ..plain.clone() }, "key: hold it"),
    ];
    for (style, own) in &parts {
        let text = with(style.clone());
        assert!(parts.iter().all(|(_, part)| text.contains(part) == (part == own)), "{text}");
    }
}

#[test]
fn a_comparison_has_both_sides_both_answers_and_the_cells_that_differ() {
    let case = case(KEYS);
    let compared = playing(&case, "waiting-doors", None).algorithm;
    let view = LinkView { compared, ..playing(&case, "forgotten-door", None) };
    let text = written(&mut figure(&case, view, Form::Still));
    assert_has(
        &text,
        &["(a) Waiting doors Prints 1", "(b) Wrong: Never returning to a door Prints 0"],
    );
    assert_has(&text, &["differing on 4 cells", "(2,3): (a) reached, (b) not reached"]);

    let early = written(&mut figure(&case, LinkView { step: Some(9), ..view }, Form::Still));
    assert_has(&early, &["9/81 Ends by printing 1 10 cells visited"]);
}

#[test]
fn an_explanation_has_its_numbered_chain() {
    let view = LinkView { asked: Some(Pos::new(5, 10)), ..LinkView::default() };
    let text = written(&mut figure(&tour(Kind::Keys).into(), view, Form::Still));
    assert_has(&text, &["1 (6,11) is behind door D at (5,11). 2 The only key d is at (8,12)."]);
}

#[test]
fn a_counter_example_has_its_three_texts_and_cuts_long_ones() {
    let [headline, input, expected] = ["It prints a wrong answer", JAIL, "4\n"].map(String::from);
    let output = format!("<6>\u{1b}\n{}\n{}", "w".repeat(5000), "debug\n".repeat(5000));
    let evidence = Evidence { headline, input, expected, output };
    let mut figure = figure(&case(JAIL), LinkView::default(), Form::CounterExample(evidence));
    let text = written(&mut figure);
    assert_has(&text, &["Input 1 5 7 ***#***", "Expected 4 My output <6>", "ww… debug", "debug …"]);
    assert!(figure.size().1 < 1100.0 && figure.alt_text().len() < 700);
}

#[test]
fn the_three_maps_and_their_sum_are_one_picture() {
    let case = case(JAIL);
    let lines = lines(&mut figure(&case, playing(&case, "three-searches", None), Form::Chapters));
    let place = |name: &str| lines.iter().find(|it| it.0 == name).map(|it| (it.1, it.2)).unwrap();
    let [outside, first, second, sum] =
        ["Outside", "+ Prisoner 1", "+ Prisoner 2", "= Sum"].map(place);
    assert_eq!((first.1, second.0, sum), (outside.1, outside.0, (first.0, second.1)));
    place("The sum is least at (2,4): 2 + 2 + 2 − 2 = 4.");
}

#[test]
fn a_step_of_several_searches_says_which_it_is_in() {
    let case = case(JAIL);
    let text =
        written(&mut figure(&case, playing(&case, "three-searches", Some(100)), Form::Still));
    assert_has(&text, &["Three 0-1 searches · Prisoner 1 · 100/"]);
}

#[test]
fn a_strip_has_the_chosen_steps_or_the_main_events() {
    let case = case(KEYS);
    let strip = |steps: &[usize]| {
        figure(&case, playing(&case, "waiting-doors", None), Form::Strip(steps.into()))
    };
    assert_has(
        &written(&mut strip(&[3, 48, 999])),
        &["(a) Step 3", "(b) Step 48 Pick up key a", "(c) Step 81"],
    );
    assert_has(
        &strip(&[]).alt_text(),
        &["is locked", "Pick up key a", "Open door A", "Take the document"],
    );
}

#[test]
fn panels_of_every_example_fit_their_column_and_keep_their_letters() {
    for (problem, example) in gallery::examples() {
        let case = Case::from(example.puzzle(problem));
        let algorithms = Algorithm::all_for(&case.puzzle);
        let [compared, algorithm] =
            [algorithms.first(), algorithms.last()].map(|it| it.map(|it| it.code));
        let view = LinkView { algorithm, compared, ..LinkView::default() };
        for form in [Form::Still, Form::Slices, Form::Chapters, Form::Strip(Vec::new())] {
            for (narrow, column, language) in
                [(false, 700.0, Language::English), (true, 360.0, Language::Korean)]
            {
                let (voice, form) = (Voice::new(language), form.clone());
                let style = PictureStyle {
                    narrow,
                    voice,
                    legend: true,
                    queue: true,
                    keys: true,
                    ..narrated(&case)
                };
                let mut figure = Figure::new(case.clone(), Order { view, form, style });
                let (width, height) = figure.size();
                assert!(width <= column && figure.shows_signs(), "{} is {width} wide", example.id);
                assert!(
                    lines(&mut figure).iter().all(|&(_, x, y)| x > 0.0 && x < width && y < height)
                );
            }
        }
    }
}

#[test]
fn a_bare_map_has_its_notes_and_nothing_else() {
    let case = annotated("note 1 label 2 2 \"</text><b>&\\u0022 열쇠\"\n").unwrap();
    let mut figure = figure(&case, LinkView { bare: true, ..LinkView::default() }, Form::Still);
    assert_eq!(written(&mut figure), "1 2 3 4 5 6 7 1 2 3 </text><b>&\" 열쇠");
    assert_eq!(
        figure.alt_text(),
        "A map of Keys, 3 by 7. Notes: Red label, (2,2): </text><b>&\" 열쇠."
    );
}

#[test]
fn long_notes_get_as_much_room_under_the_map_as_they_take() {
    let case =
        annotated(&format!("note 1 label 2 2 \"{}\"\n", "가".repeat(200)).repeat(2)).unwrap();
    let (view, style) = (LinkView::default(), PictureStyle { narrow: true, ..narrated(&case) });
    let lines = lines(&mut Figure::new(case, Order { view, form: Form::Still, style }));
    let lowest = |start| {
        lines.iter().filter(|it| it.0.starts_with(start)).map(|it| it.2).fold(0.0, f32::max)
    };
    let gap = lowest("The thief") - lowest("가");
    assert!((20.0..50.0).contains(&gap), "{gap}");
}

#[test]
fn a_narrated_animation_keeps_every_press_and_gives_time_to_read() {
    let recipe = Recipe {
        problem: Problem::Lights,
        size: Size::new(8, 8),
        style: Style::Rooms,
        density: 50,
        seed: 7,
    };
    let case = Case::from(recipe.generate().unwrap());
    let algorithm = Algorithm::all_for(&case.puzzle)[0];
    let whole = Form::Animation { from: 0, to: usize::MAX, most: MOST_FRAMES };
    let figure = figure(&case, playing(&case, algorithm.name, None), whole);
    let (steps, holds) = (figure.steps(), figure.holds());

    let mut playhead = Playhead::new(algorithm.record(case.puzzle.clone()));
    let mut presses = 0;
    for step in 0..playhead.tape().last() {
        playhead.seek(step);
        if let Sentence::Action(Action::Press { .. }) = playhead.step().sentence {
            presses += 1;
            assert!(steps.contains(&step), "{step}");
        }
    }
    assert!(presses > 20 && steps.len() <= presses + 2, "{presses} in {}", steps.len());
    assert!(holds.iter().all(|&ms| (1200..=*holds.last().unwrap()).contains(&ms)), "{holds:?}");
}

#[test]
fn a_silent_animation_lingers_on_events_and_passes_over_the_outside() {
    let case = case(KEYS);
    let view = playing(&case, "waiting-doors", None);
    let tape = Algorithm::all_for(&case.puzzle)[0].record(case.puzzle.clone());
    let animation = |from, to, most| {
        let style = PictureStyle::plain(&case.puzzle, Voice::default());
        Figure::new(case.clone(), Order { view, form: Form::Animation { from, to, most }, style })
    };
    let whole = animation(0, 81, MOST_FRAMES);
    let is_event = |step| tape.emphasis(step) == Emphasis::Event;
    assert!(
        whole.steps().into_iter().zip(whole.holds()).all(|(step, ms)| (ms > 600) == is_event(step))
    );
    assert!(whole.steps().windows(2).all(|pair| tape.pass_over_routine(pair[0], 1) == pair[1]));
    assert!(whole.steps().len() < 60 && !whole.skips_steps() && animation(0, 81, 5).skips_steps());
    assert_eq!(animation(0, 81, 5).steps(), Vec::from_iter((0..=81).filter(|&it| is_event(it))));
    assert_has(&whole.alt_text(), &["Pick up key a at (4,4). Open door A", "1 document counted"]);
    assert_eq!(animation(3, 6, MOST_FRAMES).steps(), [3, 4, 5, 6]);
    assert_has(&animation(3, 6, MOST_FRAMES).alt_text(), &["An animation of steps 3 to 6."]);
}

fn two_keys() -> Case {
    map(Problem::Maze, "a.0.b/##A##/1B.##").into()
}

#[test]
fn each_set_of_keys_has_a_panel_once_it_is_reached() {
    let case = two_keys();
    let at = |step| figure(&case, playing(&case, "key-sets", Some(step)), Form::Slices);
    let titles = |step| {
        let written = lines(&mut at(step)).into_iter().map(|line| line.0);
        Vec::from_iter(written.filter(|it| ["no keys", "a", "b", "a b"].contains(&&**it)))
    };
    assert_eq!(titles(0), ["no keys"]);
    assert_eq!(titles(u32::MAX), ["no keys", "a", "b", "a b"]);
    assert_eq!(at(7).steps(), [7]);
    assert_has(
        &at(7).alt_text(),
        &["Map for no keys: 3 cells reached, 1 in the queue. Map for a: 1 cell reached"],
    );
}

#[test]
fn a_step_on_one_map_says_which_set_of_keys_it_is_for() {
    let case = two_keys();
    let style = PictureStyle { queue: true, ..narrated(&case) };
    let view = playing(&case, "key-sets", Some(7));
    let text = written(&mut Figure::new(case, Order { view, form: Form::Still, style }));
    assert_has(&text, &["· no keys · 7/", "(1,4):1 [no keys] (1,1)a:2 [a]"]);
}

#[test]
fn an_animation_keeps_a_place_for_each_set_of_keys() {
    let case = two_keys();
    let view = playing(&case, "key-sets", None);
    let form = Form::AnimatedSlices { from: 0, to: usize::MAX, most: MOST_FRAMES };
    let mut animation = figure(&case, view, form);
    let mut end = figure(&case, LinkView { step: Some(u32::MAX), ..view }, Form::Slices);
    let (first, last) = (lines(&mut animation), lines(&mut end));
    assert_eq!(first.iter().find(|it| it.0 == "no keys"), last.iter().find(|it| it.0 == "no keys"));
    assert!(first.iter().all(|it| it.0 != "a b"));
    assert_eq!(animation.steps().len(), animation.holds().len());
    assert_has(&animation.alt_text(), &["A new map begins, for keys a b.", "Map for a b:"]);
}

#[test]
fn a_picture_says_how_many_sets_of_keys_it_leaves_out() {
    let picture = |puzzle: Puzzle| {
        let case = Case::from(puzzle);
        figure(&case, playing(&case, "key-sets", Some(u32::MAX)), Form::Slices)
    };
    for (side, left_out) in [(14, 48), (50, 60)] {
        let mut figure = picture(field_of_keys(side, "abcdef"));
        assert!(figure.shows_signs());
        let omission = format!("The maps of {left_out} more sets of keys are left out.");
        assert_has(&written(&mut figure), &[&omission]);
    }
    // The slices of the walk have their places, however late they appear.
    let late = picture(map(Problem::Maze, "0.a.b.c.d.e.ABCDE1/............######"));
    assert_has(&late.alt_text(), &["Map for a b c d e:", "16 more sets"]);
}
