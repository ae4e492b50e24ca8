//! The words of Keys.

use super::{Lesson, Listing, PlayWords, Wording, about};
use crate::trace::pseudocode::{
    DOCUMENT, ELSE_PUSH, KEY, NEIGHBOURS, POP, PRINT, Pseudoline, RELEASE, WAIT, line,
};
use crate::voice::{Text, counted, text};
use gridlatch_core::problem::keys;
use gridlatch_core::trace::Role;

pub(super) struct Keys;

impl Wording for Keys {
    const NAME: Text = text("Keys", "열쇠");
    const RULES: Text = text(
        "A thief starts outside, and may step in or out at any open border cell. She moves up, \
         down, left and right. A key (a–z) opens every door of its letter (A–Z) and is never \
         used up. How many documents ($) can she collect?",
        "도둑은 건물 밖에서 출발해 가장자리의 열린 칸으로 드나들고, 상하좌우로 움직입니다. \
         열쇠(a–z)는 같은 알파벳의 문(A–Z)을 모두 열며 여러 번 쓸 수 있습니다. 문서($)를 최대 \
         몇 개 훔칠 수 있을까요?",
    );
    const QUESTION: Text =
        text("How many documents can be collected?", "문서를 최대 몇 개 훔칠 수 있을까요?");
    const ASK_HINT: Text = text(
        "Pick a cell to see the route to it, or the reason that there is none.",
        "칸을 고르면 그 칸까지 가는 길이나 갈 수 없는 이유를 보여 드립니다.",
    );
    const PLAY: PlayWords = PlayWords {
        task: text("Collect as many documents as you can.", "문서를 최대한 많이 훔쳐 보세요."),
        score: text("Documents", "문서"),
        scored: |score| {
            [
                format!("You collected {}", counted(score, "document")),
                format!("문서 {score}개를 훔쳤습니다."),
            ]
        },
        nothing_to_do: text(
            "No document can be collected. Nobody can do better!",
            "훔칠 수 있는 문서가 없습니다. 정답은 0개입니다!",
        ),
    };
    const PRINTED_MAP: Text =
        text("Map, with what can be reached in [ ]", "지도 ([ ]는 갈 수 있는 칸)");
    const WHY_SLOW: Text = text(
        "A likely cause is searching afresh for each key or entrance, or queueing a cell many \
         times.",
        "열쇠나 입구마다 처음부터 다시 탐색하거나, 같은 칸을 큐에 여러 번 넣고 있지 않은지 \
         확인해 보세요.",
    );

    const LISTINGS: &[Listing] = &[
        Listing {
            algorithm: &keys::WAITING_DOORS,
            title: text("Waiting doors", "문 대기 목록"),
            about: about(
                "A locked door waits in a list until its key turns up, so no cell is visited \
                 twice.",
                "잠긴 문은 열쇠가 나올 때까지 대기 목록에 두므로 같은 칸을 두 번 방문하지 \
                 않습니다.",
            ),
            pseudocode: &[OUTSIDE, POP, DOCUMENT, KEY, RELEASE, NEIGHBOURS, WAIT, ELSE_PUSH, PRINT],
        },
        Listing {
            algorithm: &keys::RESTART,
            title: text("Restart at each key", "열쇠마다 재탐색"),
            about: about(
                "Each key picked up wipes the visits, and the search begins again at the first \
                 entrance.",
                "열쇠를 주울 때마다 방문 기록을 지우고 첫 입구부터 다시 탐색합니다.",
            ),
            pseudocode: &[
                TAKE_BORDER,
                ENTRANCES,
                POP.deeper(),
                REMOVE_DOCUMENT,
                REMOVE_KEY,
                RESTART,
                NEIGHBOURS.deeper(),
                SKIP.deeper(),
                ELSE_PUSH.deeper(),
                PRINT,
            ],
        },
        Listing {
            algorithm: &keys::FORGOTTEN_DOOR,
            title: text("Never returning to a door", "지나친 문으로 돌아가지 않기"),
            about: about(
                "A door met before its key is never tried again, so all that lies behind it is \
                 lost.",
                "열쇠보다 먼저 만난 문을 다시 확인하지 않아 그 뒤의 칸을 모두 놓칩니다.",
            ),
            pseudocode: &[
                OUTSIDE,
                POP,
                DOCUMENT,
                KEY.wrong(),
                NEIGHBOURS,
                SKIP.wrong(),
                ELSE_PUSH,
                PRINT,
            ],
        },
        Listing {
            algorithm: &keys::MISSED_ENTRANCE,
            title: text("Missing entrances on the border", "가장자리 입구 빠뜨리기"),
            about: about(
                "Only floor and documents on the border are used as entrances, though a key or a \
                 door that opens lets you in too.",
                "가장자리의 열쇠나 열 수 있는 문으로도 들어갈 수 있는데 빈 칸과 문서만 입구로 \
                 씁니다.",
            ),
            pseudocode: &[
                PLAIN_BORDER,
                POP,
                DOCUMENT,
                KEY,
                RELEASE,
                NEIGHBOURS,
                WAIT,
                ELSE_PUSH,
                PRINT,
            ],
        },
        Listing {
            algorithm: &keys::RECOUNT,
            title: text("Counting a document again", "문서를 중복으로 세기"),
            about: about(
                "A document stays on the map when taken, so every restart counts it again.",
                "훔친 문서를 지도에서 지우지 않아 다시 탐색할 때마다 같은 문서를 또 셉니다.",
            ),
            pseudocode: &[
                ENTRANCES,
                POP.deeper(),
                DOCUMENT.deeper().wrong(),
                REMOVE_KEY,
                RESTART,
                NEIGHBOURS.deeper(),
                SKIP.deeper(),
                ELSE_PUSH.deeper(),
                PRINT,
            ],
        },
    ];

    const LESSONS: &[Lesson] = &[
        Lesson {
            example: "keys-tour",
            title: text("A first break-in", "첫 번째 잠입"),
            teaches: text(
                "Each key opens the next room. Key e lies on the outer wall, and key d is locked \
                 behind its own door.",
                "열쇠를 주울 때마다 다음 방이 열립니다. 열쇠 e는 바깥벽에 있고, 열쇠 d는 자기 문 \
                 뒤에 갇혀 있습니다.",
            ),
        },
        Lesson {
            example: "keys-border",
            title: text("Around the outside", "건물 밖으로 우회하기"),
            teaches: text(
                "Keys and doors can lie on the border, and you may walk round the building from \
                 one to the next.",
                "열쇠와 문은 가장자리에도 놓입니다. 건물 밖으로 돌아서 다른 입구로 갈 수 \
                 있습니다.",
            ),
        },
        Lesson {
            example: "keys-chain",
            title: text("A chain of keys", "꼬리를 무는 열쇠"),
            teaches: text(
                "Most doors are met before their keys, so the search has to come back to them.",
                "열쇠보다 문을 먼저 만나므로, 지나친 문으로 다시 돌아와야 합니다.",
            ),
        },
        Lesson {
            example: "keys-held",
            title: text("Keys in your pocket", "이미 가진 열쇠"),
            teaches: text(
                "The last line gives x and z from the start. One key opens every door of its \
                 letter.",
                "마지막 줄의 x와 z는 처음부터 가지고 있습니다. 열쇠 하나로 같은 글자의 문을 모두 \
                 엽니다.",
            ),
        },
        Lesson {
            example: "keys-deadlock",
            title: text("Locked in each other", "서로의 문에 갇힌 열쇠"),
            teaches: text(
                "Key a is behind door B and key b is behind door A, so neither ever opens.",
                "열쇠 a는 문 B 뒤에, 열쇠 b는 문 A 뒤에 있어서 어느 문도 열리지 않습니다.",
            ),
        },
        Lesson {
            example: "keys-forgotten-door",
            title: text("The door comes first", "열쇠보다 먼저 만난 문"),
            teaches: text(
                "A search that never returns to door A after finding its key prints 0.",
                "열쇠를 찾은 뒤 문 A로 돌아가지 않으면 0을 출력합니다.",
            ),
        },
        Lesson {
            example: "keys-missed-entrance",
            title: text("A key as the way in", "입구에 놓인 열쇠"),
            teaches: text(
                "The only entrance holds a key. Entering only by floor gives 0.",
                "하나뿐인 입구에 열쇠가 있습니다. 빈 칸으로만 들어가면 0이 나옵니다.",
            ),
        },
        Lesson {
            example: "keys-recount",
            title: text("One document, counted twice", "두 번 센 문서"),
            teaches: text(
                "Starting over at the key meets the document again, and gives 2 unless it was \
                 removed.",
                "열쇠를 줍고 처음부터 탐색하면 같은 문서를 또 만납니다. 지워 두지 않으면 2가 \
                 나옵니다.",
            ),
        },
    ];
}

const OUTSIDE: Pseudoline = line(Role::Seed, 0, "push a cell outside", "바깥 칸 하나를 push");
const PLAIN_BORDER: Pseudoline =
    line(Role::Seed, 0, "push each . and $ on the border", "가장자리의 .과 $만 push").wrong();
const SKIP: Pseudoline = line(Role::Locked, 2, "locked door: skip it", "잠긴 문이면: 건너뛰기");
const TAKE_BORDER: Pseudoline =
    line(Role::Beforehand, 0, "take what lies on the border", "가장자리의 열쇠와 문서 줍기");
const ENTRANCES: Pseudoline =
    line(Role::Seed, 0, "for each open border cell: push it", "열린 가장자리 칸마다: push");
const REMOVE_DOCUMENT: Pseudoline =
    line(Role::Document, 2, "document: count it, remove it", "문서면: 세고 지도에서 지우기");
const REMOVE_KEY: Pseudoline =
    line(Role::Key, 2, "key: hold it, remove it", "열쇠면: 줍고 지도에서 지우기");
const RESTART: Pseudoline =
    line(Role::Restart, 3, "forget visits, start over", "방문 기록 지우고 처음부터");
