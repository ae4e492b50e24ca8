//! The link reader behind its checksum, which chance alone would never pass.
#![no_main]

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    gridlatch_fuzz::check(&format!("#{}", gridlatch_core::link::seal(payload)), None);
});
