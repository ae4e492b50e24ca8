//! A shortest walk in a sentence, or what stands in its way.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::summary::{Blockage, LegSummary, LockedDoor, WalkSummary};
use gridlatch_core::{OverBudget, limits};

/// More keys than this are counted, and not listed.
const LISTED_KEYS: usize = 6;

/// The moves of a walk, how many keys it picks up, and those in order if they are few.
fn figures(legs: &[LegSummary]) -> (usize, usize, Option<String>) {
    let keys =
        Vec::from_iter(legs.iter().filter_map(|leg| Some(leg.key?.key_symbol().to_string())));
    let order = (keys.len() <= LISTED_KEYS).then(|| keys.join(" → "));
    (legs.iter().map(|leg| leg.moves).sum(), keys.len(), order)
}

impl Say for WalkSummary {
    fn english(&self, voice: Voice) -> String {
        match self {
            Self::Exited(legs) => {
                let (moves, count, order) = figures(legs);
                let keys = match (count, order) {
                    (0, _) => "needs no key".into(),
                    (1, Some(key)) => format!("picks up key {key}"),
                    (_, Some(order)) => format!("picks up keys {order}"),
                    (_, None) => format!("picks up {count} keys"),
                };
                format!(
                    "The shortest walk to an exit takes {}, and {keys}.",
                    counted(moves, "move")
                )
            }
            Self::Gathered { legs, .. } if legs.is_empty() => "There is no key to collect.".into(),
            Self::Gathered { legs, walkers } => {
                let (moves, count, order) = figures(legs);
                let who = match walkers {
                    1 => "The walker collects".into(),
                    _ => format!("The {walkers} walkers collect"),
                };
                let order = order.map_or(String::new(), |order| format!(": {order}"));
                format!("{who} {} in {}{order}.", counted(count, "key"), counted(moves, "move"))
            }
            Self::NoExit => "The map has no exit.".into(),
            Self::Blocked(blockage) => blockage.english(voice),
            Self::OverBudget => OverBudget.english(voice),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match self {
            Self::Exited(legs) => {
                let (moves, count, order) = figures(legs);
                let keys = match order {
                    _ if count == 0 => "열쇠 없이".into(),
                    Some(order) => format!("{order} 열쇠를 주우며"),
                    None => format!("열쇠 {count}개를 주우며"),
                };
                format!("{keys} 최소 {}번 움직이면 출구에 닿습니다.", grouped(moves))
            }
            Self::Gathered { legs, .. } if legs.is_empty() => "모을 열쇠가 없습니다.".into(),
            Self::Gathered { legs, walkers } => {
                let (moves, count, order) = figures(legs);
                let who = if *walkers == 1 {
                    String::new()
                } else {
                    format!("{walkers}명이 합쳐서 ")
                };
                let order = order.map_or(String::new(), |order| format!("({order})"));
                format!("{who}최소 {}번 움직이면 열쇠 {count}개{order}를 모읍니다.", grouped(moves))
            }
            Self::NoExit => "지도에 출구가 없습니다.".into(),
            Self::Blocked(blockage) => blockage.korean(voice),
            Self::OverBudget => OverBudget.korean(voice),
        }
    }
}

impl Say for Blockage {
    fn english(&self, voice: Voice) -> String {
        let goal = self.letter.map_or("The exit".into(), |it| format!("Key {}", it.key_symbol()));
        let goal = format!("{goal} at {}", voice.at(self.at));
        let Some(LockedDoor { at, letter, key }) = self.door else {
            return format!("{goal} is cut off by walls.");
        };
        let lack = match key {
            None => format!("and the map has no key {}", letter.key_symbol()),
            Some(key) if key == self.at => "which only that key opens".into(),
            Some(key) => format!("whose key at {} cannot be reached", voice.at(key)),
        };
        format!("{goal} is behind door {} at {}, {lack}.", letter.door_symbol(), voice.at(at))
    }

    fn korean(&self, voice: Voice) -> String {
        let goal = self.letter.map_or("출구".into(), |it| format!("{} 열쇠", it.key_symbol()));
        let goal = format!("{}의 {goal}는", voice.at(self.at));
        let Some(LockedDoor { at, letter, key }) = self.door else {
            return format!("{goal} 벽에 막혀 닿을 수 없습니다.");
        };
        let lack = match key {
            None => format!("{} 열쇠가 지도에 없습니다", letter.key_symbol()),
            Some(key) if key == self.at => "그 문은 이 열쇠로만 열립니다".into(),
            Some(key) => format!("그 문을 여는 {}의 열쇠에는 닿을 수 없습니다", voice.at(key)),
        };
        format!("{goal} {}의 {} 문 뒤에 있는데, {lack}.", voice.at(at), letter.door_symbol())
    }
}

impl Say for OverBudget {
    fn english(&self, _: Voice) -> String {
        format!(
            "The keys can be picked up in too many orders: the search stopped at its limit of {} \
             states, with no answer. Use fewer letters or walkers.",
            grouped(limits::STATES)
        )
    }

    fn korean(&self, _: Voice) -> String {
        format!(
            "열쇠를 줍는 순서가 너무 많아, 답을 구하지 못한 채 한도인 상태 {}개에서 탐색을 \
             멈췄습니다. 열쇠의 종류나 시작 위치를 줄여 보세요.",
            grouped(limits::STATES)
        )
    }
}
