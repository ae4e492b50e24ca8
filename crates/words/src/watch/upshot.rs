//! How one run on the input on show ended.

use crate::{Finding, Say, Voice};
use gridlatch_check::Symptom;
use gridlatch_watch::Upshot;

pub struct RunHeadline<'a> {
    pub upshot: &'a Upshot,
    pub cases: usize,
}

impl RunHeadline<'_> {
    /// The search's words, where it has the same to say.
    fn with(&self, right: &str, in_case: impl Fn(usize) -> String, voice: Voice) -> String {
        match *self.upshot {
            Upshot::Right => right.into(),
            Upshot::Wrong(case) if self.cases > 1 => in_case(case + 1),
            Upshot::Wrong(_) => Symptom::WrongAnswer.say(voice),
            Upshot::Crash => Symptom::Crash.say(voice),
            Upshot::OutOfRange => Symptom::OutOfRange.say(voice),
            Upshot::TooMuchMemory => Symptom::TooMuchMemory.say(voice),
            Upshot::TimeOut | Upshot::Slow => Symptom::TimeOut.say(voice),
            Upshot::TooMuchOutput => Symptom::TooMuchOutput.say(voice),
            Upshot::NotStarted => Finding::NotStarted.say(voice),
            Upshot::Unsupported(_) => Finding::Unsupported.say(voice),
        }
    }
}

impl Say for RunHeadline<'_> {
    fn english(&self, voice: Voice) -> String {
        self.with(
            "Right answer on this input",
            |case| format!("Wrong answer in case {case}"),
            voice,
        )
    }

    fn korean(&self, voice: Voice) -> String {
        self.with("이 입력에서는 정답", |case| format!("{case}번 케이스에서 오답"), voice)
    }
}
