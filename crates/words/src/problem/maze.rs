//! The words of Maze.

use super::{Lesson, Listing, PlayWords, Wording};
use crate::voice::{Text, counted, grouped, text};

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

    const LISTINGS: &[Listing] = &[];

    const LESSONS: &[Lesson] = &[Lesson {
        example: "maze-tour",
        title: text("There and back", "갔다가 되돌아오기"),
        teaches: text(
            "Each key lies off the way, so the walk doubles back over cells that it has crossed.",
            "열쇠가 길에서 벗어난 곳에 있어서, 이미 지나온 칸을 되짚어 와야 합니다.",
        ),
    }];
}
