//! What is written in a picture, and about it.

use crate::trace::narration::sum;
use crate::voice::{counted, grouped, text};
use crate::{Say, Text, Voice};
use gridlatch_core::tape::{Author, Name, Playhead, Progress};
use gridlatch_core::{Pos, Problem, Size};

/// The names of the parts of a picture.
pub mod label {
    use super::{Text, text};

    pub const HELD_AT_START: Text = text("Keys held at the start", "처음부터 가진 열쇠");
    pub const KEYS: Text = text("Keys", "가진 열쇠");
    pub const WAITING: Text = text("Waiting doors", "대기 중인 문");
    pub const NONE: Text = text("none", "없음");
    pub const FRONT: Text = text("front", "앞");
    pub const BACK: Text = text("back", "뒤");
    pub const EMPTY: Text = text("empty", "비어 있음");
    pub const INPUT: Text = text("Input", "입력");
    pub const EXPECTED: Text = text("Expected", "정답");
    pub const PRINTED: Text = text("My output", "내 출력");
    pub const NOTHING: Text = text("(nothing)", "(없음)");
    pub const NOTES: Text = text("Notes", "메모");
}

/// A line of a picture that has something filled in.
pub enum PictureLine<'a> {
    /// Whose run it shows. A picture travels alone, so it names a mistake as one.
    Author(&'a Author),
    /// Likewise, and which step, of a picture that has all its maps.
    SlicesHeading(&'a Playhead),
    /// Likewise, and which map.
    StepHeading(&'a Playhead),
    /// Which step alone.
    Step(&'a Playhead),
    /// What a run prints.
    Prints(&'a str),
    /// Likewise, at a step before its end.
    PrintsLater(&'a str),
    /// A run has no answer, as it was cut.
    Cut,
    /// How many cells a run visits.
    Visited(u32),
    /// Likewise, where a cell counts once for each set of keys.
    VisitedStates(u32),
    /// It lacks the wires of this many switches.
    WiresLeftOut(usize),
    /// So many more are not listed.
    More(usize),
    /// So many small maps are not drawn.
    SlicesLeftOut(usize),
    /// What a small map shows.
    Slice(&'a Name, Progress),
    /// The distances to the cell where their sum is least, and that sum.
    LeastSum { at: Pos, distances: &'a [i32], total: i32 },
    /// How its description opens.
    Map(Problem, Size),
    /// The first and the last step of one that moves.
    Animation(usize, usize),
}

impl PictureLine<'_> {
    fn heading(playhead: &Playhead, chapter: &str, voice: Voice) -> String {
        let (tape, step) = (playhead.tape(), grouped(playhead.position()));
        let author = PictureLine::Author(&tape.cast.author).say(voice);
        format!("{author}{chapter} · {step}/{}", grouped(tape.last()))
    }

    /// Which of several maps the step is in. Empty if the run has only one.
    fn chapter(playhead: &Playhead, voice: Voice) -> String {
        let tape = playhead.tape();
        let layer = playhead.now().shown_layer.filter(|_| tape.has_slices());
        let name = playhead.chapter().or(layer.map(|layer| tape.name_of(layer)));
        name.map(|name| format!(" · {}", name.say(voice))).unwrap_or_default()
    }
}

impl Say for PictureLine<'_> {
    fn english(&self, voice: Voice) -> String {
        match *self {
            Self::Author(it) if it.is_mistake() => format!("Wrong: {}", it.english(voice)),
            Self::Author(it) => it.english(voice),
            Self::SlicesHeading(at) => Self::heading(at, "", voice),
            Self::StepHeading(at) => Self::heading(at, &Self::chapter(at, voice), voice),
            Self::Step(at) => {
                format!("Step {}{}", grouped(at.position()), Self::chapter(at, voice))
            }
            Self::Visited(cells) => format!("{} visited", counted(cells as usize, "cell")),
            Self::VisitedStates(count) => format!("{} visited", counted(count as usize, "state")),
            Self::Prints(answer) => format!("Prints {answer}"),
            Self::PrintsLater(answer) => format!("Ends by printing {answer}"),
            Self::Animation(from, to) => {
                format!("An animation of steps {} to {}.", grouped(from), grouped(to))
            }
            Self::Cut => "Cut before its end".into(),
            Self::WiresLeftOut(1) => "The switch's wire is not drawn.".into(),
            Self::WiresLeftOut(count) => {
                format!("The wires of {} switches are not drawn.", grouped(count))
            }
            Self::More(count) => format!("{} more", grouped(count)),
            Self::SlicesLeftOut(1) => "The map of 1 more set of keys is left out.".into(),
            Self::SlicesLeftOut(count) => {
                format!("The maps of {count} more sets of keys are left out.")
            }
            Self::Slice(name, Progress { written, queued }) => format!(
                "Map for {}: {} reached, {} in the queue.",
                name.english(voice),
                counted(written, "cell"),
                grouped(queued)
            ),
            Self::LeastSum { at, distances, total } => {
                format!("The sum is least at {}: {}.", voice.at(at), sum(distances, total))
            }
            Self::Map(problem, Size { height, width }) => {
                format!("A map of {}, {height} by {width}.", problem.english(voice))
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match *self {
            Self::Author(it) if it.is_mistake() => format!("틀린 풀이: {}", it.korean(voice)),
            Self::Author(it) => it.korean(voice),
            Self::SlicesHeading(at) => Self::heading(at, "", voice),
            Self::StepHeading(at) => Self::heading(at, &Self::chapter(at, voice), voice),
            Self::Step(at) => format!("{}단계{}", grouped(at.position()), Self::chapter(at, voice)),
            Self::Visited(cells) => format!("방문한 칸 {}개", grouped(cells as usize)),
            Self::VisitedStates(count) => format!("방문한 상태 {}개", grouped(count as usize)),
            Self::Prints(answer) => format!("출력: {answer}"),
            Self::PrintsLater(answer) => format!("최종 출력: {answer}"),
            Self::Animation(from, to) => {
                format!("{}단계부터 {}단계까지의 애니메이션.", grouped(from), grouped(to))
            }
            Self::Cut => "끝나기 전에 중단됨".into(),
            Self::WiresLeftOut(count) => {
                format!("스위치 {}개의 연결선은 생략했습니다.", grouped(count))
            }
            Self::More(count) => format!("{}개 더", grouped(count)),
            Self::SlicesLeftOut(count) => format!("열쇠 조합 {count}가지의 지도는 생략했습니다."),
            Self::Slice(name, Progress { written, queued }) => format!(
                "{} 지도: 도달한 칸 {}개, 큐에 있는 칸 {}개.",
                name.korean(voice),
                grouped(written),
                grouped(queued)
            ),
            Self::LeastSum { at, distances, total } => {
                format!("합이 가장 작은 칸은 {}입니다: {}.", voice.at(at), sum(distances, total))
            }
            Self::Map(problem, Size { height, width }) => {
                format!("{height}행 {width}열 {} 지도.", problem.korean(voice))
            }
        }
    }
}
