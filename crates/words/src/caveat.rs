//! What a judge would not accept, and doubts about a text.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::input::Aside;
use gridlatch_core::limits::JUDGE_SWITCHES;
use gridlatch_core::{Caveat, Size};

impl Say for Aside {
    fn english(&self, _: Voice) -> String {
        let refused = |why: String| match self.case {
            Some(case) => format!("A judge would not accept case {case}: {why}."),
            None => format!("A judge would not accept this: {why}."),
        };
        match self.caveat {
            Caveat::Cases { count, most } => {
                refused(format!("it has {}, and the most is {most}", counted(count, "case")))
            }
            Caveat::Side { size: Size { height, width }, least, most } => {
                refused(format!("the map is {height}×{width}, and a side must be {least} to {most}"))
            }
            Caveat::Switches { count } => {
                let (count, most) = (counted(count, "switch"), grouped(*JUDGE_SWITCHES.end()));
                refused(format!("it has {count}, and there must be 1 to {most}"))
            }
            Caveat::Prisoners { count } => {
                refused(format!("it has {}, not two", counted(count, "prisoner")))
            }
            Caveat::WalledIn => refused("a prisoner has no way out".into()),
            Caveat::NoExit => refused("it has no exit".into()),
            Caveat::Letter { letter, last } => {
                let (letter, last) = (letter.key_symbol(), last.key_symbol());
                refused(format!("it has the letter {letter}, and letters must be a to {last}"))
            }
            Caveat::MaybeKeys => {
                "This was read as Jailbreak, but may be Keys with its last line missing (the keys held, or 0).".into()
            }
            Caveat::MaybeVault => {
                "This was read as Mixed, but has no document to collect. For the fewest moves to every key, make it Vault, whose walls are #.".into()
            }
            Caveat::OutputLength { answers, cases } => format!(
                "The sample output has {} for {}, so it was not compared.",
                counted(answers, "answer"),
                counted(cases, "case")
            ),
        }
    }

    fn korean(&self, _: Voice) -> String {
        let refused = |why: String| match self.case {
            Some(case) => format!("{case}번 테스트 케이스는 채점 조건에 맞지 않습니다. {why}."),
            None => format!("채점 조건에 맞지 않는 입력입니다. {why}."),
        };
        match self.caveat {
            Caveat::Cases { count, most } => {
                refused(format!("테스트 케이스는 최대 {most}개인데 {}개입니다", grouped(count)))
            }
            Caveat::Side { size: Size { height, width }, least, most } => refused(format!(
                "한 변은 {least}칸부터 {most}칸까지인데 지도가 {height}×{width}입니다"
            )),
            Caveat::Switches { count } => {
                let (count, most) = (grouped(count), grouped(*JUDGE_SWITCHES.end()));
                refused(format!("스위치는 1개부터 {most}개까지인데 {count}개입니다"))
            }
            Caveat::Prisoners { count } => {
                refused(format!("죄수는 두 명이어야 하는데 {count}명입니다"))
            }
            Caveat::WalledIn => refused("밖으로 나갈 수 없는 죄수가 있습니다".into()),
            Caveat::NoExit => refused("출구가 없습니다".into()),
            Caveat::Letter { letter, last } => {
                let (letter, last) = (letter.key_symbol(), last.key_symbol());
                refused(format!("알파벳은 a부터 {last}까지인데 {letter} 열쇠나 문이 있습니다"))
            }
            Caveat::MaybeKeys => {
                "탈옥으로 읽었지만, 마지막 줄(가진 열쇠 또는 0)이 빠진 열쇠 문제일 수도 있습니다."
                    .into()
            }
            Caveat::MaybeVault => {
                "혼합으로 읽었지만 가져올 문서가 없습니다. 열쇠를 모두 모으는 최소 이동 횟수를 구하려면 금고 문제로 바꿔 주세요. 금고에서는 벽을 #으로 적습니다.".into()
            }
            Caveat::OutputLength { answers, cases } => format!(
                "테스트 케이스는 {}개인데 예제 출력의 답은 {}개여서 비교하지 않았습니다.",
                grouped(cases),
                grouped(answers)
            ),
        }
    }
}
