//! The tagged sections of a link of version 2, as bytes.

pub(super) fn put_section(payload: &mut Vec<u8>, tag: u32, bytes: &[u8]) {
    put_number(payload, tag);
    put_number(payload, bytes.len() as u32);
    payload.extend_from_slice(bytes);
}

pub(super) fn take_section<'a>(payload: &mut &'a [u8]) -> Option<(u32, &'a [u8])> {
    let (tag, length) = (take_number(payload)?, take_number(payload)?);
    Some((tag, payload.split_off(..length as usize)?))
}

/// Seven bits a byte, the lowest first. The top bit says that another byte follows.
pub(super) fn put_number(payload: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        payload.push(number as u8 | 0x80);
        number >>= 7;
    }
    payload.push(number as u8);
}

/// Four bytes hold any length within the limits.
pub(super) fn take_number(payload: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *payload.split_off_first()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
