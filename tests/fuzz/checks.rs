//! What must hold for any bytes at all.

use gridlatch_core::{Input, Kind, Puzzle, answer, answers, draft, link, read, write};
use gridlatch_words::{Language, Say, Voice};

/// A few bytes can ask for a million cells, and checking those would starve the search.
const MOST_CELLS: usize = 2_500;

/// The text is refused in words that are safe to print, or is read as legal cases.
pub fn check(text: &str, kind: Option<Kind>) {
    match read(text, kind) {
        Ok(input) => {
            let cost = |case: &Puzzle| case.size().cells() + case.switches().len();
            if input.cases.iter().map(cost).sum::<usize>() <= MOST_CELLS {
                check_cases(&input, text, kind);
            }
        }
        Err(error) => {
            for language in [Language::English, Language::Korean] {
                assert!(!error.say(Voice::new(language)).contains(char::is_control));
            }
        }
    }
}

/// They come back from every format, and solving while reading gives the same answers.
fn check_cases(Input { cases, view, shown, expected, .. }: &Input, text: &str, kind: Option<Kind>) {
    assert!(kind.is_none_or(|kind| cases.iter().all(|case| case.kind() == kind)));
    let clean = write(cases);
    assert_eq!(write(&read(&clean, None).unwrap().cases), clean);
    let saved = read(&draft::write(cases, *shown, expected.as_deref()), None).unwrap();
    assert_eq!((&saved.cases, &saved.shown, &saved.expected), (cases, shown, expected));
    for case in cases {
        assert_eq!(link::decode(&link::encode(case, view)), Ok((case.clone(), *view)));
    }
    assert_eq!(answers(text, kind).unwrap().answers, Vec::from_iter(cases.iter().map(answer)));
}
