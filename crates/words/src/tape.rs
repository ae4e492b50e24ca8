//! What is said about a tape, whoever made it.

use crate::effect::LineEffect;
use crate::trace::stride::spaced;
use crate::voice::{counted, grouped};
use crate::{Say, Text, Voice, listing};
use gridlatch_core::problem::{IS_LEAN, unlinked};
use gridlatch_core::tape::{
    Author, Fate, Limit, Name, Playhead, SLICE_LIMIT, SLICED_CELL_LIMIT, STEP_LIMIT, Sentence,
};
use gridlatch_core::trace::{Narration, Score};

/// The sentence of the step where a playhead stands.
pub struct StepSentence<'a> {
    pub playhead: &'a Playhead,
    /// A stretch of routine steps is one move, so its last step tells of it all.
    pub passes_over_routine: bool,
}

impl StepSentence<'_> {
    fn with(&self, say: impl Fn(&dyn Say) -> String) -> String {
        let (cast, step) = (&self.playhead.tape().cast, self.playhead.step());
        match (step.sentence, &cast.author) {
            (Sentence::Effect(_), _) if IS_LEAN => unlinked(),
            (Sentence::Effect(effect), _) => say(&LineEffect { cast, line: step.line, effect }),
            (Sentence::Action(action), Author::Algorithm(algorithm)) => {
                let mut narration = Narration::new(self.playhead, algorithm, action);
                narration.walked_to = narration.walked_to.filter(|_| self.passes_over_routine);
                say(&narration)
            }
            (Sentence::Action(_), Author::Program { .. }) => String::new(),
        }
    }
}

impl Say for StepSentence<'_> {
    fn english(&self, voice: Voice) -> String {
        self.with(|narration| narration.english(voice))
    }

    fn korean(&self, voice: Voice) -> String {
        self.with(|narration| narration.korean(voice))
    }
}

/// A line of the text that a tape's steps point at.
pub struct SourceLine {
    /// What the steps that it takes have as their line.
    pub label: u16,
    /// How far it is indented, beyond any spaces in its text.
    pub depth: u8,
    /// The mistake is here.
    pub is_wrong: bool,
    pub text: Text,
}

/// An algorithm's pseudocode. A program has none: its lines are shown as they are, and only where its
/// author wants them.
pub fn source(author: &Author) -> Vec<SourceLine> {
    match author {
        Author::Algorithm(algorithm) => (listing(algorithm).pseudocode.iter())
            .map(|line| SourceLine {
                label: line.role as u16,
                depth: line.depth,
                is_wrong: line.is_wrong,
                text: line.text,
            })
            .collect(),
        Author::Program { .. } => Vec::new(),
    }
}

/// Which of the `lines` of its [`source`] the step is on.
pub fn lit_line(lines: &[SourceLine], playhead: &Playhead) -> Option<usize> {
    lines.iter().position(|line| line.label == playhead.step().line)
}

impl Say for Author {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Algorithm(algorithm) => listing(algorithm).title.english(voice),
            Self::Program { name, .. } => name.clone(),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Algorithm(algorithm) => listing(algorithm).title.korean(voice),
            Self::Program { name, .. } => name.clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum TapeNotice {
    /// The run was given up at a limit.
    Cut(Limit),
    /// Two runs differ on so many cells.
    Differences(usize),
}

impl Say for TapeNotice {
    fn english(&self, _: Voice) -> String {
        match *self {
            Self::Cut(limit) => {
                let (most, things) = match limit {
                    Limit::Program if IS_LEAN => unlinked(),
                    Limit::Program => return "The recording ends here, before the program.".into(),
                    Limit::Steps => (STEP_LIMIT, "steps"),
                    Limit::Slices => (SLICE_LIMIT, "sets of keys"),
                    Limit::SlicedCells => (SLICED_CELL_LIMIT, "cells for all sets of keys"),
                };
                let most = grouped(most);
                format!("The trace was cut at the limit of {most} {things}, before its end.")
            }
            Self::Differences(0) => "They end up agreeing on every cell of the map.".into(),
            Self::Differences(cells) => {
                format!("They end up differing on {}.", counted(cells, "cell"))
            }
        }
    }

    fn korean(&self, _: Voice) -> String {
        match *self {
            Self::Cut(limit) => {
                let (what, most, unit) = match limit {
                    Limit::Program if IS_LEAN => unlinked(),
                    Limit::Program => return "프로그램이 끝나기 전에 기록이 끝났습니다.".into(),
                    Limit::Steps => ("", STEP_LIMIT, "단계"),
                    Limit::Slices => ("열쇠 조합이 ", SLICE_LIMIT, "가지"),
                    Limit::SlicedCells => ("열쇠 조합별 지도의 합이 ", SLICED_CELL_LIMIT, "칸"),
                };
                let most = grouped(most);
                format!("{what}한도인 {most}{unit}에 이르러 끝까지 가지 못하고 기록을 멈췄습니다.")
            }
            Self::Differences(0) => "끝났을 때 모든 칸의 결과가 같습니다.".into(),
            Self::Differences(cells) => {
                format!("끝났을 때 결과가 다른 칸이 {}개 있습니다.", grouped(cells))
            }
        }
    }
}

impl Say for Fate {
    fn english(&self, _: Voice) -> String {
        match *self {
            Self::Lit(true) => "lit",
            Self::Lit(false) => "dark",
            Self::Reached(true) => "reached",
            Self::Reached(false) | Self::Moves(None) => "not reached",
            Self::Counted(0) => "not counted",
            Self::Counted(1) => "counted once",
            Self::Counted(u8::MAX) => "counted 255 times or more",
            Self::Counted(times) => return format!("counted {times} times"),
            Self::Sum(None) => "no sum",
            Self::Sum(Some(sum)) => return format!("sum {sum}"),
            Self::Moves(Some(moves)) => return format!("distance {moves}"),
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match *self {
            Self::Lit(true) => "불 켜짐",
            Self::Lit(false) => "불 꺼짐",
            Self::Reached(true) => "방문함",
            Self::Reached(false) | Self::Moves(None) => "방문 안 함",
            Self::Counted(0) => "답에 안 더함",
            Self::Counted(u8::MAX) => "답에 255번 이상 더함",
            Self::Counted(times) => return format!("답에 {times}번 더함"),
            Self::Sum(None) => "합 없음",
            Self::Sum(Some(sum)) => return format!("합 {sum}"),
            Self::Moves(Some(moves)) => return format!("거리 {moves}"),
        }
        .into()
    }
}

impl Say for Name {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::Variable(name) => name,
            Self::Queue => "Queue",
            Self::InnerQueue => "Inner queue",
            Self::Deque => "Deque",
            Self::Visited => "Visited",
            Self::Score(Score::Documents) => "Documents",
            Self::Score(Score::RoomsLit) => "Rooms lit",
            Self::Score(Score::RoomsVisited) => "Rooms visited",
            Self::Score(Score::LeastSum | Score::SumOfEscapes) => "Least sum",
            Self::Score(Score::MovesToExit | Score::MovesToEveryKey) => "Moves",
            Self::Counted => "Times counted",
            Self::Outside => "Outside",
            Self::Prisoner(number) => return format!("Prisoner {number}"),
            Self::Sum => "Sum",
            Self::Keys(keys) if keys.is_empty() => "no keys",
            Self::Keys(keys) => return spaced(*keys),
            Self::Nearest => "All sets of keys",
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::Variable(name) => name,
            Self::Queue => "큐",
            Self::InnerQueue => "안쪽 큐",
            Self::Deque => "덱",
            Self::Visited => "방문",
            Self::Score(Score::Documents) => "문서",
            Self::Score(Score::RoomsLit) => "불 켠 방",
            Self::Score(Score::RoomsVisited) => "방문한 방",
            Self::Score(Score::LeastSum | Score::SumOfEscapes) => "최소 합",
            Self::Score(Score::MovesToExit | Score::MovesToEveryKey) => "이동",
            Self::Counted => "답에 더한 횟수",
            Self::Outside => "바깥",
            Self::Prisoner(number) => return format!("죄수 {number}"),
            Self::Sum => "합",
            Self::Keys(keys) if keys.is_empty() => "열쇠 없음",
            Self::Keys(keys) => return spaced(*keys),
            Self::Nearest => "모든 열쇠 조합",
        }
        .into()
    }
}
