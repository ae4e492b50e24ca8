//! Finds the problem of a text by trying each reader. A strict reading wins, and where repaired
//! readings disagree the user is asked.

use super::form::{Form, has_marks};
use super::likeness::likeliest_owner;
use super::{Attempt, Lines, Mend, Notation, TakeAnswers, clean, read_as};
use crate::input::{Cases, Caveat, Fault, Findings, Wanted};
use crate::{Problem, ReadError};
use std::cmp::Ordering;
use std::iter::once;

/// Jailbreak is tried first, since a text that it reads must then be weighed against Keys.
const FIRST: Problem = Problem::Jailbreak;

/// Reads a text as one of the problems that share the notation of its lines.
pub(crate) type TextReader =
    fn(Lines, Option<Problem>, &mut dyn Cases) -> Result<Findings, ReadError>;

/// Reads a text as the problem that is `wanted`, or else as the one that it is. Unless it is clean,
/// it is tried in a problem's own notation only after `read` has refused it in the shared one.
pub(crate) fn read_in_turn(
    lines: Lines,
    wanted: Option<Problem>,
    read: TextReader,
    has_link: impl Fn() -> bool,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    for &problem in Problem::ALL {
        if Notation::of(problem).is_own()
            && wanted.is_none_or(|it| it == problem)
            && let Some(outcome) = clean::read(lines, problem, wanted.is_some(), cases)
        {
            return outcome;
        }
    }
    let first = wanted.map(Notation::of).unwrap_or_default();
    let mut error = match read(Lines { notation: first, ..lines }, wanted, cases) {
        Err(error) => error,
        read => return read,
    };
    match error.fault() {
        Fault::TooMuchElse | Fault::OtherKind { .. } => return Err(error),
        // Every tile was that of the problem wanted.
        Fault::Illegal(_) | Fault::NoStart { .. } if first.is_own() => return Err(error),
        // A link among words comes before whatever else those words could be.
        _ if wanted.is_none() && error.finds_nothing() && has_link() => {
            return Err(error);
        }
        _ => {}
    }
    for &problem in Problem::ALL {
        let notation = Notation::of(problem);
        let is_new = notation != first && (notation.is_own() || problem == FIRST);
        if !is_new || !notation.may_be_in(lines.rest) {
            continue;
        }
        let lines = Lines { notation, ..lines };
        match wanted {
            None => match read(lines, None, cases) {
                Err(other) if other.finds_nothing() => {}
                Err(other) => error = other,
                read => return read,
            },
            Some(wanted) => {
                let strict = notation.owner.and_then(|it| clean::read(lines, it, false, &mut ()));
                if let Ok(Findings { problem: found, .. }) =
                    strict.unwrap_or_else(|| read(lines, None, &mut ()))
                {
                    return Err(Fault::OtherKind { wanted, found }.at(error.line().unwrap_or(1)));
                }
            }
        }
    }
    Err(error)
}

/// The [`TextReader`] that takes a text as it stands.
pub(crate) fn read(
    lines: Lines,
    wanted: Option<Problem>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    read_in_passes(lines, wanted, &[None], cases)
}

/// Like [`read`], but numbers that stand alone may be the sample output.
pub(super) fn read_with_answers(
    lines: Lines,
    wanted: Option<Problem>,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let take: TakeAnswers = |reader, is_between| reader.bare_output(is_between);
    read_in_passes(lines, wanted, &[None, Some(take)], cases)
}

fn read_in_passes(
    lines: Lines,
    wanted: Option<Problem>,
    passes: &[Option<TakeAnswers>],
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let mut errors = Vec::new();
    for (pass, &bare_answers) in (1..).zip(passes) {
        let attempt = Attempt { is_given: wanted.is_some(), bare_answers };
        let in_order = once(FIRST).chain(Problem::ALL.iter().copied().filter(|&it| it != FIRST));
        let is_tried = |&problem: &Problem| {
            Notation::of(problem) == lines.notation && wanted.is_none_or(|it| it == problem)
        };
        for problem in in_order.filter(is_tried) {
            match read_as(lines, problem, attempt, cases) {
                Ok(findings) if problem == FIRST && wanted.is_none() => {
                    return weigh_against_keys(lines, attempt, findings, cases);
                }
                Ok(findings) => return Ok(findings),
                Err(error) if error.finds_nothing() && errors.is_empty() => return Err(error),
                Err(error) if matches!(error.fault(), Fault::SeveralStarts) => return Err(error),
                Err(error) => errors.push((problem, error)),
            }
        }
        // Clean text of another problem is not bent into this one.
        if let Some(wanted) = wanted.filter(|_| !lines.notation.is_own())
            && let Ok(Findings { problem: found, repairs, .. }) =
                read_in_passes(lines, None, &passes[..pass], &mut ())
            && found != wanted
            && (pass == passes.len() || repairs.is_empty())
        {
            return Err(Fault::OtherKind { wanted, found }.at(errors[0].1.line().unwrap_or(1)));
        }
    }
    if wanted.is_none() && lines.notation.is_own() {
        let likeliest = likeliest_owner(lines);
        errors.retain(|&(problem, _)| Some(problem) == likeliest);
    } else if wanted.is_none() {
        let likeliest = likeliest_problems(lines);
        let lacks_keys =
            |error: &ReadError| matches!(error.fault(), Fault::Expected(Wanted::HeldKeys));
        errors.retain(|(problem, error)| {
            likeliest.contains(problem) && (likeliest.len() == 1 || !lacks_keys(error))
        });
    }
    // The error that helps is that of the reader that got furthest.
    let progress = |error: &ReadError| match error.fault() {
        Fault::BareAnswers { .. } => error.line().and(Some(usize::MAX)),
        _ => error.line(),
    };
    let furthest = errors.into_iter().map(|(_, error)| error).rev().max_by_key(progress);
    Err(furthest.unwrap_or(Fault::NoPuzzle.into()))
}

/// Maps of walls, floor and `$` alone are the one thing that two problems share. A reading with no
/// doubt about it is not tried as Keys, and any other stops at its first door.
fn weigh_against_keys(
    lines: Lines,
    attempt: Attempt,
    mut jailbreak: Findings,
    cases: &mut dyn Cases,
) -> Result<Findings, ReadError> {
    let has_odd_prisoners =
        jailbreak.asides.iter().any(|aside| matches!(aside.caveat, Caveat::Prisoners { .. }));
    if jailbreak.repairs.is_empty() && !has_odd_prisoners {
        return Ok(jailbreak);
    }
    let attempt = Attempt { is_given: true, ..attempt };
    let Ok(keys) = read_as(lines, Problem::Keys, attempt, &mut ()) else { return Ok(jailbreak) };
    let took =
        |findings: &Findings, mend| findings.repairs.iter().any(|repair| repair.mend == mend);
    if !took(&keys, Mend::NoHeldKeys) {
        // Jailbreak took the held keys for a heading.
        return read_as(lines, Problem::Keys, attempt, cases);
    }
    if took(&jailbreak, Mend::NoCount) || took(&jailbreak, Mend::NoSize) {
        return Err(Fault::Ambiguous.into());
    }
    if has_odd_prisoners {
        jailbreak.asides.push(Caveat::MaybeKeys.into());
    }
    Ok(jailbreak)
}

/// What an unreadable text was meant to be, going by what its start is mostly made of.
fn likeliest_problems(lines: Lines) -> &'static [Problem] {
    const BYTES_TO_WEIGH: usize = 1 << 18;
    /// A line of held keys tells more than one stray tile.
    const HELD_KEYS: usize = 3;
    let (mut keys, mut jailbreak, mut rows, mut switches) = (0, 0, 0, 0);
    let (mut has_start, mut first_numbers) = (false, None);
    for line in lines.first_bytes(BYTES_TO_WEIGH) {
        let count = |test: fn(&u8) -> bool| line.text.bytes().filter(test).count();
        let (form, has_marks) = (line.form, has_marks(&line.text));
        if form == Form::Numbers {
            first_numbers.get_or_insert(line.words);
        }
        match form {
            Form::Opening => return &[Problem::Mixed],
            Form::Numbers if line.text == "0" => keys += HELD_KEYS,
            Form::Numbers if !has_marks => switches += usize::from(line.words > 3),
            Form::Row if !has_marks && !line.text.as_bytes().contains(&b'.') => keys += HELD_KEYS,
            Form::Numbers | Form::Row | Form::Other => {
                rows += 1;
                keys += count(u8::is_ascii_alphabetic);
                jailbreak += count(|&byte| byte == b'#');
                has_start |= line.text.as_bytes().contains(&b'@');
            }
            _ => {}
        }
    }
    if switches > rows || first_numbers == Some(2) && (rows == 0 || switches > 0) {
        &[Problem::Lights]
    } else if has_start && first_numbers.is_none() {
        &[Problem::Mixed]
    } else {
        match keys.cmp(&jailbreak) {
            Ordering::Greater => &[Problem::Keys],
            Ordering::Less => &[Problem::Jailbreak],
            Ordering::Equal => &[Problem::Keys, Problem::Jailbreak],
        }
    }
}
