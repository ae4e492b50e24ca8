//! Inputs in comments, behind line numbers and in HTML: each wrapping, around each problem.

use crate::pasted::{CLEAN, JAILBREAK, KEYS, LIGHTS, each_line, reads_as, table};
use gridlatch_core::{Detail, Fault, Input, limits, read};
use gridlatch_words::{Say, Voice};

/// Maps with no size, and their clean text.
pub const BARE: [(&str, &str); 4] = [
    ("*#**\n*$$*\n****\n", "1\n3 4\n*#**\n*$$*\n****\n"),
    ("*****\n*$#$#\n*.*.*\n", "1\n3 5\n*****\n*$#$#\n*.*.*\n"),
    ("*$***\n*A$.a\n*****\n", "1\n3 5\n*$***\n*A$.a\n*****\n0\n"),
    ("@..B$\nb**A$\n", "mixed 2 5\n@..B$\nb**A$\n"),
];

type Wrapping = fn(&str) -> String;

fn behind(mark: &str, text: &str) -> String {
    each_line(text, |line| format!("{mark}{line}"))
}

pub const COMMENTS: [Wrapping; 25] = [
    |t| behind("// ", t),
    |t| behind("//", t),
    |t| behind("    /// ", t),
    |t| behind("//\t", t),
    |t| behind("# ", t),
    |t| behind("\t## ", t),
    |t| format!("##########\n{}##########\n", behind("# ", t)),
    |t| behind("-- ", t),
    |t| behind(";; ", t),
    |t| behind("% ", t),
    |t| behind("' ", t),
    |t| format!("/*\n{t}*/\n"),
    |t| format!("/* {} */\n", t.trim()),
    |t| format!("/*{}*/\n", t.trim()),
    |t| format!("/**\n{} */\n", behind(" * ", t)),
    |t| format!("/*\n{}*/\n", behind("* ", t)),
    |t| format!("/**************\n{t}**************/\n"),
    |t| format!("\"\"\"\n{t}\"\"\"\n"),
    |t| format!("data = '''{}'''\n", t.trim()),
    |t| format!("const input = `{}`.split('\\n');\n", t.trim()),
    |t| format!("<!--\n{t}-->\n"),
    |t| format!("#if 0\n{t}#endif\n"),
    |t| format!("=begin\n{t}=end\n"),
    |t| format!("(*\n{t}*)\n"),
    |t| format!("--[[\n{t}]]\n"),
];

pub const GUTTERS: [fn(usize, &str) -> String; 7] = [
    |n, line| format!("{n} {line}"),
    |n, line| format!("{n:6}\t{line}"),
    |n, line| format!("{n:02}: {line}"),
    |n, line| format!("{n}:{line}"),
    |n, line| format!("{n}. {line}"),
    |n, line| format!("{n:>3} | {line}"),
    |n, line| format!("{n} │ {line}"),
];

pub const PAGES: [Wrapping; 8] = [
    |t| t.replace('\n', "<br>"),
    |t| format!("<P>{}</P>", t.trim().replace('\n', "<BR/>")),
    |t| format!("<p>Some text here.</p><pre>{t}</pre>"),
    |t| format!("<h2>Input</h2><pre id=\"in\">{}</pre><p>That is all.</p>", t.trim()),
    |t| format!("<b>예제 입력</b><pre><code>{t}</code></pre>"),
    |t| t.lines().map(|line| format!("<div><span>{line}</span></div>")).collect(),
    |t| t.lines().map(|line| format!("<li>{line}</li>\n")).collect(),
    |t| t.replace('$', "<b>$</b>"),
];

pub const PROGRAMS: [(&str, &str); 3] = [
    (
        "// https://judge.example/problem/9328#top\n#include <cstdio>\n#define N 102\n\
         /******************\n * * : wall\n ******************/\nint d[4][2] = {\n{0, 1},\n{1, 0},\n};\n",
        "int main() { // 1\n  // 입력\n  int ans = 0; /* 2 */\n  (*p)++;\n}\n",
    ),
    (
        "#!/usr/bin/env python3\n# 9376\nimport sys\n\ndef solve():\n    \"\"\"Counts doors.\"\"\"\n    ans = 0\n",
        "# 출력\nprint(solve())\n",
    ),
    ("", "\nn = int(input())\n"),
];

fn every_input() -> impl Iterator<Item = (&'static str, &'static str)> {
    CLEAN.map(|clean| (clean, clean)).into_iter().chain(BARE)
}

fn has(input: &Input, detail: Detail) -> bool {
    input.repairs.iter().any(|repair| repair.detail == Some(detail))
}

pub fn numbered(text: &str, first: usize, line: fn(usize, &str) -> String) -> String {
    (first..).zip(text.lines()).map(|(number, text)| line(number, text) + "\n").collect()
}

#[test]
fn an_input_is_read_from_any_comment_alone_or_in_a_program() {
    for (wrap, (text, clean)) in COMMENTS.iter().flat_map(|w| every_input().map(move |t| (w, t))) {
        assert!(has(&reads_as(&wrap(text), clean), Detail::Comments), "{}", wrap(text));
        for (above, below) in PROGRAMS {
            reads_as(&format!("{above}{}x = 1\n{below}", wrap(text)), clean);
            reads_as(&format!("{above}{below}\n{}", wrap(text)), clean);
        }
    }
}

#[test]
fn answers_in_the_comment_are_compared() {
    for (wrap, clean) in COMMENTS.iter().flat_map(|wrap| CLEAN.map(|clean| (wrap, clean))) {
        let cases = read(clean, None).unwrap().cases.len();
        for heading in ["\n", "output:\n"] {
            let text = wrap(&format!("{clean}{heading}{}", "7\n".repeat(cases)));
            assert_eq!(reads_as(&text, clean).expected, Some(vec![Some(7); cases]), "{text}");
        }
    }
}

#[test]
fn several_comments_give_several_inputs_but_a_figure_gives_none() {
    let twice = read(&JAILBREAK.repeat(2), None).unwrap().cases;
    let text =
        format!("// *#*\n// *$*\nint x;\n/*\n{JAILBREAK}*/\nint y;\n{}", behind("// ", JAILBREAK));
    assert_eq!(read(&text, None).unwrap().cases, twice);
}

#[test]
fn an_input_outside_the_comments_comes_first() {
    for clean in CLEAN {
        reads_as(&format!("Input\n{clean}```cpp\nint x;\n/*\n1\n1 2\n$#\n*/\n```"), clean);
    }
}

#[test]
fn comment_marks_are_never_read_as_doors() {
    for clean in CLEAN {
        reads_as(&behind("#", clean), clean);
        reads_as(&format!("/*\n{}*/", behind("*", clean)), clean);
        reads_as(&behind("# ", &table(clean, |cells| cells.join(" "))), clean);
    }
    let (bare, clean) = BARE[0];
    let spaced = behind("# ", &table(bare, |cells| cells.join(" ")));
    assert_eq!(read(&spaced, None).unwrap_err().fault(), Fault::DoorsOrComment);
    reads_as(&format!("{spaced}n = int(input())"), clean);
    for text in [format!("import sys\n{}", behind("#", bare)), behind("#", bare) + "print(x)"] {
        assert_eq!(read(&text, None).unwrap_err().fault(), Fault::DoorsOrComment);
    }
    reads_as(&behind("# ", &table(BARE[2].0, |cells| cells.join(" "))), BARE[2].1);
}

#[test]
fn doors_and_walls_are_never_read_as_comment_marks() {
    let clean = "1\n2 3\n#$#\n#$*\n";
    for text in
        ["#$#\n#$*", "#1\n#$#\n#$*", "# A jail\n#$#\n#$*", "2 3\n# $ #\n# $ *", "#\t$\t#\n#\t$\t*"]
    {
        reads_as(text, clean);
    }
    reads_as("# $ #\n# $ *\n* * *", "1\n3 3\n#$#\n#$*\n***\n");
    reads_as("/*\n* # *\n* $ *\n*/", "1\n2 3\n*#*\n*$*\n");
}

#[test]
fn line_numbers_are_dropped() {
    for (text, clean) in every_input() {
        for (gutter, first) in GUTTERS.iter().flat_map(|gutter| [0, 1].map(|first| (gutter, first)))
        {
            assert!(has(&reads_as(&numbered(text, first, *gutter), clean), Detail::Numbering));
            let program = format!("x = 1\n{}", behind("# ", text));
            reads_as(&numbered(&program, first + 97, *gutter), clean);
        }
    }
    for clean in CLEAN {
        reads_as(&(numbered(clean, 1, |n, _| n.to_string()) + clean), clean);
    }
}

#[test]
fn a_table_loses_the_numbers_of_its_rows_and_columns() {
    let styles: [fn(Vec<String>) -> String; 4] = [
        |cells| cells.join(" "),
        |cells| cells.join("\t"),
        |cells| cells.join(","),
        |cells| format!("| {} |", cells.join(" | ")),
    ];
    for ((bare, clean), style) in BARE.into_iter().flat_map(|map| styles.map(|style| (map, style)))
    {
        let width = bare.find('\n').unwrap();
        for (first, corner, labels) in [(1, "", "12345"), (0, "r\\c", "01234"), (1, "", "ABCDE")] {
            let line = |label: &str, cells: &str| {
                style(
                    std::iter::once(label.into()).chain(cells.chars().map(String::from)).collect(),
                ) + "\n"
            };
            let rows: String =
                (first..).zip(bare.lines()).map(|(n, row)| line(&n.to_string(), row)).collect();
            let head = line(corner, &labels[..width]);
            for text in [format!("{head}{rows}"), format!("{head}|---|---|\n{rows}"), rows] {
                reads_as(&text, clean);
                reads_as(&behind("// ", &text), clean);
            }
        }
        reads_as(&format!("{}\n{bare}", &"01234"[..width]), clean);
    }
    reads_as("|**1**|*|#|\n|**2**|$|$|", "1\n2 2\n*#\n$$\n");
    reads_as("12 3\n|#|x|y|a|b|\n|-|-|-|-|-|\n|1|1|1|1|2|\n|2|1|2|12|3|\n|3|12|3|2|2|", LIGHTS);
}

#[test]
fn html_ends_lines_where_a_browser_would() {
    for (page, (text, clean)) in PAGES.iter().flat_map(|p| every_input().map(move |t| (p, t))) {
        reads_as(&page(text), clean);
    }
    let page = format!("<h3>Input</h3><pre>{KEYS}</pre><h3>Output</h3><pre>2\n1</pre>");
    assert_eq!(reads_as(&page, KEYS).expected, Some(vec![Some(2), Some(1)]));
    for two in
        ["#$<br>$*<br><br>#$<br>$*", "<pre>#$\n$*</pre><pre>#$\n$*</pre>", "#$\n$*\n---\n#$\n$*"]
    {
        reads_as(two, "2\n2 2\n#$\n$*\n2 2\n#$\n$*\n");
    }
}

#[test]
fn an_error_points_at_the_text_as_it_was_typed() {
    let bad = "1\n2 3\n*#*\n$?$\n";
    for (text, place) in [
        (format!("x = 1\n{}", behind("  # ", bad)), "line 5, column 6"),
        (format!("/*\n{} */", behind(" * ", bad)), "line 5, column 5"),
        (numbered(&behind("// ", bad), 1, |n, line| format!("{n} │ {line}")), "line 4, column 9"),
        (format!("\n{}", bad.replace('\n', "<br>")), "line 2, column 21"),
    ] {
        let said = read(&text, None).unwrap_err().say(Voice::default());
        assert_eq!(said, format!("At {place}: ? is not a tile."), "{text}");
    }
}

#[test]
fn a_wrapped_text_that_is_too_long_names_its_limit() {
    let text = behind("# ", LIGHTS) + &" ".repeat(limits::WRAPPED_BYTES);
    assert_eq!(read(&text, None).unwrap_err().fault(), Fault::TooLongWrapped);
    reads_as(&text[..limits::WRAPPED_BYTES], LIGHTS);
}
