//! Notes, for those who cannot see them, and why one is refused.

use crate::voice::grouped;
use crate::{Say, Voice};
use gridlatch_core::limits::{ARROW_CELLS, NOTE_BULK, NOTE_TEXT, NOTES};
use gridlatch_core::note::{Note, NoteFlaw, NoteShape};
use gridlatch_core::{Pos, Size};

/// A note in one line, with its number if it has one.
pub struct NoteInWords<'a>(pub &'a Note, pub Option<usize>);

impl NoteInWords<'_> {
    fn with(&self, shapes: [&str; 3], hues: [&str; 4], voice: Voice) -> String {
        let &Self(note, number) = self;
        let (least, most) = note.bounds();
        let (cells, joint): (&[Pos], _) = match note.shape {
            NoteShape::Box if least != most => (&[least, most], "–"),
            NoteShape::Box | NoteShape::Label => (&[least], ""),
            NoteShape::Arrow => (&note.cells, " → "),
        };
        let mut words = format!("{} {}", hues[note.hue as usize], shapes[note.shape as usize]);
        if let Some(number) = number {
            words += &format!(" {number}");
        }
        for (index, &cell) in cells.iter().enumerate() {
            words += if index == 0 { ", " } else { joint };
            words += &voice.at(cell);
        }
        if note.text.is_empty() { words } else { format!("{words}: {}", note.text) }
    }
}

impl Say for NoteInWords<'_> {
    fn english(&self, voice: Voice) -> String {
        self.with(["arrow", "label", "box"], ["Red", "Blue", "Green", "Purple"], voice)
    }

    fn korean(&self, voice: Voice) -> String {
        self.with(["화살표", "라벨", "상자"], ["빨간", "파란", "초록", "보라"], voice)
    }
}

impl Say for NoteFlaw {
    fn english(&self, _: Voice) -> String {
        match *self {
            Self::Malformed => {
                "A note is `arrow` and two or more cells, `label` and one, or `box` \
                                and two, and then its text in quotes."
                    .into()
            }
            Self::Backslash => r#"In a note's text, write " as \u0022 and \ as \u005c."#.into(),
            Self::InFirstVersion => "A draft with notes opens with `gridlatch draft 2`.".into(),
            Self::NoSuchCase => "The note is for a case that the draft does not have.".into(),
            Self::OffTheMap(Size { height, width }) => {
                format!("The note is off the map, which is {height}×{width}.")
            }
            Self::Pointless => "An arrow needs two different cells.".into(),
            Self::TooManyCells => format!("An arrow has at most {ARROW_CELLS} cells."),
            Self::TooLong => format!("A note has at most {NOTE_TEXT} characters."),
            Self::TooMany => format!("A case has at most {NOTES} notes."),
            Self::TooBulky => {
                format!("The limit is {} cells and characters in all notes.", grouped(NOTE_BULK))
            }
        }
    }

    fn korean(&self, _: Voice) -> String {
        match *self {
            Self::Malformed => {
                "메모는 `arrow`와 칸 두 개 이상, `label`과 칸 하나, `box`와 칸 두 개 \
                                중 하나이고, 그 뒤에 따옴표로 묶은 글이 옵니다."
                    .into()
            }
            Self::Backslash => r#"메모의 글에서 "는 \u0022로, \는 \u005c로 씁니다."#.into(),
            Self::InFirstVersion => {
                "메모가 있는 작업 파일은 `gridlatch draft 2`로 시작해야 합니다.".into()
            }
            Self::NoSuchCase => "작업 파일에 없는 케이스의 메모입니다.".into(),
            Self::OffTheMap(Size { height, width }) => {
                format!("메모가 {height}×{width} 지도를 벗어납니다.")
            }
            Self::Pointless => "화살표에는 서로 다른 칸이 두 개 이상 필요합니다.".into(),
            Self::TooManyCells => format!("화살표의 칸은 최대 {ARROW_CELLS}개입니다."),
            Self::TooLong => format!("메모의 글은 최대 {NOTE_TEXT}자입니다."),
            Self::TooMany => format!("메모는 케이스마다 최대 {NOTES}개입니다."),
            Self::TooBulky => {
                format!("모든 메모의 칸과 글자는 합쳐서 최대 {}개입니다.", grouped(NOTE_BULK))
            }
        }
    }
}
