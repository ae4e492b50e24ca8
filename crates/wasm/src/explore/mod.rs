//! Asking and playing, which the playground loads on demand. A challenge's link waits for this, so
//! it is apart from the larger tools.

mod ask;
mod play;
