//! The words of Maze.

use super::{Lesson, Listing, PlayWords, Wording};
use crate::trace::pseudocode::{
    COPY_KEYS, OPEN_NEIGHBOURS, POP, POP_STATE, PRINT_DISTANCE, PUSH_STATE, Pseudoline, SEED_STATE,
    SKIP_LOCKED, SKIP_STATE, line,
};
use crate::voice::{Text, counted, grouped, text};
use gridlatch_core::problem::maze;
use gridlatch_core::trace::Role;

pub(super) struct Maze;

impl Wording for Maze {
    const NAME: Text = text("Maze", "미로");
    const RULES: Text = text(
        "A walker starts at 0 and moves up, down, left and right, but never off the map. A key \
         (a–z) opens every door of its letter (A–Z) and is never used up. She may cross a cell \
         again. How few moves take her to an exit (1)?",
        "시작 위치(0)에서 출발해 상하좌우로 움직이며, 지도 밖으로는 나갈 수 없습니다. \
         열쇠(a–z)는 같은 알파벳의 문(A–Z)을 모두 열며 여러 번 쓸 수 있고, 지나온 칸도 다시 \
         지날 수 있습니다. 출구(1)까지 최소 몇 번 움직여야 할까요?",
    );
    const QUESTION: Text =
        text("How few moves reach an exit?", "출구까지 최소 몇 번 움직여야 할까요?");
    const ASK_HINT: Text = text(
        "Pick a cell to see the shortest walk to it, or the reason that there is none.",
        "칸을 고르면 그 칸까지 가는 가장 짧은 길이나 갈 수 없는 이유를 보여 드립니다.",
    );
    const PLAY: PlayWords = PlayWords {
        task: text(
            "Reach an exit in as few moves as you can.",
            "최대한 적게 움직여 출구까지 가 보세요.",
        ),
        score: text("Moves", "이동"),
        scored: |moves| {
            [
                format!("You made {}", counted(moves, "move")),
                format!("{}번 움직였습니다.", grouped(moves)),
            ]
        },
        nothing_to_do: text(
            "There is nothing to do. Nobody can do better!",
            "움직일 필요가 없습니다. 정답은 0번입니다!",
        ),
    };
    const PRINTED_MAP: Text =
        text("Map, with the shortest walk in [ ]", "지도 ([ ]는 가장 짧은 길)");
    const WHY_SLOW: Text = text(
        "A likely cause is marking a state as visited when it leaves the queue and not when it \
         joins it, or trying every order of the keys.",
        "방문 표시를 큐에 넣을 때가 아니라 꺼낼 때 하거나, 열쇠를 줍는 순서를 모두 시도하고 \
         있지 않은지 확인해 보세요.",
    );

    const LISTINGS: &[Listing] = &[
        Listing {
            algorithm: &maze::KEY_SETS,
            title: text("Searching (cell, keys)", "(칸, 열쇠) 상태 탐색"),
            about: text(
                "A cell is new again with each set of keys, so the search is over (cell, keys), \
                 and visited has a third index.",
                "가진 열쇠가 다르면 같은 칸도 새로운 상태이므로 (칸, 열쇠)를 탐색하고, visited는 \
                 3차원이 됩니다.",
            ),
            pseudocode: &[
                SEED_STATE,
                POP_STATE,
                STOP,
                OPEN_NEIGHBOURS,
                SKIP_LOCKED,
                COPY_KEYS,
                SKIP_STATE,
                PUSH_STATE,
                PRINT_DISTANCE,
            ],
        },
        Listing {
            algorithm: &maze::FLAT_VISITED,
            title: text("Leaving the keys out of visited", "열쇠를 뺀 방문 배열"),
            about: text(
                "A cell is entered once, whatever the keys, so no walk can fetch a key and come \
                 back.",
                "가진 열쇠와 상관없이 칸마다 한 번만 들어가므로 열쇠를 주운 뒤 되돌아오지 \
                 못합니다.",
            ),
            pseudocode: &[
                SEED_STATE,
                POP_STATE,
                STOP,
                OPEN_NEIGHBOURS,
                SKIP_LOCKED,
                COPY_KEYS,
                line(Role::Skip, 2, "visited[next]: skip", "visited[다음 칸]이면: 건너뛰기")
                    .wrong(),
                PUSH_STATE,
                PRINT_DISTANCE,
            ],
        },
        Listing {
            algorithm: &maze::SHARED_KEYS,
            title: text("Sharing keys between branches", "모든 갈래가 열쇠를 공유"),
            about: text(
                "There is one set of keys for the whole search, so a walk opens doors with keys \
                 that it never went to fetch.",
                "탐색 전체가 열쇠 집합 하나를 같이 쓰므로, 가지러 간 적도 없는 열쇠로 문을 \
                 엽니다.",
            ),
            pseudocode: &[
                line(Role::Seed, 0, "keys = none; push start", "열쇠 = 없음, 시작 칸 push"),
                POP,
                STOP,
                OPEN_NEIGHBOURS,
                SKIP_LOCKED,
                line(
                    Role::Key,
                    2,
                    "key: add it to the global keys",
                    "열쇠면: 전역 변수 열쇠에 추가",
                )
                .wrong(),
                SKIP_STATE,
                line(Role::Push, 2, "mark it, push next", "방문 표시, 다음 칸 push"),
                PRINT_DISTANCE,
            ],
        },
        Listing {
            algorithm: &maze::BLOCKED_RETURN,
            title: text("Not crossing the start or a key again", "시작 칸·열쇠 칸을 벽처럼 취급"),
            about: text(
                "No branch of the code handles the start, or a key that is held already, so it \
                 blocks the way like a wall.",
                "시작 칸이나 이미 가진 열쇠의 칸이 어느 조건에도 걸리지 않아 벽처럼 길을 막습니다.",
            ),
            pseudocode: &[
                SEED_STATE,
                POP_STATE,
                STOP,
                OPEN_NEIGHBOURS,
                SKIP_LOCKED,
                line(
                    Role::Skip,
                    2,
                    "start, or key in keys: skip",
                    "시작 칸, 가진 열쇠면: 건너뛰기",
                )
                .wrong(),
                COPY_KEYS,
                SKIP_STATE,
                PUSH_STATE,
                PRINT_DISTANCE,
            ],
        },
    ];

    const LESSONS: &[Lesson] = &[
        Lesson {
            example: "maze-tour",
            title: text("There and back", "갔다가 되돌아오기"),
            teaches: text(
                "Each key lies off the way, so the walk doubles back over cells that it has crossed.",
                "열쇠가 길에서 벗어난 곳에 있어서, 이미 지나온 칸을 되짚어 와야 합니다.",
            ),
        },
        Lesson {
            example: "maze-long-way",
            title: text("Not worth the key", "줍지 않는 편이 나은 열쇠"),
            teaches: text(
                "The door is a short cut, but fetching its key takes longer than going round.",
                "문을 지나면 가깝지만, 열쇠를 가지러 가느니 돌아가는 편이 빠릅니다.",
            ),
        },
        Lesson {
            example: "maze-two-keys",
            title: text("The further key", "더 먼 열쇠"),
            teaches: text(
                "Either key a opens the door. The further one lies on the way, so it is the better.",
                "두 a 열쇠 중 어느 것으로도 문이 열립니다. 더 먼 열쇠가 가는 길에 있어서 더 낫습니다.",
            ),
        },
        Lesson {
            example: "maze-locked-out",
            title: text("No way out", "나갈 수 없는 미로"),
            teaches: text(
                "Key c lies behind its own door, and so does the exit. The answer is -1.",
                "열쇠 c가 출구와 함께 자기 문 뒤에 있습니다. 답은 -1입니다.",
            ),
        },
        Lesson {
            example: "maze-flat-visited",
            title: text("Back from a dead end", "막다른 길에서 되돌아오기"),
            teaches: text(
                "The way back from the key is over visited cells. Unless visited knows the keys, \
                 the search ends there.",
                "열쇠에서 돌아오는 길은 이미 방문한 칸입니다. 방문 배열이 열쇠를 구분하지 않으면 \
                 탐색이 거기서 끝납니다.",
            ),
        },
        Lesson {
            example: "maze-shared-keys",
            title: text("A key on the other side", "반대쪽에 있는 열쇠"),
            teaches: text(
                "One branch finds the key just before another comes to the door. That one must \
                 not get through.",
                "한 갈래가 열쇠를 주운 직후에 다른 갈래가 문에 닿습니다. 그 갈래는 문을 지나면 안 \
                 됩니다.",
            ),
        },
        Lesson {
            example: "maze-blocked-return",
            title: text("Back over the start", "시작 칸을 다시 지나기"),
            teaches: text(
                "The only way to the exit crosses a key and the start a second time. Both are \
                 floor by then.",
                "출구로 가려면 열쇠 칸과 시작 칸을 한 번 더 지나야 합니다. 둘 다 빈 칸처럼 다뤄야 \
                 합니다.",
            ),
        },
    ];
}

const STOP: Pseudoline = line(Role::Stop, 1, "exit: stop", "출구면: 종료");
