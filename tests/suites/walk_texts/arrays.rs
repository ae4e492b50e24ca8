//! Vault as LeetCode writes it: an array of rows, alone or among words.

use super::{Misreads, VAULT};
use gridlatch_core::formats::read_cases;
use gridlatch_core::{Answer, Problem};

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
