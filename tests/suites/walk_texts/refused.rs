//! What cannot be read is refused, with its line and its cause.

use super::{MAZE, VAULT};
use crate::pasted::CLEAN;
use gridlatch_core::formats::read_cases;
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::{Problem, limits};
use gridlatch_words::{Say, Voice};

fn said(text: &str, wanted: Option<Problem>) -> String {
    match read_cases(text, wanted) {
        Ok(reading) => format!("read as {:?}", write_cases(&reading.cases)),
        Err(error) => error.say(Voice::default()),
    }
}

/// Each text, with `/` for a line break, and how its error begins.
const REFUSED: &[(&str, &str)] = &[
    ("3 5/a.0A1/##.#/##...", "At line 3: The row has 4 cells, not 5."),
    ("3 5/a.0A1/111/##...", "At line 3: The row has 3 cells, not 5."),
    ("3 5/a.0A1/##?##/##...", "At line 3, column 3: ? is not a tile."),
    ("3 5/a.0A2/##.##/##...", "At line 2, column 5: 2 is not a tile."),
    ("3 5/a.0A1/##$##/##...", "At line 3, column 3: $ is not a tile of Maze."),
    ("3 5/a.0A1/##@##/##...", "At line 3, column 3: @ is not a tile of Maze."),
    ("3 5/a..A1/##.##/##...", "At line 1: This kind of puzzle needs a start"),
    ("1 4/OaA1", "At line 1: This kind of puzzle needs a start on its map. Write 0 for"),
    ("a.#/#..", "At line 1: This kind of puzzle needs a start on its map. Write @ for"),
    ("2 5/a..A./##.##", "At line 1: This kind of puzzle needs a start"),
    ("1 4/.aA1", "At line 1: This kind of puzzle needs a start"),
    (
        "3 5/a.0A1//##.##/##0..",
        "At line 5: A map has at most one start, and there is another at (3,3).",
    ),
    ("1 5/0...0", "At line 2: A map has at most one start"),
    ("0.0./1#..", "At line 1: A map has at most one start"),
    ("3 5/a.0A1/##.##", "At line 1: 3 rows announced, 2 found."),
    ("3 5/a.0A1/##.##/1 2/01", "At line 1: 3 rows announced, 2 found."),
    ("1 5/a.0A1/##.##", "At line 3: 1 row announced, but more follow."),
    ("5 2/a.0A1/##.##", "At line 1: The size says 5 rows of 2, and 2 rows of 5 follow."),
    ("3 2/111/0.#", "At line 1: The size says 3 rows of 2, and 2 rows of 3 follow."),
    ("1 2/01/2 3/0.1/#.", "At line 5: The row has 2 cells, not 3."),
    ("1001 5/a.0A1", "At line 1: The limit is 1,000 cells a side"),
    ("a.0A1/##.##/##.#", "At line 3: The row has 4 cells, not 5."),
    ("0?aA1/##.##", "At line 1, column 2: ? is not a tile."),
    ("b.A.@.a/###.##", "At line 2: The row has 6 cells, not 7."),
    ("b.A.@.a/####.##/abc", "At line 3: The row has 3 cells, not 7."),
    ("b.A.@.a/###?.##", "At line 2, column 4: ? is not a tile."),
    ("b?A.@.a/####.##", "At line 1, column 2: ? is not a tile."),
    ("b.A.@.a/###1.##", "At line 2, column 4: 1 is not a tile."),
    ("b.A.@.a/###*.##", "At line 2, column 4: * is not a tile of Vault."),
    ("b.A.@.a/####.## the way down", "At line 2: The row has words in column 8"),
    ("b.A...a/####.##", "At line 1: This kind of puzzle needs a start"),
    ("@#a//#a./#.#", "At line 3: This kind of puzzle needs a start"),
    ("@#@/@#@/a.@", "At line 3: A map has at most 4 starts, and there is another at (3,3)."),
    ("[\"b.A.@.a\",\"###.##\"]", "At line 1: Row 2 has 6 cells, not 7."),
    ("f(['@.a','#.#','b.']) == 8", "At line 1: Row 3 has 2 cells, not 3."),
    ("f(['@.a','#?#']) == 8", "At line 1, column 12: ? is not a tile."),
    ("[\"@.a\",\"#.#\",/\"b.\",\"...\"]", "At line 2: Row 3 has 2 cells, not 3."),
    ("Input: grid = [\"@.a\",\"#?#\"]", "At line 1, column 24: ? is not a tile."),
    ("Input: grid = [\"..a\",\"A..\"]", "At line 1: This kind of puzzle needs a start"),
    ("3 4/1011/1010/1110", "This looks like a grid of 0s and 1s"),
    ("2 3/1 1 1/1 0 1", "This looks like a grid of 0s and 1s"),
    ("@.Aa.#/bAa?.b/######", "At line 2, column 4: ? is not a tile."),
    ("@.Aa.#/bA?a#", "At line 2, column 3: ? is not a tile."),
    ("grid = [\"@.a\",\"#?\"]", "At line 1, column 17: ? is not a tile."),
    ("3 4/..#./#@../....", "This looks like a map from another problem"),
];

#[test]
fn errors_name_the_line_and_the_cause() {
    let mut wrong = Vec::new();
    for (text, beginning) in REFUSED {
        let said = said(&text.replace('/', "\n"), None);
        if !said.starts_with(beginning) || said.contains("blog") {
            wrong.push(format!("{text}: {said}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn text_of_another_problem_than_was_asked_for_says_which_it_is() {
    for (text, wanted, ending) in [
        (MAZE, Problem::Keys, "This is Maze, not Keys."),
        (MAZE, Problem::Vault, "This is Maze, not Vault."),
        ("1 2\n01", Problem::Lights, "This is Maze, not Lights."),
        (VAULT, Problem::Mixed, "This is Vault, not Mixed."),
        (VAULT, Problem::Maze, "This is Vault, not Maze."),
        (CLEAN[0], Problem::Maze, "This is Keys, not Maze."),
        (CLEAN[1], Problem::Vault, "This is Lights, not Vault."),
        ("#.#\n...", Problem::Vault, "needs a start on its map. Write @ for the start."),
        ("@.A\nkeys a", Problem::Vault, "This is Mixed, not Vault."),
        ("@.a\ndark 1 2", Problem::Vault, "This is Mixed, not Vault."),
    ] {
        let said = said(text, Some(wanted));
        assert!(said.ends_with(ending), "{text}: {said}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let (long, wide) = ("#\n".repeat(limits::SIDE), "#".repeat(limits::SIDE));
    for (text, limit) in [
        ("1 1\n0\n".repeat(limits::CASES + 1), "10,000 cases"),
        ("@#\n\n".repeat(limits::CASES + 1), "10,000 cases"),
        (format!("@\n{long}"), "1,000 cells a side"),
        (format!("@{wide}\n#{wide}"), "1,000 cells a side"),
        (format!("[\"@a\"{}]", ",\"#.\"".repeat(limits::SIDE)), "1,000 cells a side"),
        (
            format!("@{}\n", &format!("{wide}\n").repeat(limits::SIDE)[1..]).repeat(21),
            "20,000,000 cells",
        ),
    ] {
        let said = said(&text, None);
        assert!(
            said.contains(&format!("The limit is {limit}")),
            "{}",
            &said[..said.len().min(200)]
        );
    }
}

#[test]
fn several_starts_with_no_wall_offer_vault() {
    for text in ["@@a@b\n.....", "@.a.@\n..b..", "```\n@.a.@\n..b..\n```", "@.a\n...\n\n@a@"] {
        assert_eq!(
            said(text, None).split_once(": ").unwrap().1,
            "A map has at most one start, unless it is Vault.",
            "{text}"
        );
        assert_eq!(read_cases(text, None).err().unwrap().problems(), [Problem::Vault]);
        assert!(read_cases(text, Some(Problem::Vault)).is_ok());
    }
    for text in ["@.*.@\n..b..", "@.$.@", "mixed 1 3\n@a@", "@@@@@\n..b.."] {
        assert_eq!(read_cases(text, None).err().unwrap().problems(), [], "{text}");
    }
}
