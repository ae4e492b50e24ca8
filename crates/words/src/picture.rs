//! What is written under a picture.

use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::Kind;
use gridlatch_core::trace::Algorithm;

/// Which step of which algorithm a picture shows. A picture travels alone, so it names a mistake
/// as one.
pub struct StepHeading {
    pub algorithm: Algorithm,
    pub step: usize,
    pub last: usize,
}

impl StepHeading {
    fn with(&self, warning: &str, voice: Voice) -> String {
        let warning = if self.algorithm.is_mistake() { warning } else { "" };
        let (step, last) = (grouped(self.step), grouped(self.last));
        format!("{warning}{} · {step}/{last}", self.algorithm.say(voice))
    }
}

impl Say for StepHeading {
    fn english(&self, voice: Voice) -> String {
        self.with("Wrong: ", voice)
    }

    fn korean(&self, voice: Voice) -> String {
        self.with("틀린 풀이: ", voice)
    }
}

/// What a puzzle asks, in place of its answer.
pub struct Question(pub Kind);

impl Say for Question {
    fn english(&self, _: Voice) -> String {
        match self.0 {
            Kind::Keys | Kind::Mixed => "How many documents can be collected?",
            Kind::Lights => "How many rooms can be lit?",
            Kind::Jailbreak => "How few doors free every prisoner?",
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self.0 {
            Kind::Keys | Kind::Mixed => "문서를 최대 몇 개 훔칠 수 있을까요?",
            Kind::Lights => "방 몇 개에 불을 켤 수 있을까요?",
            Kind::Jailbreak => "죄수가 모두 탈옥하려면 문을 최소 몇 개 열어야 할까요?",
        }
        .into()
    }
}
