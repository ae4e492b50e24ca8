//! The text and draft readers. The length picks the kind, so that fixtures serve as seeds.
#![no_main]

use gridlatch_core::Kind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let kind = Kind::ALL.get(bytes.len() % 12).copied();
    gridlatch_fuzz::check(&String::from_utf8_lossy(bytes), kind);
});
