//! The text of Maze and Vault, whose rows look like numbers, comments and words.

mod arrays;
mod mended;
mod refused;
mod saved;

use gridlatch_core::formats::read_cases;
use gridlatch_core::formats::text::write_cases;
use gridlatch_core::{Answer, Problem};

const MAZE: &str = "3 5\na.0A1\n##.##\n##...\n";
const MAZES: &str = "3 5\n#####\n#0aA1\n#...#\n3 3\n111\n011\n#.#\n1 6\n0aAbB1\n";
const VAULT: &str = "b.A.@.a\n####.##\n";
const VAULTS: &str = "#######\n#a...@#\n#######\n\n@aAbB#\n\n@#@\n.a.\n@#@\n";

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
