//! What the built-in algorithms of all problems share: pseudocode, and the narration of actions.

mod narration;
pub(crate) mod pseudocode;
