//! The files and folders that a command, and the sources and binaries in it, speak of.

use super::names;
use super::program::Program;
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

/// What an interpreter adds to a name on its command line.
const PROGRAM_ENDINGS: [&str; 4] = ["", ".class", ".js", ".py"];
const SCRIPT_ENDINGS: [&str; 4] = ["js", "cjs", "mjs", "py"];
const MOST_BYTES_SCANNED: u64 = 4 << 20;

pub struct Mentions {
    /// The scripts among the programs, by their full paths. They find files beside themselves.
    pub scripts: Vec<PathBuf>,
    /// What look like inputs and outputs, as the program writes them.
    pub files: Vec<PathBuf>,
    /// Each part of those paths and of every string in a script, since code joins paths too.
    parts: HashSet<OsString>,
}

impl Mentions {
    pub fn of(program: &Program, folder: &Path) -> Self {
        let command = &program.command;
        let line = command.join(OsStr::new(" ")).to_string_lossy().into_owned();
        let mut files = names::in_text(line.as_bytes());
        let (mut scripts, mut parts) = (Vec::new(), HashSet::new());
        let mut waiting = VecDeque::from(programs(command, &line, folder));
        // An optimising compiler takes short names apart, so a binary may not show them.
        let source = program.source.as_ref();
        waiting.extend(source.map(|(path, _)| path.clone()));
        while let Some(program) = waiting.pop_front() {
            if scripts.contains(&program) {
                continue;
            }
            let text = match source {
                Some((path, text)) if *path == program => text.clone().into_bytes(),
                _ => names::start_of(&program, MOST_BYTES_SCANNED),
            };
            files.extend(names::in_text(&text));
            let ending = program.extension().unwrap_or_default();
            if SCRIPT_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)) {
                parts.extend(names::strings(&text).flat_map(Path::new).map(OsString::from));
                waiting.extend(modules_beside(&program, &text));
                scripts.push(program);
            }
        }
        parts.extend(files.iter().flatten().map(OsString::from));
        Self { scripts, files, parts }
    }

    /// The folders in which the program works: the current one, and those of its scripts.
    pub fn homes<'a>(&'a self, current: &'a Path) -> impl Iterator<Item = &'a Path> {
        [current].into_iter().chain(self.scripts.iter().filter_map(|script| script.parent()))
    }

    pub fn has_name(&self, name: &OsStr) -> bool {
        self.parts.contains(name)
    }
}

/// The scripts in the same folder that a script may import.
fn modules_beside(script: &Path, text: &[u8]) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(text);
    let imports = text.lines().filter(|line| line.contains("import ") || line.contains("require("));
    let words = imports.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let ending = script.extension().unwrap_or_default();
    let module = |word| script.with_file_name(word).with_extension(ending);
    let words = BTreeSet::from_iter(words.filter(|word| !word.is_empty()));
    words.into_iter().map(module).filter(|it| it.is_file()).collect()
}

/// The files that a command names. It may hold a line for a shell, or a class path.
fn programs(command: &[OsString], line: &str, folder: &Path) -> Vec<PathBuf> {
    let parts = line.split([' ', ';', ':', '&', '"', '\'']).map(OsString::from);
    let words: HashSet<_> = command.iter().cloned().chain(parts).collect();
    let places = words.iter().map(|word| folder.join(word)).filter(|place| place.is_dir());
    let mut programs = Vec::new();
    for place in places.chain([folder.into()]) {
        for word in &words {
            let with = |ending| OsString::from_iter([word, OsStr::new(ending)]);
            programs.extend(PROGRAM_ENDINGS.map(|ending| full_path(&place, with(ending))));
        }
    }
    programs.retain(|program| program.is_file());
    programs.sort();
    programs.dedup();
    programs
}

/// Where `name` leads from `folder`, with no `.` or `..` left.
pub fn full_path(folder: &Path, name: impl AsRef<Path>) -> PathBuf {
    let mut path = PathBuf::new();
    for part in folder.join(name).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path
}
