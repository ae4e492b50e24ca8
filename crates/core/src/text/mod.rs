//! The text formats, clean or as people paste them.
//!
//! There is one reader a kind. It takes each line as it stands if it can, and otherwise mends the
//! line and notes the repair. The formats exclude each other within their first case, so the kind
//! is found by trying each reader, and clean text is gone through once.
//!
//! | Layer | Knows |
//! |---|---|
//! | `line` | line ends, and how the characters of one line get mangled |
//! | `shape` | whether a line is numbers, a row, a heading or prose |
//! | `scanner`, `rows` | words, numbers and rows, across lines |
//! | `outline` | what surrounds the inputs: headings, prose, sample output |
//! | `maps`, `bare`, `lights`, `mixed` | the formats |

mod bare;
mod detect;
mod lights;
mod line;
mod maps;
mod mixed;
mod outline;
mod repair;
mod rows;
mod scanner;
mod shape;
mod write;

pub(crate) use line::Lines;
pub(crate) use outline::answer;
pub(crate) use repair::Repairs;
pub use repair::{Mend, Repair};
pub(crate) use shape::number;
pub use write::{write, write_start};

use crate::input::{Cases, Fault, Findings, Intake, Wanted};
use crate::{Kind, ReadError, Remark};
use detect::detect;
use outline::Outline;
use scanner::Scanner;
use shape::Shape;

/// One attempt to read a text as one kind.
struct Reader<'a, 'b> {
    kind: Kind,
    /// The kind was asked for, and is not just being tried.
    is_given: bool,
    /// An input with sizes has been read, and no heading has come since.
    follows_size: bool,
    scanner: Scanner<'a>,
    intake: Intake<'b>,
}

pub(crate) fn read(
    lines: Lines,
    kind: Option<Kind>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let Some(wanted) = kind else { return detect(lines, cases) };
    read_as(lines, wanted, true, cases).map_err(|error| match detect(lines, &mut ()) {
        Ok(Findings { kind: found, .. }) if found != wanted => {
            Fault::OtherKind { wanted, found }.at(error.line().unwrap_or(1))
        }
        _ => error,
    })
}

/// Reads every input in a text as one kind.
pub(crate) fn read_as(
    lines: Lines,
    kind: Kind,
    is_given: bool,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let mut reader = Reader {
        kind,
        is_given,
        follows_size: false,
        scanner: Scanner::new(lines),
        intake: Intake::new(cases),
    };
    let mut outline = Outline::default();
    while let Some(shape) = outline.next_input(&mut reader.scanner, reader.intake.count())? {
        if reader.intake.count() > 0 && shape != Shape::Opening {
            reader.scanner.note(Mend::SeveralInputs);
        }
        reader.follows_size &= !outline.passed_heading;
        match (kind, shape) {
            (Kind::Lights, _) => reader.lights_input()?,
            (Kind::Mixed, Shape::Opening) => reader.mixed_case()?,
            (_, Shape::Row) => reader.bare_map()?,
            (Kind::Mixed, _) => return Err(reader.scanner.expected(Wanted::MixedOpening)),
            (Kind::Keys | Kind::Jailbreak, _) => reader.maps_input()?,
        }
        reader.follows_size = shape != Shape::Row;
    }
    let cases = reader.intake.count();
    if cases == 0 {
        return Err(Fault::NoPuzzle.into());
    }
    let mut findings = Findings { repairs: reader.scanner.repairs(), ..reader.intake.finish(kind) };
    match outline.expected.len() {
        0 => {}
        answers if answers == cases => findings.expected = Some(outline.expected),
        answers => findings.remarks.push(Remark::OutputLength { answers, cases }),
    }
    Ok(findings)
}
