//! A user's text on one line of a draft.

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
    let mut parts = quoted.strip_prefix('"')?.strip_suffix('"')?.split('\\');
    let mut text = String::from(parts.next()?);
    for part in parts {
        let (digits, rest) = part.strip_prefix('u')?.split_at_checked(4)?;
        text.push(char::from_u32(u32::from_str_radix(digits, 16).ok()?)?);
        text += rest;
    }
    Some(text)
}
