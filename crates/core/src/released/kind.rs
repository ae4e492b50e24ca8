//! The first four problems.

use crate::{Problem, Tile};
use serde::{Deserialize, Serialize};

/// Which problem a puzzle is of.
///
/// ```
/// use gridlatch_core::{Kind, Tile};
///
/// let kind = Kind::from_name("jailbreak").unwrap();
/// assert!(kind.allows(Tile::JAIL_DOOR) && !kind.has_keys());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Collect documents behind lettered doors (BOJ 9328).
    Keys,
    /// Light rooms with switches (BOJ 11967).
    Lights,
    /// Free prisoners through the fewest doors (BOJ 9376).
    Jailbreak,
    /// Keys, doors and switches on one map.
    Mixed,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Keys, Self::Lights, Self::Jailbreak, Self::Mixed];

    /// The name used in flags and formats.
    pub fn name(self) -> &'static str {
        Problem::from(self).name()
    }

    /// The kind of that [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Problem::named(name).and_then(Self::of)
    }

    /// Whether a map of this kind may hold `tile`.
    pub fn allows(self, tile: Tile) -> bool {
        Problem::from(self).rules().alphabet.allows(tile)
    }

    /// Whether its maps may have keys and lettered doors.
    pub fn has_keys(self) -> bool {
        Problem::from(self).rules().alphabet.has_letters
    }

    /// Whether its maps may have switches.
    pub fn has_switches(self) -> bool {
        Problem::from(self).rules().has_switches
    }

    /// What an erased cell holds.
    pub fn blank_tile(self) -> Tile {
        Problem::from(self).rules().alphabet.blank()
    }

    /// `None` for a later problem.
    pub(super) fn of(problem: Problem) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| Problem::from(kind) == problem)
    }
}

#[doc(hidden)]
impl From<Kind> for Problem {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Keys => Self::Keys,
            Kind::Lights => Self::Lights,
            Kind::Jailbreak => Self::Jailbreak,
            Kind::Mixed => Self::Mixed,
        }
    }
}
