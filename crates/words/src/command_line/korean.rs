//! The Korean half of `--help` and of the errors in a command line. The English half belongs to the
//! parser, and a test of the command holds the two together.

use super::Expected;
use crate::{Notice, Say, Voice};
use std::fmt;

pub const USAGE: &str = "사용법";
pub const COMMANDS: &str = "명령";
pub const ARGUMENTS: &str = "인수";
pub const OPTIONS: &str = "옵션";
pub const ANY_OPTIONS: &str = "[옵션]";
pub const DEFAULT: &str = "기본값";
pub const POSSIBLE_VALUES: &str = "가능한 값";

/// What a command or a subcommand does.
pub fn about(command: &str) -> Option<&'static str> {
    Some(match command {
        "gridlatch" => "열쇠, 문, 스위치가 나오는 격자 퍼즐을 풀고, 그리고, 공유합니다",
        "solve" => "답을 채점 형식대로 한 줄에 하나씩 출력합니다",
        "text" => "입력을 문제의 입력 형식대로 정리해 출력합니다",
        "draft" => "입력을 제목과 메모까지 담은 작업 파일로 출력합니다",
        "link" => "테스트 케이스마다 링크를 출력합니다",
        "render" => {
            "첫 번째 케이스를 메모와 함께 SVG로 출력합니다. 풀이나 재생의 한 단계를 그립니다"
        }
        "generate" => "시드로 만든 무작위 지도를 문제의 입력 형식으로 출력합니다",
        "check" => "내 프로그램이 틀리는 작은 반례를 찾습니다",
        "help" => "이 도움말이나 지정한 명령의 도움말을 출력합니다",
        _ => return None,
    })
}

/// What an option or an argument is for, by the name of its field.
pub fn help(command: &str, field: &str) -> Option<&'static str> {
    Some(match (command, field) {
        (_, "help") => "도움말을 출력합니다",
        (_, "version") => "버전을 출력합니다",
        (_, "lang") => "메시지의 언어 [기본값: 시스템 언어]",

        ("check", "source") => "검사할 C++, C, Python, JavaScript, Java 소스 파일",
        ("check", "command") => "소스 파일 대신 실행할 프로그램과 그 인수. 셸을 거치지 않습니다",
        ("check", "kind") => "프로그램이 푸는 문제 [기본값: 예제를 실행해 보고 판단]",
        ("check", "seed") => "시드가 같으면 결과도 같습니다",
        ("check", "save") => "찾은 반례를 이 파일에 저장합니다",
        ("check", "time_limit") => {
            "실행 한 번의 CPU 시간 제한(초) [기본값: 2, Java 소스는 4. 큰 입력에는 더 줍니다]"
        }
        ("check", "memory_limit") => {
            "실행 한 번의 메모리 제한 [기본값: 1024, -- 뒤의 프로그램은 2048]"
        }
        ("check", "runs") => {
            "시도할 무작위 지도의 수. 그 뒤의 입력도 비례해 늘어납니다 [기본값: 1000, Java 소스는 350]"
        }
        ("check", "jobs") => "동시에 실행할 개수 [기본값: 코어마다 하나]",
        ("check", "no_traps") => "자주 틀리는 입력을 건너뜁니다",
        ("check" | "link", "base") => "링크의 # 앞에 붙일 플레이그라운드 주소",

        ("generate", "kind") => "문제 종류",
        ("generate", "seed") => {
            "시드가 같으면 지도도 같습니다 [기본값: 새로 정하고 표준 에러로 알려 줍니다]"
        }
        ("generate", "size") => "행과 열의 수. 하나만 적으면 정사각형 [기본값: 9x13, 불켜기는 8x8]",
        ("generate", "style") => "지도의 모양",
        ("generate", "density") => "문, 문서, 스위치의 밀도(0부터 100까지)",

        ("render", "theme") => "색상 테마",
        ("render", "algorithm") => {
            "이 알고리즘의 한 단계를 그립니다 [--step을 쓸 때의 기본값: 링크의 알고리즘, 없으면 가장 좋은 것]"
        }
        ("render", "step") => "그릴 단계(0부터) [--algorithm을 쓸 때의 기본값: 마지막 단계]",

        ("solve", "json") => "답과 그 근거를 한 줄에 하나씩 JSON 객체로 출력합니다",

        (_, "kind") => "문제 종류 [기본값: 자동 판별]",
        (_, "input") => "파일 또는 링크 [기본값: 표준 입력]",
        _ => return None,
    })
}

/// What is wrong with a command line.
pub enum Mistake {
    NoCommand,
    UnknownCommand {
        word: String,
        similar: Option<String>,
    },
    UnknownArgument {
        word: String,
        similar: Option<String>,
    },
    Missing(String),
    /// The two are the same where an option is repeated.
    Conflict(String, String),
    NoValue(String),
    NotAmong {
        argument: String,
        value: String,
        possible: String,
    },
    BadValue {
        argument: String,
        value: String,
        expected: Expected,
    },
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let voice = Voice::default();
        let hint = |similar: &Option<String>| {
            similar.as_ref().map(|it| format!(" 비슷한 이름: {it}")).unwrap_or_default()
        };
        let cause = match self {
            Self::NoCommand => "실행할 명령을 적어 주세요.".into(),
            Self::UnknownCommand { word, similar } => {
                format!("‘{word}’ 명령은 없습니다.{}", hint(similar))
            }
            Self::UnknownArgument { word, similar } => {
                format!("‘{word}’ 인수는 여기에 쓸 수 없습니다.{}", hint(similar))
            }
            Self::Missing(arguments) => format!("꼭 필요한 인수가 빠졌습니다: {arguments}"),
            Self::Conflict(one, other) if one == other => {
                format!("{one} 옵션은 한 번만 쓸 수 있습니다.")
            }
            Self::Conflict(one, other) => format!("함께 쓸 수 없는 인수입니다: {one}, {other}"),
            Self::NoValue(argument) => format!("{argument} 자리에 값이 빠졌습니다."),
            Self::NotAmong { argument, value, possible } => format!(
                "{argument} 옵션에 ‘{value}’ 값은 쓸 수 없습니다. 다음 중에서 골라 주세요: {possible}"
            ),
            Self::BadValue { argument, value, expected } => format!(
                "{argument} 옵션에 ‘{value}’ 값은 쓸 수 없습니다. {}",
                expected.text().korean(voice)
            ),
        };
        let error = Notice::Error { cause }.korean(voice);
        write!(formatter, "{error}\n\n자세한 사용법은 --help로 볼 수 있습니다.")
    }
}
