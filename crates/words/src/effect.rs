//! What one line of somebody's program did.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::tape::{Cast, Effect};

pub(crate) struct LineEffect<'a> {
    pub cast: &'a Cast,
    pub line: u16,
    pub effect: Effect,
}

impl LineEffect<'_> {
    /// Of the table and of the queue.
    fn names(&self, voice: Voice) -> [String; 2] {
        [&self.cast.layers, &self.cast.containers]
            .map(|names| names.first().map(|name| name.say(voice)).unwrap_or_default())
    }
}

impl Say for LineEffect<'_> {
    fn english(&self, voice: Voice) -> String {
        let ([table, queue], line) = (self.names(voice), self.line);
        let deed = match self.effect {
            Effect::Nothing => "runs".into(),
            Effect::Stands(at) => format!("moves to {}", voice.at(at)),
            Effect::Takes(at) => format!("takes {} from {queue}", voice.at(at)),
            Effect::Pushes(at) => format!("puts {} into {queue}", voice.at(at)),
            Effect::Unmarks(at) => format!("unmarks {} in {table}", voice.at(at)),
            Effect::Marks(at, None) => format!("marks {} in {table}", voice.at(at)),
            Effect::Marks(at, Some(number)) => {
                format!("writes {number} for {} in {table}", voice.at(at))
            }
            Effect::MarksMany(cells) => {
                format!("marks {} in {table}", counted(cells as usize, "cell"))
            }
            Effect::Renews => format!("starts {table} anew"),
        };
        format!("Line {line} {deed}.")
    }

    fn korean(&self, voice: Voice) -> String {
        let ([table, queue], line) = (self.names(voice), self.line);
        let deed = match self.effect {
            Effect::Nothing => return format!("{line}번 줄을 실행합니다."),
            Effect::Stands(at) => format!("{} 칸으로 이동합니다", voice.at(at)),
            Effect::Takes(at) => format!("{queue}에서 {} 칸을 꺼냅니다", voice.at(at)),
            Effect::Pushes(at) => format!("{queue}에 {} 칸을 넣습니다", voice.at(at)),
            Effect::Unmarks(at) => format!("{table}에서 {} 칸의 표시를 지웁니다", voice.at(at)),
            Effect::Marks(at, None) => format!("{table}에 {} 칸을 표시합니다", voice.at(at)),
            Effect::Marks(at, Some(number)) => {
                format!("{table}의 {} 칸에 {number} 값을 씁니다", voice.at(at))
            }
            Effect::MarksMany(cells) => {
                format!("{table}에 {}칸을 표시합니다", grouped(cells as usize))
            }
            Effect::Renews => format!("{table} 배열을 새로 시작합니다"),
        };
        format!("{line}번 줄: {deed}.")
    }
}
