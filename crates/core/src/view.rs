//! How a link asks for its case to be shown.

use crate::Pos;
use serde::{Deserialize, Serialize};

/// With nothing set, the case is shown solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct LinkView {
    /// The algorithm to play back, by its code.
    pub algorithm: Option<u8>,
    /// The step to stop at. Without one, a playback is at its start and a comparison at its end.
    pub step: Option<u32>,
    /// The answer is hidden, and the reader is to play.
    pub challenge: bool,
    /// The algorithm that `algorithm` is compared with. It stands on the left.
    pub compared: Option<u8>,
    /// The cell that is explained.
    pub asked: Option<Pos>,
    /// Rows and columns are numbered from 0.
    pub zero_based: bool,
    /// Only the map and its notes are shown.
    pub bare: bool,
}
