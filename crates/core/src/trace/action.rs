//! The things that an algorithm can do.

use super::Stride;
use crate::tape::End;
use crate::{Letter, Pos};

/// Why a cell joins the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The search begins there.
    Start,
    /// It is on the border and open.
    Entrance,
    /// It is next to the current cell.
    Neighbour,
    /// It is a waiting door, and its key was just found.
    Unlocked(Letter),
    /// It was just lit, and is next to a visited room.
    Lit,
    /// The inner flood came to it.
    Flooded,
}

/// Why a cell that could be entered is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It is a door that was met before its key.
    ForgottenDoor,
    /// It is a key or a door on the border.
    MissedEntrance,
    /// It was lit after its neighbour was passed.
    LateLight,
}

/// What a line of pseudocode does, which ties it to the actions that it takes. Its number is that
/// line's label on a tape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A heading or a loop, which takes no action of its own.
    Heading = 1,
    Beforehand,
    Seed,
    Visit,
    Document,
    Key,
    Release,
    Restart,
    Press,
    Lit,
    Flood,
    Locked,
    Push,
    PushFront,
    Keep,
    Sum,
    Print,
    Stop,
    Skip,
}

/// One thing done, small enough to tell in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing has happened yet.
    Ready,
    /// A cell joins the back of the queue.
    Queue { at: Pos, cause: Cause },
    /// The front cell leaves the queue. If it is a lettered door, that opens it.
    Visit { at: Pos, door: Option<Letter> },
    /// The inner flood looks around a room, which stays in the queue.
    Spread { at: Pos },
    /// A key is picked up: from outside before the search, or on a visit.
    Key { at: Pos, letter: Letter, beforehand: bool },
    /// A document is counted, likewise.
    Document { at: Pos, beforehand: bool },
    /// A door is met without its key.
    Locked { at: Pos, letter: Letter },
    /// A cell that could be entered is left out, by mistake.
    Overlook { at: Pos, slip: Slip },
    /// The queue and the visits are forgotten.
    Restart,
    /// A switch is pressed. It is `fresh` if its room was still dark.
    Press { from: Pos, to: Pos, fresh: bool },
    /// A new distance map is begun, with its source in the deque.
    Source { at: Pos },
    /// A cell gets its distance from the current cell, and is queued.
    Reach { at: Pos, distance: i32, end: End },
    /// The cells nearer than `distance` are all done.
    Wave { distance: i32 },
    /// A cell keeps its distance although a `better` one has turned up, by mistake.
    Keep { at: Pos, better: i32 },
    /// The distances to a cell are added up. It is the `least` if no earlier sum is as small.
    Sum { at: Pos, total: i32, least: bool },
    /// A search over (cell, keys) deals with one state.
    Stride(Stride),
    /// The answer is printed.
    Finish { answer: Option<i32> },
}

impl Action {
    /// Whether "next event" stops here.
    pub fn is_event(self) -> bool {
        match self {
            Self::Visit { door, .. } => door.is_some(),
            Self::Press { fresh, .. } => fresh,
            Self::Sum { least, .. } => least,
            Self::Stride(stride) => stride.deed.is_event(),
            Self::Queue { .. } | Self::Spread { .. } | Self::Locked { .. } | Self::Reach { .. } => {
                false
            }
            Self::Ready
            | Self::Key { .. }
            | Self::Document { .. }
            | Self::Overlook { .. }
            | Self::Restart
            | Self::Source { .. }
            | Self::Wave { .. }
            | Self::Keep { .. }
            | Self::Finish { .. } => true,
        }
    }

    /// Whether it is about a door or a switch, though it may change nothing.
    pub(super) fn is_notable(self) -> bool {
        match self {
            Self::Queue { cause, .. } => matches!(cause, Cause::Unlocked(_)),
            Self::Stride(stride) => stride.deed.is_notable(),
            _ => matches!(self, Self::Press { .. } | Self::Locked { .. }),
        }
    }

    /// The cell that this action is about.
    pub fn place(self) -> Option<Pos> {
        match self {
            Self::Ready | Self::Restart | Self::Wave { .. } | Self::Finish { .. } => None,
            Self::Queue { at, .. }
            | Self::Visit { at, .. }
            | Self::Spread { at }
            | Self::Key { at, .. }
            | Self::Document { at, .. }
            | Self::Locked { at, .. }
            | Self::Overlook { at, .. }
            | Self::Press { from: at, .. }
            | Self::Source { at }
            | Self::Reach { at, .. }
            | Self::Keep { at, .. }
            | Self::Stride(Stride { at, .. })
            | Self::Sum { at, .. } => Some(at),
        }
    }

    /// What the line that takes this action does.
    pub(super) fn role(self) -> Option<Role> {
        Some(match self {
            Self::Ready => return None,
            Self::Key { beforehand: true, .. } | Self::Document { beforehand: true, .. } => {
                Role::Beforehand
            }
            Self::Queue { cause, .. } => match cause {
                Cause::Start | Cause::Entrance => Role::Seed,
                Cause::Neighbour => Role::Push,
                Cause::Unlocked(_) => Role::Release,
                Cause::Lit => Role::Lit,
                Cause::Flooded => Role::Flood,
            },
            Self::Overlook { slip, .. } => match slip {
                Slip::MissedEntrance => Role::Seed,
                Slip::ForgottenDoor => Role::Key,
                Slip::LateLight => Role::Press,
            },
            Self::Source { .. } => Role::Seed,
            Self::Visit { .. } | Self::Wave { .. } => Role::Visit,
            Self::Spread { .. } => Role::Flood,
            Self::Key { .. } => Role::Key,
            Self::Document { .. } => Role::Document,
            Self::Locked { .. } => Role::Locked,
            Self::Restart => Role::Restart,
            Self::Press { .. } => Role::Press,
            Self::Reach { end: End::Front, .. } => Role::PushFront,
            Self::Reach { end: End::Back, .. } => Role::Push,
            Self::Keep { .. } => Role::Keep,
            Self::Sum { .. } => Role::Sum,
            Self::Stride(stride) => stride.deed.role(),
            Self::Finish { .. } => Role::Print,
        })
    }
}
