//! The text formats, clean or as people paste them.
//!
//! Each problem names its `Format`. A reader takes each line as it stands if it can, and otherwise
//! mends the line and notes the repair. The formats exclude each other within their first case, so
//! the problem is found by trying each, and clean text is gone through once.
//!
//! Clean rows and switches have fast paths. The helpers of the slow ones are not inlined, since the
//! page would wait for every copy.
//!
//! | Layer | Knows |
//! |---|---|
//! | `wrapping` | how to take an input out of comments or line numbers, before all the rest |
//! | `lines`, `line`, `html` | line ends, and how the characters of one line get mangled |
//! | `notation` | which characters are tiles, and which words answers, for the problem being tried |
//! | `form`, `beside` | whether a line is numbers, a row, a heading or prose, or hides a row |
//! | `scanner`, `rows` | words, numbers and rows, across lines |
//! | `outline`, `lookalikes`, `output` | what surrounds the inputs: headings, prose, sample output |
//! | `maps`, `bare`, `measure`, `array`, `lights`, `mixed` | the formats |
//! | `clean` | the strict reading of maps that have no count, without any of the above |
//! | `detect`, `likeness`, `foreign` | which problem a text is, or what else it is |

mod array;
mod ascii;
mod bare;
mod beside;
mod clean;
mod detect;
mod foreign;
mod form;
mod html;
mod lights;
mod likeness;
mod line;
mod lines;
mod lookalikes;
mod maps;
mod measure;
mod mixed;
mod notation;
mod outline;
mod output;
mod rows;
mod scanner;
mod wrapping;
mod write;

pub(crate) use ascii::{around, first_word, part, split, words_of};
pub(crate) use detect::{TextReader, read, read_in_turn};
pub(crate) use form::{OPENING, answer, number};
pub(crate) use lines::Lines;
pub(crate) use wrapping::read_wrapped;
pub use write::{write_cases, write_puzzles, write_start};

use crate::input::{Cases, Caveat, Detail, Fault, Findings, Intake, Mend, Repairs, Wanted};
use crate::{Problem, ReadError};
use form::Form;
use notation::Notation;
use output::Output;
use scanner::Scanner;

/// How the cases of a problem are laid out as text. It holds no functions, or a build that reads
/// only links would have every reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// The number of cases, and then each map after its size.
    CountedMaps,
    /// Each map after its size, with no count.
    SizedMaps,
    /// Rows alone, with a blank line between maps.
    BareMaps,
    /// The side of a square of rooms, and its switches.
    SwitchList,
    /// A map, and parts that each open with a word.
    NamedParts,
}

/// Whether the text of `problem` is rows alone, which cannot always say whose they are.
pub fn is_bare(problem: Problem) -> bool {
    problem.rules().format == Format::BareMaps
}

/// On what terms a text is read as one problem.
#[derive(Clone, Copy)]
struct Attempt {
    /// The problem was asked for, and is not just being tried.
    is_given: bool,
    /// Numbers that stand alone around the cases are their answers. A count looks the same, so
    /// this is tried only when all else has failed.
    bare_answers: Option<TakeAnswers>,
}

/// [`Reader::bare_output`], handed in so that a build which never asks for it goes without.
type TakeAnswers = fn(&mut Reader, bool) -> bool;

/// One attempt to read a text as one problem.
struct Reader<'a, 'b> {
    problem: Problem,
    attempt: Attempt,
    /// An input with sizes has been read, and no heading has come since.
    follows_size: bool,
    /// Whether a heading such as "Sample Input" is still to come. Looked up once.
    awaits_sample: Option<bool>,
    /// A map has been read that could hardly be anything but this problem's.
    is_convinced: bool,
    /// The line of the first map with no size that has several starts.
    several_starts: Option<usize>,
    /// That a map may have been meant for another problem.
    doubt: Option<Caveat>,
    scanner: Scanner<'a>,
    intake: Intake<'b>,
    output: Output,
}

/// Reads the text of a draft, which was clean when it was written.
pub(crate) fn read_written(
    lines: Lines,
    problem: Problem,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let (notation, attempt) =
        (Notation::of(problem), Attempt { is_given: true, bare_answers: None });
    let strict = notation.owner.and_then(|_| clean::read(lines, problem, true, cases));
    strict.unwrap_or_else(|| read_as(Lines { notation, ..lines }, problem, attempt, cases))
}

/// Reads every input in a text as one problem, whose notation `lines` has.
fn read_as(
    lines: Lines,
    problem: Problem,
    attempt: Attempt,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let mut reader = Reader {
        problem,
        attempt,
        follows_size: false,
        awaits_sample: None,
        is_convinced: attempt.is_given || !lines.notation.is_own(),
        several_starts: None,
        doubt: None,
        scanner: Scanner::new(lines),
        intake: Intake::new(cases),
        output: Output::default(),
    };
    let outcome = reader.inputs();
    if reader.scanner.has_given_up() {
        return Err(reader.scanner.fail(Fault::TooMuchElse));
    }
    outcome?;
    let cases = reader.intake.count();
    if cases == 0 || !reader.is_convinced {
        return Err(match reader.several_starts {
            Some(line) => Fault::SeveralStarts.at(line),
            None => Fault::NoPuzzle.into(),
        });
    }
    let mut findings =
        Findings { repairs: reader.scanner.repairs(), ..reader.intake.finish(problem) };
    if let Some(doubt) = reader.doubt {
        findings.asides.push(doubt.into());
    }
    reader.output.finish(cases, &mut findings)?;
    Ok(findings)
}

impl Reader<'_, '_> {
    fn format(&self) -> Format {
        self.problem.rules().format
    }

    fn inputs(&mut self) -> Result<(), ReadError> {
        while let Some(form) = self.next_input()? {
            let just_follows = form == Form::Opening || self.format() == Format::BareMaps;
            if self.intake.count() > 0 && !just_follows {
                self.scanner.note(Mend::SeveralInputs);
            }
            match (self.format(), form) {
                (Format::SwitchList, _) => self.lights_input(),
                (Format::NamedParts, Form::Opening) => self.mixed_case(),
                (Format::NamedParts, Form::Row) => self.bare_mixed_case(),
                (Format::NamedParts, _) => Err(self.scanner.expected(Wanted::MixedOpening)),
                (_, Form::Row) => self.bare_map(),
                _ => self.maps_input(),
            }?;
            self.follows_size = form != Form::Row;
        }
        Ok(())
    }
}
