//! What the page's own checks found in a program: an index out of range, and the cautions.

use crate::{Say, Voice};
use gridlatch_check::{Caution, CounterExample, Stray, Symptom, Tally};

/// One sentence about an index out of range.
#[derive(Clone, Copy)]
pub enum Bounds<'a> {
    Here(&'a Stray),
    /// On another input than the one on show.
    Elsewhere(&'a Stray),
    Harmless,
    Crashes,
    MayBeTheCause,
    /// What the search found with the checks off.
    NoWrongAnswer(&'a Tally),
}

impl<'a> Bounds<'a> {
    /// Where it happened, and what came of it.
    pub fn of_run(stray: &'a Stray, is_the_symptom: bool, has_crashed: bool) -> [Self; 2] {
        let sequel = match (is_the_symptom, has_crashed) {
            (true, true) => Self::Crashes,
            (true, false) => Self::Harmless,
            (false, _) => Self::MayBeTheCause,
        };
        [Self::Here(stray), sequel]
    }

    pub fn notes(found: &'a CounterExample, tally: &'a Tally) -> Vec<Self> {
        let is_the_symptom = found.symptom == Symptom::OutOfRange;
        let here =
            found.stray.iter().flat_map(|it| Self::of_run(it, is_the_symptom, found.has_crashed));
        let elsewhere = found.other_stray.iter().map(Self::Elsewhere);
        let has_passed = is_the_symptom && tally.inputs() > 0;
        here.chain(elsewhere).chain(has_passed.then_some(Self::NoWrongAnswer(tally))).collect()
    }
}

impl Say for Bounds<'_> {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Here(stray) => stray.english(voice),
            Self::Elsewhere(stray) => {
                format!("On another input, an index is out of range too. {}", stray.english(voice))
            }
            Self::Harmless => {
                "The answer is still right. A judge often lets this pass, but what lies \
                outside an array can differ from one machine to the next."
                    .into()
            }
            Self::Crashes => "When it is left to go on, as on a judge, it crashes.".into(),
            Self::MayBeTheCause => "That may be the cause, or a second mistake.".into(),
            Self::NoWrongAnswer(tally) => {
                format!("With the checks off, no wrong answer was found. {}", tally.english(voice))
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Here(stray) => stray.korean(voice),
            Self::Elsewhere(stray) => {
                format!("다른 입력에서는 인덱스도 범위를 벗어납니다. {}", stray.korean(voice))
            }
            Self::Harmless => {
                "그래도 답은 맞습니다. 채점 서버에서는 그냥 넘어가는 경우가 많지만, 배열 \
                바깥에 무엇이 있는지는 환경마다 다릅니다."
                    .into()
            }
            Self::Crashes => "채점 서버에서처럼 그대로 계속 실행하면 런타임 에러가 납니다.".into(),
            Self::MayBeTheCause => "이것이 원인일 수도 있고, 별개의 실수일 수도 있습니다.".into(),
            Self::NoWrongAnswer(tally) => {
                format!("범위 검사를 끄고 찾아봤지만 오답은 없었습니다. {}", tally.korean(voice))
            }
        }
    }
}

impl Say for Stray {
    fn english(&self, _: Voice) -> String {
        let line = self.line;
        let Some(index) = self.index else {
            return format!("Line {line} takes an item from a container that is empty.");
        };
        let access = self.access.as_ref().map_or(String::new(), |it| format!(" in {it}"));
        let range = match self.length {
            None => "which is outside the array".into(),
            Some(0) => "but the array is empty".into(),
            Some(length) => format!("but the array goes from 0 to {}", length - 1),
        };
        format!("Line {line} uses index {index}{access}, {range}.")
    }

    fn korean(&self, _: Voice) -> String {
        let line = self.line;
        let Some(index) = self.index else {
            return format!("{line}번 줄에서 빈 컨테이너의 원소를 꺼냅니다.");
        };
        let access = self.access.as_ref().map_or(String::new(), |it| format!("의 {it}"));
        let range = match self.length {
            None => "배열의 범위를 벗어납니다".into(),
            Some(0) => "배열은 비어 있습니다".into(),
            Some(length) => format!("배열의 범위는 0부터 {}까지입니다", length - 1),
        };
        format!("{line}번 줄{access}에서 인덱스가 {index}인데, {range}.")
    }
}

impl Say for Caution {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::Clash(name) => format!(
                "“{name}” is a name in the standard library too. The page allows that, but a \
                 judge's compiler may not."
            ),
            Self::Unset { name, line } => format!(
                "Line {line} reads “{name}” before it has a value. Here that gives 0, but on a judge it \
                 may not."
            ),
            Self::NoAddress(line) => format!("Line {line} gives scanf a value. Is an & missing?"),
            Self::OddSpace(line) => format!(
                "Line {line} has a no-break or invisible space, as text from a blog often does. The page \
                 allows that, but a judge's compiler does not."
            ),
            Self::MixedStreams => "After sync_with_stdio(false), cin does not mix with scanf or \
                getchar, nor cout with printf or puts. This program has both."
                .into(),
        }
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::Clash(name) => format!(
                "표준 라이브러리에도 같은 이름(‘{name}’)이 있습니다. 여기서는 실행되지만 채점 서버에서는 \
                 컴파일 에러가 날 수 있습니다."
            ),
            Self::Unset { name, line } => format!(
                "{line}번 줄에서 초기화하지 않은 변수(‘{name}’)를 읽습니다. 여기서는 0이지만 채점 \
                 서버에서는 다른 값일 수 있습니다."
            ),
            Self::NoAddress(line) => {
                format!("{line}번 줄에서 scanf에 주소가 아닌 값을 넘깁니다. &를 빠뜨리지 않았나요?")
            }
            Self::OddSpace(line) => format!(
                "{line}번 줄에 특수 공백 문자가 있습니다. 블로그에서 복사할 때 흔한 일입니다. 여기서는 \
                 실행되지만 채점 서버에서는 컴파일 에러가 납니다."
            ),
            Self::MixedStreams => "sync_with_stdio(false)를 쓰면 cin과 scanf·getchar, cout과 \
                printf·puts를 섞어 쓸 수 없는데, 이 코드에는 둘 다 있습니다."
                .into(),
        }
    }
}
