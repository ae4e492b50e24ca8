//! The wrapping that every version of a link shares: a version digit, then the payload and its
//! checksum in base 62.
//!
//! The checksum covers the version, which tells a newer link from one with a mistyped first digit.

use crate::formats::version::LATEST_VERSION;
use crate::input::Fault;
use crate::limits;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Bytes in a full block. Converting block by block keeps the cost linear.
const BLOCK: usize = 8;
/// The digits that a block of so many bytes takes.
const WIDTHS: [usize; BLOCK + 1] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
/// The characters of a code with one byte of payload.
pub(super) const SHORTEST: usize = 1 + WIDTHS[5];

/// Wraps a payload as a code of `version`, which is 1 to 9.
pub fn seal(version: u8, payload: &[u8]) -> String {
    let digit = b'0' + version;
    let bytes = [payload, &checksum(digit, payload)].concat();
    let mut code = String::from(char::from(digit));
    for block in bytes.chunks(BLOCK) {
        let mut value = block.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
        for _ in 0..WIDTHS[block.len()] {
            code.push(DIGITS[(value % 62) as usize].into());
            value /= 62;
        }
    }
    code
}

/// The version and the payload of a code, which is all letters and digits.
pub(super) fn open(code: &str) -> Result<(u8, Vec<u8>), Fault> {
    let (&digit, digits) = code.as_bytes().split_first().ok_or(Fault::NoCode)?;
    if code.len() > limits::BYTES {
        return Err(Fault::TooLong);
    }
    let mut payload = bytes_of(digits).ok_or(Fault::DamagedLink)?;
    let found = payload.split_off(payload.len().saturating_sub(4));
    match digit.wrapping_sub(b'0') {
        _ if found != checksum(digit, &payload) => Err(Fault::DamagedLink),
        version @ 1..=LATEST_VERSION => Ok((version, payload)),
        _ => Err(Fault::NewerLink),
    }
}

fn bytes_of(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in digits.chunks(WIDTHS[BLOCK]) {
        let length = WIDTHS.iter().position(|&width| width == block.len())?;
        let add =
            |value: u64, &digit: &u8| value.checked_mul(62)?.checked_add(value_of(digit).into());
        let value = block.iter().rev().try_fold(0, add)?.to_be_bytes();
        let (excess, block) = value.split_at(BLOCK - length);
        if excess.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(block);
    }
    Some(bytes)
}

fn value_of(digit: u8) -> u8 {
    match digit {
        b'a'.. => digit - b'a' + 36,
        b'A'.. => digit - b'A' + 10,
        _ => digit - b'0',
    }
}

/// The CRC-32 of zlib and PNG. A library's tables would outweigh all the rest of this module in
/// the embed's download, so it goes bit by bit.
fn checksum(version: u8, payload: &[u8]) -> [u8; 4] {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    let add = |crc: u32, &byte: &u8| (0..8).fold(crc ^ u32::from(byte), shift);
    (!payload.iter().fold(add(u32::MAX, &version), add)).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_has_the_standard_check_value() {
        assert_eq!(checksum(b'1', b"23456789"), 0xcbf4_3926_u32.to_be_bytes());
    }

    #[test]
    fn payloads_of_every_length_come_back() {
        for (length, byte) in (0..20).flat_map(|length| [(length, 0), (length, 0xff)]) {
            let payload = vec![byte; length];
            assert_eq!(open(&seal(1, &payload)), Ok((1, payload)));
        }
    }
}
