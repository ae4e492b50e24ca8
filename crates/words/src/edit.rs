//! Why an edit was not made.

use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::Flaw;
use gridlatch_core::edit::Refusal;
use gridlatch_core::limits::{CASES, CELLS, CROWDED_MAPS};

impl Say for Refusal {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Needs(_) => {
                "Lights is a square of dark rooms that starts at the top left. Mixed can hold this edit."
                    .into()
            }
            Self::Flawed(Flaw::NoStart) => {
                "The map needs a start, so paint one on another cell first.".into()
            }
            Self::Flawed(flaw) => flaw.english(voice),
            Self::Note(flaw) => flaw.english(voice),
            Self::LastCase => "The only case cannot be deleted.".into(),
            Self::TooManyCases => format!("The limit is {} cases.", grouped(CASES)),
            Self::TooManyCells => format!("The limit is {} cells, all cases together.", grouped(CELLS)),
            Self::TooManyCrowdedMaps => {
                format!("The limit is {CROWDED_MAPS} maps with more than two prisoners.")
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Needs(_) => {
                "불켜기는 어두운 방으로만 된 정사각형 지도이고 왼쪽 위에서 시작합니다. 혼합 문제로 바꾸면 이렇게 편집할 수 있습니다."
                    .into()
            }
            Self::Flawed(Flaw::NoStart) => {
                "시작 위치가 있어야 하니, 먼저 다른 칸에 시작 위치를 놓으세요.".into()
            }
            Self::Flawed(flaw) => flaw.korean(voice),
            Self::Note(flaw) => flaw.korean(voice),
            Self::LastCase => "하나뿐인 케이스는 지울 수 없습니다.".into(),
            Self::TooManyCases => format!("케이스는 최대 {}개입니다.", grouped(CASES)),
            Self::TooManyCells => format!("칸은 모든 케이스를 합쳐 최대 {}개입니다.", grouped(CELLS)),
            Self::TooManyCrowdedMaps => format!("죄수가 세 명 이상인 지도는 최대 {CROWDED_MAPS}개입니다."),
        }
    }
}
