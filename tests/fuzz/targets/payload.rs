//! The link reader behind its checksum, which chance alone would never pass.
#![no_main]

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    for version in [1, 2] {
        let code = gridlatch_core::formats::link::seal(version, payload);
        gridlatch_fuzz::check(&format!("#{code}"), None);
    }
});
