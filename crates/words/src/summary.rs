//! The answer in a sentence.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::Pos;
use gridlatch_core::problem::{IS_LEAN, unlinked};
use gridlatch_core::summary::Summary;

impl Say for Summary {
    fn english(&self, voice: Voice) -> String {
        let collect = |collected, documents| match documents {
            0 => "There are no documents to collect.".into(),
            _ => format!(
                "The thief collects {} of {}.",
                grouped(collected),
                counted(documents, "document")
            ),
        };
        match *self {
            Self::Collected { collected, documents } => collect(collected, documents),
            Self::Lit { lit, reached, rooms } => format!(
                "The walker lights {} of {}, and reaches {}.",
                grouped(lit),
                counted(rooms, "room"),
                grouped(reached)
            ),
            Self::CollectedAndLit { collected, documents, lit, reached } => format!(
                "{} She reaches {} of {}.",
                collect(collected, documents),
                grouped(reached),
                counted(lit, "lit room")
            ),
            Self::Escaped { prisoners: 0, .. } => "There is no prisoner to free.".into(),
            Self::Escaped { doors, prisoners } => {
                let who = match prisoners {
                    1 => "the prisoner".into(),
                    2 => "both prisoners".into(),
                    _ => format!("all {prisoners} prisoners"),
                };
                match doors {
                    0 => format!("No door needs opening to free {who}."),
                    _ => format!("Opening {} frees {who}.", counted(doors, "door")),
                }
            }
            Self::Walk(_) if IS_LEAN => unlinked(),
            Self::Walk(ref walk) => walk.english(voice),
            Self::Trapped(ref at) if at.len() == 1 => {
                format!("The prisoner at {} is walled in.", list(at, voice))
            }
            Self::Trapped(ref at) => format!("The prisoners at {} are walled in.", list(at, voice)),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let collect = |collected, documents| match documents {
            0 => "훔칠 문서가 없습니다.".into(),
            1 if collected == 1 => "하나뿐인 문서를 훔칠 수 있습니다.".into(),
            _ if collected == 0 => {
                format!("문서가 {}개 있지만 훔칠 수 없습니다.", grouped(documents))
            }
            _ if collected == documents => {
                format!("문서 {}개 모두 훔칠 수 있습니다.", grouped(documents))
            }
            _ => format!(
                "문서 {}개 중 {}개를 훔칠 수 있습니다.",
                grouped(documents),
                grouped(collected)
            ),
        };
        match *self {
            Self::Collected { collected, documents } => collect(collected, documents),
            Self::Lit { lit, reached, rooms } => {
                let share =
                    if lit == rooms { "모두".into() } else { format!("중 {}개", grouped(lit)) };
                let (rooms, reached) = (grouped(rooms), grouped(reached));
                format!("방 {rooms}개 {share}에 불을 켤 수 있고, {reached}개에 들어갈 수 있습니다.")
            }
            Self::CollectedAndLit { collected, documents, lit, reached } => format!(
                "{} 불이 켜진 방은 {}개, 갈 수 있는 방은 {}개입니다.",
                collect(collected, documents),
                grouped(lit),
                grouped(reached)
            ),
            Self::Escaped { prisoners: 0, .. } => "탈옥시킬 죄수가 없습니다.".into(),
            Self::Escaped { doors: 0, prisoners } => {
                format!("문을 열지 않아도 죄수 {prisoners}명이 탈옥합니다.")
            }
            Self::Escaped { doors, prisoners } => {
                format!("문 {}개를 열면 죄수 {prisoners}명이 탈옥합니다.", grouped(doors))
            }
            Self::Walk(_) if IS_LEAN => unlinked(),
            Self::Walk(ref walk) => walk.korean(voice),
            Self::Trapped(ref at) => {
                format!("{}의 죄수가 벽에 갇혀 나올 수 없습니다.", list(at, voice))
            }
        }
    }
}

fn list(positions: &[Pos], voice: Voice) -> String {
    Vec::from_iter(positions.iter().map(|&pos| voice.at(pos))).join(", ")
}
