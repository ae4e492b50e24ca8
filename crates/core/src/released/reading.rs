//! Reading and writing the text of a [`Kind`].

use super::Kind;
use crate::formats::{Reading, answer_cases, read_cases, text};
use crate::input::{Aside, Caveat, Fault, Findings, Foreign, asides};
use crate::{Answer, Problem, Puzzle, ReadError, Repair, Size, View};

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// One or more, all of one kind.
    pub cases: Vec<Puzzle>,
    /// What had to be mended. Clean text has none.
    pub repairs: Vec<Repair>,
    /// What a judge would not accept, and doubts about the text.
    pub remarks: Vec<Remark>,
    /// The sample output that came with the text, one answer a case.
    pub expected: Option<Vec<Answer>>,
    /// The index of the case that a draft has on show.
    pub shown: usize,
    /// How a link asks to be shown.
    pub view: View,
}

/// The answers to a text, with what [`Input`] tells about the text itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answers {
    /// What the text was read as.
    pub kind: Kind,
    /// One a case.
    pub answers: Vec<Answer>,
    /// As [`Input::repairs`].
    pub repairs: Vec<Repair>,
    /// As [`Input::remarks`].
    pub remarks: Vec<Remark>,
    /// As [`Input::expected`].
    pub expected: Option<Vec<Answer>>,
}

/// Something that a judge would not accept, or a doubt about the text.
///
/// Each is made once, of the first case that earns it. `case` is counted from 1, and is `None`
/// where there is only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// More cases than the judge puts in one input.
    Cases {
        /// How many there are.
        count: usize,
        /// How many the judge allows.
        most: usize,
    },
    /// A side is outside [`JUDGE_SIDE`](crate::limits::JUDGE_SIDE).
    Side {
        /// Which case.
        case: Option<usize>,
        /// Its size.
        size: Size,
    },
    /// The number of switches is outside [`JUDGE_SWITCHES`](crate::limits::JUDGE_SWITCHES).
    Switches {
        /// Which case.
        case: Option<usize>,
        /// How many it has.
        count: usize,
    },
    /// Not exactly two prisoners.
    Prisoners {
        /// Which case.
        case: Option<usize>,
        /// How many it has.
        count: usize,
    },
    /// A prisoner has no way out.
    WalledIn {
        /// Which case.
        case: Option<usize>,
    },
    /// The text was read as Jailbreak, but may be Keys with its last line missing.
    MaybeKeys,
    /// The sample output does not have one answer a case, so it was left out.
    OutputLength {
        /// How many answers it has.
        answers: usize,
        /// How many cases there are.
        cases: usize,
    },
}

/// Reads judge text, clean or as people paste it, links (one a line), a draft, or the HTML of a
/// live figure.
///
/// The kind is detected unless it is given.
///
/// ```
/// use gridlatch_core::{Kind, read};
///
/// let input = read("Sample Input\n2 1\n1, 1, 1, 2\nSample Output\n2", None)?;
/// assert_eq!(input.cases[0].kind(), Kind::Lights);
/// assert_eq!(input.expected, Some(vec![Some(2)]));
///
/// let error = read("*.*\n$.$\n***", None).unwrap_err();
/// assert_eq!(error.candidates(), [Kind::Keys, Kind::Jailbreak]);
/// # Ok::<(), gridlatch_core::ReadError>(())
/// ```
pub fn read(text: &str, kind: Option<Kind>) -> Result<Input, ReadError> {
    let Reading { cases, findings } = read_cases(text, kind.map(Problem::from))?;
    let Findings { problem, repairs, asides, expected, shown, view } = findings;
    kind_of(problem)?;
    let cases = cases.into_iter().map(Puzzle::titled).collect();
    Ok(Input { cases, repairs, remarks: as_remarks(asides), expected, shown, view: View::of(view) })
}

/// Solves whatever [`read`] reads, case by case, so that many cases take no more memory than one.
///
/// ```
/// let solved = gridlatch_core::answers("1\n2 3\n$A$\n***\n0\n", None)?;
/// assert_eq!(solved.answers, [Some(2)]);
/// # Ok::<(), gridlatch_core::ReadError>(())
/// ```
pub fn answers(text: &str, kind: Option<Kind>) -> Result<Answers, ReadError> {
    let (answers, findings) = answer_cases(text, kind.map(Problem::from))?;
    let Findings { problem, repairs, asides, expected, .. } = findings;
    Ok(Answers { kind: kind_of(problem)?, answers, repairs, remarks: as_remarks(asides), expected })
}

/// What a judge would not accept in these cases. Mixed has no judge, and gets no remarks.
///
/// ```
/// use gridlatch_core::{Kind, Puzzle, Remark, remarks};
///
/// let alone = Puzzle::from_rows(Kind::Jailbreak, &["*#*", "*$*"])?;
/// assert_eq!(remarks(&[alone]), [Remark::Prisoners { case: None, count: 1 }]);
/// # Ok::<(), gridlatch_core::Invalid>(())
/// ```
pub fn remarks(cases: &[Puzzle]) -> Vec<Remark> {
    as_remarks(asides(cases))
}

/// The clean judge text of cases of one kind. Titles are no part of it.
///
/// The judge's Lights has one case to an input, so several come out as inputs with a blank line
/// between them.
///
/// ```
/// use gridlatch_core::{read, write};
///
/// let input = read("*,a,*\n*,$,*", None)?;
/// assert_eq!(write(&input.cases), "1\n2 3\n*a*\n*$*\n0\n");
/// # Ok::<(), gridlatch_core::ReadError>(())
/// ```
pub fn write(cases: &[Puzzle]) -> String {
    text::write_puzzles(cases.iter())
}

impl ReadError {
    /// The kinds that the text could be, if it can be read as more than one. Otherwise empty.
    pub fn candidates(&self) -> &[Kind] {
        if self.fault() == Fault::Ambiguous { &[Kind::Keys, Kind::Jailbreak] } else { &[] }
    }
}

/// Refuses a later problem, as the first release did.
pub(super) fn kind_of(problem: Problem) -> Result<Kind, ReadError> {
    Kind::of(problem).ok_or(Fault::Foreign(Foreign::Map).into())
}

fn as_remarks(asides: Vec<Aside>) -> Vec<Remark> {
    let remark = |Aside { caveat, case }| {
        Some(match caveat {
            Caveat::Cases { count, most } => Remark::Cases { count, most },
            Caveat::Side { size, .. } => Remark::Side { case, size },
            Caveat::Switches { count } => Remark::Switches { case, count },
            Caveat::Prisoners { count } => Remark::Prisoners { case, count },
            Caveat::WalledIn => Remark::WalledIn { case },
            Caveat::MaybeKeys => Remark::MaybeKeys,
            Caveat::OutputLength { answers, cases } => Remark::OutputLength { answers, cases },
            // These are about later problems.
            Caveat::NoExit | Caveat::Letter { .. } | Caveat::MaybeVault => return None,
        })
    };
    asides.into_iter().filter_map(remark).collect()
}
