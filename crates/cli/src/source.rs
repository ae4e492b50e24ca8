//! Where a command's puzzles come from: a file, a link or standard input.

use crate::console::{Console, Failure};
use crate::options;
use encoding_rs::{Encoding, UTF_8};
use gridlatch_core::formats::{Reading, check_length, link, most_bytes, read_cases};
use gridlatch_core::{Binary, Problem, encoding_label, limits};
use gridlatch_words::Notice;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Source {
    /// The kind of puzzle [default: detected]
    #[arg(long, short, value_name = "K", ignore_case = true, value_parser = options::kind())]
    pub kind: Option<Problem>,
    /// A file or a link [default: standard input]
    input: Option<PathBuf>,
}

impl Source {
    /// Reads every case, and lists the repairs and remarks.
    pub fn read(&self, console: &Console) -> Result<Reading, Failure> {
        let reading = read_cases(&self.text(console)?, self.kind)?;
        console.tell_about_text(&reading.findings.repairs, &reading.findings.asides);
        Ok(reading)
    }

    pub fn text(&self, console: &Console) -> Result<String, Failure> {
        let path = self.input.as_deref().filter(|&path| path != "-");
        let bytes = match path {
            Some(path) if let Some(link) = as_link(path) => return Ok(link.into()),
            Some(path) => File::open(path).and_then(read_file),
            None => {
                if io::stdin().is_terminal() {
                    console.tell(&Notice::AwaitingInput);
                }
                read_up_to_limit(io::stdin().lock(), 0)
            }
        };
        let bytes = bytes.map_err(|error| {
            let name = path.map_or("stdin".into(), |path| path.display().to_string());
            Failure::refused(Notice::CannotRead { name, cause: error.to_string() })
        })?;
        if let Some(binary) = Binary::of(&bytes) {
            return Err(Failure::refused(binary));
        }
        check_length(&bytes)?;
        Ok(decode(bytes))
    }
}

/// An argument that names no file, and is an address, `#CODE` or a bare code.
fn as_link(path: &Path) -> Option<&str> {
    let is_link = |text: &&str| {
        let is_bare_code = link::resembles(text) && !text.trim_end_matches('.').contains('.');
        text.contains("://") || text.starts_with('#') || is_bare_code || link::case_in(text).is_ok()
    };
    path.to_str().filter(is_link).filter(|_| !path.exists())
}

pub fn read_file(file: File) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    read_up_to_limit(file, length)
}

/// Stops one byte past the limit, so that an endless input is refused too.
fn read_up_to_limit(mut input: impl Read, length_hint: u64) -> io::Result<Vec<u8>> {
    let usual = limits::BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(length_hint.min(usual) as usize);
    input.by_ref().take(usual).read_to_end(&mut bytes)?;
    if bytes.len() > limits::BYTES {
        let more = most_bytes(&bytes) - limits::BYTES;
        input.take(more as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub fn decode(bytes: Vec<u8>) -> String {
    match Encoding::for_label(encoding_label(&bytes).as_bytes()).unwrap_or(UTF_8) {
        encoding if encoding != UTF_8 => encoding.decode(&bytes).0.into_owned(),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into()),
    }
}
