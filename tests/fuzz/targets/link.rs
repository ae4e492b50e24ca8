//! The link reader from outside: finding the code, base 62 and the checksum.
#![no_main]

use gridlatch_core::link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok((puzzle, view)) = link::decode(&text) {
        assert_eq!(link::decode(&link::encode(&puzzle, &view)), Ok((puzzle, view)));
    }
    gridlatch_fuzz::check(&format!("https://example.org/{text}"), None);
});
