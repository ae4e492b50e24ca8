//! Links.

use serde::{Deserialize, Serialize};

/// How a link asks for its puzzle to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default)]
pub struct View {
    /// The algorithm to play back, by its lasting number.
    pub algorithm: Option<u8>,
    /// The step of the playback to stop at.
    pub step: Option<u32>,
    /// Open in play mode, with the answer hidden.
    pub challenge: bool,
}
