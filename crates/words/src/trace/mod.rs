//! What the built-in algorithms of all problems share: pseudocode, and the narration of actions.

pub(crate) mod narration;
pub(crate) mod pseudocode;
pub(crate) mod stride;
