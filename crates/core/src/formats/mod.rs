//! The one way in: judge text, pasted text, links and drafts all become cases here.

// One slice of a text would link what `part` saves.
#![warn(clippy::string_slice)]

pub mod draft;
pub mod link;
mod note_line;
mod quoting;
pub mod text;
mod unknown;
mod version;

use crate::case::set_samples;
use crate::input::{Cases, Fault, Findings};
use crate::{Answer, Case, Problem, Proof, ReadError, limits};
use text::{Lines, TextReader};

/// All that a text holds.
pub struct Reading {
    /// One or more, all of one problem.
    pub cases: Vec<Case>,
    pub findings: Findings,
}

/// Reads judge text, clean or as people paste it, links (one a line), a draft, or the HTML of a
/// live figure. The problem is detected unless it is given.
pub fn read_cases(text: &str, problem: Option<Problem>) -> Result<Reading, ReadError> {
    gather(text, problem, text::read_wrapped)
}

/// Like [`read_cases`], but does not look inside comments or behind line numbers, take bare
/// answers, or name the inputs of other problems. A figure in a blog has no room for that code.
pub fn read_unwrapped(text: &str, problem: Option<Problem>) -> Result<Reading, ReadError> {
    gather(text, problem, text::read)
}

/// Reads one link and nothing else, which is all that the address of a frame can hold.
pub fn read_link(text: &str, problem: Option<Problem>) -> Result<Reading, ReadError> {
    let (case, view) = link::case_in(text)?;
    let found = case.puzzle.problem;
    match problem {
        Some(wanted) if wanted != found => Err(Fault::OtherKind { wanted, found }.into()),
        _ => Ok(Reading { cases: vec![case], findings: Findings { view, ..Findings::new(found) } }),
    }
}

/// Solves whatever [`read_cases`] reads, case by case, so that many cases take no more memory than
/// one.
pub fn answer_cases(
    text: &str,
    problem: Option<Problem>,
) -> Result<(Vec<Answer>, Findings), ReadError> {
    let mut solver = Solver::default();
    let findings = stream(text, problem, text::read_wrapped, &mut solver)?;
    Ok((solver.finish()?, findings))
}

/// The proof of each case in turn.
pub fn prove_cases(cases: &[Case]) -> impl Iterator<Item = Result<Proof, ReadError>> {
    let prove = |(index, case): (usize, &Case)| {
        case.puzzle.prove().or(Err(Fault::over_budget(index, cases.len()).into()))
    };
    cases.iter().enumerate().map(prove)
}

/// The most bytes that are read of a text that opens with `start`. Only a draft and Mixed can be
/// written longer than [`limits::BYTES`].
pub fn most_bytes(start: &[u8]) -> usize {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    let is_ours =
        [draft::SIGNATURE, text::OPENING].iter().any(|it| start.starts_with(it.as_bytes()));
    if is_ours { limits::WRITTEN_BYTES } else { limits::BYTES }
}

/// Refuses a text that is longer than [`most_bytes`] allows.
pub fn check_length(text: &[u8]) -> Result<(), ReadError> {
    match most_bytes(text) {
        most if text.len() <= most => Ok(()),
        limits::BYTES => Err(Fault::TooLong.into()),
        _ => Err(Fault::TooLongWritten.into()),
    }
}

fn gather(
    text: &str,
    problem: Option<Problem>,
    read_text: TextReader,
) -> Result<Reading, ReadError> {
    let mut cases = Vec::new();
    let findings = stream(text, problem, read_text, &mut cases)?;
    set_samples(&mut cases, findings.expected.as_deref());
    Ok(Reading { cases, findings })
}

/// Hands the text to the reader of its format.
fn stream(
    text: &str,
    problem: Option<Problem>,
    read_text: TextReader,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    check_length(text.as_bytes())?;
    let lines = Lines::new(text.trim_start_matches('\u{feff}'));
    let (number, first) = { lines }.next_raw().ok_or(Fault::NoPuzzle)?;
    if draft::is_signature(first) {
        return draft::read(lines, problem, cases);
    }
    if let Some(link) = link::in_element(text) {
        return link::read(Lines::new(link), problem, cases);
    }
    // A lone `#` is more likely what is left of a link than a jail of one door.
    if link::is_intact(first) || text.trim_ascii() == "#" {
        return link::read(lines, problem, cases);
    }
    // Text comes before a doubtful link, since a copied page may cite any address.
    let has_link = || link::read(lines, None, &mut ()).is_ok();
    let error = match text::read_in_turn(lines, problem, read_text, has_link, cases) {
        Err(error) if error.finds_nothing() => error,
        Err(error) if error.line() == Some(number) && first != "#" && link::resembles(first) => {
            return link::read(lines, problem, cases);
        }
        result => return result,
    };
    match link::read(lines, problem, cases) {
        Err(none) if none.finds_nothing() => Err(error),
        Err(none) if matches!(none.fault(), Fault::NoCode) && !link::is_address(first) => {
            Err(error)
        }
        links => links,
    }
}

/// Keeps the answers and lets the cases go.
#[derive(Default)]
struct Solver {
    answers: Vec<Answer>,
    /// Slow cases wait until the whole text has proved good: bad text is then refused at once.
    postponed: Vec<(usize, Case)>,
}

impl Solver {
    fn finish(mut self) -> Result<Vec<Answer>, Fault> {
        for &(index, ref case) in &self.postponed {
            let fault = Fault::over_budget(index, self.answers.len());
            self.answers[index] = case.puzzle.answer().or(Err(fault))?;
        }
        Ok(self.answers)
    }
}

impl Cases for Solver {
    fn add(&mut self, case: Case) {
        let may_be_slow = case.puzzle.is_costly() || case.puzzle.rules().goal.counts_moves();
        let answer = (!may_be_slow).then(|| case.puzzle.answer().ok()).flatten();
        if answer.is_none() {
            self.postponed.push((self.answers.len(), case));
        }
        self.answers.push(answer.flatten());
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}
