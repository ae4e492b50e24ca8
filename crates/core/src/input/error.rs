//! Why a text cannot be read.

use crate::{Invalid, Kind, Size};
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

    /// The kinds that the text could be, if it can be read as more than one. Otherwise empty.
    pub fn candidates(&self) -> &[Kind] {
        match self.fault {
            Fault::Ambiguous => &[Kind::Keys, Kind::Jailbreak],
            _ => &[],
        }
    }

    #[doc(hidden)]
    pub fn fault(&self) -> Fault {
        self.fault
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPuzzle,
    /// Nothing in the maps tells Keys from Jailbreak.
    Ambiguous,
    /// The last line under a map with no size could be a row or the held keys.
    RowOrKeys,
    OtherKind {
        wanted: Kind,
        found: Kind,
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
        found: usize,
        width: usize,
    },
    /// `kind` is given if the symbol is a tile of another kind.
    NotATile {
        column: usize,
        symbol: char,
        kind: Option<Kind>,
    },
    EmptyCell,
    NotANumber {
        column: usize,
        symbol: char,
    },
    SwitchLength {
        found: usize,
    },
    RoomZero,
    OffTheMap(Size),
    Illegal(Invalid),
    CaseCount,
    TooManyCells,
    TooManyCrowdedMaps,
    TooLong,
    NoCode,
    DamagedLink,
    NewerLink,
    DamagedDraft,
    NewerDraft,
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
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        Self::Illegal(invalid)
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

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "illegal puzzle: {self:?}")
    }
}

impl std::error::Error for Invalid {}
