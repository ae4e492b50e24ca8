//! Why a puzzle is not legal.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::{Flaw, limits};

impl Say for Flaw {
    fn english(&self, voice: Voice) -> String {
        match *self {
            Self::Side => format!("A map has 1 to {} cells a side.", grouped(limits::SIDE)),
            Self::TileCount => "The rows do not fill the map.".into(),
            Self::Tile { at, symbol } => {
                format!("{symbol} at {} is not a tile of this kind of puzzle.", voice.at(at))
            }
            Self::HeldKeys => "This kind of puzzle has no keys to hold.".into(),
            Self::NoStart => "This kind of puzzle needs a start on its map.".into(),
            Self::ExtraStart { at, most } => {
                let most = if most == 1 { "one start".into() } else { counted(most, "start") };
                format!("A map has at most {most}, and there is another at {}.", voice.at(at))
            }
            Self::LightsShape => "Lights is square and starts in its top left room.".into(),
            Self::Switch(switch) => format!(
                "The switch from {} to {} must be in a room and light a room, not a wall.",
                voice.at(switch.from),
                voice.at(switch.to)
            ),
            Self::TooManySwitches => {
                format!("The limit is {}.", counted(limits::SWITCHES, "switch"))
            }
            Self::TooManyPrisoners => {
                format!("The limit is {} prisoners a map.", limits::PRISONERS)
            }
            Self::CrowdedMapTooLarge => format!(
                "With more than two prisoners the limit is {} cells a map.",
                grouped(limits::CROWDED_CELLS)
            ),
            Self::TitleTooLong => format!("The limit for a title is {} characters.", limits::TITLE),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match *self {
            Self::Side => format!("지도의 한 변은 1칸부터 {}칸까지입니다.", grouped(limits::SIDE)),
            Self::TileCount => "행의 길이가 지도 크기와 맞지 않습니다.".into(),
            Self::Tile { at, symbol } => {
                format!("{}의 {symbol} 문자는 이 문제에서 쓸 수 없습니다.", voice.at(at))
            }
            Self::HeldKeys => "이 문제에는 미리 가진 열쇠가 없습니다.".into(),
            Self::NoStart => "이 문제의 지도에는 시작 위치가 있어야 합니다.".into(),
            Self::ExtraStart { at, most } => {
                let most = if most == 1 { "하나만".into() } else { format!("{most}개까지") };
                format!("시작 위치는 {most} 둘 수 있는데 {}에 또 있습니다.", voice.at(at))
            }
            Self::LightsShape => "불켜기는 정사각형 지도의 왼쪽 위 방에서 시작합니다.".into(),
            Self::Switch(switch) => format!(
                "스위치 {} → {}: 스위치가 있는 칸과 불을 켜는 칸은 모두 벽이 아닌 방이어야 합니다.",
                voice.at(switch.from),
                voice.at(switch.to)
            ),
            Self::TooManySwitches => {
                format!("스위치는 최대 {}개입니다.", grouped(limits::SWITCHES))
            }
            Self::TooManyPrisoners => {
                format!("죄수는 한 지도에 최대 {}명입니다.", limits::PRISONERS)
            }
            Self::CrowdedMapTooLarge => format!(
                "죄수가 세 명 이상인 지도는 최대 {}칸입니다.",
                grouped(limits::CROWDED_CELLS)
            ),
            Self::TitleTooLong => format!("제목은 최대 {}자입니다.", limits::TITLE),
        }
    }
}
