//! Makes a program of a source file, as a judge would.

mod c_family;
mod java;
mod java_outline;
mod language;
mod script;
mod stack;
mod tool;
mod workshop;

use super::program::Program;
use super::{Halt, cannot_run};
use crate::console::{Console, Failure};
use crate::source::{decode, read_file};
use gridlatch_core::Binary;
use gridlatch_words::Notice;
use gridlatch_words::command_line::Obstacle;
use language::Language;
use std::fs::File;
use std::path::{Path, PathBuf};
use tool::Tool;
use workshop::Workshop;

/// All that a language needs to make a program.
struct Order<'a> {
    source: &'a SourceFile,
    tool: &'a Tool,
    workshop: &'a Workshop,
    /// The bytes of stack that a program will have.
    stack: u32,
    megabytes: u32,
    console: &'a Console,
}

struct SourceFile {
    /// As the user wrote it.
    name: String,
    full_path: PathBuf,
    bytes: Vec<u8>,
    /// As a judge would get it from an editor: in UTF-8, with no byte order mark.
    text: String,
}

pub fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_some() && path.is_file()
}

/// `path` leads from the folder `current`, and `megabytes` is the memory limit of a run.
pub(super) fn program(
    path: &Path,
    current: &Path,
    megabytes: u32,
    console: &Console,
) -> Result<Program, Halt> {
    let language = Language::of(path).ok_or_else(|| {
        let file = path.display().to_string();
        Failure::refused(Obstacle::UnknownEnding { file, known: Language::all_endings() })
    })?;
    let source = &SourceFile::read(path, current)?;
    let tool = &Tool::find(language, current)?;
    let workshop = Workshop::new().map_err(cannot_run)?;
    let stack = stack::enlarge();
    let order = Order { source, tool, workshop: &workshop, stack, megabytes, console };
    let program = (language.build)(&order)?;
    Ok(Program {
        pace: language.pace,
        source: Some((source.full_path.clone(), source.text.clone())),
        _build_folder: Some(workshop.into_folder()),
        ..program
    })
}

impl SourceFile {
    fn is_plain_utf8(&self) -> bool {
        self.bytes == self.text.as_bytes()
    }

    fn read(path: &Path, current: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let bytes = File::open(path).and_then(read_file).map_err(|error| {
            Failure::refused(Notice::CannotRead { name: name.clone(), cause: error.to_string() })
        })?;
        if Binary::of(&bytes).is_some() {
            return Err(Failure::refused(Obstacle::NotText { file: name }));
        }
        let text = decode(bytes.clone()).trim_start_matches('\u{feff}').to_owned();
        if text.trim().is_empty() {
            return Err(Failure::refused(Obstacle::EmptySource { file: name }));
        }
        Ok(Self { name, full_path: super::mentions::full_path(current, path), bytes, text })
    }
}
