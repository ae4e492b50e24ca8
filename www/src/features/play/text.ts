import { defineText } from "../../ui/text.ts";

export const text = defineText({
  en: {
    moves: "Moves",
    inside: "Still inside",
    undo: "Undo",
    restart: "Restart",
    check: "Check my score",
    solution: "See the solution",
    allOut: "Everybody is out. Can it be done with fewer doors?",
    walkMap: "Map. Arrow keys walk.",
    doorMap: "Map. Arrow keys move the cursor, and Enter opens or closes a door.",
    walk: "Walk with the arrow keys, or tap a cell to go there. Whatever you pass is used for you.",
    walkers: "Tap a walker, or press Enter, to give her the move.",
    doors:
      "Tap a door to open or close it, or use the arrow keys and Enter. Outside, prisoners walk freely.",
    copy: "You play on a copy, so the puzzle stays as it is.",
  },
  ko: {
    moves: "이동",
    inside: "남은 죄수",
    undo: "실행 취소",
    restart: "처음부터",
    check: "채점하기",
    solution: "풀이 보기",
    allOut: "모두 탈옥했습니다. 문을 더 적게 열 수도 있을까요?",
    walkMap: "지도. 방향키로 걷습니다.",
    doorMap: "지도. 방향키로 커서를 움직이고 Enter 키로 문을 여닫습니다.",
    walk: "방향키로 걷거나 가고 싶은 칸을 누르세요. 지나가는 칸의 열쇠와 문서는 자동으로 줍고, 스위치는 자동으로 누릅니다.",
    walkers: "움직일 사람은 그 사람을 누르거나 Enter 키로 바꿉니다.",
    doors:
      "문을 눌러 여닫거나 방향키와 Enter 키를 쓰세요. 죄수는 감옥 바깥에서 자유롭게 움직입니다.",
    copy: "복사본에서 풀기 때문에 퍼즐은 바뀌지 않습니다.",
  },
});
