//! Run on this map, which the playground loads on demand. The tape of a program's run cannot leave this
//! wasm, so it is played back and pictured here too.

mod recorded;
mod trial;
