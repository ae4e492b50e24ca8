//! Why a text cannot be read.

use super::Excess;
use crate::note::NoteFlaw;
use crate::{Flaw, Problem, Size};
use std::fmt;

/// Why a text cannot be read, and where. `gridlatch-words` puts it into English or Korean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    fault: Fault,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The problems that the text could be, if the reader will not choose. Otherwise empty.
    #[doc(hidden)]
    pub fn problems(&self) -> &'static [Problem] {
        match self.fault {
            Fault::Ambiguous => &[Problem::Keys, Problem::Jailbreak],
            Fault::SeveralStarts => &[Problem::Vault],
            _ => &[],
        }
    }

    /// What is wrong.
    #[doc(hidden)]
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// Whether the text has no input of any kind, as far as it was read.
    pub(crate) fn finds_nothing(&self) -> bool {
        matches!(self.fault, Fault::NoPuzzle | Fault::TooMuchElse | Fault::Foreign(_))
    }

    /// The same error where `indent` more characters open its line.
    pub(crate) fn indented(mut self, indent: usize) -> Self {
        if let Fault::NotATile { column, .. } | Fault::NotANumber { column, .. } = &mut self.fault {
            *column += indent;
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPuzzle,
    /// Nothing in the maps tells Keys from Jailbreak.
    Ambiguous,
    /// The last line under a map with no size could be a row or the held keys.
    RowOrKeys,
    /// The `# ` that opens each row of a map with no size could be a door or a comment mark.
    DoorsOrComment,
    /// A map with no size and no wall is Mixed, but this one has the starts of Vault.
    SeveralStarts,
    /// The map lacks its start, which is written `symbol`.
    NoStart {
        symbol: char,
    },
    Foreign(Foreign),
    OtherKind {
        wanted: Problem,
        found: Problem,
    },
    Expected(Wanted),
    /// The line announces more than follows it.
    Missing {
        unit: Unit,
        announced: usize,
        found: usize,
    },
    /// The line is one more than was announced.
    Surplus {
        unit: Unit,
        announced: usize,
    },
    /// The line gives the columns before the rows.
    Swapped(Size),
    RowLength {
        /// Counted from 1, if a line may hold several.
        row: Option<usize>,
        found: usize,
        width: usize,
        /// The problem's tiles include `*` and `$`, pairs of which a blog swallows.
        has_emphasis_marks: bool,
    },
    /// `kind` is given if the symbol is a tile of another kind.
    NotATile {
        column: usize,
        symbol: char,
        kind: Option<Problem>,
    },
    EmptyCell,
    /// `column` is that of the map in which the words stand, if they follow the row.
    WordsBesideRow {
        column: Option<usize>,
    },
    /// A size or a switch shares its line with words.
    WordsBesideNumbers,
    /// Numbers stand alone around the cases, and are too few or too many to be their answers.
    BareAnswers {
        answers: usize,
        cases: usize,
    },
    NotANumber {
        column: usize,
        symbol: char,
    },
    SwitchLength {
        found: usize,
    },
    RoomZero,
    OffTheMap(Size),
    Illegal(Flaw),
    Note(NoteFlaw),
    CaseCount,
    TooManyCells,
    TooManyCrowdedMaps,
    /// The search of a case, counted from 1 if there are several, was given up.
    OverBudget {
        case: Option<usize>,
    },
    TooLong,
    TooLongWritten,
    TooLongWrapped,
    /// Too much of the text is no input.
    TooMuchElse,
    NoCode,
    DamagedLink,
    NewerLink,
    DamagedDraft,
    NewerDraft,
}

/// What a text is that is no input of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foreign {
    /// A grid of 0s and 1s.
    Bits,
    Numbers,
    Map,
    /// Source code with no input in it.
    Program,
}

/// What should have come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Size,
    HeldKeys,
    RoomsAndSwitches,
    Switch,
    MixedOpening,
    MixedPart,
    DarkRooms,
    End,
}

/// What a number in the text counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Case,
    Row,
    Switch,
}

impl Fault {
    pub(crate) fn over_budget(index: usize, cases: usize) -> Self {
        Self::OverBudget { case: (cases > 1).then_some(index + 1) }
    }

    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self::Illegal(flaw)
    }
}

impl From<Excess> for Fault {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Cases => Self::CaseCount,
            Excess::Cells => Self::TooManyCells,
            Excess::Switches => Flaw::TooManySwitches.into(),
            Excess::CostlyMaps => Self::TooManyCrowdedMaps,
            Excess::Notes => Self::Note(NoteFlaw::TooBulky),
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "unreadable puzzle at line {line}: {:?}", self.fault),
            None => write!(f, "unreadable puzzle: {:?}", self.fault),
        }
    }
}

impl std::error::Error for ReadError {}
