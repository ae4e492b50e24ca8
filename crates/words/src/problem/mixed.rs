//! The words of Mixed.

use super::keys::Keys;
use super::{Lesson, Listing, PlayWords, Wording, about};
use crate::trace::pseudocode::{
    DOCUMENT, ELSE_PUSH, KEY, POP, PRESS, PRINT, PUSH_LIT, Pseudoline, RELEASE, WAIT, line,
};
use crate::voice::{Text, text};
use gridlatch_core::problem::mixed;
use gridlatch_core::trace::Role;

pub(super) struct Mixed;

impl Wording for Mixed {
    const NAME: Text = text("Mixed", "혼합");
    const RULES: Text = text(
        "Keys, doors and switches on one map. A room can be entered when it is lit and is not a \
         door whose key is missing. The walker begins at the start (@) and stays on the map, or \
         without one she begins outside. How many documents can she collect?",
        "열쇠, 문, 스위치가 한 지도에 있습니다. 불이 켜진 방에만 들어갈 수 있고, 문은 열쇠가 \
         있어야 지납니다. 시작 위치(@)가 있으면 거기서 출발해 지도 안에서만 움직이고, 없으면 \
         밖에서 출발합니다. 문서를 최대 몇 개 훔칠 수 있을까요?",
    );
    const QUESTION: Text = Keys::QUESTION;
    const ASK_HINT: Text = Keys::ASK_HINT;
    const PLAY: PlayWords = Keys::PLAY;
    const PRINTED_MAP: Text = Keys::PRINTED_MAP;
    const WHY_SLOW: Text = Keys::WHY_SLOW;

    const LISTINGS: &[Listing] = &[Listing {
        algorithm: &mixed::MIXED_PASS,
        title: text("One pass", "한 번에 탐색"),
        about: about(
            "A room joins the queue once it is next to a visited room, lit and unlocked, \
                 whichever comes last.",
            "방문한 방과 맞닿고, 불이 켜지고, 잠겨 있지 않다는 세 조건이 갖춰지는 순간 큐에 \
                 넣습니다.",
        ),
        pseudocode: &[
            EITHER_START,
            POP,
            DOCUMENT,
            KEY,
            RELEASE,
            PRESS,
            PUSH_LIT,
            LIT_NEIGHBOURS,
            WAIT,
            ELSE_PUSH,
            PRINT,
        ],
    }];

    const LESSONS: &[Lesson] = &[
        Lesson {
            example: "mixed-tour",
            title: text("Keys and switches", "열쇠와 스위치"),
            teaches: text(
                "Keys lead to switches, and switches light the way on. One document is lit, but \
                 stays locked away.",
                "열쇠로 스위치에 닿고, 스위치로 다음 길을 밝힙니다. 문서 하나는 불이 켜져도 \
                 가져올 수 없습니다.",
            ),
        },
        Lesson {
            example: "mixed-dark-door",
            title: text("A door in the dark", "어둠 속의 문"),
            teaches: text(
                "A dark door needs both its key and its light.",
                "불이 꺼진 문을 지나려면 열쇠와 불이 모두 필요합니다.",
            ),
        },
        Lesson {
            example: "mixed-take-turns",
            title: text("Taking turns", "번갈아 가며"),
            teaches: text(
                "A switch leads to a key, the key to a switch, and that to the last key.",
                "스위치로 열쇠를, 그 열쇠로 다음 스위치를, 다시 그 스위치로 마지막 열쇠를 \
                 얻습니다.",
            ),
        },
        Lesson {
            example: "mixed-from-outside",
            title: text("A dark entrance", "불 꺼진 입구"),
            teaches: text(
                "With no start you begin outside. A switch in one wing lights the way into the \
                 other.",
                "시작 위치가 없으면 밖에서 출발합니다. 한쪽 방의 스위치가 다른 쪽 입구를 \
                 밝힙니다.",
            ),
        },
        Lesson {
            example: "mixed-deadlock",
            title: text("Each waits for the other", "서로 기다리기"),
            teaches: text(
                "The key lies in the dark, and the switch is behind its door.",
                "열쇠는 어둠 속에 있고, 그곳을 밝힐 스위치는 그 열쇠의 문 뒤에 있습니다.",
            ),
        },
    ];
}

const EITHER_START: Pseudoline =
    line(Role::Seed, 0, "push the start, or a cell outside", "시작 칸(없으면 바깥)을 push");
const LIT_NEIGHBOURS: Pseudoline =
    line(Role::Heading, 1, "for each new lit neighbour:", "처음 보는 켜진 이웃마다:");
