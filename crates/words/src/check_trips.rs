//! What is said of the output of a program that its author ran herself.

use crate::{Say, Voice};
use gridlatch_check::Marking;

/// A mismatch whose other cases could not be ruled out.
pub struct MayNeedCases;

impl Say for MayNeedCases {
    fn english(&self, _: Voice) -> String {
        "It may go wrong only together with other cases, so the input \
                below keeps them. Run the case alone too: if it is right then, something is left \
                over between cases."
            .into()
    }

    fn korean(&self, _: Voice) -> String {
        "다른 케이스와 함께 있을 때만 틀릴 수도 있어서 아래 입력에 \
                그 케이스들도 남겨 두었습니다. 이 케이스만 따로 실행했을 때 맞는다면 케이스마다 \
                초기화했는지 확인해 보세요."
            .into()
    }
}

impl Say for Marking {
    fn english(&self, _: Voice) -> String {
        match *self {
            Self::Right { given, cases } if given == cases => {
                format!("All {cases} answers match. That does not prove the program right.")
            }
            Self::Right { given, cases } => format!(
                "{given} of {cases} answers given, and none is wrong. If the program stopped \
                 there, look at case {}.",
                given + 1
            ),
            Self::Wrong { case, .. } => format!("The first mismatch is in case {}.", case + 1),
            Self::Surplus { cases } => {
                format!("All {cases} answers match, but more output follows.")
            }
        }
    }

    fn korean(&self, _: Voice) -> String {
        match *self {
            Self::Right { given, cases } if given == cases => {
                format!("답 {cases}개가 모두 맞습니다. 그래도 맞는 풀이라는 보장은 없습니다.")
            }
            Self::Right { given, cases } => format!(
                "답 {cases}개 중 {given}개만 있고, 거기까지는 모두 맞습니다. 프로그램이 거기서 멈췄다면 \
                 {}번 케이스를 살펴보세요.",
                given + 1
            ),
            Self::Wrong { case, .. } => {
                format!("{}번 케이스에서 처음으로 답이 다릅니다.", case + 1)
            }
            Self::Surplus { cases } => {
                format!("답 {cases}개는 모두 맞지만 그 뒤에 출력이 더 있습니다.")
            }
        }
    }
}
