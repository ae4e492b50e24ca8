//! How a grid that a program printed compares with the reference.

use super::phrases::Source;
use crate::{Say, Voice};
use gridlatch_watch::GridComparison;

impl Say for GridComparison {
    fn english(&self, voice: Voice) -> String {
        let done = |is_lit| if is_lit { "lit" } else { "reached" };
        match *self {
            Self::Agrees { is_lit } => {
                format!("The printed grid marks just the cells that can be {}.", done(is_lit))
            }
            Self::HasDoors(source) => {
                format!("The printed grid has the fewest doors from {}.", Source(source).english(voice))
            }
            Self::NoTrespass => "The printed grid marks no cell that cannot be reached.".into(),
            Self::Missing { at, is_lit } => format!(
                "The printed grid has no mark at {}, which can be {}. It is the first such cell on the way.",
                voice.at(at),
                done(is_lit)
            ),
            Self::Surplus { at, is_lit } => {
                format!("The printed grid marks {}, which cannot be {}.", voice.at(at), done(is_lit))
            }
            Self::Doors { at, source, yours, right } => format!(
                "The printed grid has {} for {}. As the fewest doors from {}, it should be {right}.",
                yours.map_or("no distance".into(), |it| it.to_string()),
                voice.at(at),
                Source(source).english(voice)
            ),
            Self::Unclear => "The printed grid is not like a table of visits or distances, so it is not compared.".into(),
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let can = |is_lit| if is_lit { "불을 켤 수" } else { "갈 수" };
        match *self {
            Self::Agrees { is_lit } => {
                format!("출력한 격자에는 {} 있는 칸만 빠짐없이 표시되어 있습니다.", can(is_lit))
            }
            Self::HasDoors(source) => {
                format!(
                    "출력한 격자는 {} 오는 최소 문 개수와 같습니다.",
                    Source(source).korean(voice)
                )
            }
            Self::NoTrespass => "출력한 격자에 갈 수 없는 칸은 표시되어 있지 않습니다.".into(),
            Self::Missing { at, is_lit } => format!(
                "{} 칸은 {} 있는데 출력한 격자에는 표시가 없습니다. 가는 길에서 처음으로 빠진 칸입니다.",
                voice.at(at),
                can(is_lit)
            ),
            Self::Surplus { at, is_lit } => {
                format!(
                    "{} 칸은 {} 없는데 출력한 격자에는 표시되어 있습니다.",
                    voice.at(at),
                    can(is_lit)
                )
            }
            Self::Doors { at, source, yours, right } => format!(
                "출력한 격자의 {} 칸{}. {} 오는 최소 문 개수로 따지면 맞는 값은 {right}입니다.",
                voice.at(at),
                yours.map_or("에는 거리가 없습니다".into(), |it| format!(
                    " 값이 {it}입니다"
                )),
                Source(source).korean(voice)
            ),
            Self::Unclear => {
                "출력한 격자가 방문 표나 거리 표로 보이지 않아서 비교하지 않았습니다.".into()
            }
        }
    }
}
