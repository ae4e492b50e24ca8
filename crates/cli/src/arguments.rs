//! Reads the command line, and gives help or says what is wrong in the user's language.

use crate::check::is_source_file;
use crate::console::{harmless, system_language};
use crate::{Arguments, korean};
use clap::{CommandFactory, FromArgMatches};
use gridlatch_words::Language;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

/// Exits after `--help`, `--version` or a mistake.
pub fn parse() -> Arguments {
    let mut words = Vec::from_iter(std::env::args_os());
    let own_count = words.iter().take_while(|&word| word != "--").count();
    let own = &mut words[..own_count];
    own.iter_mut().for_each(shield_dashed_source);
    let is_korean = chosen_language(own).unwrap_or_else(system_language) == Language::Korean;
    let command = Arguments::command();
    let command = if is_korean { korean::with_help(command) } else { command };
    let matches = command.try_get_matches_from(words);
    matches.and_then(|matches| Arguments::from_arg_matches(&matches)).unwrap_or_else(|error| {
        match korean::mistake(&error).filter(|_| is_korean) {
            Some(text) => {
                let _ = writeln!(io::stderr(), "{}", harmless(&text));
                std::process::exit(error.exit_code())
            }
            None => error.exit(),
        }
    })
}

/// `--lang` is read ahead, since the parser prints its help as soon as it meets `--help`.
fn chosen_language(words: &[OsString]) -> Option<Language> {
    let code_at = |at: usize| match words[at].to_str()? {
        "--lang" => words.get(at + 1)?.to_str(),
        word => word.strip_prefix("--lang="),
    };
    match (0..words.len()).rev().find_map(code_at)? {
        "en" => Some(Language::English),
        "ko" => Some(Language::Korean),
        _ => None,
    }
}

/// A file called `-1.cpp` would be taken for options.
fn shield_dashed_source(word: &mut OsString) {
    if word.as_encoded_bytes().starts_with(b"-") && is_source_file(word.as_ref()) {
        *word = Path::new(".").join(&word).into();
    }
}
