//! What a line looks like when nothing says what it must be.

use super::ascii::{around, first_word, has_any, part, trim_end, trim_start, words_of};
use super::line::{Line, STRETCH};
use super::lines::start;
use crate::{Answer, Problem, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Opens with a number, and is no sentence.
    Numbers,
    /// Tiles, together or each apart.
    Row,
    /// Opens an array of rows that was taken out from among words.
    Array,
    /// The line that opens a Mixed case.
    Opening,
    InputHeading {
        is_sample: bool,
    },
    OutputHeading {
        is_sample: bool,
    },
    /// Three backticks or tildes.
    Fence,
    /// A rule, the line under a table's head, or what mending left empty.
    #[default]
    Filler,
    Prose,
    Other,
}

pub(crate) const OPENING: &str = "mixed";

const INPUT_WORDS: &str = "input stdin 입력 인풋 반례";
const OUTPUT_WORDS: &str =
    "output stdout answer ans expected result 출력 아웃풋 정답 답 결과 기댓값";
const SAMPLE_WORDS: &str = "sample example 예제 예시 샘플";
const OTHER_WORDS: &str = "copy test case for the correct standard should be is are impossible s \
    복사 번 테스트 케이스 올바른 예상 값 예 은 는 입니다 이다";

impl Line<'_> {
    pub(super) fn find_form(&self) -> Form {
        let text = self.text.as_str();
        let first = first_word(text);
        if self.fence_label().is_some() {
            Form::Fence
        } else if text
            .chars()
            .all(|symbol| matches!(symbol, '-' | '=' | '_' | ':' | '+' | ' ' | '─' | '━' | '—'))
            || text == "sep="
        {
            if self.unmended.is_empty() { Form::Filler } else { Form::Prose }
        } else if first.eq_ignore_ascii_case(OPENING) && (self.words == 1 || self.sizes_follow()) {
            Form::Opening
        } else if let Some(heading) = heading(text).filter(|_| !self.is_plainly_row()) {
            heading
        } else if self.cells().is_some()
            && text.chars().all(|symbol| symbol == ' ' || self.notation.is_tile(symbol))
            && !self.is_all_numbers()
            && !self.is_label()
        {
            Form::Row
        } else if self.is_label()
            || is_wordy(text) && !(number(first).is_some() && self.holds_rows())
        {
            Form::Prose
        } else if matches!(trim_start(first, "-").as_bytes(), [b'0'..=b'9', ..]) {
            Form::Numbers
        } else {
            Form::Other
        }
    }

    /// Whether the line is all tiles of a notation of its own, digits included.
    #[inline(never)]
    pub(super) fn is_spelt(&self) -> bool {
        self.notation.spells(&self.text)
    }

    /// Whether the line is such a row, with no blank line above it.
    #[inline(never)]
    pub(super) fn is_adjacent_row(&self) -> bool {
        self.blanks_before == 0 && self.cells().is_some() && self.is_spelt()
    }

    /// `Input@` and `.ans.#` have the words of a heading, and tiles that no heading has.
    fn is_plainly_row(&self) -> bool {
        let is_edged = matches!(self.text.as_bytes(), [b'.', ..] | [.., b'#']);
        self.words == 1
            && self.is_spelt()
            && (is_edged || self.notation.has(Tile::START, &self.text))
    }

    /// What follows the three marks of a code fence, such as `text` or `python`.
    pub(super) fn fence_label(&self) -> Option<&str> {
        let raw = trim_start(self.head(), "> ");
        let marks = raw.get(..3).filter(|&marks| marks == "```" || marks == "~~~")?;
        let label = trim_start(raw, marks).trim_ascii();
        // A chat lets the text begin right after the marks.
        let is_text = has_any(label, "`*$") || matches!(label.as_bytes(), [0..b'A', ..]);
        (!is_text).then_some(label)
    }

    /// How many cells the line has as a row, if it is one word or its words are single symbols.
    #[inline(never)]
    pub(super) fn cells(&self) -> Option<usize> {
        let cells = self.text.chars().count() + 1 - self.words.max(1);
        (self.words == 1 || self.words == cells).then_some(cells)
    }

    /// Whether the line is one word, and that an answer.
    #[inline(never)]
    pub(super) fn is_answer(&self) -> bool {
        self.notation.answer(&self.text).is_some()
    }

    #[inline(never)]
    pub(super) fn is_all_numbers(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-'))
    }

    /// Whether the line could be the size of a map or of Lights, or open with one.
    pub(super) fn is_size(&self) -> bool {
        self.form == Form::Numbers && self.words > 1
    }

    /// Whether the line is one mark over and over, as rules and the frames of comments are.
    #[inline(never)]
    pub(super) fn is_banner(&self) -> bool {
        let text = self.text.as_bytes();
        text.len() > 2 && b"*#".contains(&text[0]) && text.iter().all(|&byte| byte == text[0])
    }

    /// Whether the line is a statement of a program. A sentence is never written so.
    #[inline(never)]
    pub(super) fn is_code(&self) -> bool {
        let raw = self.head().as_bytes();
        let is_sign =
            |three: &[u8]| three == b" = " || three[0].is_ascii_lowercase() && three[1] == b'(';
        raw.starts_with(b"import ") || raw.is_ascii() && raw.windows(3).any(is_sign)
    }

    /// As typed, as far as a form is told from.
    #[inline(never)]
    pub(super) fn head(&self) -> &str {
        start(self.raw, STRETCH).trim_ascii()
    }

    /// `#1`, `1)` and the like, which number the inputs of a list.
    pub(super) fn is_label(&self) -> bool {
        let raw = self.head();
        let digits = trim_end(trim_start(raw, "#(["), ")].");
        // `#0` and `0.` number nothing, and may be rows.
        let has_start = self.is_spelt() && self.notation.has(Tile::START, raw);
        digits.len() < raw.len() && number(digits).is_some() && !has_start
    }

    fn sizes_follow(&self) -> bool {
        words_of(&self.text).nth(1).is_some_and(|word| number(word).is_some())
    }

    /// Whether this could be a whole input on one line, however many letters its rows have.
    fn holds_rows(&self) -> bool {
        self.sizes_follow()
            && self.text.bytes().all(|b| b.is_ascii_alphanumeric() || b"*.$# ".contains(&b))
    }
}

/// Whether `symbol` makes a line look like a row, in every notation.
pub(super) fn is_tile(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || matches!(symbol, '*' | '.' | '$' | '#' | '@')
}

/// Whether `text` has a wall, a `$` or a jail's door, which tell a row from a word.
pub(super) fn has_marks(text: &str) -> bool {
    has_any(text, "*$#")
}

/// Whether `word`, in any case, is one of `words`, which have spaces between them.
#[inline(never)]
pub(super) fn is_among(words: &str, word: &str) -> bool {
    words_of(words).any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether letters, in any script, outnumber the marks that maps are mostly made of.
#[inline(never)]
pub(super) fn is_wordy(text: &str) -> bool {
    let weight = |symbol: char| match symbol {
        'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}' => 1,
        'ㄱ'..='ㅣ' => 1,
        '\u{3040}'..='\u{d7a3}' => 3,
        _ => 0,
    };
    let letters: usize = text.chars().map(weight).sum();
    letters > 1 && letters > text.bytes().filter(|byte| b"*.$#@".contains(byte)).count()
}

/// A whole number, which stops growing at the largest. A spreadsheet may have added `.0`.
pub(crate) fn number(word: &str) -> Option<usize> {
    let (digits, fraction) = around(word, ".").unwrap_or((word, "0"));
    let is_whole =
        !digits.is_empty() && !fraction.is_empty() && fraction.bytes().all(|b| b == b'0');
    let add = |sum: usize, digit: char| {
        Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
    };
    digits.chars().try_fold(0, add).filter(|_| is_whole)
}

/// An answer as `gridlatch solve` prints it, for any problem.
pub(crate) fn answer(word: &str) -> Option<Answer> {
    match number(word) {
        Some(value) => u32::try_from(value).ok().map(Some),
        None => {
            let spells_none = |it: &Problem| word.eq_ignore_ascii_case(it.rules().no_answer);
            Problem::ALL.iter().any(spells_none).then_some(None)
        }
    }
}

/// A heading is made of the words above alone, with any numbers and punctuation, up to a colon.
fn heading(text: &str) -> Option<Form> {
    const LONGEST: usize = 80;
    let end = text.bytes().take(LONGEST).position(|byte| byte == b':').unwrap_or(text.len());
    let label = (end <= LONGEST).then(|| part(text, ..end).to_ascii_lowercase())?;
    // USACO names a file: "SAMPLE INPUT (file lightson.in)".
    let mut rest = around(&label, " file ").map_or(&*label, |(before, _)| before);
    let (mut is_output, mut is_sample) = (None, false);
    loop {
        rest = rest
            .trim_start_matches(|s: char| !s.is_ascii_alphabetic() && !('가'..='힣').contains(&s));
        let after = |words: &str| words_of(words).find_map(|word| rest.strip_prefix(word));
        rest = if rest.is_empty() {
            break;
        } else if let Some(rest) = after(INPUT_WORDS) {
            is_output.get_or_insert(false);
            rest
        } else if let Some(rest) = after(OUTPUT_WORDS) {
            is_output.get_or_insert(true);
            rest
        } else if let Some(rest) = after(SAMPLE_WORDS) {
            is_sample = true;
            rest
        } else {
            after(OTHER_WORDS)?
        };
    }
    match is_output {
        Some(true) => Some(Form::OutputHeading { is_sample }),
        _ => (is_output.is_some() || is_sample).then_some(Form::InputHeading { is_sample }),
    }
}
