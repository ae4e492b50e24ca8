//! A whole case as letters and digits, for the fragment of an address.
//!
//! Published links must open for ever, so no version ever changes. `docs/formats.md` specifies them.

mod coder;
mod envelope;
mod model;
mod notes;
mod payload;
mod sections;

use crate::formats::text::{Lines, around, part};
use crate::input::{Cases, Fault, Findings, Intake, Repairs};
use crate::{Case, LinkView, Mend, Problem, ReadError, limits};

pub use envelope::seal;

/// The most characters that every common chat takes in one message.
pub const SAFE_LENGTH: usize = 2_000;

/// The code of a case: what follows the `#` of a link. The sample output is left out, since
/// version 1 has no place for it.
pub fn code_of(case: &Case, view: LinkView) -> String {
    let (version, payload) = payload::write(case, view);
    seal(version, &payload)
}

/// Opens a bare code, `#code` or an address that holds one. What follows the code is ignored.
pub fn case_in(link: &str) -> Result<(Case, LinkView), ReadError> {
    Ok(open(link, &mut Intake::new(&mut ()))?)
}

fn open(link: &str, intake: &mut Intake) -> Result<(Case, LinkView), Fault> {
    let (version, payload) = envelope::open(code_in(link))?;
    payload::read(version, &payload, intake)
}

/// The longest run of letters and digits after a `#`, or else the run that opens a bare code.
fn code_in(link: &str) -> &str {
    fn run(text: &str) -> &str {
        part(text, ..text.bytes().take_while(u8::is_ascii_alphanumeric).count())
    }
    let (bytes, mut longest) = (link.as_bytes(), None::<&str>);
    // Most long lines have neither mark, which is quick to find out.
    let has_marks = bytes.contains(&b'#') || bytes.contains(&b'%');
    for at in (0..bytes.len()).take_while(|_| has_marks) {
        let code = match bytes[at..] {
            [b'#', ..] => run(part(link, at + 1..)),
            // Some apps escape the `#`.
            [b'%', b'2', b'3', ..] => run(part(link, at + 3..)),
            _ => continue,
        };
        longest = longest.filter(|it| it.len() >= code.len()).or(Some(code));
    }
    match longest {
        Some(code) => code,
        None if bytes.contains(&b'/') => "",
        None => run(link.trim_start_matches(|symbol: char| !symbol.is_ascii_alphanumeric())),
    }
}

/// Whether `line` holds a code whose checksum is right.
pub(crate) fn is_intact(line: &str) -> bool {
    matches!(envelope::open(code_in(line)), Ok(_) | Err(Fault::NewerLink))
}

/// Whether `line` was meant as a link, whatever has happened to it since.
pub fn resembles(line: &str) -> bool {
    let (line, code) = (line.trim_ascii(), code_in(line));
    let is_long = code.len() >= envelope::SHORTEST;
    let opens_with_version = code.starts_with(|symbol: char| symbol.is_ascii_digit());
    let has_letter = code.contains(|symbol: char| symbol.is_ascii_alphabetic());
    match line.strip_prefix('#') {
        Some(rest) if rest == code => is_long || opens_with_version || code.is_empty(),
        _ if is_address(line) && line.as_bytes().contains(&b'#') => true,
        _ => is_long && opens_with_version && has_letter,
    }
}

/// Whether `line` has a web address in it, and is not a comment that cites one.
pub(crate) fn is_address(line: &str) -> bool {
    let is_comment = matches!(line.trim_ascii().as_bytes(), [b'#' | b'/' | b'*', ..]);
    !is_comment && line.as_bytes().contains(&b'/') && around(line, "://").is_some()
}

/// The first link that a `<gridlatch-puzzle>` holds, if `text` is HTML.
pub(crate) fn in_element(text: &str) -> Option<&str> {
    let mut html = text.trim_start_matches('\u{feff}').trim_ascii_start();
    if !html.starts_with('<') {
        return None;
    }
    loop {
        let (element, rest) = around(around(html, "<gridlatch-puzzle")?.1, "</gridlatch-puzzle")?;
        let content = around(element, ">").map_or("", |(_, content)| content.trim_ascii());
        if is_intact(content) || resembles(content) {
            return Some(content);
        }
        html = rest;
    }
}

/// Reads links, one a line, as the cases of one input. The first gives the view.
pub(crate) fn read(
    mut lines: Lines,
    mut problem: Option<Problem>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let (mut intake, mut repairs, mut view) = (Intake::new(cases), Repairs::default(), None);
    let mut other_lines = 0;
    while let Some((number, line)) = lines.next_raw() {
        // A link on its own has no line to speak of.
        let blame = |fault: Fault| {
            if number == 1 && { lines }.next_raw().is_none() {
                fault.into()
            } else {
                fault.at(number)
            }
        };
        if !resembles(line) && !is_intact(line) {
            repairs.note(Mend::Prose, number);
            other_lines += 1;
            if other_lines > limits::OTHER_LINES {
                return Err(Fault::TooMuchElse.at(number));
            }
            continue;
        }
        let (case, its_view) = open(line, &mut intake).map_err(blame)?;
        let found = case.puzzle.problem;
        let wanted = *problem.get_or_insert(found);
        if found != wanted {
            return Err(blame(Fault::OtherKind { wanted, found }));
        }
        view.get_or_insert(its_view);
        intake.add(case).map_err(blame)?;
    }
    let (problem, view) = problem.zip(view).ok_or(Fault::NoCode)?;
    Ok(Findings { repairs: repairs.list(), view, ..intake.finish(problem) })
}
