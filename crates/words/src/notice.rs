//! What the command line says on standard error.

use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::input::Aside;
use gridlatch_core::{ReadError, Repair};

pub enum Notice {
    Error {
        cause: String,
    },
    BadInput(ReadError),
    CannotRead {
        name: String,
        cause: String,
    },
    CannotWrite {
        cause: String,
    },
    AwaitingInput,
    Repaired(Repair),
    Remarked(Aside),
    SampleAgrees,
    /// `case` is counted from 1, and the answers are as printed.
    SampleDiffers {
        case: usize,
        expected: String,
        found: String,
    },
    /// The link of `case`, counted from 1, is longer than chats allow.
    LongLink {
        case: usize,
        length: usize,
    },
    /// `known` lists those that run on the map.
    NoSuchAlgorithm {
        name: String,
        known: String,
    },
    NoSuchStep {
        last: usize,
    },
}

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };

/// `--kind keys` and the like for each kind that the text could be.
fn kind_flags(error: &ReadError, joint: &str) -> Option<String> {
    let flags: Vec<_> =
        error.problems().iter().map(|problem| format!("--kind {}", problem.name())).collect();
    (!flags.is_empty()).then(|| flags.join(joint))
}

impl Say for Notice {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Error { cause } => format!("error: {cause}"),
            Self::BadInput(error) => match kind_flags(error, " or ") {
                Some(flags) => format!("{} Say which with {flags}.", error.english(voice)),
                None => error.english(voice),
            },
            Self::NoSuchAlgorithm { name, known } => {
                format!("No algorithm called {name} runs on this map. These do: {known}.")
            }
            Self::NoSuchStep { last } => format!("This playback has steps 0 to {last}."),
            Self::CannotRead { name, cause } => format!("Cannot read {name}: {cause}"),
            Self::CannotWrite { cause } => format!("Cannot write the output: {cause}"),
            Self::AwaitingInput => {
                format!("Paste the input, then press {END_OF_INPUT} on a new line.")
            }
            Self::Repaired(repair) => format!("repaired: {}", repair.english(voice)),
            Self::Remarked(aside) => format!("note: {}", aside.english(voice)),
            Self::SampleAgrees => "note: The answers match the sample output.".into(),
            Self::SampleDiffers { case, expected, found } => format!(
                "warning: In case {case} the sample output says {expected}, but the answer is {found}."
            ),
            Self::LongLink { case, length } => format!(
                "warning: The link of case {case} has {} characters, which some chats cut. A file is safer.",
                grouped(*length)
            ),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Error { cause } => format!("오류: {cause}"),
            Self::BadInput(error) => match (kind_flags(error, " 또는 "), error.line()) {
                (Some(flags), _) => {
                    format!("{} {flags} 옵션으로 정해 주세요.", error.korean(voice))
                }
                // Scripts look for "line N", whatever the language.
                (None, Some(line)) => format!("{} (line {line})", error.korean(voice)),
                (None, None) => error.korean(voice),
            },
            Self::NoSuchAlgorithm { name, known } => {
                format!(
                    "{name}: 이 지도에서 쓸 수 있는 알고리즘이 아닙니다. 다음 중에서 골라 주세요: {known}"
                )
            }
            Self::NoSuchStep { last } => format!("이 재생의 단계는 0부터 {last}까지입니다."),
            Self::CannotRead { name, cause } => format!("{name} 파일을 읽을 수 없습니다: {cause}"),
            Self::CannotWrite { cause } => format!("결과를 쓸 수 없습니다: {cause}"),
            Self::AwaitingInput => {
                format!("입력을 붙여 넣은 뒤 새 줄에서 {END_OF_INPUT} 키를 눌러 주세요.")
            }
            Self::Repaired(repair) => format!("자동 수정: {}", repair.korean(voice)),
            Self::Remarked(aside) => format!("참고: {}", aside.korean(voice)),
            Self::SampleAgrees => "참고: 답이 예제 출력과 같습니다.".into(),
            Self::SampleDiffers { case, expected, found } => format!(
                "경고: {case}번 테스트 케이스의 예제 출력은 {expected}인데 답은 {found}입니다."
            ),
            Self::LongLink { case, length } => format!(
                "경고: {case}번 테스트 케이스의 링크는 {}자여서 메신저에서 잘릴 수 있습니다. 파일로 보내는 편이 안전합니다.",
                grouped(*length)
            ),
        }
    }
}
