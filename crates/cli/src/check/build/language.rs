//! One table for each programming language that `check` can build.

use super::{Order, c_family, java, script};
use crate::check::Halt;
use crate::check::program::{Pace, Program};
use std::path::Path;
use std::time::Duration;

pub struct Language {
    pub name: &'static str,
    endings: &'static [&'static str],
    /// A variable of the environment that names the tool, and overrules `tools`.
    pub variable: Option<&'static str>,
    /// Its compilers or interpreters, the best first.
    pub tools: &'static [&'static str],
    /// A variable that names a folder whose `bin` holds the tool, should the `PATH` lack it.
    pub home_variable: Option<&'static str>,
    /// Arguments that a real tool accepts. A stub that only offers to install one fails on them.
    pub greeting: &'static [&'static str],
    pub build: fn(&Order) -> Result<Program, Halt>,
    pub pace: Pace,
}

static LANGUAGES: [Language; 5] = [
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx"],
        variable: Some("CXX"),
        tools: &["g++", "clang++", "c++"],
        home_variable: None,
        greeting: &["--version"],
        build: c_family::build_cpp,
        pace: Pace::USUAL,
    },
    Language {
        name: "C",
        endings: &["c"],
        variable: Some("CC"),
        tools: &["gcc", "clang", "cc"],
        home_variable: None,
        greeting: &["--version"],
        build: c_family::build_c,
        pace: Pace::USUAL,
    },
    Language {
        name: "Python",
        endings: &["py"],
        variable: None,
        tools: &["python3", "python", "py", "pypy3"],
        home_variable: None,
        greeting: &["-c", script::PRINT_PYTHONS_PATH],
        build: script::prepare_python,
        pace: Pace::USUAL,
    },
    Language {
        name: "JavaScript",
        endings: &["js", "cjs", "mjs"],
        variable: None,
        tools: &["node", "nodejs"],
        home_variable: None,
        greeting: &["-p", "process.execPath"],
        build: script::prepare_node,
        pace: Pace::USUAL,
    },
    Language {
        name: "Java",
        endings: &["java"],
        variable: None,
        tools: &["javac"],
        home_variable: Some("JAVA_HOME"),
        greeting: &["-J-XX:-UsePerfData", "-version"],
        build: java::build,
        // A JVM is slow to start. These runs are enough to reach every one of the largest inputs.
        pace: Pace { time_limit: Duration::from_secs(4), runs: 350 },
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?;
        LANGUAGES.iter().find(|it| it.endings.iter().any(|own| ending.eq_ignore_ascii_case(own)))
    }

    pub fn all_endings() -> Vec<String> {
        LANGUAGES.iter().flat_map(|it| it.endings).map(|ending| format!(".{ending}")).collect()
    }
}
