//! What a watched run comes to.

use super::difference::DifferenceIn;
use super::phrases::{OwnWay, Source};
use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::tape::STEP_LIMIT;
use gridlatch_watch::{BYTE_LIMIT, Cut, Finding, Watch};

pub struct FindingIn<'a>(pub &'a Watch);

impl FindingIn<'_> {
    /// The line of the step that it is about.
    fn line(&self) -> u16 {
        self.0.line(self.0.telling_step().unwrap_or(0))
    }
}

impl Say for FindingIn<'_> {
    fn english(&self, voice: Voice) -> String {
        let (table, line) = (self.0.judged_table(), self.line());
        let told = |difference| DifferenceIn { difference, table }.english(voice);
        match self.0.finding() {
            Finding::Right => "Nothing goes wrong on the map on show.".into(),
            Finding::Differs(difference) => told(difference),
            Finding::Lucky(difference) => {
                format!("{} The answer for this map is right all the same.", told(difference))
            }
            Finding::Counting => format!(
                "{table} agrees with the reference, so the fault is in the counting or the printing."
            ),
            Finding::OwnCounting(counting) => format!(
                "{table} agrees with the reference, {}. That is fine if the answer allows for it, so the fault is in the counting or the printing.",
                OwnWay(*counting).english(voice)
            ),
            Finding::Unsearched(source) => format!(
                "The searches in {table} are right, but none starts from {}. The fault is there, or in the counting or the printing.",
                Source(*source).english(voice)
            ),
            Finding::CountingOrOrder => format!(
                "{table} marks the right cells, but no distances were found in it. The fault is in the distances, in the order of the search, or in the counting or the printing."
            ),
            Finding::SharedRows(_) => format!(
                "The rows or layers of {table} are one and the same list, so line {line} marks them all at once. Make a new list for each."
            ),
            Finding::Crash => format!("It crashes at line {line}, which is its last step."),
            Finding::Endless(it) if it.lines.start() == it.lines.end() => {
                format!("Line {} was still repeating when it was stopped.", it.lines.start())
            }
            Finding::Endless(it) => {
                format!(
                    "Lines {} to {} were still repeating when it was stopped.",
                    it.lines.start(),
                    it.lines.end()
                )
            }
            Finding::Cut(cut) => {
                let limit = match cut {
                    Cut::Steps => format!("{} steps", grouped(STEP_LIMIT)),
                    Cut::Bytes => format!("{} MiB", BYTE_LIMIT >> 20),
                    Cut::Time => "time".into(),
                };
                format!(
                    "The recording reached its limit of {limit}. What it has can be played, but is not compared. Try a smaller map."
                )
            }
            Finding::NoTable => {
                "No variable was found that lies on the map. You can still step through the lines."
                    .into()
            }
            Finding::Open => {
                format!("{table} does not tell where this run goes wrong. You can step through it.")
            }
            Finding::Unsupported => "You can step through it as far as it got.".into(),
            Finding::Unfair => {
                "The run is not compared, since a right program may fail on this input too.".into()
            }
            Finding::EndedEarly => {
                format!("It ends at line {line}, before it gets to the case on show.")
            }
            Finding::Unsteady => {
                "The recorded run did not end as the first one did, so it is not compared.".into()
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let (table, line) = (self.0.judged_table(), self.line());
        let told = |difference| DifferenceIn { difference, table }.korean(voice);
        match self.0.finding() {
            Finding::Right => "지금 보는 지도에서는 틀린 곳이 없습니다.".into(),
            Finding::Differs(difference) => told(difference),
            Finding::Lucky(difference) => {
                format!("{} 그래도 이 지도의 답은 맞게 나옵니다.", told(difference))
            }
            Finding::Counting => format!(
                "{table}의 내용은 올바른 풀이와 같습니다. 답을 세거나 출력하는 부분이 틀렸습니다."
            ),
            Finding::OwnCounting(counting) => format!(
                "{table}의 값은 {} 점만 올바른 풀이와 다릅니다. 답을 구할 때 그 차이를 반영하면 되므로, 답을 세거나 출력하는 부분이 틀렸습니다.",
                OwnWay(*counting).korean(voice)
            ),
            Finding::Unsearched(source) => format!(
                "{table}에 담긴 탐색은 모두 맞지만 {} 시작하는 탐색이 없습니다. 그 탐색이 빠졌거나, 답을 세거나 출력하는 부분이 틀렸습니다.",
                Source(*source).korean(voice)
            ),
            Finding::CountingOrOrder => format!(
                "{table}에 표시한 칸은 맞지만 비교할 거리를 찾지 못했습니다. 거리 계산이나 탐색 순서, 또는 답을 세거나 출력하는 부분이 틀렸습니다."
            ),
            Finding::SharedRows(_) => format!(
                "{table}의 행이나 층이 모두 같은 리스트라서 {line}번 줄이 전부를 한꺼번에 표시합니다. 하나하나 새 리스트로 만드세요."
            ),
            Finding::Crash => format!("마지막 단계인 {line}번 줄에서 런타임 에러가 납니다."),
            Finding::Endless(it) if it.lines.start() == it.lines.end() => {
                format!("실행을 멈출 때까지 {}번 줄이 계속 반복되었습니다.", it.lines.start())
            }
            Finding::Endless(it) => {
                format!(
                    "실행을 멈출 때까지 {}~{}번 줄이 계속 반복되었습니다.",
                    it.lines.start(),
                    it.lines.end()
                )
            }
            Finding::Cut(cut) => {
                let limit = match cut {
                    Cut::Steps => format!("한도인 {}단계", grouped(STEP_LIMIT)),
                    Cut::Bytes => format!("한도인 {} MiB", BYTE_LIMIT >> 20),
                    Cut::Time => "시간 한도".into(),
                };
                format!(
                    "기록이 {limit}에 이르렀습니다. 기록된 데까지 재생할 수 있지만 비교하지는 않습니다. 더 작은 지도로 해 보세요."
                )
            }
            Finding::NoTable => {
                "지도에 겹쳐 볼 변수를 찾지 못했습니다. 줄 단위로는 따라가 볼 수 있습니다.".into()
            }
            Finding::Open => {
                format!("{table}만으로는 어디서 틀렸는지 알 수 없습니다. 한 단계씩 따라가 보세요.")
            }
            Finding::Unsupported => "실행된 데까지는 한 단계씩 따라가 볼 수 있습니다.".into(),
            Finding::Unfair => "맞는 코드도 이 입력에서는 틀릴 수 있어서 비교하지 않습니다.".into(),
            Finding::EndedEarly => {
                format!("지금 보는 케이스에 이르기 전에 {line}번 줄에서 끝납니다.")
            }
            Finding::Unsteady => {
                "기록한 실행이 처음 실행과 다르게 끝나서 비교하지 않습니다.".into()
            }
        }
    }
}
