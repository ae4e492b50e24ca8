//! The text of Maze and Vault, whose rows look like numbers, comments and words.

use crate::pasted::{CLEAN, each_line};
use crate::strategies::{puzzle, seeded};
use crate::wrapped::{COMMENTS, GUTTERS, PAGES, PROGRAMS, numbered};
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::formats::{Reading, read_cases, read_unwrapped};
use gridlatch_core::{Answer, Case, Caveat, Fault, Foreign, Problem, limits, read};
use gridlatch_words::{Say, Voice};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const MAZE: &str = "3 5\na.0A1\n##.##\n##...\n";
const MAZES: &str = "3 5\n#####\n#0aA1\n#...#\n3 3\n111\n011\n#.#\n1 6\n0aAbB1\n";
const VAULT: &str = "b.A.@.a\n####.##\n";
const VAULTS: &str = "#######\n#a...@#\n#######\n\n@aAbB#\n\n@#@\n.a.\n@#@\n";

/// Texts that need no heading, with their clean text.
const INPUTS: [(&str, &str); 6] = [
    (MAZE, MAZE),
    (MAZES, MAZES),
    ("a.0A1\n##.##\n##...\n", MAZE),
    (VAULT, VAULT),
    ("#####\n#a.@#\n#####\n", "#####\n#a.@#\n#####\n"),
    ("####\n#01#\n####\n", "3 4\n####\n#01#\n####\n"),
];

/// Gathers every text that is misread, so that one run shows them all.
#[derive(Default)]
struct Misreads(Vec<String>);

impl Misreads {
    fn check(&mut self, text: &str, clean: &str, expected: Option<&[Answer]>) {
        let problem = if clean.contains('@') { Problem::Vault } else { Problem::Maze };
        for wanted in [None, Some(problem)] {
            let found = read_cases(text, wanted)
                .map(|it| (it.findings.problem, write_cases(&it.cases), it.findings.expected));
            if found != Ok((problem, clean.into(), expected.map(Into::into))) {
                return self.0.push(format!("{text:?} as {wanted:?}: {found:?}"));
            }
        }
    }
}

impl Drop for Misreads {
    fn drop(&mut self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }
}

/// The text as a table, with a cell for each tile or number.
fn table(text: &str, row: impl Fn(Vec<String>) -> String) -> String {
    each_line(text, |line| match line {
        "" => String::new(),
        _ if line.contains(' ') => row(line.split(' ').map(String::from).collect()),
        _ => row(line.chars().map(String::from).collect()),
    })
}

fn said(text: &str, wanted: Option<Problem>) -> String {
    match read_cases(text, wanted) {
        Ok(reading) => format!("read as {:?}", write_cases(&reading.cases)),
        Err(error) => error.say(Voice::default()),
    }
}

fn any_cases() -> impl Strategy<Value = Vec<Case>> {
    (select(vec![Problem::Maze, Problem::Vault]), select(vec![2, 3, 9]))
        .prop_flat_map(|(problem, side)| vec(puzzle(problem, side).prop_map(Case::from), 1..4))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn clean_text_and_drafts_come_back_unrepaired(cases in any_cases()) {
        let (text, problem) = (write_cases(&cases), cases[0].puzzle.problem());
        let is_detected = problem == Problem::Maze || text.contains('#');
        for (text, wanted) in [
            (draft_of(&cases, 0), None),
            (text.clone(), Some(problem)),
            (text, (!is_detected).then_some(problem)),
        ] {
            let Reading { cases: found, findings } = read_cases(&text, wanted).unwrap();
            prop_assert_eq!((&found, findings.repairs), (&cases, vec![]));
        }
    }
}

#[test]
fn a_draft_keeps_rows_that_read_as_something_else() {
    let mazes = [
        "1 1\n0\n",
        "1 1\n0\n1 1\n0\n",
        "3 1\n1\n0\n1\n",
        "2 3\n011\n111\n",
        "2 6\nInput0\nOutput\n",
    ];
    let vaults = [
        "@\n",
        "@\n\n@\n",
        "Input@\n",
        "mixed\n#...@\n",
        "@..\nend\n",
        "#\n#\n@\n",
        "Output\nkeys@a\n",
    ];
    for (problem, texts) in [(Problem::Maze, &mazes[..]), (Problem::Vault, &vaults)] {
        for text in texts {
            let mut cases = read_cases(text, Some(problem)).unwrap().cases;
            assert_eq!(write_cases(&cases), *text);
            cases.iter_mut().for_each(|case| case.sample = Some(None));
            let saved = draft_of(&cases, 0);
            for saved in [saved.replace('\n', "\r\n"), saved] {
                let reading = read_cases(&saved, None).unwrap();
                assert_eq!((&reading.cases, reading.findings.repairs), (&cases, vec![]), "{saved}");
            }
        }
    }
}

#[test]
fn frozen_drafts_and_links_still_open() {
    for (draft, links) in [
        (include_str!("../cases/drafts/maze.gridlatch"), include_str!("../cases/links/maze.txt")),
        (include_str!("../cases/drafts/vault.gridlatch"), include_str!("../cases/links/vault.txt")),
    ] {
        let Reading { mut cases, findings } = read_cases(draft, None).unwrap();
        assert_eq!(draft_of(&cases, findings.shown), draft);
        cases.iter_mut().for_each(|case| case.sample = None);
        assert_eq!(read_cases(links, None).unwrap().cases, cases);
        assert!(read(draft, None).is_err() && read(links, None).is_err());
    }
}

#[test]
fn the_way_a_file_was_saved_is_no_repair() {
    for clean in [MAZE, MAZES, VAULT, VAULTS] {
        let line_ends = ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}", "\u{85}", "\x0b", " \t\n"];
        let others = [format!("\u{feff}{clean}"), format!("\n\n{clean}\n \n"), clean.trim().into()];
        for text in line_ends.map(|end| clean.replace('\n', end)).into_iter().chain(others) {
            let Reading { cases, findings } = read_cases(&text, None).unwrap();
            assert_eq!((write_cases(&cases), findings.repairs), (clean.into(), vec![]), "{text:?}");
        }
    }
}

#[test]
fn damage_to_characters_and_lines_is_mended() {
    let damages: [fn(&str) -> String; 25] = [
        |t| each_line(t, |line| format!("    {line}")),
        |t| each_line(t, |line| format!("\t{line}")),
        |t| t.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
        |t| t.replace('\n', "\n\n"),
        |t| t.chars().flat_map(|symbol| [symbol, '\u{200b}']).collect(),
        |t| t.replace('#', "＃").replace('0', "０").replace('@', "＠"),
        |t| t.replace("...", "…"),
        |t| t.replace('#', "\\#"),
        |t| each_line(t, |line| format!("> {line}")),
        |t| each_line(t, |line| format!("`{line}`")),
        |t| format!("```\n{t}```"),
        |t| format!("~~~python\n{t}~~~\n---\n"),
        |t| table(t, |cells| cells.join(" ")),
        |t| table(t, |cells| cells.join("\t")),
        |t| table(t, |cells| cells.join(",") + &",".repeat(8 - cells.len())),
        |t| table(t, |cells| format!("\"{}\"", cells.join("\",\""))),
        |t| table(t, |cells| format!("['{}'],", cells.join("', '"))),
        |t| table(t, |cells| format!("| {} |", cells.join(" | "))),
        |t| each_line(t, |line| format!("“{line}”")),
        |t| format!("Input:\n{t}"),
        |t| format!("## 예제 입력 1\n\n{t}"),
        |t| format!("입력: {t}"),
        |t| format!("# A map\n\n이 입력에서 틀립니다.\n{t}\n도와주세요!"),
        |t| format!("**Notes**\nA small one\n\n***\n\n{t}\n***\n"),
        |t| t.replacen('\n', " // first line\n", 1),
    ];
    let mut misreads = Misreads::default();
    for damage in damages {
        for (text, clean) in INPUTS.into_iter().chain([(VAULTS, VAULTS)]) {
            misreads.check(&damage(text), clean, None);
        }
    }
    // On one line, a row of digits would be a third number of the size.
    for (text, clean) in INPUTS.into_iter().filter(|&(text, _)| text != MAZES) {
        misreads.check(&text.replace('\n', " "), clean, None);
        misreads.check(&format!("{text:?}"), clean, None);
    }
    misreads.check(&format!("1\n{MAZE}"), MAZE, None);
    misreads.check(&format!("1194\n\nInput\n{MAZE}"), MAZE, None);
    misreads.check(&format!("2 7\n{VAULT}"), VAULT, None);
    misreads.check(&format!("Here is my map: {VAULT}"), VAULT, None);
    misreads.check("111\n011\n#.#", "3 3\n111\n011\n#.#\n", None);
    misreads.check(&format!("test01.in\n{MAZE}"), MAZE, None);
    misreads.check(&format!("Asked by\n@someone\n\nWhy is it 8?\n{VAULT}"), VAULT, None);
    misreads.check("Input\n1 2\n01\nOutput\n1", "1 2\n01\n", Some(&[Some(1)]));
    misreads.check("0.aA1", "1 5\n0.aA1\n", None);
    misreads.check("Input\n1 3\n0.1", "1 3\n0.1\n", None);
}

#[test]
fn comments_line_numbers_and_html_are_taken_off() {
    let mut misreads = Misreads::default();
    for (text, clean) in INPUTS {
        for wrap in COMMENTS {
            misreads.check(&wrap(text), clean, None);
            for (above, below) in PROGRAMS {
                misreads.check(&format!("{above}{}x = 1\n{below}", wrap(text)), clean, None);
            }
        }
        for (gutter, first) in GUTTERS.into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
            misreads.check(&numbered(text, first, gutter), clean, None);
        }
        PAGES.iter().for_each(|page| misreads.check(&page(text), clean, None));
    }
    for wrap in COMMENTS {
        misreads.check(&wrap(&format!("{MAZE}\n-1\n")), MAZE, Some(&[None]));
        let example = "Input: grid = [\"b.A.@.a\",\"####.##\"]\nOutput: 8\n";
        misreads.check(&(wrap(example) + "n = len(grid)\n"), VAULT, Some(&[Some(8)]));
    }
}

#[test]
fn sample_output_is_kept_and_may_be_minus_one() {
    let mut misreads = Misreads::default();
    for (text, clean) in INPUTS.into_iter().filter(|&(text, _)| text != MAZES) {
        for (printed, answer) in
            [("-1", None), ("−1", None), ("0", Some(0)), ("1", Some(1)), ("11", Some(11))]
        {
            for before in ["Output\n", "예제 출력 1\n", "정답: ", "answer = ", "\n", ""] {
                if printed != "−1" || before.ends_with('\n') && before != "\n" {
                    misreads.check(&format!("{text}{before}{printed}\n"), clean, Some(&[answer]));
                }
            }
        }
        let twice = write_cases(&[0; 2].map(|_| read_cases(clean, None).unwrap().cases.remove(0)));
        for both in [
            format!("Input 1\n{text}Output 1\n-1\nInput 2\n{text}Output 2\n1\n"),
            format!("{text}\n-1\n\n{text}\n1\n"),
            format!("{text}\n{text}\n-1\n1\n"),
        ] {
            misreads.check(&both, &twice, Some(&[None, Some(1)]));
        }
    }
}

#[test]
fn minus_one_is_no_answer_to_the_other_problems() {
    for clean in CLEAN {
        let reading = read_cases(&format!("{clean}Output: -1 is what I get"), None).unwrap();
        assert_eq!(reading.findings.expected, None);
        assert!(read_cases(&format!("{clean}-1\n"), None).is_err());
    }
}

#[test]
fn an_array_is_vault_however_it_is_laid_out() {
    let layouts: [fn(&[String]) -> String; 6] = [
        |rows| format!("[{}]", rows.join(",")),
        |rows| format!("[ {} ]", rows.join(", ")),
        |rows| format!("[{}]", rows.join(",\n ")),
        |rows| format!("[\n  {}\n]", rows.join(",\n  ")),
        |rows| format!("[{}]", Vec::from_iter(rows.chunks(2).map(|it| it.join(","))).join(",\n")),
        |rows| {
            format!("[\n{},\n]", Vec::from_iter(rows.chunks(2).map(|it| it.join(", "))).join(",\n"))
        },
    ];
    let mut misreads = Misreads::default();
    for clean in [VAULT, "@.a\n#.#\nb.A\n..#\nabc\n", "@..aA\n..B.b\n", "@aAbB\n", "abcd\nAB@C\n"] {
        // With no wall, only double quotes tell an array from a pasted map of Mixed.
        let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
        for &(open, close) in &quotes[..if clean.contains('#') { 4 } else { 1 }] {
            let rows = Vec::from_iter(clean.lines().map(|row| format!("{open}{row}{close}")));
            for array in layouts.map(|layout| layout(&rows)) {
                for before in ["", "grid = ", "grid=", "Input\ngrid =\n", "입력: "] {
                    misreads.check(&format!("{before}{array}"), clean, None);
                }
                for text in [
                    format!(
                        "Example 1:\n\nInput: grid = {array}\nOutput: 8\nExplanation: Key a is first."
                    ),
                    format!("**Input:** grid = {array}\n**Output:** 8"),
                    format!("{array}\n8"),
                ] {
                    misreads.check(&text, clean, Some(&[Some(8)]));
                }
            }
        }
    }
    misreads.check("Input: grid = [“@..aA”,“..B.b”]", "@..aA\n..B.b\n", None);
    misreads.check("Input: grid = ['@aA']", "@aA\n", None);
    misreads.check("[\"@\",\"#\",\"a\"]", "@\n#\na\n", None);
    misreads.check("[['@','.'],['#','a']]", "@.\n#a\n", None);
    misreads.check("[\"@a\"]\n[\"a#\",\"@.\"]", "@a\n\na#\n@.\n", None);
}

#[test]
fn an_array_is_found_among_the_words_on_its_line() {
    let lines: [(&str, Option<Answer>); 15] = [
        ("Input: grid = [ROWS] Output: 8", Some(Some(8))),
        ("Input: grid = [ROWS], Output: -1", Some(None)),
        ("Example 1: Input: grid = [ROWS] Output: 8 Explanation: Take 2 keys.", Some(Some(8))),
        ("Input: grid = [ROWS], Output: 8. Explanation: Take 2 keys.", Some(Some(8))),
        ("**Input:** grid = [ROWS] **Output:** 8", Some(Some(8))),
        ("입력: [ROWS] 출력: 8", Some(Some(8))),
        ("print(Solution().shortestPathAllKeys([ROWS]))", None),
        ("print(f([ROWS]))  # 8", Some(Some(8))),
        ("assert s.shortestPathAllKeys([ROWS]) == 8", Some(Some(8))),
        ("assert s.shortestPathAllKeys([ROWS]) != 7", None),
        ("self.assertEqual(f([ROWS]), 8)", Some(Some(8))),
        ("int n = s.shortestPathAllKeys(new String[]{ROWS});", None),
        ("cout << s.shortestPathAllKeys({ROWS}) << endl;", None),
        ("Why does [ROWS] take 8 moves?", None),
        ("if c in ['@', '.'] or d['a.b']:\n    go()\nf([ROWS])", None),
    ];
    let mut misreads = Misreads::default();
    for clean in [VAULT, "@..aA\n..B.b\n", "@aAbB\n", "abcd\nAB@C\n"] {
        for (quote, comma) in [('"', ","), ('\'', ", "), ('"', ",\n    ")] {
            let rows = Vec::from_iter(clean.lines().map(|row| format!("{quote}{row}{quote}")));
            for (line, answer) in lines {
                let text = line.replace("ROWS", &rows.join(comma));
                misreads.check(&text, clean, answer.as_ref().map(std::slice::from_ref));
            }
        }
    }
    misreads.check("assert f([\n  '@.a',\n  '#.#',\n]) == 2", "@.a\n#.#\n", Some(&[Some(2)]));
    for both in [
        "assert f(['@a']) == 1\nassert f(['@Aa']) == -1",
        "def one():\n  assert f(['@a']) == 1\n\ndef two():\n  assert f(['@Aa']) == -1",
        "Input: grid = ['@a'] Output: 1 Input: grid = ['@Aa'] Output: -1",
        "# assert f(['@a']) == 1\nassert f(['@Aa']) == -1",
    ] {
        misreads.check(both, "@a\n\n@Aa\n", Some(&[Some(1), None]));
    }
}

#[test]
fn a_link_comes_before_an_array_among_words() {
    for words in ["print(f(['@.a','#.#']))", "f(['@.a','#']) == 2"] {
        let text = format!("{words}\n#1Y75dtU1bsu5Xuv5B86n3i3x8B4Vl8");
        assert_eq!(read_cases(&text, None).unwrap().findings.problem, Problem::Lights);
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

#[test]
fn a_whole_page_gives_its_maps() {
    let mut misreads = Misreads::default();
    let maze = include_str!("../cases/pasted/maze-whole-page.in");
    let mazes = format!("{MAZE}1 4\n0B1b\n2 3\n011\n#.#\n1 8\n0aAbBcC1\n");
    misreads.check(maze, &mazes, Some(&[Some(6), None, Some(1), Some(7)]));
    let arrays = include_str!("../cases/pasted/vault-array-page.in");
    let vaults = format!("{VAULT}\n@..aA\n..B.b\n\n@Bb\n");
    misreads.check(arrays, &vaults, Some(&[Some(8), Some(5), None]));
    let prose = include_str!("../cases/pasted/vault-maps-in-prose.in");
    let heights =
        read_cases(prose, None).unwrap().cases.into_iter().map(|it| it.puzzle.size().height);
    assert_eq!(Vec::from_iter(heights), [3, 4, 3, 7]);
    for page in [maze, arrays, prose] {
        assert_eq!(
            read_unwrapped(page, None).unwrap().cases,
            read_cases(page, None).unwrap().cases
        );
        assert_eq!(read(page, None).unwrap_err().fault(), Fault::Foreign(Foreign::Map));
    }
}

#[test]
fn a_map_with_a_start_and_no_hash_stays_mixed_and_may_offer_vault() {
    for (text, is_offered) in [
        ("@.a\nA.b", true),
        ("@*a\n...", true),
        ("['@.a',\n'A.b']", true),
        ("@.a\nA.$", false),
        ("@.A", false),
        ("mixed 1 3\n@.a", false),
    ] {
        let findings = read_cases(text, None).unwrap().findings;
        let offers =
            Vec::from_iter(findings.asides.iter().map(|it| (it.caveat, it.caveat.offers())));
        let offer = is_offered.then_some((Caveat::MaybeVault, Some(Problem::Vault)));
        assert_eq!((findings.problem, offers), (Problem::Mixed, Vec::from_iter(offer)), "{text}");
        assert_eq!(read(text, None).unwrap().remarks, []);
        assert_eq!(read_cases(text, Some(Problem::Mixed)).unwrap().findings.asides, []);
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
