//! The words of Vault.

use super::maze::Maze;
use super::{Lesson, Listing, PlayWords, Wording};
use crate::trace::pseudocode::{
    COPY_KEYS, OPEN_NEIGHBOURS, POP_STATE, PRINT_DISTANCE, PUSH_STATE, SEED_STATE, SKIP_LOCKED,
    SKIP_STATE, line,
};
use crate::voice::{Text, text};
use gridlatch_core::problem::vault;
use gridlatch_core::trace::Role;

pub(super) struct Vault;

impl Wording for Vault {
    const NAME: Text = text("Vault", "금고");
    const RULES: Text = text(
        "One to four walkers (@) move up, down, left and right, one at a time and never off the \
         map. They share their keys. A key (a–z) opens every door of its letter (A–Z). How few \
         moves in all collect a key of every letter on the map?",
        "한 명에서 네 명(@)이 한 번에 한 명씩 상하좌우로 움직이며, 지도 밖으로는 나갈 수 \
         없습니다. 열쇠(a–z)는 모두가 함께 쓰고, 같은 알파벳의 문(A–Z)을 모두 엽니다. 지도에 \
         있는 열쇠를 종류별로 모두 모으려면 최소 몇 번 움직여야 할까요?",
    );
    const QUESTION: Text = text(
        "How few moves collect every key?",
        "열쇠를 모두 모으려면 최소 몇 번 움직여야 할까요?",
    );
    const ASK_HINT: Text = Maze::ASK_HINT;
    const PLAY: PlayWords = PlayWords {
        task: text(
            "Collect a key of every letter in as few moves as you can.",
            "최대한 적게 움직여 열쇠를 종류별로 모두 모아 보세요.",
        ),
        ..Maze::PLAY
    };
    const PRINTED_MAP: Text = Maze::PRINTED_MAP;
    const WHY_SLOW: Text = Maze::WHY_SLOW;
    const WHY_NO_PLAYBACK: Text = text(
        "With several walkers a state is the place of every one of them and the keys, so it no \
         longer fits on one map for each set of keys. Keep one walker to watch the search.",
        "여러 명이 움직이면 모두의 위치와 열쇠가 하나의 상태가 되어, 열쇠 조합마다 지도 한 장으로 \
         나타낼 수 없습니다. 탐색 과정을 보려면 한 명만 남겨 보세요.",
    );

    const LISTINGS: &[Listing] = &[Listing {
        algorithm: &vault::EVERY_KEY,
        title: text("Searching (cell, keys)", "(칸, 열쇠) 상태 탐색"),
        about: text(
            "A cell is new again with each set of keys, so the search is over (cell, keys). The \
             first state that has every key is the nearest.",
            "가진 열쇠가 다르면 같은 칸도 새로운 상태이므로 (칸, 열쇠)를 탐색합니다. 열쇠를 모두 \
             가진 첫 상태가 가장 가깝습니다.",
        ),
        pseudocode: &[
            SEED_STATE,
            POP_STATE,
            line(Role::Stop, 1, "every key held: stop", "열쇠를 다 모았으면: 종료"),
            OPEN_NEIGHBOURS,
            SKIP_LOCKED,
            COPY_KEYS,
            SKIP_STATE,
            PUSH_STATE,
            PRINT_DISTANCE,
        ],
    }];

    const LESSONS: &[Lesson] = &[
        Lesson {
            example: "vault-tour",
            title: text("Every key", "열쇠 모두 모으기"),
            teaches: text(
                "The doors settle some of the order of the keys, and the distances settle the rest.",
                "열쇠를 줍는 순서는 문이 일부 정하고, 나머지는 거리가 정합니다.",
            ),
        },
        Lesson {
            example: "vault-nearest",
            title: text("Not the nearest first", "가까운 열쇠가 먼저는 아니다"),
            teaches: text(
                "Always going to the nearest key takes 22 moves. Fetching b first takes 18.",
                "늘 가장 가까운 열쇠로 가면 22번 움직이지만, b부터 주우면 18번이면 됩니다.",
            ),
        },
        Lesson {
            example: "vault-split",
            title: text("One walker, or four", "한 명 또는 네 명"),
            teaches: text(
                "The start has floor all round it, so it can be split into four.",
                "시작 위치의 둘레가 비어 있어서 넷으로 나눌 수 있습니다.",
            ),
        },
        Lesson {
            example: "vault-four",
            title: text("Taking turns", "번갈아 움직이기"),
            teaches: text(
                "Four walkers share their keys, and three wait for one that another finds.",
                "네 명이 열쇠를 함께 쓰며, 다른 사람이 찾은 열쇠로 자기 앞의 문을 엽니다.",
            ),
        },
        Lesson {
            example: "vault-locked-in",
            title: text("Two keys out of reach", "닿을 수 없는 두 열쇠"),
            teaches: text(
                "Key b is behind door C and key c is behind door B. The answer is -1.",
                "열쇠 b는 문 C 뒤에, 열쇠 c는 문 B 뒤에 있습니다. 답은 -1입니다.",
            ),
        },
    ];
}
