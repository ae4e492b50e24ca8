//! A user's text on one line of a draft.

use super::text::split;
use super::unknown::breaks_line;

/// In quotes. Whatever could end a line or a quotation is written as in JSON: `\u` and four hex
/// digits.
pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for symbol in text.chars() {
        if breaks_line(symbol) || matches!(symbol, '"' | '\\') {
            quoted += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            quoted.push(symbol);
        }
    }
    quoted + "\""
}

/// The inverse of [`quoted`].
pub(super) fn unquoted(quoted: &str) -> Option<String> {
    let mut parts = split(quoted.strip_prefix('"')?.strip_suffix('"')?, b'\\');
    let mut text = String::from(parts.next()?);
    for part in parts {
        let (digits, rest) = part.strip_prefix('u')?.split_at_checked(4)?;
        let add = |sum, digit: u8| Some(sum * 16 + char::from(digit).to_digit(16)?);
        text.push(char::from_u32(digits.bytes().try_fold(0, add)?)?);
        text += rest;
    }
    Some(text)
}
