//! What is said of the output of a program that its author ran herself.

use crate::voice::{counted, grouped};
use crate::{Finding, Say, Voice};
use gridlatch_check::{CPU_SECONDS, CounterExample, Fault, Lead, Unusable};

/// One sentence about a trip. Cases are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TripNote {
    NoVerdict,
    AllRight {
        cases: usize,
    },
    StopsShort,
    MayHaveHung,
    Killed,
    /// Of several cases, so many were answered before the run ended.
    EndsAfter {
        answers: usize,
    },
    /// The earlier cases could not be ruled out.
    MayNeedCases {
        case: usize,
    },
    NeedsCases {
        case: usize,
    },
    NotOneACase,
    NoSmaller,
    Vanished,
}

impl TripNote {
    /// What is known of a lead besides its symptom.
    pub fn about(lead: &Lead, found: &CounterExample) -> Vec<Self> {
        let (cases, case) = (found.cases.len(), found.culprit + 1);
        let words = Vec::from_iter(found.output.split_whitespace());
        let is_numbers = words.iter().all(|word| word.parse::<i64>().is_ok());
        let of_end = match lead.fault {
            Fault::CutOff => Some(Self::MayHaveHung),
            Fault::Killed => Some(Self::Killed),
            Fault::WrongAnswer | Fault::Crash | Fault::Flood => None,
        };
        let of_cases = match lead.fault {
            Fault::WrongAnswer if !is_numbers || words.len() != cases => Some(Self::NotOneACase),
            _ if cases == 1 => None,
            Fault::WrongAnswer if lead.needs_cases => Some(Self::NeedsCases { case }),
            Fault::WrongAnswer => Some(Self::MayNeedCases { case }),
            _ => (is_numbers && words.len() < cases)
                .then_some(Self::EndsAfter { answers: words.len() }),
        };
        of_end.into_iter().chain(of_cases).collect()
    }
}

impl Say for TripNote {
    fn english(&self, voice: Voice) -> String {
        match *self {
            Self::NoVerdict => "This output cannot be judged".into(),
            Self::AllRight { cases } => format!(
                "All {} are right, from small maps to the judge's limits.",
                counted(cases, "answer")
            ),
            Self::StopsShort => "The output stops short".into(),
            Self::MayHaveHung => "The program may have crashed or hung on the input below. If it \
                was only still running, let it finish and bring the output again."
                .into(),
            Self::Killed => format!(
                "The program was killed, which happens after {CPU_SECONDS} s of processor time, or \
                 when the machine runs out of memory."
            ),
            Self::EndsAfter { answers: 0 } => "No answer came out, so it is not known in which \
                case that happened. A further trip can tell."
                .into(),
            Self::EndsAfter { answers } => format!(
                "The answers end after case {answers}. The cause is in case {} or, if output was \
                 lost in a buffer, in a later one.",
                answers + 1
            ),
            Self::MayNeedCases { case } => format!(
                "The first wrong answer is that of case {case}. The cases before it may play a \
                 part, so the input keeps them."
            ),
            Self::NeedsCases { case } => Finding::NeedsCases { case }.english(voice),
            Self::NotOneACase => "The output should be one number for each case and nothing \
                else, not even a debug print."
                .into(),
            Self::NoSmaller => "None of the smaller inputs of this trip failed.".into(),
            Self::Vanished => "The counter-example passes now. If you have changed the program, \
                start over. If not, it may read memory that it never set."
                .into(),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match *self {
            Self::NoVerdict => "이 출력으로는 채점할 수 없습니다".into(),
            Self::AllRight { cases } => {
                format!("작은 지도부터 최대 크기까지 답 {}개가 모두 맞습니다.", grouped(cases))
            }
            Self::StopsShort => "출력이 중간에 끊겼습니다".into(),
            Self::MayHaveHung => {
                "아래 입력에서 에러가 났거나 프로그램이 끝나지 않았을 수 있습니다. \
                아직 실행 중이었다면 끝난 뒤에 출력을 다시 가져오세요."
                    .into()
            }
            Self::Killed => format!(
                "프로그램이 강제 종료되었습니다. CPU 시간이 {CPU_SECONDS}초를 넘었거나 컴퓨터의 \
                 메모리가 바닥난 경우입니다."
            ),
            Self::EndsAfter { answers: 0 } => "출력된 답이 없어서 어느 케이스 때문인지는 알 수 \
                없습니다. 반례를 줄여 보면 알 수 있습니다."
                .into(),
            Self::EndsAfter { answers } => format!(
                "답이 {answers}번 케이스까지만 있습니다. 원인은 {}번 케이스이거나, 버퍼에 남은 \
                 출력이 사라졌다면 그 뒤의 케이스입니다.",
                answers + 1
            ),
            Self::MayNeedCases { case } => format!(
                "{case}번 케이스에서 처음으로 답이 틀립니다. 앞의 케이스가 영향을 주었을 수도 \
                 있어서 입력에 함께 남겨 두었습니다."
            ),
            Self::NeedsCases { case } => Finding::NeedsCases { case }.korean(voice),
            Self::NotOneACase => "케이스마다 숫자 하나만 출력해야 합니다. 디버그 출력도 있으면 \
                안 됩니다."
                .into(),
            Self::NoSmaller => "이번에 실행한 더 작은 입력은 모두 통과했습니다.".into(),
            Self::Vanished => "이번에는 반례도 통과했습니다. 코드를 고쳤다면 처음부터 다시 검사해 \
                보세요. 고치지 않았다면 초기화하지 않은 메모리를 읽고 있을 수 있습니다."
                .into(),
        }
    }
}

impl Say for Unusable {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::Empty => {
                "It is empty. Use the commands shown, which also note how the program ended."
            }
            Self::TheInput => {
                "That is the input. Run the commands, and bring the file that they write."
            }
            Self::OtherTrip => {
                "It belongs to another trip or another problem. Run the commands shown now, or \
                 start over to check a changed program."
            }
            Self::Unmarked => {
                "It does not look like the output for this download. Use the commands shown, and \
                 bring the whole file that they write."
            }
            Self::Incomplete => {
                "Part of it is missing. Let the commands finish, and bring the whole file."
            }
            Self::NoAnswers(_) => {
                "It has no answers. Check that the program compiles, that the command starts it, \
                 and that it uses standard input and output."
            }
            Self::IgnoresInput => {
                "The program seems to answer some other input. It must read standard input, not a \
                 file of its own."
            }
            Self::StrayLines(_) => {
                "Every answer is right, but there are other lines too. If the program printed \
                 them, a judge rejects it. The commands shown can tell."
            }
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::Empty => {
                "내용이 비어 있습니다. 안내된 명령어로 실행하면 프로그램이 어떻게 끝났는지도 기록됩니다."
            }
            Self::TheInput => "출력이 아니라 입력입니다. 명령어를 실행하면 생기는 파일을 가져오세요.",
            Self::OtherTrip => {
                "다른 회차나 다른 문제의 출력입니다. 지금 안내된 명령어를 실행하세요. 고친 코드를 \
                 검사하려면 처음부터 다시 시작하세요."
            }
            Self::Unmarked => {
                "이번에 받은 입력의 출력이 아닌 것 같습니다. 안내된 명령어를 실행하면 생기는 파일을 \
                 통째로 가져오세요."
            }
            Self::Incomplete => "일부가 빠져 있습니다. 실행이 끝난 뒤에 파일을 통째로 가져오세요.",
            Self::NoAnswers(_) => {
                "답이 하나도 없습니다. 컴파일이 되는지, 실행 명령어가 맞는지, 표준 입출력을 쓰는지 \
                 확인해 보세요."
            }
            Self::IgnoresInput => {
                "프로그램이 다른 입력을 읽는 것 같습니다. 파일이 아니라 표준 입력에서 읽어야 합니다."
            }
            Self::StrayLines(_) => {
                "답은 모두 맞지만 다른 줄이 섞여 있습니다. 프로그램이 출력한 것이라면 채점에서 \
                 틀립니다. 안내된 명령어로 실행하면 확실히 알 수 있습니다."
            }
        }
        .into()
    }
}
