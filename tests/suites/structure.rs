//! What the architecture page says of the source, held to by reading it.

use gridlatch_core::Problem;
use std::path::Path;

/// Each line of product code under `folder`, with its file. Comments and tests are left out.
fn code(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (mut lines, mut paths) = (Vec::new(), vec![folder.to_string()]);
    while let Some(path) = paths.pop() {
        let is_source = [".rs", ".ts", ".tsx"].iter().any(|it| path.ends_with(it));
        let is_ours = ["test", "engine/wasm", "crates/bench"].iter().all(|it| !path.contains(it));
        if is_ours && root.join(&path).is_dir() {
            let names = root.join(&path).read_dir().unwrap().map(|it| it.unwrap().file_name());
            paths.extend(names.map(|name| format!("{path}/{}", name.display())));
        } else if is_ours && is_source {
            let text = std::fs::read_to_string(root.join(&path)).unwrap();
            let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let is_code = |line: &&str| !["//", "/*", "* "].iter().any(|it| line.starts_with(it));
            lines
                .extend(product.map(str::trim).filter(is_code).map(|it| (path.clone(), it.into())));
        }
    }
    assert!(lines.len() > 100, "{folder} has moved");
    lines
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
}

#[test]
fn rust_hardly_ever_asks_which_problem_it_has() {
    let names = Vec::from_iter(Problem::ALL.iter().map(|it| format!("Problem::{it:?}")));
    let mut naming = code("crates");
    naming.retain(|(file, line)| {
        !file.contains("/problem/")
            && !file.contains("/released/")
            && names.iter().any(|name| line.contains(name))
    });
    assert!(naming.len() <= 15, "{naming:#?}");
}

#[test]
fn typescript_names_no_problem() {
    let is_name = |line: &str, problem: &Problem| {
        let (name, title) = (problem.name(), format!("{problem:?}"));
        // "Keys" is also the word for the things that open doors.
        let may_be_things = name == "keys" && !line.to_lowercase().contains("kind");
        // "Maze" is also a style of generated map.
        let is_style = name == "maze" && line.to_lowercase().contains("styles");
        let is_said = words(line).any(|word| word == title);
        (line.contains(&format!("\"{name}\"")) || is_said) && !may_be_things && !is_style
    };
    let mut naming = code("www/src");
    naming.retain(|(_, line)| Problem::ALL.iter().any(|it| is_name(line, it)));
    assert_eq!(naming, []);
}

#[test]
fn the_released_enums_are_used_by_the_released_layer_alone() {
    let mut using = code("crates");
    using.retain(|(file, line)| {
        let is_path = |word| line.contains(&format!("{word}::")) || line.starts_with("use ");
        let mut closed =
            words(line).filter(|it| ["Kind", "Invalid", "Remark", "View"].contains(it));
        let calls_it = line.contains(".kind()") || line.contains("puzzle.title()");
        !file.contains("/released/") && (closed.any(is_path) || calls_it)
    });
    // The kind of an I/O error is another thing.
    using.retain(|(_, line)| !line.contains("ErrorKind") && !line.contains("error.kind()"));
    assert_eq!(using, []);
}

#[test]
fn what_defines_does_not_import_what_dispatches() {
    let importing = |folder: &str, files: &[&str], names: &[&str]| {
        let mut lines = code(folder);
        lines.retain(|(file, line)| {
            files.iter().any(|it| file.contains(it))
                && line.starts_with("use ")
                && words(line).any(|word| names.contains(&word))
        });
        lines
    };
    let core = "crates/core/src";
    assert_eq!(importing(core, &["/input/"], &["formats"]), []);
    assert_eq!(importing(core, &["/text/"], &["link", "draft"]), []);
    assert_eq!(importing(core, &["/link/"], &["draft"]), []);
    let parts = ["ground", "items", "lines", "rulers", "layers"];
    assert_eq!(importing("crates/draw/src", &["scene.rs", "frame.rs"], &parts), []);
}
