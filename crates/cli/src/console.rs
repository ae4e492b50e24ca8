//! Results go to standard output and all else to standard error. Neither panics when closed.

use gridlatch_core::input::Aside;
use gridlatch_core::{ReadError, Repair};
use gridlatch_words::{Language, Notice, Say, Voice};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// Why a command stops early.
pub enum Failure {
    /// Bad input, or anything else that the user has to put right. Exit status 2.
    Refused(Box<dyn Say>),
    /// Whoever read the output has stopped, as `head` does. That is no error.
    PipeClosed,
}

impl Failure {
    pub fn refused(cause: impl Say + 'static) -> Self {
        Self::Refused(Box::new(cause))
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::refused(Notice::BadInput(error))
    }
}

pub struct Console {
    pub voice: Voice,
}

impl Console {
    pub fn new(language: Option<Language>) -> Self {
        Self { voice: Voice::new(language.unwrap_or_else(system_language)) }
    }

    /// Writes results to standard output.
    pub fn print(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut output = BufWriter::new(io::stdout().lock());
        write(&mut output).and_then(|()| output.flush()).map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::refused(Notice::CannotWrite { cause: error.to_string() }),
        })
    }

    /// Writes a line to standard error.
    pub fn tell(&self, message: &dyn Say) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", harmless(&message.say(self.voice)));
    }

    pub fn tell_about_text(&self, repairs: &[Repair], asides: &[Aside]) {
        repairs.iter().for_each(|&repair| self.tell(&Notice::Repaired(repair)));
        asides.iter().for_each(|&aside| self.tell(&Notice::Remarked(aside)));
    }

    pub fn fail(&self, failure: Failure) -> ExitCode {
        match failure {
            Failure::Refused(cause) => {
                self.tell(&Notice::Error { cause: cause.say(self.voice) });
                ExitCode::from(2)
            }
            Failure::PipeClosed => ExitCode::SUCCESS,
        }
    }
}

/// Spells out the characters that would steer a terminal or reorder its text, line feeds and
/// tabs aside.
pub fn harmless(text: &str) -> String {
    let steers = |symbol: char| {
        symbol.is_control() && !matches!(symbol, '\n' | '\t')
            || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let spell = |symbol: char| {
        if steers(symbol) { symbol.escape_default().to_string() } else { symbol.into() }
    };
    text.chars().map(spell).collect()
}

/// POSIX's variables come first on every system, so that a script can always choose.
pub fn system_language() -> Language {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let set = variables.filter_map(|name| std::env::var(name).ok()).find(|value| !value.is_empty());
    let locale = set.or_else(sys_locale::get_locale).unwrap_or_default();
    match locale.split(['_', '-', '.']).next() {
        Some("ko") => Language::Korean,
        _ => Language::English,
    }
}
