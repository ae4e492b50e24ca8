//! The draft format: clean text under a head that keeps what the judges' formats cannot.
//!
//! ```text
//! gridlatch draft 1
//! kind jailbreak
//! cases 1
//! shown 1
//! expected 1
//! title 1 "One door for two"
//! text
//! 1
//! 2 4
//! *#**
//! *$$*
//! end
//! ```
//!
//! Saved drafts must open for ever, so no version ever changes. Version 2 may have any problem, notes,
//! and lines that this release does not know. Whatever version 1 can hold is written as version 1.

use super::note_line;
use super::quoting::{quoted, unquoted};
use super::text::{self, Lines, around, part, words_of};
use super::unknown::{self, Unfit};
use super::version::{FIRST_PROBLEMS, LATEST_VERSION, least_version};
use crate::case::{check_title, samples};
use crate::input::{Cases, Fault, Findings, Load};
use crate::note::{Note, NoteFlaw};
use crate::{Answer, Case, Mend, Problem, ReadError, limits};
use std::borrow::Cow;

/// The ending of a draft's file name, without the dot.
pub const EXTENSION: &str = "gridlatch";

pub(crate) const SIGNATURE: &str = "gridlatch draft";

/// The draft of one or more cases of one problem. `shown` is the index of the case on show.
pub fn draft_of(cases: &[Case], shown: usize) -> String {
    let problem = cases.first().map(|case| case.puzzle.problem).unwrap_or_default();
    let (version, name) = (cases.iter().map(least_version).max().unwrap_or(1), problem.name());
    let (count, shown) = (cases.len(), shown.saturating_add(1).min(cases.len()));
    let mut draft = format!("{SIGNATURE} {version}\nkind {name}\ncases {count}\nshown {shown}\n");
    if let Some(answers) = samples(cases).filter(|_| count > 0) {
        draft += "expected";
        answers.into_iter().for_each(|answer| draft += &format!(" {}", problem.printed(answer)));
        draft += "\n";
    }
    for (number, case) in (1_usize..).zip(cases) {
        if !case.title.is_empty() {
            draft += &format!("title {number} {}\n", quoted(&case.title));
        }
        for note in case.notes.iter() {
            draft += &format!("note {number} {}\n", note_line::write(note));
        }
        for line in unknown::lines(case) {
            let (name, rest) = first_word(line);
            draft += &format!("{name} {number}{rest}\n");
        }
    }
    draft + "text\n" + &text::write_cases(cases) + "end\n"
}

/// The first word of `line`, and the rest with its space.
fn first_word(line: &str) -> (&str, &str) {
    let end = text::first_word(line).len();
    (part(line, ..end), part(line, end..))
}

pub(crate) fn is_signature(line: &str) -> bool {
    let line = line.trim_ascii();
    line.starts_with(SIGNATURE) || line.starts_with("gridlatch\u{a0}draft")
}

/// Blogs turn spaces into no-break ones. A line whose first space is plain has not been through
/// that, and keeps any that its text has.
fn respaced(line: &str) -> Cow<'_, str> {
    let line = line.trim_ascii();
    match line.chars().find(|&it| it == ' ' || it == '\u{a0}') {
        Some('\u{a0}') => line.chars().map(|it| if it == '\u{a0}' { ' ' } else { it }).collect(),
        _ => line.into(),
    }
}

#[derive(Default)]
struct Head {
    version: usize,
    problem: Option<Problem>,
    /// One a case.
    labels: Vec<Label>,
    shown: usize,
    expected: Option<Vec<Answer>>,
    load: Load,
}

/// What the head says of one case.
#[derive(Clone, Default)]
struct Label {
    title: String,
    notes: Vec<Note>,
    /// The line of each note.
    note_lines: Vec<usize>,
    unknown: String,
}

impl Head {
    fn read_line(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let (name, value) = around(line, " ").unwrap_or((line, ""));
        match name {
            "kind" => self.read_problem(value),
            "note" if self.version > 1 => self.read_note(number, value),
            "note" => Err(Fault::Note(NoteFlaw::InFirstVersion)),
            _ if self.version > 1 && unknown::is_name(name) => self.keep_unknown(name, value),
            _ => self.read_field(name, value).ok_or(Fault::DamagedDraft),
        }
    }

    fn read_problem(&mut self, name: &str) -> Result<(), Fault> {
        let fits = |it: &Problem| self.version > 1 || it.rules().number < FIRST_PROBLEMS;
        self.problem = Problem::named(name).filter(fits);
        match self.problem {
            Some(_) => Ok(()),
            None if self.version > 1 && unknown::is_name(name) => Err(Fault::NewerDraft),
            None => Err(Fault::DamagedDraft),
        }
    }

    fn read_field(&mut self, name: &str, value: &str) -> Option<()> {
        let count = self.labels.len();
        match name {
            "cases" if count == 0 => {
                let count = text::number(value).filter(|&count| count <= limits::CASES)?;
                self.labels = vec![Label::default(); count];
            }
            "shown" => self.shown = self.index(value)?,
            "expected" => {
                let mut answers = Vec::new();
                for word in words_of(value).take(count + 1) {
                    answers.push(text::answer(word)?);
                }
                self.expected = Some((answers.len() == count).then_some(answers)?);
            }
            "title" => {
                let (case, quoted) = around(value, " ")?;
                let index = self.index(case)?;
                self.labels[index].title = unquoted(quoted)?;
            }
            _ => return None,
        }
        Some(())
    }

    fn read_note(&mut self, number: usize, value: &str) -> Result<(), Fault> {
        let (case, line) = around(value, " ").unwrap_or((value, ""));
        let index = self.index(case).ok_or(Fault::Note(NoteFlaw::NoSuchCase))?;
        let label = &mut self.labels[index];
        if label.notes.len() == limits::NOTES {
            return Err(Fault::Note(NoteFlaw::TooMany));
        }
        let note = note_line::read(line).map_err(Fault::Note)?;
        self.load.add_notes(std::slice::from_ref(&note))?;
        label.notes.push(note);
        label.note_lines.push(number);
        Ok(())
    }

    /// Keeps a line that names one of the cases, and skips any other.
    fn keep_unknown(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let (case, rest) = first_word(value);
        let Some(index) = self.index(case) else { return Ok(()) };
        let outcome = unknown::keep(&mut self.labels[index].unknown, &format!("{name}{rest}"));
        outcome.map_err(|unfit| match unfit {
            Unfit::Damaged => Fault::DamagedDraft,
            Unfit::TooMuch => Fault::NewerDraft,
        })
    }

    /// The index of the case that `word` is the number of.
    fn index(&self, word: &str) -> Option<usize> {
        text::number(word)?.checked_sub(1).filter(|&index| index < self.labels.len())
    }
}

/// Reads a text whose first line is a draft's signature.
pub(crate) fn read(
    mut lines: Lines,
    wanted: Option<Problem>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let (number, signature) = lines.next_raw().ok_or(Fault::DamagedDraft)?;
    let version = match respaced(signature).get(SIGNATURE.len() + 1..).and_then(text::number) {
        None | Some(0) => return Err(Fault::DamagedDraft.at(number)),
        Some(version) if version > LATEST_VERSION.into() => {
            return Err(Fault::NewerDraft.at(number));
        }
        Some(version) => version,
    };
    let mut head = Head { version, ..Head::default() };
    loop {
        let (number, line) = lines.next_raw().ok_or(Fault::DamagedDraft)?;
        match &*respaced(line) {
            "text" => break,
            field => head.read_line(number, field).map_err(|fault| fault.at(number))?,
        }
    }
    head.labels.iter().try_for_each(|label| check_title(&label.title)).map_err(Fault::from)?;
    let (problem, body) = head.problem.zip(lines.before_last("end")).ok_or(Fault::DamagedDraft)?;
    if let Some(wanted) = wanted.filter(|&wanted| wanted != problem) {
        return Err(Fault::OtherKind { wanted, found: problem }.into());
    }

    let mut labelling = Labelling { labels: &head.labels, count: 0, misfit: None, cases };
    let mut findings = text::read_written(body, problem, &mut labelling)?;
    if labelling.count != head.labels.len() {
        return Err(Fault::DamagedDraft.into());
    }
    labelling.misfit.map_or(Ok(()), Err)?;
    // A draft writes several cases of Lights as one input after another, so that is no damage here.
    findings.repairs.retain(|repair| repair.mend != Mend::SeveralInputs);
    Ok(Findings { shown: head.shown, expected: head.expected, ..findings })
}

/// Gives cases their labels as they pass.
struct Labelling<'a> {
    labels: &'a [Label],
    count: usize,
    /// The first note that cannot be on its map.
    misfit: Option<ReadError>,
    cases: &'a mut dyn Cases,
}

impl Cases for Labelling<'_> {
    fn add(&mut self, case: Case) {
        let label = self.labels.get(self.count).cloned().unwrap_or_default();
        let Label { title, notes, note_lines, unknown } = label;
        for (note, line) in notes.iter().zip(note_lines) {
            if let Err(flaw) = note.check(case.puzzle.size) {
                self.misfit.get_or_insert(Fault::Note(flaw).at(line));
            }
        }
        self.count += 1;
        self.cases.add(Case { title, notes: notes.into(), unknown, ..case });
    }

    fn clear(&mut self) {
        (self.count, self.misfit) = (0, None);
        self.cases.clear();
    }
}
