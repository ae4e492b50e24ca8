//! The headings and asides that only `gridlatch check` and `gridlatch generate` print.

use crate::{Say, Voice, WordsOf};
use gridlatch_core::Problem;

pub enum CheckLabel {
    Input,
    Expected,
    Printed,
    Nothing,
    Errors,
    /// With what brackets mean on a map of this problem.
    Map(Problem),
    Link,
    TooLong,
    /// The same, with a pointer to `--save`.
    TooLongUnsaved,
    TimeLimit {
        seconds: String,
    },
    MemoryLimit {
        megabytes: u32,
    },
    Saved {
        file: String,
    },
    CannotSave {
        file: String,
        cause: String,
    },
    CannotRun {
        cause: String,
    },
    OutOfReach {
        file: String,
    },
    Seed(u64),
}

impl Say for CheckLabel {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Input => "Input".into(),
            Self::Expected => "Expected".into(),
            Self::Printed => "Your program printed".into(),
            Self::Nothing => "(nothing)".into(),
            Self::Errors => "Its error text".into(),
            Self::Map(problem) => WordsOf(*problem).printed_map().english(voice),
            Self::Link => "Link (paste it into the playground)".into(),
            Self::TooLong => "(too long to show)".into(),
            Self::TooLongUnsaved => "(too long to show; --save FILE writes the input)".into(),
            Self::TimeLimit { seconds } => {
                format!("The limit was {seconds} s of CPU time; --time-limit changes it.")
            }
            Self::MemoryLimit { megabytes } => {
                format!("The limit was {megabytes} MB; --memory-limit changes it.")
            }
            Self::Saved { file } => format!("The input is saved in {file}."),
            Self::CannotSave { file, cause } => format!("Cannot write {file}: {cause}"),
            Self::CannotRun { cause } => format!("Cannot run programs: {cause}"),
            Self::OutOfReach { file } => format!(
                "No verdict: the program opens {file}, and that file cannot be served. Use standard input and output, or a plain name such as input.txt."
            ),
            Self::Seed(seed) => format!("Seed {seed}."),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Input => "입력".into(),
            Self::Expected => "정답".into(),
            Self::Printed => "내 프로그램의 출력".into(),
            Self::Nothing => "(없음)".into(),
            Self::Errors => "에러 메시지".into(),
            Self::Map(problem) => WordsOf(*problem).printed_map().korean(voice),
            Self::Link => "링크 (플레이그라운드에 붙여 넣으세요)".into(),
            Self::TooLong => "(너무 길어 생략합니다)".into(),
            Self::TooLongUnsaved => {
                "(너무 길어 생략합니다. --save FILE로 입력을 저장하세요)".into()
            }
            Self::TimeLimit { seconds } => {
                format!(
                    "시간 제한은 CPU 시간으로 {seconds}초였습니다. --time-limit으로 바꿀 수 있습니다."
                )
            }
            Self::MemoryLimit { megabytes } => {
                format!("메모리 제한은 {megabytes}MB였습니다. --memory-limit으로 바꿀 수 있습니다.")
            }
            Self::Saved { file } => format!("입력을 {file} 파일에 저장했습니다."),
            Self::CannotSave { file, cause } => format!("{file} 파일에 쓸 수 없습니다: {cause}"),
            Self::CannotRun { cause } => format!("프로그램을 실행할 수 없습니다: {cause}"),
            Self::OutOfReach { file } => format!(
                "판정할 수 없습니다. 프로그램이 여는 {file} 파일은 대신 만들어 줄 수 없습니다. 표준 입출력을 쓰거나 input.txt처럼 경로 없는 이름을 써 주세요."
            ),
            Self::Seed(seed) => format!("시드는 {seed}입니다."),
        }
    }
}
