//! The explanation of a time-out: on what input, and why most likely.

use crate::voice::{counted, grouped};
use crate::{Say, Voice, WordsOf};
use gridlatch_check::{CounterExample, Extent, Sort, Symptom};
use gridlatch_core::Problem;

/// One sentence about a time-out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowness {
    /// The sort of input that first timed out, and how large the one on show is.
    Input(Sort, Extent),
    CloseCall,
    EndlessLoop,
    /// The input is not tiny, but too small for a slow algorithm to explain it.
    Revisits,
    SlowAlgorithm(Problem),
    MayPassAJudge,
}

impl Slowness {
    /// Nothing, unless `found` is a time-out.
    pub fn of(found: &CounterExample) -> Vec<Self> {
        let (Symptom::TimeOut, Some(origin)) = (found.symptom, found.origin) else {
            return Vec::new();
        };
        let extent = Extent::of(&found.cases);
        let notes = [
            (Self::Input(origin, extent), true),
            (Self::CloseCall, found.is_close_call),
            (Self::EndlessLoop, found.seems_endless()),
            (Self::Revisits, !extent.is_tiny() && !extent.is_large()),
            (Self::SlowAlgorithm(found.cases[0].problem()), extent.is_large()),
            (Self::MayPassAJudge, extent.is_large()),
        ];
        notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)).collect()
    }
}

impl Say for Slowness {
    fn english(&self, voice: Voice) -> String {
        match *self {
            Self::Input(origin, Extent { cases, largest, switches, .. }) => {
                let size = format!("{}×{}", largest.height, largest.width);
                let extent = match (cases, switches) {
                    (1, 0) => format!("one {size} map"),
                    (1, _) => format!("one {size} map with {}", counted(switches, "switch")),
                    _ => format!("{cases} cases of up to {size}"),
                };
                let origin = origin.english(voice);
                format!("Time ran out while trying {origin}. The input below has {extent}.")
            }
            Self::CloseCall => "The answers were right and came within twice the limit, so it \
                may be in time on another run."
                .into(),
            Self::EndlessLoop => "On an input this small, that is most likely an endless loop. \
                Is every visited cell marked, and does reading stop at the end of the input?"
                .into(),
            Self::Revisits => "At this size, the likely cause is an endless loop, or cells that \
                are queued again and again. Is a cell marked as soon as it is queued?"
                .into(),
            Self::SlowAlgorithm(problem) => WordsOf(problem).why_slow().english(voice),
            Self::MayPassAJudge => "No answer was found wrong. A judge's own tests may be \
                gentler than this input, and its limit longer."
                .into(),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match *self {
            Self::Input(origin, Extent { cases, largest, switches, .. }) => {
                let size = format!("{}×{}", largest.height, largest.width);
                let extent = match (cases, switches) {
                    (1, 0) => format!("{size} 지도 하나"),
                    (1, _) => format!("스위치가 {}개인 {size} 지도", grouped(switches)),
                    _ => format!("최대 {size} 크기의 케이스 {cases}개"),
                };
                let origin = origin.korean(voice);
                format!("{origin}에서 제한 시간을 넘겼습니다. 아래 입력은 {extent}입니다.")
            }
            Self::CloseCall => "답은 맞았고 제한 시간의 두 배 안에는 끝났습니다. 다시 실행하면 \
                통과할 수도 있습니다."
                .into(),
            Self::EndlessLoop => "이렇게 작은 입력에서 끝나지 않는다면 무한 루프일 가능성이 \
                큽니다. 방문 처리를 했는지, 입력이 끝나면 읽기를 멈추는지 확인해 보세요."
                .into(),
            Self::Revisits => "이 정도 크기라면 무한 루프이거나 같은 칸이 큐에 여러 번 들어갔을 \
                가능성이 큽니다. 큐에 넣을 때 바로 방문 처리를 하는지 확인해 보세요."
                .into(),
            Self::SlowAlgorithm(problem) => WordsOf(problem).why_slow().korean(voice),
            Self::MayPassAJudge => "틀린 답은 나오지 않았습니다. 실제 채점 데이터가 이 입력보다 \
                약하거나 추가 시간이 있다면 통과할 수도 있습니다."
                .into(),
        }
    }
}
