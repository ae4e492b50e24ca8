//! Gives programs a stack as large as a judge's, on which a search may recurse over a whole map.

pub const WANTED_BYTES: u32 = 256 << 20;
/// What a program has on every system with nothing done. On Windows that holds for Node.js.
const USUAL_BYTES: u32 = 8 << 20;

/// Raises this process's own limit, which its children inherit. Gives the bytes that they will have.
#[cfg(unix)]
pub fn enlarge() -> u32 {
    use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
    let Ok((present, most)) = getrlimit(RLIMIT_STACK) else { return USUAL_BYTES };
    // macOS allows 64 MB at the most.
    let wanted = most.min(WANTED_BYTES.into());
    let bytes = if setrlimit(RLIMIT_STACK, wanted, most).is_ok() { wanted } else { present };
    bytes.try_into().unwrap_or(WANTED_BYTES)
}

/// On Windows the size is part of a program, and its linker is told.
#[cfg(not(unix))]
pub fn enlarge() -> u32 {
    USUAL_BYTES
}
