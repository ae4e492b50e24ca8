//! As much of a link's view as the first release had.

use crate::LinkView;
use serde::{Deserialize, Serialize};

/// How a link asks for its puzzle to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// The algorithm to play back, by its lasting number.
    pub algorithm: Option<u8>,
    /// The step of the playback to stop at.
    pub step: Option<u32>,
    /// Open in play mode, with the answer hidden.
    pub challenge: bool,
}

impl View {
    pub(super) fn of(LinkView { algorithm, step, challenge, .. }: LinkView) -> Self {
        Self { algorithm, step, challenge }
    }

    pub(super) fn widened(self) -> LinkView {
        let Self { algorithm, step, challenge } = self;
        LinkView { algorithm, step, challenge, ..LinkView::default() }
    }
}
