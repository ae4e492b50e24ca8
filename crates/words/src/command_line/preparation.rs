//! What `gridlatch check` tells of its work before the search.

use crate::{Say, Voice};
use gridlatch_core::Problem;

pub enum Preparation {
    Compiled {
        file: String,
        command: String,
    },
    Interpreted {
        file: String,
        command: String,
    },
    /// The source compiled only once these names were allowed.
    Allowed(Vec<&'static str>),
    Recognised(Problem),
}

impl Say for Preparation {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Compiled { file, command } => format!("note: Built {file} with {command}."),
            Self::Interpreted { file, command } => format!("note: Running {file} with {command}."),
            Self::Allowed(names) => format!(
                "warning: The compiler refused {} at first. That is allowed here, but a judge may \
                 give a compile error.",
                names.join(", ")
            ),
            Self::Recognised(problem) => format!(
                "note: By its answers to the samples, the program is for {} (--kind {}).",
                problem.english(voice),
                problem.name()
            ),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Compiled { file, command } => {
                format!("참고: {file} 파일을 {command} 명령으로 컴파일했습니다.")
            }
            Self::Interpreted { file, command } => {
                format!("참고: {file} 파일을 {command} 명령으로 실행합니다.")
            }
            Self::Allowed(names) => format!(
                "경고: {} 때문에 그대로는 컴파일되지 않았습니다. 여기서는 허용했지만 채점 \
                 서버에서는 컴파일 에러가 날 수 있습니다.",
                names.join(", ")
            ),
            Self::Recognised(problem) => format!(
                "참고: 예제를 실행해 보니 ‘{}’ 문제의 풀이입니다(--kind {}).",
                problem.korean(voice),
                problem.name()
            ),
        }
    }
}
