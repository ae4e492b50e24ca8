//! A program that opens files by name is served them, and the user's own stay as they are.

use crate::support::{PYTHON, finish, patient, program};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const STALE: &str = "2 1\n1 1 1 2\n";

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(read).collect()
}

/// A student's folder `work`, with these files and what her own trials left there.
fn home_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let left = ["input.txt", "lightson.in", "lightson.out", "result", "src/my.in", "../up.txt"];
    for (name, text) in left.map(|name| (name, STALE)).iter().chain(files) {
        let path = home.path().join("work").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

/// The same, with more files than a scratch copy takes unless they are named.
fn crowded_home_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let home = home_with(files);
    for number in 0..5_100 {
        fs::write(home.path().join(format!("work/{number}.js")), "").unwrap();
    }
    home
}

/// Gives what a short check says, and insists that it changes no file.
fn said_in(home: &Path, words: &[&str]) -> String {
    let before = contents(home);
    let mut command = patient("--kind lights --no-traps --runs 2 --");
    let outcome = finish(command.args(words).current_dir(home.join("work")));
    assert_eq!(contents(home), before, "{words:?}");
    outcome.output + &outcome.errors
}

fn lights_js(input: &str, output: &str) -> String {
    let source = fs::read_to_string(program("lights.js")).unwrap();
    let source = source.replace("input: process.stdin", &format!("input: {input}"));
    format!("const fs = require('fs');\n{}", source.replace("console.log(lit.size)", output))
}

fn assert_passed(said: &str, served: &str) {
    assert!(said.starts_with("No counter-example") && said.contains(served), "{said}");
}

#[test]
fn are_served_under_any_name_and_the_users_own_are_untouched() {
    for (input, output, served) in [
        (
            "'lightson.in'",
            "lightson.out",
            "lightson.in, and the answers were read from lightson.out.",
        ),
        ("__dirname + '/input.txt'", "result", "input.txt, and the answers were read from result."),
        ("'src/' + 'my' + '.in'", "src/o.txt", "my.in, and"),
        ("'new/' + 11967 + '.txt'", "lightson.out", "11967.txt, and"),
        ("'../up.txt'", "../up.out", "up.txt, and"),
    ] {
        let write = format!("fs.writeFileSync('{output}', `${{lit.size}}`)");
        let source = lights_js(&format!("fs.createReadStream({input})"), &write);
        let home = home_with(&[("a.js", &source)]);
        assert_passed(&said_in(home.path(), &["node", "a.js"]), served);
    }
}

#[test]
fn are_served_beside_a_script_named_in_full() {
    let write = "fs.writeFileSync(__dirname + '/../lightson.out', `${lit.size}`)";
    let source = lights_js("fs.createReadStream(__dirname + '/input.txt')", write);
    let home = home_with(&[("src/a.js", &source)]);
    let script = home.path().join("work/src/a.js");
    let script = if cfg!(unix) { script.canonicalize().unwrap() } else { script };
    let said = said_in(home.path(), &["node", script.to_str().unwrap()]);
    assert_passed(&said, "input.txt, and the answers were read from lightson.out");
}

#[test]
fn are_served_wherever_the_script_lies_and_whatever_it_names() {
    let beside = lights_js(
        "fs.createReadStream(__dirname + '/input.txt')",
        "fs.writeFileSync(require('path').join(__dirname, '..', 'kept', 'last'), `${lit.size}`)",
    );
    for place in ["zsol", "../other"] {
        let names = ["a.js", "input.txt", "../kept/last"].map(|name| format!("{place}/{name}"));
        let home =
            crowded_home_with(&[(&names[0], &beside), (&names[1], STALE), (&names[2], STALE)]);
        let in_full = home.path().join("work").join(&names[0]);
        for script in [&names[0], in_full.to_str().unwrap()] {
            let said = said_in(home.path(), &["node", script]);
            assert_passed(&said, "input.txt, and the answers were read from");
        }
    }
}

#[cfg(unix)]
#[test]
fn are_served_under_odd_names() {
    for name in ["입력.txt", "BOJ/불켜기/input.txt", "input (1).txt", "data", "C:/kim/in.txt"]
    {
        let input = format!("fs.createReadStream('{name}')");
        let home = home_with(&[("a.js", &lights_js(&input, "console.log(lit.size)"))]);
        assert_passed(&said_in(home.path(), &["node", "a.js"]), name);
    }
}

#[test]
fn are_served_to_a_module_of_the_script_in_a_large_folder() {
    let write = "fs.writeFileSync('zz/result.txt', `${lit.size}`)";
    let module = lights_js("fs.createReadStream('zz/input.txt')", write);
    let home = crowded_home_with(&[
        ("a.js", "require('./io')"),
        ("io.js", &module),
        ("zz/input.txt", STALE),
        ("zz/result.txt", STALE),
    ]);
    assert_passed(&said_in(home.path(), &["node", "a.js"]), "input.txt, and");
}

#[cfg(unix)]
#[test]
fn are_served_to_a_shell_that_changes_folder() {
    let write = "fs.writeFileSync('lightson.out', `${lit.size}`)";
    let home = home_with(&[("a.js", &lights_js("fs.createReadStream('lightson.in')", write))]);
    let line = format!("cd '{}' && node a.js", home.path().join("work").display());
    assert_passed(&said_in(home.path(), &["sh", "-c", &line]), "lightson.in, and");
}

#[test]
fn a_full_path_gets_no_verdict() {
    for name in ["input.txt", "gone.txt"] {
        let home = home_with(&[]);
        let input = format!("fs.createReadStream({:?})", home.path().join("work").join(name));
        let source = lights_js(&input, "console.log(lit.size)");
        fs::write(home.path().join("work/a.js"), source).unwrap();
        let said = said_in(home.path(), &["node", "a.js"]);
        assert!(said.contains("No verdict") && said.contains(name), "{said}");
    }
}

#[test]
#[ignore = "needs python3"]
fn with_python_a_wrong_answer_in_a_file_is_shown() {
    let source =
        "import sys\nsys.stdin = open('input.txt')\nprint(-7, file=open('lightson.out', 'a'))";
    let home = home_with(&[("a.py", source)]);
    let said = said_in(home.path(), &[&PYTHON, "-S", "a.py"]);
    assert!(said.starts_with("Wrong answer") && said.contains("printed:\n-7\n\n"), "{said}");
    assert!(said.contains("served as the file input.txt,"), "{said}");
}

#[test]
fn are_not_served_to_a_program_that_does_without() {
    let chatty = "console.log(lit.size, fs.existsSync('input.txt') ? 'at home' : '')";
    let offset = "console.log(lit.size - fs.readFileSync('one.txt', 'utf8') + 1)";
    let [chatty, offset] = [chatty, offset].map(|output| lights_js("process.stdin", output));
    let home = home_with(&[("../other/a.js", &chatty), ("b.js", &offset), ("one.txt", "1")]);
    let mut commands = vec![vec!["node", "../other/a.js"], vec!["node", "b"]];
    commands.extend(cfg!(unix).then(|| vec!["sh", "-c", "node ../other/a.js"]));
    for words in commands {
        let said = said_in(home.path(), &words);
        assert_passed(&said, "");
        assert!(!said.contains("file"), "{said}");
    }
}

fn said_of_compiled(compiler: &str, source: &str, words: &[&str]) -> String {
    let text = fs::read_to_string(program("files").join(source)).unwrap();
    let home = home_with(&[(source, &text)]);
    let status = Command::new(compiler).arg(source).current_dir(home.path().join("work")).status();
    assert!(status.unwrap_or_else(|error| panic!("this test needs {compiler}: {error}")).success());
    said_in(home.path(), words)
}

#[test]
#[ignore = "needs g++"]
fn with_cpp_are_served_to_a_compiled_program() {
    let said = said_of_compiled("g++", "lights.cpp", &["./a.out"]);
    assert_passed(&said, "barn.in, and the answers were read from barn.out");
}

#[test]
#[ignore = "needs javac"]
fn with_java_are_served_to_a_compiled_program() {
    assert_passed(&said_of_compiled("javac", "Main.java", &["java", "Main"]), "lightson.in, and");
}
