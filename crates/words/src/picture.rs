//! What is written under a picture.

use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::tape::Playhead;

/// Which step of whose tape a picture shows. A picture travels alone, so it names a mistake as one.
pub struct StepHeading<'a>(pub &'a Playhead);

impl StepHeading<'_> {
    fn with(&self, warning: &str, voice: Voice) -> String {
        let (tape, step) = (self.0.tape(), grouped(self.0.position()));
        let warning = if tape.cast.author.is_mistake() { warning } else { "" };
        format!("{warning}{} · {step}/{}", tape.cast.author.say(voice), grouped(tape.last()))
    }
}

impl Say for StepHeading<'_> {
    fn english(&self, voice: Voice) -> String {
        self.with("Wrong: ", voice)
    }

    fn korean(&self, voice: Voice) -> String {
        self.with("틀린 풀이: ", voice)
    }
}

/// The label of the keys that the thief brings along.
pub struct HeldAtStart;

impl Say for HeldAtStart {
    fn english(&self, _: Voice) -> String {
        "Keys held at the start".into()
    }

    fn korean(&self, _: Voice) -> String {
        "처음부터 가진 열쇠".into()
    }
}

/// A picture lacks the wires of this many switches.
pub struct WiresLeftOut(pub usize);

impl Say for WiresLeftOut {
    fn english(&self, _: Voice) -> String {
        match self.0 {
            1 => "The switch's wire is not drawn.".into(),
            count => format!("The wires of {} switches are not drawn.", grouped(count)),
        }
    }

    fn korean(&self, _: Voice) -> String {
        format!("스위치 {}개의 연결선은 생략했습니다.", grouped(self.0))
    }
}
