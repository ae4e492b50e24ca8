//! What the search for a counter-example says, on the page and on the command line.

use crate::voice::{counted, grouped};
use crate::{Say, Slowness, Voice, listing};
use gridlatch_check::{Activity, CounterExample, Lack, Progress, Served, Sort, Symptom, Tally};
use gridlatch_core::trace::Algorithm;
use std::collections::BTreeSet;

/// One sentence of a result.
#[derive(Clone, Copy)]
pub enum Finding {
    NoFailure,
    NoProof,
    Stopped,
    NotStarted,
    Unsupported,
    EarlierPasses,
    DebugPrints,
    Mistake(&'static Algorithm),
    /// No smaller input fails, and this one has several cases. `case` is counted from 1.
    NeedsCases {
        case: usize,
    },
    /// The same, but the first answer is wrong, so nothing can have been left over.
    FirstNeedsRest,
    /// The same, but it crashed before any answer, so there is no telling in which case.
    CrashNeedsCases,
    Slow(Slowness),
    FailsEverywhere,
    MayShrinkFurther,
}

impl Finding {
    /// What is worth adding to a counter-example.
    pub fn notes(found: &CounterExample, tally: &Tally) -> Vec<Self> {
        let needs_cases = found.cases.len() > 1
            && !found.may_shrink_further
            && !found.has_debug_prints
            && matches!(found.symptom, Symptom::WrongAnswer | Symptom::Crash);
        let about_cases = match (found.culprit, found.symptom) {
            (0, Symptom::Crash) => Self::CrashNeedsCases,
            (0, _) => Self::FirstNeedsRest,
            (culprit, _) => Self::NeedsCases { case: culprit + 1 },
        };
        let notes = [
            (Self::EarlierPasses, tally.has_passed(Sort::Earlier)),
            (Self::DebugPrints, found.has_debug_prints),
            (about_cases, needs_cases),
            (Self::FailsEverywhere, found.fails_everywhere),
            // A time-out is never shrunk to the end.
            (Self::MayShrinkFurther, found.may_shrink_further && found.symptom != Symptom::TimeOut),
        ];
        let notes = notes.into_iter().filter_map(|(note, applies)| applies.then_some(note));
        let slowness = Slowness::of(found).into_iter().map(Self::Slow);
        found.mistake.map(Self::Mistake).into_iter().chain(slowness).chain(notes).collect()
    }
}

impl Say for Finding {
    fn english(&self, voice: Voice) -> String {
        match *self {
            Self::NoFailure => "No counter-example found".into(),
            Self::NoProof => "That does not prove the program right.".into(),
            Self::Stopped => "Stopped before the end".into(),
            Self::NotStarted => "The program does not compile or start".into(),
            Self::Unsupported => "This page cannot judge the program".into(),
            Self::EarlierPasses => "The previous counter-example passes now.".into(),
            Self::DebugPrints => "The output has debug prints, which a judge rejects, so the previous \
                counter-example is kept. Use Run on this map while they are in, and take them out to \
                search again."
                .into(),
            Self::Mistake(mistake) => format!(
                "Every output matches a usual mistake: “{}”. {}",
                listing(mistake).title.english(voice),
                listing(mistake).about.english(voice)
            ),
            Self::NeedsCases { case } => format!(
                "Case {case} goes wrong only together with the rest. Is something left over \
                 between cases?"
            ),
            Self::FirstNeedsRest => "The first answer goes wrong only when more cases follow. \
                Is each answer printed on a line of its own, and each case read no further than \
                its end?"
                .into(),
            Self::CrashNeedsCases => "It crashes only on several cases together. Is something \
                left over between cases, or left unread?"
                .into(),
            Self::Slow(slowness) => slowness.english(voice),
            Self::FailsEverywhere => "Every input tried failed, so this map is hardly the cause. \
                Check the kind of puzzle, how the input is read, and stray output."
                .into(),
            Self::MayShrinkFurther => {
                "Shrinking ended early, so a smaller input may fail too.".into()
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match *self {
            Self::NoFailure => "반례를 찾지 못했습니다".into(),
            Self::NoProof => "그래도 맞는 풀이라는 보장은 없습니다.".into(),
            Self::Stopped => "검사를 중지했습니다".into(),
            Self::NotStarted => "컴파일 또는 실행에 실패했습니다".into(),
            Self::Unsupported => "이 페이지에서는 채점할 수 없습니다".into(),
            Self::EarlierPasses => "이전 반례는 이제 통과합니다.".into(),
            Self::DebugPrints => {
                "디버그 출력이 섞여 있으면 채점에서 틀리므로 이전 반례를 그대로 두었습니다. \
                디버그 출력이 있는 동안은 ‘이 지도에서 실행’을 쓰고, 다시 찾으려면 지워 주세요."
                    .into()
            }
            Self::Mistake(mistake) => format!(
                "출력이 모두 자주 하는 실수(‘{}’)를 했을 때와 같습니다. {}",
                listing(mistake).title.korean(voice),
                listing(mistake).about.korean(voice)
            ),
            Self::NeedsCases { case } => format!(
                "{case}번 케이스는 다른 케이스와 함께 있을 때만 틀립니다. 케이스마다 \
                 초기화했는지 확인해 보세요."
            ),
            Self::FirstNeedsRest => "뒤에 다른 케이스가 있을 때만 첫 번째 답이 틀립니다. 답을 한 \
                줄에 하나씩 출력하는지, 다음 케이스의 입력까지 읽지는 않는지 확인해 보세요."
                .into(),
            Self::CrashNeedsCases => "케이스가 여러 개일 때만 에러가 납니다. 케이스마다 \
                초기화했는지, 읽지 않고 남긴 입력은 없는지 확인해 보세요."
                .into(),
            Self::Slow(slowness) => slowness.korean(voice),
            Self::FailsEverywhere => {
                "통과한 입력이 하나도 없어서 이 지도만의 문제는 아닌 것 같습니다. 문제를 맞게 \
                골랐는지, 입력을 제대로 읽는지, 불필요한 출력은 없는지 확인해 보세요."
                    .into()
            }
            Self::MayShrinkFurther => {
                "끝까지 줄이지는 못해서 더 작은 반례가 있을 수 있습니다.".into()
            }
        }
    }
}

impl Say for Symptom {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::Crash => "Crash",
            Self::OutOfRange => "Index out of range",
            Self::TimeOut => "Time-out",
            Self::TooMuchOutput => "Too much output",
            Self::TooMuchMemory => "Too much memory",
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::WrongAnswer => "틀렸습니다",
            Self::Crash => "런타임 에러",
            Self::OutOfRange => "인덱스 범위 초과",
            Self::TimeOut => "시간 초과",
            Self::TooMuchOutput => "출력 초과",
            Self::TooMuchMemory => "메모리 초과",
        }
        .into()
    }
}

impl Say for Lack {
    fn english(&self, _: Voice) -> String {
        let lack = match self {
            Self::Room => {
                "The browser ran out of stack or memory, and a judge may have more".into()
            }
            Self::Feature(name) => format!("It uses {name}, which the page lacks"),
            Self::Compiler => {
                "The page's compiler, Clang, cannot build it, and a judge's g++ may".into()
            }
        };
        format!("{lack}. That does not make it wrong: check it on the command line.")
    }

    fn korean(&self, _: Voice) -> String {
        let lack = match self {
            Self::Room => {
                "브라우저의 스택이나 메모리가 부족했습니다. 채점 서버는 더 넉넉할 수 있습니다"
                    .into()
            }
            Self::Feature(name) => format!("이 페이지가 지원하지 않는 기능({name})을 사용합니다"),
            Self::Compiler => "이 페이지의 컴파일러(Clang)로는 빌드되지 않지만 채점 서버의 g++에서는 될 수 있습니다".into(),
        };
        format!("{lack}. 코드가 틀렸다는 뜻은 아니니 명령줄 도구로 검사해 보세요.")
    }
}

/// Says nothing if no file was served.
impl Say for Served {
    fn english(&self, _: Voice) -> String {
        let done = match (listed(&self.inputs), listed(&self.outputs)) {
            (None, None) => return String::new(),
            (Some(inputs), None) => format!("The input was served as the file {inputs}"),
            (None, Some(outputs)) => format!("The answers were read from the file {outputs}"),
            (Some(inputs), Some(outputs)) => format!(
                "The input was served as the file {inputs}, and the answers were read from {outputs}"
            ),
        };
        format!("{done}. A judge may offer only standard input and output.")
    }

    fn korean(&self, _: Voice) -> String {
        let done = match (listed(&self.inputs), listed(&self.outputs)) {
            (None, None) => return String::new(),
            (Some(inputs), None) => format!("입력을 {inputs} 파일로 넣어 주었습니다"),
            (None, Some(outputs)) => format!("답을 {outputs} 파일에서 읽었습니다"),
            (Some(inputs), Some(outputs)) => {
                format!("입력은 {inputs} 파일로 넣어 주고, 답은 {outputs} 파일에서 읽었습니다")
            }
        };
        format!("{done}. 채점 사이트에 따라 표준 입출력만 써야 할 수 있습니다.")
    }
}

/// The first few of some names.
fn listed(names: &BTreeSet<String>) -> Option<String> {
    let shown: Vec<_> = names.iter().take(3).map(String::as_str).collect();
    (!shown.is_empty()).then(|| shown.join(", "))
}

impl Say for Sort {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::Earlier => "the previous counter-example",
            Self::Trap => "known traps",
            Self::Random => "random maps",
            Self::ManyCases => "inputs of several cases",
            Self::Largest => "the largest inputs",
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::Earlier => "이전 반례",
            Self::Trap => "자주 틀리는 입력",
            Self::Random => "무작위 지도",
            Self::ManyCases => "케이스가 여러 개인 입력",
            Self::Largest => "최대 크기 입력",
        }
        .into()
    }
}

impl Say for Progress {
    fn english(&self, voice: Voice) -> String {
        let doing = match self.activity {
            Activity::Trying(_) if self.may_take_minutes => {
                "Trying a worst case, which can take minutes".into()
            }
            Activity::Trying(sort) => format!("Trying {}", sort.english(voice)),
            Activity::Shrinking => "Found one. Making it smaller".into(),
            Activity::Diagnosing => "Looking for the cause".into(),
        };
        format!("{doing} · {}", counted(self.runs, "run"))
    }

    fn korean(&self, voice: Voice) -> String {
        let doing = match self.activity {
            Activity::Trying(_) if self.may_take_minutes => {
                "최악의 입력 확인 중(몇 분 걸릴 수 있습니다)".into()
            }
            Activity::Trying(sort) => format!("{} 확인 중", sort.korean(voice)),
            Activity::Shrinking => "찾은 반례를 줄이는 중".into(),
            Activity::Diagnosing => "원인 분석 중".into(),
        };
        format!("{doing} · {}회 실행", grouped(self.runs))
    }
}

impl Say for Tally {
    fn english(&self, _: Voice) -> String {
        let part = |&(sort, count): &(Sort, usize)| match sort {
            Sort::Earlier => "the previous counter-example".into(),
            Sort::Trap => counted(count, "known trap"),
            Sort::Random => counted(count, "random map"),
            Sort::ManyCases => format!("{} of several cases", counted(count, "input")),
            Sort::Largest => format!("{count} at the judge's limits"),
        };
        let parts: Vec<_> = self.sorts.iter().map(part).collect();
        match self.inputs() {
            0 => "No input has passed yet.".into(),
            inputs => format!("{} passed: {}.", counted(inputs, "input"), parts.join(", ")),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let part =
            |(sort, count): &(Sort, _)| format!("{} {}개", sort.korean(voice), grouped(*count));
        let parts: Vec<_> = self.sorts.iter().map(part).collect();
        match self.inputs() {
            0 => "아직 통과한 입력이 없습니다.".into(),
            inputs => format!("입력 {}개를 통과했습니다({}).", grouped(inputs), parts.join(", ")),
        }
    }
}
