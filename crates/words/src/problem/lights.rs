//! The words of Lights.

use super::keys::Keys;
use super::{Lesson, Listing, PlayWords, Wording, about};
use crate::trace::pseudocode::{POP, PRESS, PUSH_LIT, Pseudoline, line};
use crate::voice::{Text, counted, text};
use gridlatch_core::problem::lights;
use gridlatch_core::trace::Role;

pub(super) struct Lights;

impl Wording for Lights {
    const NAME: Text = text("Lights", "불켜기");
    const RULES: Text = text(
        "Only the top left room is lit, and the walker starts there. She moves up, down, left \
         and right, into lit rooms only. A switch in one room lights another. How many rooms can \
         be lit, counting those that she cannot reach?",
        "처음에는 왼쪽 위 방에만 불이 켜져 있고 그 방에서 출발합니다. 상하좌우의 불이 켜진 \
         방으로만 갈 수 있고, 방에 있는 스위치로 다른 방의 불을 켭니다. 들어가지 못하는 방까지 \
         세어, 불을 켤 수 있는 방은 최대 몇 개일까요?",
    );
    const QUESTION: Text =
        text("How many rooms can be lit?", "최대 몇 개의 방에 불을 켤 수 있을까요?");
    const ASK_HINT: Text = Keys::ASK_HINT;
    const PLAY: PlayWords = PlayWords {
        task: text("Light as many rooms as you can.", "최대한 많은 방에 불을 켜 보세요."),
        score: text("Rooms lit", "불 켠 방"),
        scored: |score| {
            [
                format!("You lit {}", counted(score, "room")),
                format!("방 {score}개에 불을 켰습니다."),
            ]
        },
        nothing_to_do: text("No room can be lit.", "불을 켤 수 있는 방이 없습니다."),
    };
    const PRINTED_MAP: Text = text(
        "Map, with lit rooms as o and those reached in [ ]",
        "지도 (o는 불이 켜진 방, [ ]는 갈 수 있는 방)",
    );
    const WHY_SLOW: Text = text(
        "A likely cause is searching afresh for each new light, or going through all the \
         switches in each room.",
        "불을 켤 때마다 처음부터 다시 탐색하거나, 방마다 스위치 전체를 훑고 있지 않은지 확인해 \
         보세요.",
    );

    const LISTINGS: &[Listing] = &[
        Listing {
            algorithm: &lights::ONE_QUEUE,
            title: text("One queue", "큐 하나로 탐색"),
            about: about(
                "A room joins the queue as soon as it is both lit and next to a visited room.",
                "불이 켜져 있고 방문한 방과 맞닿아 있다는 두 조건이 갖춰지는 순간 방을 큐에 \
                 넣습니다.",
            ),
            pseudocode: &[START, POP, PRESS, PUSH_LIT, PUSH_NEIGHBOURS, PRINT_LIT],
        },
        Listing {
            algorithm: &lights::NESTED_FLOOD,
            title: text("Nested flood", "이중 BFS"),
            about: about(
                "When a newly lit room touches a reachable one, an inner flood queues every lit \
                 room behind it.",
                "새로 켜진 방이 갈 수 있는 방과 맞닿으면 안쪽 BFS로 거기서 이어지는 켜진 방을 \
                 모두 큐에 넣습니다.",
            ),
            pseudocode: &[START, POP, PRESS, PUSH_TOUCHING, FLOOD, PRINT_LIT],
        },
        Listing {
            algorithm: &lights::SEARCH_AGAIN,
            title: text("Search again and again", "처음부터 반복 탐색"),
            about: about(
                "The search runs from the start over and over until it lights nothing new: \
                 right, but slow.",
                "새로 켜지는 방이 없을 때까지 처음부터 탐색을 되풀이하므로 답은 맞지만 \
                 느립니다.",
            ),
            pseudocode: &[START, POP, PRESS, PUSH_NEIGHBOURS, AGAIN, PRINT_LIT],
        },
        Listing {
            algorithm: &lights::COUNT_VISITED,
            title: text("Counting rooms visited", "방문한 방만 세기"),
            about: about(
                "The question is how many rooms are lit, and a room can be lit without ever \
                 being reached.",
                "문제는 불이 켜진 방의 수를 묻는데, 갈 수 없는 방에도 불은 켜질 수 있습니다.",
            ),
            pseudocode: &[START, POP, PRESS, PUSH_LIT, PUSH_NEIGHBOURS, PRINT_VISITED],
        },
        Listing {
            algorithm: &lights::LATE_LIGHT,
            title: text("Missing a room lit later", "나중에 켜진 방 놓치기"),
            about: about(
                "A room that is lit after its neighbour was passed never joins the queue, so its \
                 switches are never pressed.",
                "옆방을 지나간 뒤에 켜진 방은 큐에 들어가지 못해 그 방의 스위치를 누르지 \
                 못합니다.",
            ),
            pseudocode: &[START, POP, PRESS.wrong(), PUSH_NEIGHBOURS, PRINT_LIT],
        },
    ];

    const LESSONS: &[Lesson] = &[
        Lesson {
            example: "lights-tour",
            title: text("Light spreads", "번져 가는 불빛"),
            teaches: text(
                "Each room you enter lights more. Two rooms are lit out of reach, and their \
                 switches stay unpressed.",
                "방에 들어갈 때마다 불이 더 켜집니다. 불은 켜졌지만 갈 수 없는 두 방의 스위치는 \
                 누르지 못합니다.",
            ),
        },
        Lesson {
            example: "lights-out-of-reach",
            title: text("Lit but out of reach", "켜졌지만 갈 수 없는 방"),
            teaches: text(
                "A lit room counts even if you never get there, but its switches do not.",
                "갈 수 없어도 불이 켜진 방은 셉니다. 다만 그 방의 스위치는 누를 수 없습니다.",
            ),
        },
        Lesson {
            example: "lights-back-and-forth",
            title: text("Back and forth", "왔다 갔다"),
            teaches: text(
                "Each switch lights a room at the other end of the path, beside one visited long \
                 ago.",
                "스위치마다 길의 반대쪽 끝, 한참 전에 지나온 방의 옆방을 켭니다.",
            ),
        },
        Lesson {
            example: "lights-bridge",
            title: text("One switch builds a bridge", "다리를 놓는 스위치"),
            teaches: text(
                "A whole row is lit early. One more room joins it to you, and all of it opens at \
                 once.",
                "한 줄이 통째로 먼저 켜집니다. 방 하나가 더 켜져 길이 이어지면 그 줄 전체에 갈 \
                 수 있습니다.",
            ),
        },
        Lesson {
            example: "lights-repeats",
            title: text("Switches that add nothing", "눌러도 그대로인 스위치"),
            teaches: text(
                "Switches may repeat or light their own room. Count rooms, not switches.",
                "같은 스위치가 또 나오거나 자기 방을 켜기도 합니다. 스위치가 아니라 방을 세어야 \
                 합니다.",
            ),
        },
        Lesson {
            example: "lights-count-visited",
            title: text("Lit is not visited", "켜진 방과 방문한 방"),
            teaches: text(
                "The far corner is lit but never entered. Counting visits gives 1.",
                "맞은편 구석은 불만 켜지고 들어갈 수 없습니다. 방문한 방을 세면 1이 나옵니다.",
            ),
        },
        Lesson {
            example: "lights-late-light",
            title: text("The light comes late", "늦게 켜진 불"),
            teaches: text(
                "The room below the start is lit after you have passed it. Not going back gives \
                 3.",
                "시작 방의 아랫방은 지나친 뒤에야 켜집니다. 되돌아가지 않으면 3이 나옵니다.",
            ),
        },
    ];
}

const START: Pseudoline = line(Role::Seed, 0, "push the first room", "첫 방을 push");
const PUSH_TOUCHING: Pseudoline =
    line(Role::Lit, 2, "touches a reachable room: push it", "갈 수 있는 방과 맞닿으면: push");
const FLOOD: Pseudoline =
    line(Role::Flood, 3, "flood on, push every lit room", "이어지는 켜진 방을 BFS로 모두 push");
const PUSH_NEIGHBOURS: Pseudoline =
    line(Role::Push, 1, "push each new lit neighbour", "처음 보는 켜진 이웃을 push");
const AGAIN: Pseudoline =
    line(Role::Restart, 0, "anything newly lit: start over", "새로 켠 방이 있으면: 처음부터");
const PRINT_LIT: Pseudoline = line(Role::Print, 0, "print rooms lit", "켜진 방의 수 출력");
const PRINT_VISITED: Pseudoline =
    line(Role::Print, 0, "print rooms visited", "방문한 방의 수 출력").wrong();
