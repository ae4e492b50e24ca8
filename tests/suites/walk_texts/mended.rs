//! Maps are found in what people paste, with their sample output.

use super::{MAZE, MAZES, Misreads, VAULT, VAULTS};
use crate::pasted::{CLEAN, each_line};
use crate::wrapped::{COMMENTS, GUTTERS, PAGES, PROGRAMS, numbered};
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::formats::{read_cases, read_unwrapped};
use gridlatch_core::{Caveat, Fault, Foreign, Problem, read};

/// Texts that need no heading, with their clean text.
const INPUTS: [(&str, &str); 6] = [
    (MAZE, MAZE),
    (MAZES, MAZES),
    ("a.0A1\n##.##\n##...\n", MAZE),
    (VAULT, VAULT),
    ("#####\n#a.@#\n#####\n", "#####\n#a.@#\n#####\n"),
    ("####\n#01#\n####\n", "3 4\n####\n#01#\n####\n"),
];

/// The text as a table, with a cell for each tile or number.
fn table(text: &str, row: impl Fn(Vec<String>) -> String) -> String {
    each_line(text, |line| match line {
        "" => String::new(),
        _ if line.contains(' ') => row(line.split(' ').map(String::from).collect()),
        _ => row(line.chars().map(String::from).collect()),
    })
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
fn a_whole_page_gives_its_maps() {
    let mut misreads = Misreads::default();
    let maze = include_str!("../../cases/pasted/maze-whole-page.in");
    let mazes = format!("{MAZE}1 4\n0B1b\n2 3\n011\n#.#\n1 8\n0aAbBcC1\n");
    misreads.check(maze, &mazes, Some(&[Some(6), None, Some(1), Some(7)]));
    let arrays = include_str!("../../cases/pasted/vault-array-page.in");
    let vaults = format!("{VAULT}\n@..aA\n..B.b\n\n@Bb\n");
    misreads.check(arrays, &vaults, Some(&[Some(8), Some(5), None]));
    let prose = include_str!("../../cases/pasted/vault-maps-in-prose.in");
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
