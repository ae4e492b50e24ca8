//! What was mended in a pasted text.

use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::{Detail, Mend, Repair};

impl Say for Repair {
    fn english(&self, _: Voice) -> String {
        let done = match self.mend {
            _ if self.detail == Some(Detail::Comments) => {
                "Read the input from comments, and skipped the rest"
            }
            _ if self.detail == Some(Detail::Numbering) => {
                "Removed the numbers of lines, rows or columns"
            }
            _ if self.detail == Some(Detail::BareAnswers) => {
                "Read bare numbers as the sample output"
            }
            _ if self.detail == Some(Detail::NeedlessCount) => {
                "Removed the number of cases, which this problem does not have"
            }
            _ if self.detail == Some(Detail::NeedlessSize) => {
                "Removed the size above the map, which this problem does not have"
            }
            Mend::Spaces => "Ignored indentation and extra or special spaces",
            Mend::BlankLines => "Skipped blank lines",
            Mend::Invisible => "Removed invisible characters",
            Mend::LookAlikes => "Read full-width and look-alike characters as plain ones",
            Mend::Ellipsis => "Read … as ...",
            Mend::Escapes => "Removed escaping backslashes",
            Mend::Markup => "Removed Markdown or HTML",
            Mend::Separators => "Read commas, tabs, quotes or brackets as separators",
            Mend::SpacedTiles => "Joined tiles or keys that stood apart",
            Mend::LineBreaks => "Restored line breaks",
            Mend::Decimals => "Read numbers such as 3.0 as whole",
            Mend::Heading => "Skipped a heading",
            Mend::Prose => "Skipped text that is no part of the puzzle",
            Mend::NoCount => "Counted the cases, as their number is missing",
            Mend::NoSize => "Measured the map, as its size is missing",
            Mend::NoHeldKeys => "Took no keys to be held, as their line is missing",
            Mend::LightsCount => "Removed the number of cases, which Lights does not have",
            Mend::SeveralInputs => "Read another input as further cases",
        };
        match self.lines - 1 {
            0 => format!("{done} (line {}).", self.line),
            more => format!("{done} (line {} and {} more).", self.line, grouped(more)),
        }
    }

    fn korean(&self, _: Voice) -> String {
        let done = match self.mend {
            _ if self.detail == Some(Detail::Comments) => "주석 안의 입력만 읽었습니다",
            _ if self.detail == Some(Detail::Numbering) => "줄 번호나 행과 열의 번호를 지웠습니다",
            _ if self.detail == Some(Detail::BareAnswers) => {
                "입력과 따로 적힌 숫자를 예제 출력으로 읽었습니다"
            }
            _ if self.detail == Some(Detail::NeedlessCount) => {
                "이 문제의 입력에는 없는 테스트 케이스의 수를 지웠습니다"
            }
            _ if self.detail == Some(Detail::NeedlessSize) => {
                "이 문제의 입력에는 없는 지도의 크기를 지웠습니다"
            }
            Mend::Spaces => "들여쓰기와 불필요한 공백, 특수 공백을 정리했습니다",
            Mend::BlankLines => "빈 줄을 건너뛰었습니다",
            Mend::Invisible => "보이지 않는 문자를 지웠습니다",
            Mend::LookAlikes => "전각 문자와 모양이 비슷한 문자를 일반 문자로 읽었습니다",
            Mend::Ellipsis => "말줄임표(…)를 마침표 세 개로 읽었습니다",
            Mend::Escapes => "기호 앞의 백슬래시를 지웠습니다",
            Mend::Markup => "마크다운 기호나 HTML 태그를 지웠습니다",
            Mend::Separators => "쉼표, 탭, 따옴표, 괄호를 구분자로 읽었습니다",
            Mend::SpacedTiles => "띄어 쓴 칸이나 열쇠를 붙여 읽었습니다",
            Mend::LineBreaks => "줄바꿈을 바로잡았습니다",
            Mend::Decimals => "3.0처럼 쓴 수를 정수로 읽었습니다",
            Mend::Heading => "제목을 건너뛰었습니다",
            Mend::Prose => "입력이 아닌 글을 건너뛰었습니다",
            Mend::NoCount => "테스트 케이스의 수가 없어 직접 세었습니다",
            Mend::NoSize => "지도의 크기가 없어 직접 세었습니다",
            Mend::NoHeldKeys => "가진 열쇠를 적은 줄이 없어 열쇠가 없는 것으로 읽었습니다",
            Mend::LightsCount => "불켜기 입력에는 없는 테스트 케이스의 수를 지웠습니다",
            Mend::SeveralInputs => "이어지는 입력을 다음 테스트 케이스로 읽었습니다",
        };
        match self.lines - 1 {
            0 => format!("{done}({}번째 줄).", self.line),
            more => format!("{done}({}번째 줄 외 {}줄).", self.line, grouped(more)),
        }
    }
}
