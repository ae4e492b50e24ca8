//! What a player is told.

use crate::voice::{counted, grouped};
use crate::{Say, Voice, WordsOf};
use gridlatch_core::play::{Judgement, Report};
use gridlatch_core::{KeySet, Tile};

fn letters(keys: KeySet) -> String {
    keys.iter().map(|key| key.key_symbol().to_string()).collect::<Vec<_>>().join(", ")
}

impl Say for Report {
    fn english(&self, voice: Voice) -> String {
        match *self {
            Self::Begun(problem) => WordsOf(problem).play().task.english(voice),
            Self::Walked { to, keys, documents, lit } => {
                let place = to.map_or("outside".into(), |to| format!("at {}", voice.at(to)));
                let mut text = format!("You are {place}.");
                if !keys.is_empty() {
                    let plural = if keys.iter().count() > 1 { "s" } else { "" };
                    text += &format!(" You found key{plural} {}.", letters(keys));
                }
                if documents > 0 {
                    text += &format!(" You took {}.", counted(documents as usize, "document"));
                }
                if lit > 0 {
                    text += &format!(" You lit {}.", counted(lit as usize, "room"));
                }
                text
            }
            Self::Switched(at) => format!("The walker at {} moves next.", voice.at(at)),
            Self::Arrived(moves) => {
                format!(
                    "You made it in {}. Can it be done in fewer?",
                    counted(moves as usize, "move")
                )
            }
            Self::Wall => "That is a wall.".into(),
            Self::Edge => "You cannot go any further that way.".into(),
            Self::Locked(letter) => {
                format!("Door {} needs key {}.", letter.door_symbol(), letter.key_symbol())
            }
            Self::Dark(room) => format!("{} is dark.", voice.at(room)),
            Self::NoWay(cell) => format!("No way to {} is open.", voice.at(cell)),
            Self::Pointed { at, tile, open } => {
                let thing = match tile {
                    Tile::JAIL_DOOR if open => "an open door",
                    Tile::JAIL_DOOR => "a closed door",
                    Tile::PRISONER => "a prisoner",
                    Tile::WALL => "a wall",
                    _ => "floor",
                };
                format!("{} is {thing}.", voice.at(at))
            }
            Self::Door { at, open } => {
                format!(
                    "You {} the door at {}.",
                    if open { "opened" } else { "closed" },
                    voice.at(at)
                )
            }
            Self::Undone => "You took that back.".into(),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        match *self {
            Self::Begun(problem) => WordsOf(problem).play().task.korean(voice),
            Self::Walked { to, keys, documents, lit } => {
                let place = to.map_or("바깥".into(), |to| voice.at(to));
                let mut text = format!("{place}에 있습니다.");
                if !keys.is_empty() {
                    text += &format!(" {} 열쇠를 주웠습니다.", letters(keys));
                }
                if documents > 0 {
                    text += &format!(" 문서 {documents}개를 훔쳤습니다.");
                }
                if lit > 0 {
                    text += &format!(" 방 {lit}개에 불을 켰습니다.");
                }
                text
            }
            Self::Switched(at) => format!("이제 {}에 있는 사람이 움직입니다.", voice.at(at)),
            Self::Arrived(moves) => {
                format!(
                    "{}번 만에 해냈습니다. 더 적게 움직일 수도 있을까요?",
                    grouped(moves as usize)
                )
            }
            Self::Wall => "벽입니다.".into(),
            Self::Edge => "그쪽으로는 더 갈 수 없습니다.".into(),
            Self::Locked(letter) => {
                format!(
                    "{} 문을 열려면 {} 열쇠가 필요합니다.",
                    letter.door_symbol(),
                    letter.key_symbol()
                )
            }
            Self::Dark(room) => format!("{} 방은 불이 꺼져 있습니다.", voice.at(room)),
            Self::NoWay(cell) => format!("{}까지 갈 수 있는 길이 없습니다.", voice.at(cell)),
            Self::Pointed { at, tile, open } => {
                let thing = match tile {
                    Tile::JAIL_DOOR if open => "열린 문",
                    Tile::JAIL_DOOR => "닫힌 문",
                    Tile::PRISONER => "죄수",
                    Tile::WALL => "벽",
                    _ => "빈 칸",
                };
                format!("{} 칸은 {thing}입니다.", voice.at(at))
            }
            Self::Door { at, open } => {
                format!(
                    "{}의 문을 {}.",
                    voice.at(at),
                    if open { "열었습니다" } else { "닫았습니다" }
                )
            }
            Self::Undone => "한 번 되돌렸습니다.".into(),
        }
    }
}

/// It gives the answer away.
impl Say for Judgement {
    fn english(&self, voice: Voice) -> String {
        let (standing, words) = (self.standing, WordsOf(self.standing.problem).play());
        let [done, _] = (words.scored)(standing.score as usize);
        let frees_prisoners = standing.inside.is_some();
        match self.best {
            None => format!("{done}. The best is not known."),
            Some(None) if frees_prisoners => "Nobody could do it: a prisoner is walled in.".into(),
            Some(None) => "Nobody could do it: there is no way.".into(),
            Some(Some(0)) if self.is_best() => words.nothing_to_do.english(voice),
            Some(_) if self.is_best() => format!("{done}. Nobody can do better!"),
            Some(Some(best)) if standing.is_unfinished => {
                let lack =
                    if frees_prisoners { "not everybody is out" } else { "are not done yet" };
                format!("{done}, and {lack}. The best is {best}.")
            }
            Some(Some(best)) => format!("{done}. The best is {best}."),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let (standing, words) = (self.standing, WordsOf(self.standing.problem).play());
        let [_, done] = (words.scored)(standing.score as usize);
        let frees_prisoners = standing.inside.is_some();
        let unit = if standing.problem.rules().goal.counts_moves() { "번" } else { "개" };
        match self.best {
            None => format!("{done} 정답은 아직 알 수 없습니다."),
            Some(None) if frees_prisoners => "벽에 갇힌 죄수가 있어 누구도 풀 수 없습니다.".into(),
            Some(None) => "길이 막혀 있어 누구도 풀 수 없습니다.".into(),
            Some(Some(0)) if self.is_best() => words.nothing_to_do.korean(voice),
            Some(_) if self.is_best() => format!("{done} 이보다 잘할 수는 없습니다!"),
            Some(Some(best)) if standing.is_unfinished => {
                let lack = if frees_prisoners {
                    "나가지 못한 죄수가 있고"
                } else {
                    "끝나지 않았고"
                };
                format!("{done} 아직 {lack}, 정답은 {best}{unit}입니다.")
            }
            Some(Some(best)) => format!("{done} 정답은 {best}{unit}입니다."),
        }
    }
}
