//! Why `gridlatch check` cannot begin its search.

use crate::{Say, Voice};
use gridlatch_core::Problem;

pub enum Obstacle {
    UnknownEnding {
        file: String,
        known: Vec<String>,
    },
    NotText {
        file: String,
    },
    EmptySource {
        file: String,
    },
    /// `broken` are the paths of those that were found and did not work.
    NoTool {
        language: &'static str,
        sought: Vec<String>,
        broken: Vec<String>,
    },
    EndlessBuild,
    /// With the error text of the program, if it crashed on every sample.
    NoProblem {
        errors: Option<String>,
    },
    SeveralProblems(Vec<Problem>),
}

fn kind_flags(problems: impl IntoIterator<Item = Problem>) -> String {
    Vec::from_iter(problems.into_iter().map(|it| format!("--kind {}", it.name()))).join(", ")
}

/// Nothing, unless there is a `detail`.
fn added(lead: &str, detail: &str) -> String {
    if detail.is_empty() { String::new() } else { format!("\n{lead}{detail}") }
}

impl Say for Obstacle {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::UnknownEnding { file, known } => format!(
                "Cannot tell the language of {file}. A source file ends in one of {}. Put any other \
                 program after --, as in: gridlatch check -- ./a.out",
                known.join(" ")
            ),
            Self::NotText { file } => format!("{file} is not text, so it is no source file."),
            Self::EmptySource { file } => format!("{file} is empty. Has it been saved?"),
            Self::NoTool { language, sought, broken } => format!(
                "Found nothing to run {language} with. Looked for: {}. Install one and put it on \
                 the PATH, or give a command of your own after --.{}",
                sought.join(", "),
                added("Found, but not working: ", &broken.join(", "))
            ),
            Self::EndlessBuild => {
                "The compiler was stopped, as it took too much time or memory.".into()
            }
            Self::NoProblem { errors } => format!(
                "Cannot tell which problem the program is for, as it answers too few samples of \
                 any. Say which with one of {}.{}",
                kind_flags(Problem::judged()),
                added("It crashed on every sample:\n", errors.as_deref().unwrap_or_default())
            ),
            Self::SeveralProblems(problems) => format!(
                "The program answers the samples of several problems. Say which to check with one \
                 of {}.",
                kind_flags(problems.iter().copied())
            ),
        }
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::UnknownEnding { file, known } => format!(
                "{file} 파일이 어떤 언어인지 알 수 없습니다. 소스 파일의 확장자는 {} 중 하나여야 \
                 합니다. 그 밖의 프로그램은 -- 뒤에 적어 주세요. 예: gridlatch check -- ./a.out",
                known.join(" ")
            ),
            Self::NotText { file } => {
                format!("{file} 파일은 텍스트가 아니어서 소스 파일로 읽을 수 없습니다.")
            }
            Self::EmptySource { file } => {
                format!("{file} 파일이 비어 있습니다. 저장했는지 확인해 보세요.")
            }
            Self::NoTool { language, sought, broken } => format!(
                "{language} 코드를 실행할 도구가 없습니다. 찾아본 것: {}. 설치한 뒤 PATH에 \
                 추가하거나, -- 뒤에 실행할 명령을 직접 적어 주세요.{}",
                sought.join(", "),
                added("찾았지만 작동하지 않는 것: ", &broken.join(", "))
            ),
            Self::EndlessBuild => "컴파일에 시간이나 메모리가 너무 많이 들어 중지했습니다.".into(),
            Self::NoProblem { errors } => format!(
                "맞힌 예제가 너무 적어 어느 문제의 풀이인지 알 수 없습니다. {} 중 하나로 정해 \
                 주세요.{}",
                kind_flags(Problem::judged()),
                added("모든 예제에서 에러가 났습니다:\n", errors.as_deref().unwrap_or_default())
            ),
            Self::SeveralProblems(problems) => format!(
                "여러 문제의 예제를 맞히는 프로그램입니다. 검사할 문제를 {} 중 하나로 정해 주세요.",
                kind_flags(problems.iter().copied())
            ),
        }
    }
}
