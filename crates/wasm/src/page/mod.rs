//! What only the playground calls. A figure in a post does without it, and so loads less.

mod annotating;
mod answers;
mod editing;
mod opening;
