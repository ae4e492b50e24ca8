//! One sentence for each thing that a search over (cell, keys) does.
//!
//! As in `narration`, the Korean puts a noun after every letter, position and number.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::KeySet;
use gridlatch_core::trace::{Deed, Stride};

/// `a b c`.
pub(crate) fn spaced(keys: KeySet) -> String {
    let mut letters = String::new();
    for letter in keys.iter() {
        letters.extend([letter.key_symbol(), ' ']);
    }
    letters.pop();
    letters
}

impl Say for Stride {
    fn english(&self, voice: Voice) -> String {
        let (here, distance) = (voice.at(self.at), grouped(self.moves as usize));
        let keys = match self.keys.iter().count() {
            0 => "no keys".into(),
            1 => format!("key {}", spaced(self.keys)),
            _ => format!("keys {}", spaced(self.keys)),
        };
        let queued = format!("joins the queue at distance {distance}");
        match self.deed {
            Deed::Start => format!("Start at {here} with {keys}."),
            Deed::Take => format!("Take {here} with {keys}, at distance {distance}."),
            Deed::Arrive => {
                let moves = counted(self.moves as usize, "move");
                format!("{here} with {keys} is the goal, after {moves}.")
            }
            Deed::Reach => format!("{here} with {keys} {queued}."),
            Deed::Return => {
                format!("{here} was reached before, but not with {keys}, so it {queued}.")
            }
            Deed::PickUp { letter, opens_slice } => {
                let letter = letter.key_symbol();
                match opens_slice {
                    true => {
                        format!("Pick up key {letter} at {here}. A new map begins, for {keys}.")
                    }
                    false => {
                        format!("Pick up key {letter} at {here}, and go on in the map for {keys}.")
                    }
                }
            }
            Deed::Open(letter) => {
                format!("Door {} at {here} opens with {keys}, and {queued}.", letter.door_symbol())
            }
            Deed::Borrow(letter) => format!(
                "Door {} at {here} opens, though only another branch has picked up its key.",
                letter.door_symbol()
            ),
            Deed::Locked(letter) => {
                format!("Door {} at {here} stays locked with {keys}.", letter.door_symbol())
            }
            Deed::SkipVisited => {
                format!("{here} is new with {keys}, but is skipped as visited.")
            }
            Deed::SkipStart => format!("{here} is new with {keys}, but is skipped as the start."),
            Deed::SkipKey(letter) => format!(
                "{here} is new with {keys}, but is skipped as key {} is held already.",
                letter.key_symbol()
            ),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let (here, distance) = (voice.at(self.at), grouped(self.moves as usize));
        let letters = spaced(self.keys);
        let keys = if letters.is_empty() {
            "열쇠 없이".into()
        } else {
            format!("{letters} 열쇠를 들고")
        };
        let queued = format!("큐에 넣습니다. 거리는 {distance}입니다.");
        let skipped = |why: &str| format!("{here} 칸에 {keys} 온 것은 처음인데 {why} 건너뜁니다.");
        match self.deed {
            Deed::Start => format!("{here}에서 {keys} 시작합니다."),
            Deed::Take => format!("{keys} 온 {here} 칸을 꺼냅니다. 거리는 {distance}입니다."),
            Deed::Arrive => format!("{keys} 온 {here} 칸이 목표입니다. {distance}번 움직였습니다."),
            Deed::Reach => format!("{keys} 가는 {here} 칸을 {queued}"),
            Deed::Return => format!("{here} 칸에 {keys} 온 것은 처음이므로 다시 {queued}"),
            Deed::PickUp { letter, opens_slice } => {
                let then =
                    if opens_slice { "를 새로 만듭니다" } else { "로 넘어갑니다" };
                format!(
                    "{here}에서 {} 열쇠를 줍고 {letters} 열쇠의 지도{then}.",
                    letter.key_symbol()
                )
            }
            Deed::Open(letter) => format!("{here}의 {} 문을 열고 {queued}", letter.door_symbol()),
            Deed::Borrow(letter) => {
                format!("다른 갈래에서 주운 열쇠로 {here}의 {} 문을 엽니다.", letter.door_symbol())
            }
            Deed::Locked(letter) => {
                format!(
                    "{here}의 {0} 문은 {1} 열쇠가 없어 건너뜁니다.",
                    letter.door_symbol(),
                    letter.key_symbol()
                )
            }
            Deed::SkipVisited => skipped("방문한 칸이라며"),
            Deed::SkipStart => skipped("시작 칸이라며"),
            Deed::SkipKey(_) => skipped("이미 가진 열쇠라며"),
        }
    }
}
