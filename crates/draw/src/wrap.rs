//! Breaks text into lines without knowing the font.
//!
//! An SVG is read with whatever fonts its reader has, so widths are estimates that the widest
//! common ones stay within.

/// The width of a character of the usual monospaced fonts, at a size of 1.
const MONO: f32 = 0.61;

/// The width of `text` at a font size of 1.
pub(crate) fn width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

/// Likewise in a monospaced font.
pub(crate) fn mono_width(text: &str) -> f32 {
    text.chars().map(|symbol| if symbol.is_ascii() { MONO } else { 2.0 * MONO }).sum()
}

/// Lines of at most `room`, at a font size of 1. They break at spaces, in Korean as in English,
/// and inside a word only if it is longer than a line.
pub(crate) fn wrap(text: &str, room: f32) -> Vec<String> {
    wrap_by(width, text, room)
}

/// [`wrap`] for a font with another `width`.
pub(crate) fn wrap_by(width: fn(&str) -> f32, text: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if width(line) + width(" ") + width(word) <= room => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.extend(pieces(width, word, room)),
        }
    }
    lines
}

/// As many lines as [`wrap`] gives, but of like lengths, so that no word is left alone on the last.
pub(crate) fn wrap_evenly(text: &str, room: f32) -> Vec<String> {
    let mut lines = wrap(text, room);
    let longest_word = text.split(is_space).map(width).fold(0.0, f32::max);
    while lines.len() > 1 {
        let less = lines.iter().map(|line| width(line)).fold(0.0, f32::max) - 0.1;
        match wrap(text, less) {
            evener if less >= longest_word && evener.len() == lines.len() => lines = evener,
            _ => break,
        }
    }
    lines
}

fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol.is_control()
}

fn pieces(width: fn(&str) -> f32, word: &str, room: f32) -> Vec<String> {
    let (mut pieces, mut piece) = (Vec::new(), String::new());
    for symbol in word.chars() {
        let is_full = width(&piece) + width(symbol.encode_utf8(&mut [0; 4])) > room;
        if is_full && advance(symbol) > 0.0 && !piece.is_empty() {
            pieces.push(std::mem::take(&mut piece));
        }
        piece.push(symbol);
    }
    pieces.push(piece);
    pieces
}

fn advance(symbol: char) -> f32 {
    match symbol {
        // Accents, joiners, and the vowels and finals of decomposed Hangul.
        '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' => {
            0.0
        }
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '|' => 0.33,
        'f' | 'r' | 't' | '(' | ')' | '-' | '!' | '/' => 0.41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.63,
        ..='\u{10ff}' => 0.8,
        // Hangul and the other square scripts.
        '\u{1100}'..='\u{11ff}' | '\u{2e80}'..='\u{ffff}' => 1.0,
        _ => 1.3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_breaks_between_words() {
        assert_eq!(wrap("열쇠를 찾으면 문이 열립니다", 7.0), ["열쇠를 찾으면", "문이 열립니다"]);
    }

    #[test]
    fn a_long_word_is_cut_but_never_inside_a_syllable() {
        assert_eq!(wrap("가나다라마", 2.0), ["가나", "다라", "마"]);
        let decomposed = "\u{1112}\u{1161}\u{11ab}";
        assert_eq!(wrap(&decomposed.repeat(2), 1.0), [decomposed; 2]);
    }

    #[test]
    fn even_lines_leave_no_word_alone_and_cut_none() {
        assert_eq!(wrap("가 나 다 라 마 바", 7.0), ["가 나 다 라 마", "바"]);
        assert_eq!(wrap_evenly("가 나 다 라 마 바", 7.0), ["가 나 다", "라 마 바"]);
        assert_eq!(wrap_evenly("가나다라마 바", 6.0), ["가나다라마", "바"]);
    }

    #[test]
    fn narrow_letters_take_a_whole_column_in_a_monospaced_font() {
        assert_eq!(wrap("if (i) f(i);", 5.0), ["if (i) f(i);"]);
        assert_eq!(wrap_by(mono_width, "if (i) f(i);", 5.0), ["if (i)", "f(i);"]);
    }

    #[test]
    fn control_characters_are_spaces() {
        assert_eq!(wrap("\0a\r\n\u{1b}b\t", 9.0), ["a b"]);
        assert!(wrap(" \n", 9.0).is_empty());
    }
}
