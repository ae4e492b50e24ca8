//! The things that a search over (cell, keys) can do.

use super::Role;
use crate::{KeySet, Letter, Pos};

/// What the search does with one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub deed: Deed,
    pub at: Pos,
    pub keys: KeySet,
    /// From the start to that state.
    pub moves: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The search begins with it.
    Start,
    /// It leaves the queue.
    Take,
    /// It is what was sought.
    Arrive,
    /// It joins the queue, and so does each of the next four.
    Reach,
    /// Its cell was reached before, with other keys.
    Return,
    /// Its cell has a new key. `opens_slice` if no state has had these keys yet.
    PickUp { letter: Letter, opens_slice: bool },
    /// Its cell is a door.
    Open(Letter),
    /// By mistake, its cell is a door whose key only another branch has picked up.
    Borrow(Letter),
    /// Its cell is a door without its key.
    Locked(Letter),
    /// It is left out by mistake, as its cell was reached with other keys.
    SkipVisited,
    /// It is left out by mistake, as its cell is the start.
    SkipStart,
    /// It is left out by mistake, as its cell has a key that is held.
    SkipKey(Letter),
}

impl Deed {
    pub(super) fn is_event(self) -> bool {
        let is_slip = matches!(self, Self::Borrow(_)) || self.role() == Role::Skip;
        is_slip || matches!(self, Self::Arrive | Self::PickUp { opens_slice: true, .. })
    }

    pub(super) fn is_notable(self) -> bool {
        matches!(self, Self::PickUp { .. } | Self::Open(_) | Self::Locked(_))
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::Start => Role::Seed,
            Self::Take => Role::Visit,
            Self::Arrive => Role::Stop,
            Self::Reach | Self::Return | Self::Open(_) | Self::Borrow(_) => Role::Push,
            Self::PickUp { .. } => Role::Key,
            Self::Locked(_) => Role::Locked,
            Self::SkipVisited | Self::SkipStart | Self::SkipKey(_) => Role::Skip,
        }
    }
}
