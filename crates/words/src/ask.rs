//! Why a cell is reached, or is not.

use crate::voice::{counted, grouped};
use crate::{Say, Voice};
use gridlatch_core::ask::{Need, Reason};

impl Say for Reason {
    fn english(&self, voice: Voice) -> String {
        let at = |pos| voice.at(pos);
        match *self {
            Self::Wall { at: wall } => format!("{} is a wall.", at(wall)),
            Self::Route { to, moves: 0, .. } | Self::Shortest { to, moves: 0 } => {
                format!("{} is the start.", at(to))
            }
            Self::Shortest { to, moves } => {
                format!(
                    "The shortest walk to {} takes {}.",
                    at(to),
                    counted(moves as usize, "move")
                )
            }
            Self::Reachable { to } => format!(
                "{} can be reached, but the shortest walk to it would take too long to find.",
                at(to)
            ),
            Self::Route { to, moves, from_outside } => format!(
                "{} is reached by the route shown: {} from {}.",
                at(to),
                counted(moves, "move"),
                if from_outside { "outside" } else { "the start" }
            ),
            Self::Opened { door, letter, key } => {
                let found =
                    key.map_or("held from the start".into(), |key| format!("from {}", at(key)));
                let (name, key) = (letter.door_symbol(), letter.key_symbol());
                format!("Door {name} at {} opens with key {key}, {found}.", at(door))
            }
            Self::Lit(switch) => format!("A switch in {} lights it.", at(switch.from)),
            Self::WalledIn { at: room } => format!("{} is walled in.", at(room)),
            Self::Shut { at: room, need: Need::Light(_) } => format!("{} is dark.", at(room)),
            Self::Shut { at: door, need: Need::Key(letter) } => {
                format!("{} is door {}, which stays locked.", at(door), letter.door_symbol())
            }
            Self::Behind { at: room, obstacle, need } => match need {
                Need::Key(letter) => {
                    let door = letter.door_symbol();
                    format!("{} is behind door {door} at {}.", at(room), at(obstacle))
                }
                Need::Light(_) => format!("{} is behind the dark room {}.", at(room), at(obstacle)),
            },
            Self::Supply { need, at: room, count } => match (need, count) {
                (Need::Key(letter), 1) => {
                    format!("The only key {} is at {}.", letter.key_symbol(), at(room))
                }
                (Need::Key(letter), _) => format!(
                    "None of the {} keys {} is reached; the one behind the fewest obstacles is at {}.",
                    grouped(count as usize),
                    letter.key_symbol(),
                    at(room)
                ),
                (Need::Light(_), 1) => {
                    format!("Its only switch is in {}, which is never reached.", at(room))
                }
                (Need::Light(_), _) => format!(
                    "None of its {} switches is reached; the one behind the fewest obstacles is in {}.",
                    grouped(count as usize),
                    at(room)
                ),
            },
            Self::Missing(Need::Key(letter)) => format!("There is no key {}.", letter.key_symbol()),
            Self::Missing(Need::Light(room)) => format!("No switch lights {}.", at(room)),
            Self::Cycle(Need::Key(letter)) => {
                format!("That is a cycle: it takes key {0} to get key {0}.", letter.key_symbol())
            }
            Self::Cycle(Need::Light(room)) => {
                format!(
                    "That is a cycle: {} must be lit before its switch can be reached.",
                    at(room)
                )
            }
            Self::Skipped(reasons) => format!("… and so on, for {} more …", grouped(reasons)),
            Self::Distance { prisoner, doors } => {
                let source = prisoner.map_or("outside".into(), |(number, cell)| {
                    format!("prisoner {number} at {}", at(cell))
                });
                let cost = doors.map_or("no way".into(), |doors| counted(doors as usize, "door"));
                format!("From {source}: {cost}.")
            }
            Self::Meeting { sum, recounted, opened, best } => {
                let total = sum - recounted;
                let cost = match recounted {
                    0 => total.to_string(),
                    _ => format!("{sum} − {recounted} = {total}, as this door is opened only once"),
                };
                let mut text = format!("Meeting here costs {cost}.");
                if opened < total {
                    text += &format!(" The routes share doors, so the map marks only {opened}.");
                }
                if total == best {
                    text + " No cell is cheaper."
                } else {
                    text + &format!(" The cheapest cell costs {best}.")
                }
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let at = |pos| voice.at(pos);
        match *self {
            Self::Wall { at: wall } => format!("{} 칸은 벽입니다.", at(wall)),
            Self::Route { to, moves: 0, .. } | Self::Shortest { to, moves: 0 } => {
                format!("{} 칸은 시작 위치입니다.", at(to))
            }
            Self::Shortest { to, moves } => {
                format!("{}까지는 최소 {}번 움직여야 합니다.", at(to), grouped(moves as usize))
            }
            Self::Reachable { to } => {
                format!(
                    "{}까지 갈 수는 있지만, 가장 짧은 길을 찾기에는 너무 오래 걸립니다.",
                    at(to)
                )
            }
            Self::Route { to, moves, from_outside } => format!(
                "표시된 길을 따라 {}에서 {}번 움직이면 {}에 닿습니다.",
                if from_outside { "바깥" } else { "시작 위치" },
                grouped(moves),
                at(to)
            ),
            Self::Opened { door, letter, key } => {
                let found =
                    key.map_or("처음부터 가진".into(), |key| format!("{}에서 주운", at(key)));
                let (name, key) = (letter.door_symbol(), letter.key_symbol());
                format!("{}의 {name} 문은 {found} {key} 열쇠로 엽니다.", at(door))
            }
            Self::Lit(switch) => format!("이 방의 불은 {}의 스위치로 켭니다.", at(switch.from)),
            Self::WalledIn { at: room } => format!("{} 칸은 벽으로 막혀 있습니다.", at(room)),
            Self::Shut { at: room, need: Need::Light(_) } => {
                format!("{} 방은 불이 꺼져 있습니다.", at(room))
            }
            Self::Shut { at: door, need: Need::Key(letter) } => {
                format!("{}의 {} 문은 끝내 열리지 않습니다.", at(door), letter.door_symbol())
            }
            Self::Behind { at: room, obstacle, need } => match need {
                Need::Key(letter) => {
                    let door = letter.door_symbol();
                    format!("{} 칸은 {}의 {door} 문 뒤에 있습니다.", at(room), at(obstacle))
                }
                Need::Light(_) => {
                    format!("{} 칸은 불이 꺼진 {} 방 너머에 있습니다.", at(room), at(obstacle))
                }
            },
            Self::Supply { need, at: room, count } => match (need, count) {
                (Need::Key(letter), 1) => {
                    format!("하나뿐인 {} 열쇠는 {}에 있습니다.", letter.key_symbol(), at(room))
                }
                (Need::Key(letter), _) => format!(
                    "{} 열쇠 {}개 중 어느 것에도 닿지 못하고, 장애물이 가장 적은 것은 {}에 있습니다.",
                    letter.key_symbol(),
                    grouped(count as usize),
                    at(room)
                ),
                (Need::Light(_), 1) => {
                    format!("하나뿐인 스위치는 갈 수 없는 {} 방에 있습니다.", at(room))
                }
                (Need::Light(_), _) => format!(
                    "스위치 {}개 중 어느 것에도 닿지 못하고, 장애물이 가장 적은 것은 {}에 있습니다.",
                    grouped(count as usize),
                    at(room)
                ),
            },
            Self::Missing(Need::Key(letter)) => {
                format!("{} 열쇠는 어디에도 없습니다.", letter.key_symbol())
            }
            Self::Missing(Need::Light(room)) => {
                format!("{} 방의 불을 켜는 스위치는 없습니다.", at(room))
            }
            Self::Cycle(Need::Key(letter)) => {
                format!(
                    "서로 맞물려 있습니다. {0} 열쇠를 얻으려면 {0} 열쇠가 있어야 합니다.",
                    letter.key_symbol()
                )
            }
            Self::Cycle(Need::Light(room)) => {
                format!(
                    "서로 맞물려 있습니다. {} 방의 스위치에 닿으려면 그 방이 먼저 켜져야 합니다.",
                    at(room)
                )
            }
            Self::Skipped(reasons) => format!("… 같은 식의 이유 {}개 생략 …", grouped(reasons)),
            Self::Distance { prisoner, doors } => {
                let source = prisoner.map_or("바깥".into(), |(number, cell)| {
                    format!("{}의 죄수 {number}", at(cell))
                });
                let cost = doors.map_or("갈 수 없음".into(), |doors| format!("문 {doors}개"));
                format!("{source}에서 출발: {cost}")
            }
            Self::Meeting { sum, recounted, opened, best } => {
                let total = sum - recounted;
                let mut text = match recounted {
                    0 => format!("여기서 만날 때 거리의 합은 {total}입니다."),
                    _ => format!(
                        "이 문은 한 번만 열므로 거리의 합은 {sum} − {recounted} = {total}입니다."
                    ),
                };
                if opened < total {
                    text += &format!(" 경로가 겹쳐서 지도에 표시된 문은 {opened}개입니다.");
                }
                if total == best {
                    text + " 합이 이보다 작은 칸은 없습니다."
                } else {
                    text + &format!(" 합의 최솟값은 {best}입니다.")
                }
            }
        }
    }
}
