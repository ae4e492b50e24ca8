//! Why a text cannot be read.

use crate::problem::EveryProblem;
use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::problem::{IS_LEAN, unlinked};
use gridlatch_core::{
    Binary, Fault, Flaw, Foreign, OverBudget, ReadError, Size, Unit, Wanted, limits,
};

impl Say for ReadError {
    fn english(&self, voice: Voice) -> String {
        let cause = self.fault().english(voice);
        match (self.line(), column(self.fault())) {
            (Some(line), Some(column)) => format!("At line {line}, column {column}: {cause}"),
            (Some(line), None) => format!("At line {line}: {cause}"),
            (None, _) => cause,
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let cause = self.fault().korean(voice);
        match (self.line(), column(self.fault())) {
            (Some(line), Some(column)) => format!("{line}번째 줄 {column}번째 글자: {cause}"),
            (Some(line), None) => format!("{line}번째 줄: {cause}"),
            (None, _) => cause,
        }
    }
}

fn column(fault: Fault) -> Option<usize> {
    match fault {
        Fault::NotATile { column, .. } | Fault::NotANumber { column, .. } => Some(column),
        _ => None,
    }
}

/// A character of the user's. One that might not show, or might steer a terminal, goes by number.
fn shown(symbol: char) -> String {
    match symbol {
        '!'..='~' | '¡'..='¬' | '®'..='ÿ' | '‐'..='‧' | '←'..='➿' | 'ㄱ'..='ㅣ' | '가'..='힣' => {
            symbol.into()
        }
        ' ' => "\" \"".into(),
        _ => format!("U+{:04X}", u32::from(symbol)),
    }
}

impl Say for Fault {
    fn english(&self, voice: Voice) -> String {
        let too_long = |what, bytes: usize| format!("The limit for {what} is {} MiB.", bytes >> 20);
        let count = |number, unit| match unit {
            Unit::Case => counted(number, "case"),
            Unit::Row => counted(number, "row"),
            Unit::Switch => counted(number, "switch"),
        };
        match *self {
            Self::NoPuzzle => "There is no puzzle in this text: no map, switches or link.".into(),
            Self::Ambiguous => "This could be Keys or Jailbreak.".into(),
            Self::SeveralStarts | Self::NoStart { .. } if IS_LEAN => unlinked(),
            Self::SeveralStarts => "A map has at most one start, unless it is Vault.".into(),
            Self::NoStart { symbol } => format!("{} Write {symbol} for the start.", Flaw::NoStart.english(voice)),
            Self::RowOrKeys => {
                "This could be the last row or the keys held. Put the size above the map, or 0 under it.".into()
            }
            Self::DoorsOrComment => {
                "The # that opens each row could be a door or a comment mark. Put the size above the map.".into()
            }
            Self::Foreign(foreign) => {
                let what = match foreign {
                    Foreign::Bits => "a grid of 0s and 1s from another problem",
                    Foreign::Map => "a map from another problem",
                    Foreign::Program => "a program with no input in its comments",
                    _ => "the numbers of another problem",
                };
                format!("This looks like {what}. Gridlatch solves {}.", EveryProblem.english(voice))
            }
            Self::OtherKind { wanted, found } => {
                format!("This is {}, not {}.", found.english(voice), wanted.english(voice))
            }
            Self::Expected(wanted) => wanted.english(voice),
            Self::Missing { unit, announced, found } => {
                format!("{} announced, {} found.", count(announced, unit), grouped(found))
            }
            Self::Surplus { unit, announced } => {
                format!("{} announced, but more follow.", count(announced, unit))
            }
            Self::Swapped(Size { height, width }) => format!(
                "The size says {} of {width}, and {} of {height} follow. Rows come first.",
                counted(height, "row"),
                counted(width, "row")
            ),
            Self::RowLength { row, found, width, has_emphasis_marks } => format!(
                "{} has {}, not {}.{}",
                row.map_or("The row".into(), |row| format!("Row {row}")),
                counted(found, "cell"),
                grouped(width),
                if found < width && has_emphasis_marks { " A blog may have swallowed * or $." } else { "" }
            ),
            Self::NotATile { symbol, kind: None, .. } => format!("{} is not a tile.", shown(symbol)),
            Self::NotATile { symbol, kind: Some(kind), .. } => {
                format!("{symbol} is not a tile of {}.", kind.english(voice))
            }
            Self::EmptyCell => "The row has an empty cell. Write . for floor.".into(),
            Self::WordsBesideRow { column: Some(column) } => {
                format!("The row has words in column {column}, which is not part of the map.")
            }
            Self::WordsBesideRow { column: None } => "The row shares its line with other text.".into(),
            Self::WordsBesideNumbers => "The numbers share their line with other text.".into(),
            Self::BareAnswers { answers, cases } => format!(
                "The input has {} and {} outside it. Sample output needs one answer a case.",
                counted(cases, "case"),
                counted(answers, "number")
            ),
            Self::NotANumber { symbol, .. } => {
                format!("A whole number belongs here, and {} is not a digit.", shown(symbol))
            }
            Self::SwitchLength { found } => format!("A switch has 4 numbers, not {found}."),
            Self::RoomZero => "Rooms are numbered from 1, not from 0.".into(),
            Self::OffTheMap(Size { height, width }) => {
                format!("A room lies outside the map, which is {height}×{width}.")
            }
            Self::Illegal(Flaw::Side) => {
                format!("The limit is {} cells a side, and the least is 1.", grouped(limits::SIDE))
            }
            Self::Illegal(flaw) => flaw.english(voice),
            Self::CaseCount => {
                format!("The limit is {} cases an input, and the least is 1.", grouped(limits::CASES))
            }
            Self::TooManyCells => {
                format!("The limit is {} cells, all cases together.", grouped(limits::CELLS))
            }
            Self::OverBudget { .. } if IS_LEAN => unlinked(),
            Self::OverBudget { case } => {
                case.map_or(String::new(), |case| format!("Case {case}: ")) + &OverBudget.english(voice)
            }
            Self::TooManyCrowdedMaps => format!(
                "The limit is {} maps with more than two prisoners an input.",
                limits::CROWDED_MAPS
            ),
            Self::TooLong => too_long("a text", limits::BYTES),
            Self::TooLongWritten => too_long("a draft or Mixed", limits::WRITTEN_BYTES),
            Self::TooLongWrapped => too_long("a text with comments or line numbers", limits::WRAPPED_BYTES),
            Self::TooMuchElse => format!(
                "The limit is {} lines, or {} MiB, of other text around an input.",
                grouped(limits::OTHER_LINES),
                limits::OTHER_BYTES >> 20
            ),
            Self::NoCode => "This link holds no puzzle: the code after its # is missing or is not one of ours.".into(),
            Self::Note(flaw) => flaw.english(voice),
            Self::DamagedLink => "This link was cut short or altered. Copy the whole of it again.".into(),
            Self::NewerLink => "This link was made by a newer version of Gridlatch. Update to open it.".into(),
            Self::DamagedDraft => "This draft was cut short or altered.".into(),
            Self::NewerDraft => "This draft was saved by a newer version of Gridlatch. Update to open it.".into(),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let too_long = |what, bytes: usize| format!("{what} 최대 {} MiB입니다.", bytes >> 20);
        let subject = |unit| match unit {
            Unit::Case => "테스트 케이스가",
            Unit::Row => "행이",
            Unit::Switch => "스위치가",
        };
        match *self {
            Self::NoPuzzle => "입력을 찾지 못했습니다. 지도, 스위치, 링크 중 어느 것도 없습니다.".into(),
            Self::Ambiguous => "열쇠 문제일 수도 있고 탈옥 문제일 수도 있습니다.".into(),
            Self::SeveralStarts | Self::NoStart { .. } if IS_LEAN => unlinked(),
            Self::SeveralStarts => "금고 문제가 아니면 시작 위치는 하나만 둘 수 있습니다.".into(),
            Self::NoStart { symbol } => format!("{} {symbol} 문자로 적어 주세요.", Flaw::NoStart.korean(voice)),
            Self::RowOrKeys => {
                "지도의 마지막 행인지 가진 열쇠인지 알 수 없습니다. 지도 위에 크기를 적거나 아래에 0을 적어 주세요.".into()
            }
            Self::DoorsOrComment => {
                "각 행 맨 앞의 #이 문인지 주석 기호인지 알 수 없습니다. 지도 위에 크기를 적어 주세요.".into()
            }
            Self::Foreign(foreign) => {
                let what = match foreign {
                    Foreign::Bits => "0과 1로 된 다른 문제의 격자",
                    Foreign::Map => "다른 문제의 지도",
                    Foreign::Program => "주석에 입력이 없는 소스 코드",
                    _ => "숫자로 된 다른 문제의 입력",
                };
                format!("{what} 같습니다. Gridlatch는 {} 문제를 풉니다.", EveryProblem.korean(voice))
            }
            Self::OtherKind { wanted, found } => {
                format!("{} 문제가 아니라 {} 문제입니다.", wanted.korean(voice), found.korean(voice))
            }
            Self::Expected(wanted) => wanted.korean(voice),
            Self::Missing { unit, announced, found } => format!(
                "{} {}개여야 하는데 {}개만 있습니다.",
                subject(unit),
                grouped(announced),
                grouped(found)
            ),
            Self::Surplus { unit, announced } => {
                format!("{} {}개여야 하는데 더 있습니다.", subject(unit), grouped(announced))
            }
            Self::Swapped(Size { height, width }) => format!(
                "크기는 {height}행 {width}열인데 지도는 {width}행 {height}열입니다. 행의 수를 먼저 적어 주세요."
            ),
            Self::RowLength { row, found, width, has_emphasis_marks } => format!(
                "{}행이 {}칸이어야 하는데 {}칸입니다.{}",
                row.map_or(String::new(), |row| format!("{row}번째 ")),
                grouped(width),
                grouped(found),
                if found < width && has_emphasis_marks { " 블로그에서 * 또는 $ 문자가 사라졌을 수 있습니다." } else { "" }
            ),
            Self::NotATile { symbol, kind, .. } => format!(
                "{} 문자는 {}지도에 쓸 수 없습니다.",
                shown(symbol),
                kind.map_or(String::new(), |kind| kind.korean(voice) + " ")
            ),
            Self::EmptyCell => "비어 있는 칸이 있습니다. 빈 공간은 . 문자로 적어 주세요.".into(),
            Self::WordsBesideRow { column: Some(column) } => format!("{column}열에 지도가 아닌 글이 있습니다."),
            Self::WordsBesideRow { column: None } => "지도의 행과 다른 글이 한 줄에 있습니다.".into(),
            Self::WordsBesideNumbers => "입력의 숫자와 다른 글이 한 줄에 있습니다.".into(),
            Self::BareAnswers { answers, cases } => format!(
                "테스트 케이스는 {}개인데 입력과 따로 적힌 숫자는 {}개입니다. 예제 출력은 테스트 케이스마다 하나여야 합니다.",
                grouped(cases),
                grouped(answers)
            ),
            Self::NotANumber { symbol, .. } => {
                format!("숫자가 와야 할 자리에 {} 문자가 있습니다.", shown(symbol))
            }
            Self::SwitchLength { found } => {
                format!("스위치 하나는 숫자 4개인데 이 줄에는 {found}개가 있습니다.")
            }
            Self::RoomZero => "방 번호는 0이 아니라 1부터 시작합니다.".into(),
            Self::OffTheMap(Size { height, width }) => {
                format!("{height}×{width} 지도를 벗어난 방이 있습니다.")
            }
            Self::Illegal(flaw) => flaw.korean(voice),
            Self::CaseCount => {
                format!("테스트 케이스는 1개부터 {}개까지입니다.", grouped(limits::CASES))
            }
            Self::TooManyCells => {
                format!("모든 테스트 케이스를 합쳐 {}칸까지 읽을 수 있습니다.", grouped(limits::CELLS))
            }
            Self::OverBudget { .. } if IS_LEAN => unlinked(),
            Self::OverBudget { case } => {
                case.map_or(String::new(), |case| format!("{case}번 케이스: ")) + &OverBudget.korean(voice)
            }
            Self::TooManyCrowdedMaps => {
                format!("죄수가 세 명 이상인 지도는 입력 하나에 최대 {}개입니다.", limits::CROWDED_MAPS)
            }
            Self::TooLong => too_long("텍스트는", limits::BYTES),
            Self::TooLongWritten => too_long("작업 파일과 혼합 입력은", limits::WRITTEN_BYTES),
            Self::TooLongWrapped => too_long("주석 기호나 줄 번호가 있는 텍스트는", limits::WRAPPED_BYTES),
            Self::TooMuchElse => format!(
                "입력이 아닌 글은 {}줄, {} MiB까지 건너뛸 수 있습니다.",
                grouped(limits::OTHER_LINES),
                limits::OTHER_BYTES >> 20
            ),
            Self::NoCode => "링크에 문제가 들어 있지 않습니다. # 뒤의 코드가 없거나 Gridlatch 코드가 아닙니다.".into(),
            Self::Note(flaw) => flaw.korean(voice),
            Self::DamagedLink => "링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 복사해 주세요.".into(),
            Self::NewerLink => "새 버전의 Gridlatch에서 만든 링크입니다. 업데이트한 뒤 열어 주세요.".into(),
            Self::DamagedDraft => "작업 파일이 잘렸거나 손상되었습니다.".into(),
            Self::NewerDraft => "새 버전의 Gridlatch에서 저장한 작업 파일입니다. 업데이트한 뒤 열어 주세요.".into(),
        }
    }
}

impl Say for Binary {
    fn english(&self, _: Voice) -> String {
        let paste = "Paste the input as text, or open a text file.";
        let (what, advice) = match self {
            Self::Picture(format) => (format!("a picture ({format})"), paste),
            Self::Document(format) => {
                (format!("a document ({format})"), "Copy the input out of it.")
            }
            Self::Spreadsheet => ("a spreadsheet".into(), "Copy its cells, or save it as CSV."),
            Self::Archive(format) => (format!("an archive ({format})"), "Unpack it first."),
            Self::Media => ("a video or a sound".into(), paste),
            Self::Program => ("a compiled program".into(), paste),
            _ => ("binary data".into(), paste),
        };
        format!("This file is {what}, not text. {advice}")
    }

    fn korean(&self, _: Voice) -> String {
        let paste = "입력을 텍스트로 붙여 넣거나 텍스트 파일을 열어 주세요.";
        let (what, advice) = match self {
            Self::Picture(format) => (format!("{format} 이미지"), paste),
            Self::Document(format) => (format!("{format} 문서"), "문서에서 입력을 복사해 주세요."),
            Self::Spreadsheet => ("스프레드시트".into(), "셀을 복사하거나 CSV로 저장해 주세요."),
            Self::Archive(format) => (format!("{format} 압축 파일"), "먼저 압축을 풀어 주세요."),
            Self::Media => ("동영상이나 오디오 파일".into(), paste),
            Self::Program => ("실행 파일".into(), paste),
            _ => ("바이너리 파일".into(), paste),
        };
        format!("텍스트가 아니라 {what}입니다. {advice}")
    }
}

impl Say for Wanted {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::Size => "Expected the size of a map: its rows, then its columns.",
            Self::HeldKeys => "Expected the keys already held, in small letters, or 0 for none.",
            Self::RoomsAndSwitches => "Expected the side of the map, then the number of switches.",
            Self::Switch => "Expected a switch: the row and column of its room, then of the room it lights.",
            Self::MixedOpening => "Expected the word mixed, then the rows and columns of the map.",
            Self::MixedPart => "Expected keys, dark or switches, or mixed to open another case.",
            Self::DarkRooms => "After dark comes all, or a row and a column, or on new lines the map with # on its dark rooms.",
            Self::End => "The input is complete, but more follows. Sample output needs a heading such as Output.",
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::Size => "지도의 크기(행의 수, 열의 수)가 와야 합니다.",
            Self::HeldKeys => "이미 가진 열쇠가 소문자로 와야 합니다. 없으면 0을 적어 주세요.",
            Self::RoomsAndSwitches => "지도 한 변의 길이와 스위치의 수가 와야 합니다.",
            Self::Switch => "스위치(스위치가 있는 방의 행과 열, 불을 켜는 방의 행과 열)가 와야 합니다.",
            Self::MixedOpening => "mixed 뒤에 지도의 행의 수와 열의 수를 적은 줄이 와야 합니다.",
            Self::MixedPart => "keys, dark, switches 또는 다음 테스트 케이스를 시작하는 mixed가 와야 합니다.",
            Self::DarkRooms => "dark 뒤에는 all이나 행과 열을 적거나, 다음 줄부터 어두운 방을 #으로 표시한 지도를 적어 주세요.",
            Self::End => "입력이 끝났는데 내용이 더 있습니다. 예제 출력이라면 위에 '예제 출력'이라고 적어 주세요.",
        }
        .into()
    }
}
