//! What only the command line says. No wasm build uses any of it, so none grows by it.

mod expected;
pub mod korean;
mod obstacle;
mod preparation;

pub use expected::Expected;
pub use obstacle::Obstacle;
pub use preparation::Preparation;
