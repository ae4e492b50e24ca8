//! The words of Jailbreak.

use super::{Lesson, Listing, PlayWords, Wording, about};
use crate::trace::pseudocode::{NEIGHBOURS, Pseudoline, line};
use crate::voice::{Text, counted, text};
use gridlatch_core::problem::jailbreak;
use gridlatch_core::trace::Role;

pub(super) struct Jailbreak;

impl Wording for Jailbreak {
    const NAME: Text = text("Jailbreak", "탈옥");
    const RULES: Text = text(
        "Every prisoner ($) must get off the map, moving up, down, left and right. A door (#), \
         once opened, stays open for everybody. What is the fewest doors to open? The judge has \
         two prisoners; here there may be up to eight.",
        "죄수($)가 모두 상하좌우로 움직여 지도 밖으로 나가야 합니다. 한 번 연 문(#)은 계속 열려 \
         있습니다. 문을 최소 몇 개 열어야 할까요? 채점 데이터의 죄수는 두 명이지만 여기서는 여덟 \
         명까지 놓을 수 있습니다.",
    );
    const QUESTION: Text = text(
        "At least how many doors must be opened to free every prisoner?",
        "죄수가 모두 탈옥하려면 문을 최소 몇 개 열어야 할까요?",
    );
    const ASK_HINT: Text = text(
        "Pick a cell to see how many doors lie between it, the outside and each prisoner.",
        "칸을 고르면 바깥과 각 죄수에서 그 칸까지 가려면 문을 몇 개 열어야 하는지 보여 \
         드립니다.",
    );
    const PLAY: PlayWords = PlayWords {
        task: text(
            "Get every prisoner out, opening as few doors as you can.",
            "문을 최대한 적게 열어 죄수를 모두 탈옥시켜 보세요.",
        ),
        score: text("Doors opened", "연 문"),
        scored: |score| {
            [
                format!("You opened {}", counted(score, "door")),
                format!("문 {score}개를 열었습니다."),
            ]
        },
        nothing_to_do: text(
            "No door needs opening. Nobody can do better!",
            "문을 하나도 열지 않아도 됩니다. 정답은 0개입니다!",
        ),
    };
    const PRINTED_MAP: Text =
        text("Map, with the doors to open in [ ]", "지도 ([ ]는 열어야 할 문)");
    const WHY_SLOW: Text = text(
        "A likely cause is searching from every cell or entrance, or queueing a cell many times, \
         where three 0-1 searches would do.",
        "칸이나 입구마다 탐색을 새로 하거나, 같은 칸을 큐에 여러 번 넣고 있지 않은지 확인해 \
         보세요. 0-1 BFS 세 번이면 충분합니다.",
    );
    const WHY_NO_PLAYBACK: Text = text(
        "With more than two prisoners the routes need not meet in one cell, so three searches are \
         not enough. The tree on the map comes from trying every group of prisoners at every \
         cell, which has no single search to play back.",
        "죄수가 세 명 이상이면 경로가 한 칸에서 만난다는 보장이 없어 탐색 세 번으로는 풀 수 \
         없습니다. 지도의 트리는 죄수의 모든 부분집합을 칸마다 따져 구한 것이라 재생할 만한 \
         하나의 탐색 과정이 없습니다.",
    );

    const LISTINGS: &[Listing] = &[
        Listing {
            algorithm: &jailbreak::THREE_SEARCHES,
            title: text("Three 0-1 searches", "0-1 BFS 세 번"),
            about: about(
                "Count the doors to every cell from outside and from each prisoner, and meet \
                 where the sum is least.",
                "바깥과 각 죄수에서 모든 칸까지 여는 문의 수를 구하고, 합이 가장 작은 칸에서 \
                 만납니다.",
            ),
            pseudocode: &[
                SOURCES,
                POP_FRONT,
                UNMEASURED,
                FLOOR,
                DOOR,
                REACHED_CELLS,
                SUM,
                PRINT_LEAST,
            ],
        },
        Listing {
            algorithm: &jailbreak::PLAIN_QUEUE,
            title: text("A plain queue", "덱 대신 일반 큐"),
            about: about(
                "A plain queue finds the way with the fewest steps, not the fewest doors, and \
                 never corrects what it wrote.",
                "일반 큐는 문이 적은 길이 아니라 이동 횟수가 적은 길을 먼저 찾고, 한 번 적은 \
                 거리를 고치지 않습니다.",
            ),
            pseudocode: &[
                SOURCES,
                POP_FRONT,
                ANY_NEIGHBOUR,
                KEEP,
                PUSH_BACK,
                REACHED_CELLS,
                SUM,
                PRINT_LEAST,
            ],
        },
        Listing {
            algorithm: &jailbreak::SEPARATE_ESCAPES,
            title: text("Adding separate escapes", "각자의 탈출 비용 더하기"),
            about: about(
                "A door stays open, so adding each prisoner's own escape pays twice for the \
                 doors that they could share.",
                "한 번 연 문은 계속 열려 있는데, 각자의 탈출 비용을 더하면 함께 쓸 수 있는 문을 \
                 두 번 셉니다.",
            ),
            pseudocode: &[PRISONERS, POP_FRONT, UNMEASURED, FLOOR, DOOR, SUM_OUTSIDE, PRINT_SUM],
        },
        Listing {
            algorithm: &jailbreak::DOOR_THRICE,
            title: text("Not taking 2 off at a door", "문에서 2를 빼지 않기"),
            about: about(
                "A door at the meeting cell is in all three distances, but is opened only once.",
                "만나는 칸이 문이면 그 문이 세 거리에 모두 들어가지만 실제로는 한 번만 엽니다.",
            ),
            pseudocode: &[
                SOURCES,
                POP_FRONT,
                UNMEASURED,
                FLOOR,
                DOOR,
                REACHED_CELLS,
                PLAIN_SUM,
                PRINT_LEAST,
            ],
        },
        Listing {
            algorithm: &jailbreak::UNREACHED_SUM,
            title: text("Adding the unreached -1", "미방문 값 -1까지 더하기"),
            about: about(
                "A cell that no search reaches still holds -1 three times, and that sum beats \
                 every real one.",
                "어느 탐색도 닿지 않은 칸에는 -1이 세 번 남아 있어 그 합이 최솟값이 되어 \
                 버립니다.",
            ),
            pseudocode: &[SOURCES, POP_FRONT, UNMEASURED, FLOOR, DOOR, ALL_CELLS, SUM, PRINT_LEAST],
        },
    ];

    const LESSONS: &[Lesson] = &[
        Lesson {
            example: "jailbreak-tour",
            title: text("Better together", "함께 나가기"),
            teaches: text(
                "Alone, each prisoner needs 4 doors. Meeting in the middle and sharing the rest \
                 takes 5, not 8.",
                "따로 나가면 문을 4개씩 열어야 합니다. 가운데서 만나 함께 나가면 8개가 아니라 \
                 5개면 됩니다.",
            ),
        },
        Lesson {
            example: "jailbreak-apart",
            title: text("Better apart", "따로 나가기"),
            teaches: text(
                "Sharing does not always pay. Here the routes meet only outside.",
                "함께 나간다고 늘 이득은 아닙니다. 여기서는 두 죄수가 감옥 밖에서야 만납니다.",
            ),
        },
        Lesson {
            example: "jailbreak-detour",
            title: text("The long way is free", "멀리 돌아가면 공짜"),
            teaches: text(
                "Only doors cost anything, so the longest walk can be the cheapest.",
                "비용은 문에만 듭니다. 가장 먼 길이 가장 쌀 수도 있습니다.",
            ),
        },
        Lesson {
            example: "jailbreak-sealed",
            title: text("A room nobody reaches", "아무도 못 가는 칸"),
            teaches: text(
                "Sealed floor is legal input, and must not take part in the minimum.",
                "벽으로 막힌 빈 칸도 올바른 입력입니다. 최솟값을 구할 때 빼야 합니다.",
            ),
        },
        Lesson {
            example: "jailbreak-crowd",
            title: text("Four prisoners", "죄수 네 명"),
            teaches: text(
                "With more than two, the doors to open form a tree that can branch in several \
                 places.",
                "죄수가 셋 이상이면 탈출 경로는 여러 곳에서 갈라지는 트리가 됩니다.",
            ),
        },
        Lesson {
            example: "jailbreak-walled-in",
            title: text("No way out", "나갈 수 없는 죄수"),
            teaches: text(
                "Doors cannot help a prisoner who is walled in. A judge never asks this, but a \
                 drawing can.",
                "벽에 갇힌 죄수는 문을 열어도 나갈 수 없습니다. 채점 데이터에는 없지만 직접 \
                 그리면 생깁니다.",
            ),
        },
        Lesson {
            example: "jailbreak-wrong-distance",
            title: text("Why a deque", "덱을 쓰는 이유"),
            teaches: text(
                "A plain queue comes through the near door first and writes 1 on the prisoner's \
                 cell, where the longer way over open floor costs 0.",
                "일반 큐는 가까운 문으로 먼저 들어와 죄수 칸에 1을 적습니다. 빈 칸으로 우회하면 \
                 0인데도 고치지 않습니다.",
            ),
        },
        Lesson {
            example: "jailbreak-plain-queue",
            title: text("First is not cheapest", "먼저 닿은 길이 최선은 아닙니다"),
            teaches: text(
                "Both prisoners stand on the border, yet a plain queue that never revisits a \
                 cell prints 1.",
                "두 죄수 모두 가장자리에 있는데도, 방문한 칸을 다시 보지 않는 일반 큐는 1을 \
                 출력합니다.",
            ),
        },
        Lesson {
            example: "jailbreak-separate-escapes",
            title: text("One door for two", "문 하나로 둘이서"),
            teaches: text(
                "An open door stays open. Adding up two separate escapes gives 2.",
                "한 번 연 문은 계속 열려 있습니다. 각자의 탈출 비용을 더하면 2가 나옵니다.",
            ),
        },
        Lesson {
            example: "jailbreak-door-thrice",
            title: text("Meeting in a doorway", "문에서 만나기"),
            teaches: text(
                "All three searches count the door where they meet. Without taking 2 off, the \
                 sum is 3.",
                "만나는 칸의 문은 세 탐색이 모두 셉니다. 2를 빼지 않으면 3이 나옵니다.",
            ),
        },
        Lesson {
            example: "jailbreak-unreached-sum",
            title: text("Minus three doors", "문이 -3개?"),
            teaches: text(
                "No search reaches the middle cell. Adding its three -1s gives -3.",
                "가운데 칸에는 어느 탐색도 닿지 않습니다. 그 칸의 -1 세 개를 더하면 -3이 \
                 나옵니다.",
            ),
        },
    ];
}

const SOURCES: Pseudoline =
    line(Role::Seed, 0, "from outside and each prisoner:", "바깥과 각 죄수에서 출발:");
const PRISONERS: Pseudoline = line(Role::Seed, 0, "from each prisoner:", "각 죄수에서 출발:");
const POP_FRONT: Pseudoline =
    line(Role::Visit, 1, "while any: cell = pop_front()", "빌 때까지: 칸 = pop_front()");
const UNMEASURED: Pseudoline = NEIGHBOURS.deeper();
const FLOOR: Pseudoline =
    line(Role::PushFront, 3, "floor: d, push_front", "빈 칸이면: d, push_front");
const DOOR: Pseudoline = line(Role::Push, 3, "door: d + 1, push_back", "문이면: d + 1, push_back");
const ANY_NEIGHBOUR: Pseudoline = line(Role::Heading, 2, "for each neighbour:", "이웃마다:");
const KEEP: Pseudoline =
    line(Role::Keep, 3, "seen before: skip it", "본 적 있으면: 건너뛰기").wrong();
const PUSH_BACK: Pseudoline =
    line(Role::Push, 3, "d or d + 1, always push_back", "d 또는 d + 1, 항상 push_back").wrong();
const REACHED_CELLS: Pseudoline =
    line(Role::Heading, 0, "for each cell that all reach:", "모든 탐색이 닿은 칸마다:");
const ALL_CELLS: Pseudoline =
    line(Role::Heading, 0, "for each cell but walls:", "벽이 아닌 칸마다:").wrong();
const SUM: Pseudoline =
    line(Role::Sum, 1, "add distances, a door only once", "거리의 합 (문은 한 번만 세기)");
const PLAIN_SUM: Pseudoline = line(Role::Sum, 1, "add distances", "거리의 합").wrong();
const SUM_OUTSIDE: Pseudoline =
    line(Role::Sum, 0, "add their distances to outside", "각자 바깥까지의 거리를 더하기").wrong();
const PRINT_LEAST: Pseudoline = line(Role::Print, 0, "print the least sum", "가장 작은 합 출력");
const PRINT_SUM: Pseudoline = line(Role::Print, 0, "print the sum", "합 출력");
