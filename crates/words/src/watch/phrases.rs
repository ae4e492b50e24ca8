//! Parts of sentences that findings and differences share.

use crate::{Say, Voice};
use gridlatch_core::Pos;
use gridlatch_watch::Counting;

/// Where a search of Jailbreak comes from: a prisoner, or else outside.
pub(super) struct Source(pub Option<Pos>);

impl Say for Source {
    fn english(&self, voice: Voice) -> String {
        self.0.map_or("outside".into(), |it| format!("the prisoner at {}", voice.at(it)))
    }

    fn korean(&self, voice: Voice) -> String {
        self.0.map_or("바깥에서".into(), |it| format!("{}의 죄수에게서", voice.at(it)))
    }
}

/// How a program counts, where that is not the plain way.
pub(super) struct OwnWay(pub Counting);

impl Say for OwnWay {
    fn english(&self, _: Voice) -> String {
        match (self.0.base, self.0.is_late) {
            (base, false) => format!("with the start as {base}"),
            (0, true) => "with a door counted on leaving it".into(),
            (base, true) => format!("with the start as {base} and a door counted on leaving it"),
        }
    }

    fn korean(&self, _: Voice) -> String {
        match (self.0.base, self.0.is_late) {
            (base, false) => format!("출발 칸을 {base}부터 세는"),
            (0, true) => "문을 나갈 때 세는".into(),
            (base, true) => format!("출발 칸은 {base}부터, 문은 나갈 때 세는"),
        }
    }
}
