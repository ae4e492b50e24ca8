//! `--memory-limit`.

use crate::support::{Desk, text_of};

/// It waits with 200 MB in hand, and takes no more, so that a failure here harms no machine.
const HOARDER: &str = "const held = Buffer.alloc(200 << 20, 1); setTimeout(() => held, 60000);";

#[test]
fn a_program_that_holds_too_much_is_ended_and_told_the_limit() {
    let desk = Desk::with("a.js", HOARDER);
    // The second is a child whose parent has gone.
    let orphan = cfg!(unix).then_some(&["--", "sh", "-c", "(node a.js &); sleep 60"][..]);
    for program in [&["a.js"][..]].into_iter().chain(orphan) {
        let outcome = desk.check(&[&["--kind", "maze", "--memory-limit", "100"], program].concat());
        outcome.assert(1, &["Too much memory\nThe limit was 100 MB;"]);
    }
}

#[test]
fn memory_that_is_reserved_and_never_touched_does_not_count() {
    let source = format!("globalThis.spare = new ArrayBuffer(1 << 30);\n{}", text_of("maze.js"));
    let outcome =
        Desk::with("a.js", source).check(&["--kind", "maze", "--memory-limit", "200", "a.js"]);
    outcome.assert(0, &["No counter-example"]);
}
