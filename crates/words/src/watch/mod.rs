//! What is said about a user's own program on the map.

mod difference;
mod finding;
mod phrases;
mod printed;
mod upshot;

pub use finding::FindingIn;
pub use upshot::RunHeadline;
