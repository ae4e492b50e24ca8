//! Playback, asking and playing, which the playground loads on demand. A link to a step or a challenge
//! waits for this, so it is apart from the larger tools.

mod ask;
mod play;
mod playback;
