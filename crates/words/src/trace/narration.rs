//! One sentence for each action.
//!
//! The Korean puts a noun after every letter and position (`a 열쇠`, `(2,3) 칸`), so that no
//! particle depends on how they are read aloud.

use crate::voice::counted;
use crate::{Say, Voice};
use gridlatch_core::problem::{IS_LEAN, unlinked};
use gridlatch_core::tape::End;
use gridlatch_core::trace::{Action, Cause, Narration, Score, Slip};

impl Say for Narration {
    fn english(&self, voice: Voice) -> String {
        let Self { algorithm, count, .. } = *self;
        let here = self.action.place().map(|at| voice.at(at)).unwrap_or_default();
        let is_outside = self.action.place().is_some_and(|at| !self.size.contains(at));
        let least = voice.at(self.least.unwrap_or_default());
        match self.action {
            _ if let Some(to) = self.walked_to => {
                format!("Walk round the outside as far as {}, queueing any way in.", voice.at(to))
            }
            Action::Ready => "Nothing is visited yet, and the queue is empty.".into(),
            Action::Queue { cause, .. } => match cause {
                Cause::Start if is_outside => format!("Start outside the building, at {here}."),
                Cause::Start => format!("Start at {here}."),
                Cause::Entrance => format!("{here} is an entrance, so it joins the queue."),
                Cause::Neighbour => format!("Neighbour {here} joins the back of the queue."),
                Cause::Unlocked(letter) => {
                    let door = letter.door_symbol();
                    format!("Door {door} at {here} was waiting for this key, and joins the queue.")
                }
                Cause::Lit => format!("{here} is now lit and within reach, so it joins the queue."),
                Cause::Flooded => format!("The inner flood finds {here} lit, and queues it."),
            },
            Action::Visit { door: Some(letter), .. } => {
                format!("Open door {} at {here} with its key.", letter.door_symbol())
            }
            Action::Visit { .. } => match self.distances.last() {
                Some(distance) => format!("Take {here}, at distance {distance}, from the front."),
                None => format!("Take {here} from the front of the queue."),
            },
            Action::Spread { .. } => format!("The inner flood looks around {here}."),
            Action::Key { letter, beforehand, .. } => {
                let place = if beforehand { ", on the border" } else { "" };
                format!("Pick up key {} at {here}{place}.", letter.key_symbol())
            }
            Action::Document { .. } if self.repeated => {
                format!("The document at {here} is counted yet again, which makes {count}.")
            }
            Action::Document { .. } => format!("Take the document at {here}, which makes {count}."),
            Action::Locked { letter, .. } => {
                let fate =
                    if algorithm.lets_doors_wait { "waits for its key" } else { "is skipped" };
                format!("Door {} at {here} is locked, so it {fate}.", letter.door_symbol())
            }
            Action::Overlook { slip, .. } => match slip {
                Slip::ForgottenDoor => {
                    format!("This key opens the door at {here}, but the search never goes back.")
                }
                Slip::MissedEntrance => {
                    format!("{here} is on the border, but is not tried as an entrance.")
                }
                Slip::LateLight => {
                    format!("{here} is now lit and next to a visited room, but is not queued.")
                }
            },
            Action::Restart if algorithm.score == Score::RoomsLit => {
                "That search lit something new, so forget the visits and search again.".into()
            }
            Action::Restart => "Forget the visits, and begin again at the first entrance.".into(),
            Action::Press { to, fresh: true, .. } => {
                format!("A switch in {here} lights {}.", voice.at(to))
            }
            Action::Press { to, .. } => {
                format!("A switch in {here} is for {}, which is lit already.", voice.at(to))
            }
            Action::Source { .. } => {
                let source = if is_outside { "outside," } else { "the prisoner" };
                format!("Start a new map of distances from {source} at {here}.")
            }
            Action::Reach { distance, end, .. } => match end {
                _ if !algorithm.has_deque => {
                    format!("{here} gets distance {distance} and goes to the back, door or not.")
                }
                End::Front => format!(
                    "{here} is not a door, so it gets distance {distance} and goes to the front."
                ),
                End::Back => format!(
                    "{here} is a door, so it gets distance {distance} and goes to the back."
                ),
            },
            Action::Wave { distance } => {
                format!("All that is nearer is done, so the wave at distance {distance} begins.")
            }
            Action::Keep { better, .. } => {
                let written = self.distances.last().unwrap_or(&better);
                format!(
                    "This way to {here} costs only {better}, but its {written} is never mended."
                )
            }
            Action::Sum { total, least, .. } => {
                let remark = if least { ", the least so far" } else { "" };
                format!("Meeting at {here} costs {}{remark}.", sum(&self.distances, total))
            }
            Action::Stride(_) if IS_LEAN => unlinked(),
            Action::Stride(stride) => stride.english(voice),
            Action::Finish { answer: None } => match algorithm.score {
                Score::MovesToExit | Score::MovesToEveryKey => {
                    "The queue is empty and the goal was not reached, so the answer is -1.".into()
                }
                _ => "No cell is reached by every search, so there is no way out.".into(),
            },
            Action::Finish { answer: Some(answer) } => {
                let emptied = |noun, verb| {
                    format!("The queue is empty, with {} {verb}.", counted(answer as usize, noun))
                };
                match algorithm.score {
                    Score::Documents => emptied("document", "counted"),
                    Score::RoomsLit => emptied("room", "lit"),
                    Score::RoomsVisited => emptied("room", "visited"),
                    Score::LeastSum => format!("The least sum is {answer}, at {least}."),
                    Score::SumOfEscapes => format!("The escapes add up to {answer}."),
                    Score::MovesToExit | Score::MovesToEveryKey => {
                        format!(
                            "The walk that was found takes {}.",
                            counted(answer as usize, "move")
                        )
                    }
                }
            }
        }
    }

    fn korean(&self, voice: Voice) -> String {
        let Self { algorithm, count, .. } = *self;
        let here = self.action.place().map(|at| voice.at(at)).unwrap_or_default();
        let is_outside = self.action.place().is_some_and(|at| !self.size.contains(at));
        let least = voice.at(self.least.unwrap_or_default());
        match self.action {
            _ if let Some(to) = self.walked_to => {
                format!("바깥을 따라 {}까지 돌면서 입구가 보이면 큐에 넣습니다.", voice.at(to))
            }
            Action::Ready => "아직 방문한 칸이 없고 큐도 비어 있습니다.".into(),
            Action::Queue { cause, .. } => match cause {
                Cause::Start if is_outside => format!("건물 바깥 {here}에서 시작합니다."),
                Cause::Start => format!("{here}에서 시작합니다."),
                Cause::Entrance => format!("{here} 칸은 입구이므로 큐에 넣습니다."),
                Cause::Neighbour => format!("이웃한 {here} 칸을 큐 뒤에 넣습니다."),
                Cause::Unlocked(letter) => {
                    format!(
                        "이 열쇠를 기다리던 {here}의 {} 문을 큐에 넣습니다.",
                        letter.door_symbol()
                    )
                }
                Cause::Lit => format!("방금 켜진 {here} 방은 갈 수 있으므로 큐에 넣습니다."),
                Cause::Flooded => format!("안쪽 BFS가 불이 켜진 {here} 방을 찾아 큐에 넣습니다."),
            },
            Action::Visit { door: Some(letter), .. } => {
                format!("{here}의 {} 문을 열쇠로 엽니다.", letter.door_symbol())
            }
            Action::Visit { .. } => match self.distances.last() {
                Some(distance) => format!("거리가 {distance}인 {here} 칸을 앞에서 꺼냅니다."),
                None => format!("큐 앞에서 {here} 칸을 꺼냅니다."),
            },
            Action::Spread { .. } => format!("안쪽 BFS가 {here} 방의 이웃을 살핍니다."),
            Action::Key { letter, beforehand, .. } => {
                let place = if beforehand { "가장자리 " } else { "" };
                format!("{place}{here}에서 {} 열쇠를 줍습니다.", letter.key_symbol())
            }
            Action::Document { .. } if self.repeated => {
                format!("이미 센 {here}의 문서를 또 세어 {count}개가 됩니다.")
            }
            Action::Document { .. } => {
                format!("{here}의 문서를 훔칩니다. 지금까지 {count}개입니다.")
            }
            Action::Locked { letter, .. } => {
                let fate = if algorithm.lets_doors_wait {
                    "대기 목록에 둡니다"
                } else {
                    "건너뜁니다"
                };
                format!("{here}의 {} 문은 열쇠가 없어 {fate}.", letter.door_symbol())
            }
            Action::Overlook { slip, .. } => match slip {
                Slip::ForgottenDoor => {
                    format!("이제 {here}의 문을 열 수 있지만 그리로 돌아가지 않습니다.")
                }
                Slip::MissedEntrance => {
                    format!("{here} 칸은 가장자리에 있지만 입구로 쓰지 않습니다.")
                }
                Slip::LateLight => {
                    format!("방금 켜진 {here} 방은 방문한 방과 맞닿아 있지만 큐에 넣지 않습니다.")
                }
            },
            Action::Restart if algorithm.score == Score::RoomsLit => {
                "새로 켠 방이 있으므로 방문 기록을 지우고 다시 탐색합니다.".into()
            }
            Action::Restart => "방문 기록을 지우고 첫 입구부터 다시 시작합니다.".into(),
            Action::Press { to, fresh: true, .. } => {
                format!("{here}의 스위치로 {} 방의 불을 켭니다.", voice.at(to))
            }
            Action::Press { to, .. } => {
                format!("{here}의 스위치와 연결된 {} 방은 이미 켜져 있습니다.", voice.at(to))
            }
            Action::Source { .. } if is_outside => {
                format!("바깥 {here}에서 출발하는 거리 배열을 새로 만듭니다.")
            }
            Action::Source { .. } => {
                format!("{here}의 죄수에서 출발하는 거리 배열을 새로 만듭니다.")
            }
            Action::Reach { distance, end, .. } => match end {
                _ if !algorithm.has_deque => {
                    format!("{here} 칸의 거리는 {distance}이고, 문이든 아니든 큐 뒤에 넣습니다.")
                }
                End::Front => {
                    format!("{here} 칸은 문이 아니므로 거리가 {distance}이고, 덱 앞에 넣습니다.")
                }
                End::Back => {
                    format!("{here} 칸은 문이므로 거리가 {distance}이고, 덱 뒤에 넣습니다.")
                }
            },
            Action::Wave { distance } => {
                format!("더 가까운 칸은 모두 끝났고 이제 거리가 {distance}인 칸의 차례입니다.")
            }
            Action::Keep { better, .. } => {
                let written = self.distances.last().unwrap_or(&better);
                format!(
                    "이 길로는 {here}까지 문이 {better}개인데, 먼저 적은 {written}개를 고치지 않습니다."
                )
            }
            Action::Sum { total, least, .. } => {
                let remark = if least { " 지금까지의 최솟값입니다." } else { "" };
                format!("{here}에서 만나는 비용은 {}입니다.{remark}", sum(&self.distances, total))
            }
            Action::Stride(_) if IS_LEAN => unlinked(),
            Action::Stride(stride) => stride.korean(voice),
            Action::Finish { answer: None } => match algorithm.score {
                Score::MovesToExit | Score::MovesToEveryKey => {
                    "목표에 닿지 못한 채 큐가 비었으므로 답은 -1입니다.".into()
                }
                _ => "모든 탐색이 닿는 칸이 없어 탈옥할 수 없습니다.".into(),
            },
            Action::Finish { answer: Some(answer) } => {
                let emptied = |things| format!("큐가 비었고, {things} {answer}개입니다.");
                match algorithm.score {
                    Score::Documents => emptied("지금까지 센 문서는"),
                    Score::RoomsLit => emptied("불이 켜진 방은"),
                    Score::RoomsVisited => emptied("방문한 방은"),
                    Score::LeastSum => {
                        format!("합이 가장 작은 칸은 {least}, 그 값은 {answer}입니다.")
                    }
                    Score::SumOfEscapes => format!("각자의 탈출 비용을 더하면 {answer}입니다."),
                    Score::MovesToExit | Score::MovesToEveryKey => {
                        format!("찾은 길의 이동 횟수는 {answer}입니다.")
                    }
                }
            }
        }
    }
}

/// `2 + 1 + 1 − 2 = 2`, where what is taken off is whatever makes up `total`.
pub(crate) fn sum(distances: &[i32], total: i32) -> String {
    let term = |&d: &i32| if d < 0 { format!("({d})") } else { d.to_string() };
    let terms = distances.iter().map(term).collect::<Vec<_>>().join(" + ");
    match distances.iter().sum::<i32>() - total {
        0 if distances.len() < 2 => total.to_string(),
        0 => format!("{terms} = {total}"),
        recounted => format!("{terms} − {recounted} = {total}"),
    }
}
