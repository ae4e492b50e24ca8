//! The first cell at which a program's table differs from the reference.

use super::phrases::{OwnWay, Source};
use crate::trace::stride::spaced;
use crate::{Say, Voice};
use gridlatch_core::{KeySet, Letter};
use gridlatch_watch::{Access, Barrier, Difference, Measure, Pickup, What};

pub(super) struct DifferenceIn<'a> {
    pub difference: &'a Difference,
    /// The name of the table.
    pub table: &'a str,
}

impl Say for DifferenceIn<'_> {
    fn english(&self, voice: Voice) -> String {
        let (at, table) = (voice.at(self.difference.at), self.table);
        let holding = |keys: KeySet| match keys.iter().count() {
            0 => "with no key".into(),
            1 => format!("with key {}", spaced(keys)),
            _ => format!("with keys {}", spaced(keys)),
        };
        let door = |letter: Letter, pickup| {
            let key = match pickup {
                Pickup::Held => "hold from the start".into(),
                Pickup::Stored(line) => format!("picked up at line {line}"),
                Pickup::StoredLate(line) => {
                    format!("picked up at line {line}, after you had met the door")
                }
                Pickup::Reached(line) => format!("reached at line {line}"),
            };
            format!("door {}, whose key you {key}", letter.door_symbol())
        };
        let how = |access| -> String {
            match access {
                Access::Beside(it) => {
                    format!("It is next to {}, which you do reach", voice.at(it))
                }
                Access::Entrance => "It is on the border, and can be entered from outside".into(),
                Access::Door(letter, pickup) => format!("It is {}", door(letter, pickup)),
                Access::BehindDoor(letter, pickup) => {
                    format!("It is behind {}", door(letter, pickup))
                }
                Access::Switch(it) => format!(
                    "The switch in {} lights it, and it is next to a room that you reach",
                    voice.at(it)
                ),
                Access::Lit(line) => {
                    format!("You light it at line {line}, and it is next to a room that you reach")
                }
                Access::LeftOver => format!("{table} still has its mark from the case before"),
            }
        };
        match self.difference.what {
            What::Missed(access) => {
                format!("You never reach {at}. {}.", how(access))
            }
            What::MissedFrom(source, access) => format!(
                "The search from {} never reaches {at}. {}.",
                Source(source).english(voice),
                how(access)
            ),
            What::MissedWith(keys) => {
                format!("You never reach {at} {}, as a shortest walk does.", holding(keys))
            }
            What::Returning(keys) => format!(
                "You never reach {at} {}, as the shortest walk does. {table} has one mark for it, whatever the keys.",
                holding(keys)
            ),
            What::Unlit(switch) => format!(
                "You never light {at}. Its switch is in {}, which can be reached.",
                voice.at(switch)
            ),
            What::Trespass(Barrier::Wall) => format!("You go through the wall at {at}."),
            What::Trespass(Barrier::Door(letter)) => {
                format!(
                    "You go through door {} at {at}, whose key cannot be had.",
                    letter.door_symbol()
                )
            }
            What::Trespass(Barrier::DoorTooSoon(letter)) => format!(
                "You go through door {} at {at}, on a walk that has not picked up its key.",
                letter.door_symbol()
            ),
            What::Trespass(Barrier::Dark) => format!("You enter {at}, which is never lit."),
            What::Trespass(Barrier::Apart) => format!("You reach {at}, but no way leads there."),
            What::Leap(keys) => format!(
                "You reach {at} {}, but the walk that got there has other keys. Does each walk keep its own?",
                holding(keys)
            ),
            What::Source => {
                format!("A search starts at {at}, which is neither a prisoner's cell nor outside.")
            }
            What::WronglyLit => format!("You light {at}, but no switch that can be reached does."),
            What::Distance { yours, right, of, counting } => {
                let measure = match of {
                    Measure::Doors(it) => format!("doors from {}", Source(it).english(voice)),
                    Measure::Moves(None) => "moves".into(),
                    Measure::Moves(Some(keys)) => format!("moves {}", holding(keys)),
                };
                let way = match counting.is_plain() {
                    true => String::new(),
                    false => format!(", {}", OwnWay(counting).english(voice)),
                };
                format!(
                    "{table} has {yours} for {at}. Counting the fewest {measure}{way}, it should be {right}."
                )
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let (at, table) = (voice.at(self.difference.at), self.table);
        let holding = |keys: KeySet| match keys.is_empty() {
            true => "열쇠 없이".into(),
            false => format!("{} 열쇠를 가진 채로", spaced(keys)),
        };
        let key = |pickup| match pickup {
            Pickup::Held => "그 열쇠는 처음부터 가지고 있습니다".into(),
            Pickup::Stored(line) => format!("그 열쇠는 {line}번 줄에서 주웠습니다"),
            Pickup::StoredLate(line) => {
                format!("그 열쇠는 문을 만난 뒤에야 {line}번 줄에서 주웠습니다")
            }
            Pickup::Reached(line) => format!("그 열쇠가 있는 칸은 {line}번 줄에서 방문했습니다"),
        };
        let how = |access| -> String {
            match access {
                Access::Beside(it) => format!("방문한 {} 칸의 바로 옆입니다", voice.at(it)),
                Access::Entrance => "가장자리에 있어서 바깥에서 들어갈 수 있는 칸입니다".into(),
                Access::Door(letter, it) => {
                    format!("{} 문이 있는 칸인데, {}", letter.door_symbol(), key(it))
                }
                Access::BehindDoor(letter, it) => {
                    format!("{} 문 뒤에 있는 칸인데, {}", letter.door_symbol(), key(it))
                }
                Access::Switch(it) => format!(
                    "{}의 스위치로 켤 수 있는 방이고, 방문한 방의 바로 옆입니다",
                    voice.at(it)
                ),
                Access::Lit(line) => {
                    format!("{line}번 줄에서 불을 켠 방이고, 방문한 방의 바로 옆입니다")
                }
                Access::LeftOver => format!("{table}에 앞 케이스의 표시가 남아 있습니다"),
            }
        };
        match self.difference.what {
            What::Missed(access) => {
                format!("{at} 칸을 끝내 방문하지 않습니다. {}.", how(access))
            }
            What::MissedFrom(source, access) => format!(
                "{} 시작한 탐색이 {at} 칸을 끝내 방문하지 않습니다. {}.",
                Source(source).korean(voice),
                how(access)
            ),
            What::MissedWith(keys) => {
                format!(
                    "최단 경로는 {} {at} 칸을 지나는데, 이 코드는 그러지 못합니다.",
                    holding(keys)
                )
            }
            What::Returning(keys) => format!(
                "최단 경로는 {} {at} 칸을 지나는데, 이 코드는 그러지 못합니다. {table}에는 가진 열쇠와 상관없이 칸마다 표시가 하나뿐입니다.",
                holding(keys)
            ),
            What::Unlit(switch) => {
                format!(
                    "{at} 방의 불을 끝내 켜지 않습니다. 스위치는 갈 수 있는 방인 {}에 있습니다.",
                    voice.at(switch)
                )
            }
            What::Trespass(Barrier::Wall) => format!("{at}의 벽을 통과합니다."),
            What::Trespass(Barrier::Door(letter)) => {
                format!("열쇠를 얻을 수 없는데도 {at}의 {} 문을 통과합니다.", letter.door_symbol())
            }
            What::Trespass(Barrier::DoorTooSoon(letter)) => {
                format!("열쇠를 줍지 않은 경로로 {at}의 {} 문을 통과합니다.", letter.door_symbol())
            }
            What::Trespass(Barrier::Dark) => format!("불이 켜지지 않는 {at} 방에 들어갑니다."),
            What::Trespass(Barrier::Apart) => format!("갈 수 있는 길이 없는 {at} 칸을 방문합니다."),
            What::Leap(keys) => format!(
                "{} {at} 칸을 방문하지만, 거기까지 온 경로가 주운 열쇠와 다릅니다. 열쇠를 경로마다 따로 관리하고 있나요?",
                holding(keys)
            ),
            What::Source => format!("죄수가 있는 칸도 바깥도 아닌 {at} 칸에서 탐색을 시작합니다."),
            What::WronglyLit => {
                format!("{at} 방의 불을 켜지만, 갈 수 있는 방에는 그 스위치가 없습니다.")
            }
            What::Distance { yours, right, of, counting } => {
                let measure = match of {
                    Measure::Doors(it) => format!("{} 오는 최소 문 개수", Source(it).korean(voice)),
                    Measure::Moves(None) => "최소 이동 횟수".into(),
                    Measure::Moves(Some(keys)) => format!("{} 오는 최소 이동 횟수", holding(keys)),
                };
                let way = match counting.is_plain() {
                    true => String::new(),
                    false => format!("{} 방식의 ", OwnWay(counting).korean(voice)),
                };
                format!(
                    "{table}의 {at} 칸 값이 {yours}입니다. {way}{measure}로 따지면 맞는 값은 {right}입니다."
                )
            }
        }
    }
}
