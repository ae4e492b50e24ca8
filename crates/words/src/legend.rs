//! The names of the signs on a map, and the read-out of a cell.

use crate::voice::counted;
use crate::{Say, Voice};
use gridlatch_core::legend::{Sign, Stage};
use gridlatch_core::summary::CellSummary;

impl Say for Sign {
    fn english(&self, _: Voice) -> String {
        match self {
            Self::Current => "current cell",
            Self::Frontier => "in the queue",
            Self::Waiting => "waiting",
            Self::Differs => "differs",
            Self::Start => "start",
            Self::Exit => "exit",
            Self::Entrance => "entrance",
            Self::Reached => "reached",
            Self::BehindDoor => "reached through a door",
            Self::LitReached => "lit and reached",
            Self::LitUnreached => "lit, not reached",
            Self::Dark => "dark",
            Self::KeyFound => "key found",
            Self::Key => "key not found",
            Self::DoorOpened => "door opened",
            Self::Door | Self::JailDoor => "door shut",
            Self::DocumentCollected => "document collected",
            Self::DocumentMissed => "document missed",
            Self::Document => "document",
            Self::SwitchPressed => "switch pressed",
            Self::Switch => "switch not pressed",
            Self::Prisoner => "prisoner",
            Self::Trapped => "walled in",
            Self::JailDoorOpened => "door to open",
            Self::Route => "route",
            Self::Turn => "order of the keys",
            Self::Blocked => "what blocks the way",
            Self::Join => "meeting point",
            Self::Wall => "wall",
            Self::Floor => "floor",
        }
        .into()
    }

    fn korean(&self, _: Voice) -> String {
        match self {
            Self::Current => "현재 칸",
            Self::Frontier => "큐에 있는 칸",
            Self::Waiting => "대기 중",
            Self::Differs => "결과가 다른 칸",
            Self::Start => "시작 위치",
            Self::Exit => "출구",
            Self::Entrance => "입구",
            Self::Reached => "갈 수 있는 칸",
            Self::BehindDoor => "문을 열고 가는 칸",
            Self::LitReached => "불을 켜고 들어간 방",
            Self::LitUnreached => "불만 켜진 방",
            Self::Dark => "어두운 방",
            Self::KeyFound => "주운 열쇠",
            Self::Key => "줍지 못한 열쇠",
            Self::DoorOpened => "열린 문",
            Self::Door | Self::JailDoor => "닫힌 문",
            Self::DocumentCollected => "훔친 문서",
            Self::DocumentMissed => "놓친 문서",
            Self::Document => "문서",
            Self::SwitchPressed => "누른 스위치",
            Self::Switch => "누르지 못한 스위치",
            Self::Prisoner => "죄수",
            Self::Trapped => "갇힌 죄수",
            Self::JailDoorOpened => "열어야 하는 문",
            Self::Route => "경로",
            Self::Turn => "열쇠를 줍는 순서",
            Self::Blocked => "길이 막힌 곳",
            Self::Join => "합류 지점",
            Self::Wall => "벽",
            Self::Floor => "빈 칸",
        }
        .into()
    }
}

/// A sign by the name that is true at a stage. On its own, a sign is named as at the end.
pub struct SignAt(pub Sign, pub Stage);

impl Say for SignAt {
    fn english(&self, voice: Voice) -> String {
        match (self.0, self.1) {
            (Sign::Key, Stage::Unplayed) => "key",
            (Sign::Door | Sign::JailDoor, Stage::Unplayed) => "door",
            (Sign::Switch, Stage::Unplayed) => "switch",
            (Sign::LitUnreached, Stage::Unplayed) => "lit at the start",
            (Sign::Key, Stage::Running) => "key not picked up yet",
            (sign, _) => return sign.english(voice),
        }
        .into()
    }

    fn korean(&self, voice: Voice) -> String {
        match (self.0, self.1) {
            (Sign::Key, Stage::Unplayed) => "열쇠",
            (Sign::Door | Sign::JailDoor, Stage::Unplayed) => "문",
            (Sign::Switch, Stage::Unplayed) => "스위치",
            (Sign::LitUnreached, Stage::Unplayed) => "처음부터 켜진 방",
            (Sign::Key, Stage::Running) => "아직 줍지 않은 열쇠",
            (Sign::Switch, Stage::Running) => "아직 누르지 않은 스위치",
            (Sign::Reached, Stage::Running) => "방문한 칸",
            (sign, _) => return sign.korean(voice),
        }
        .into()
    }
}

impl Say for CellSummary {
    fn english(&self, voice: Voice) -> String {
        let behind = |door| format!("reached through door {door}");
        describe(self, voice, behind, counted(self.switches, "switch"), "on a route")
    }

    fn korean(&self, voice: Voice) -> String {
        let behind = |door| format!("{door} 문 너머");
        describe(self, voice, behind, format!("스위치 {}개", self.switches), "경로 위")
    }
}

fn describe(
    cell: &CellSummary,
    voice: Voice,
    behind: fn(char) -> String,
    switches: String,
    on_route: &str,
) -> String {
    let name = |sign| SignAt(sign, cell.stage).say(voice);
    let item = cell.item.map(|sign| match (sign, cell.letter) {
        (Sign::Key | Sign::KeyFound, Some(key)) => {
            format!("{}: {}", key.key_symbol(), name(sign))
        }
        (_, Some(door)) => format!("{}: {}", door.door_symbol(), name(sign)),
        (_, None) => name(sign),
    });
    let ground = match (cell.ground, cell.zone) {
        (Sign::BehindDoor, Some(door)) => Some(behind(door.door_symbol())),
        (Sign::Floor | Sign::Reached, _) if item.is_some() => None,
        (sign, _) => Some(name(sign)),
    };
    let parts = [
        item,
        ground,
        (cell.switches > 0).then_some(switches),
        cell.on_route.then(|| on_route.into()),
    ];
    format!("{} {}", voice.at(cell.at), Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}
