//! Tells how a file was saved. Decoding is left to the platform, which has the tables.

/// What a word processor adds to ASCII, in Windows-1252: the ellipsis, curly quotes, dashes and the
/// no-break space.
const WESTERN: [u8; 8] = [0x85, 0x91, 0x92, 0x93, 0x94, 0x96, 0x97, 0xa0];

/// The [WHATWG label](https://encoding.spec.whatwg.org/#names-and-labels) of the encoding that
/// `bytes` are in: `utf-8`, `utf-16le`, `utf-16be`, `windows-1252`, or `euc-kr`, which there means
/// CP949.
///
/// ```
/// assert_eq!(gridlatch_core::encoding_label(b"3\0 \x003\0"), "utf-16le");
/// ```
pub fn encoding_label(bytes: &[u8]) -> &'static str {
    // Every format is mostly ASCII, which UTF-16 pads with a zero byte on one side.
    let pairs = bytes.chunks_exact(2).take(2048);
    let zeros = |side: usize| pairs.clone().filter(|p| p[side] == 0 && p[1 - side] != 0).count();
    let is_padded = |side| zeros(side) > zeros(1 - side) && zeros(side) * 8 > pairs.len();
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if is_padded(1) => "utf-16le",
        _ if is_padded(0) => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ if bytes.iter().all(|byte| byte.is_ascii() || WESTERN.contains(byte)) => "windows-1252",
        _ => "euc-kr",
    }
}
