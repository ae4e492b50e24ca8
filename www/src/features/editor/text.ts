import { defineText } from "../../ui/text.ts";

export const text = defineText({
  en: {
    palette: "Palette",
    toolbox: "Tools",
    tools: {
      brush: "Brush",
      line: "Line",
      rectangle: "Rectangle",
      fill: "Fill",
      eraser: "Eraser",
      move: "Move an item",
      hand: "Pan",
      notes: "Notes",
    },
    undo: "Undo",
    redo: "Redo",
    shortcuts: "Shortcuts",
    hint: "Draw, or paste a judge input.",
    switchHint: "Drag from a room to the room that its switch lights.",

    solution: "Show the solution on the map",

    shared: "A shared puzzle",
    editCopy: "Edit a copy",
    copied: "This is your copy of a shared puzzle.",
    original: "Open the original",

    judgeText: "Judge text",
    excerpt:
      "The text is too long to edit here. Here is the start of the case on show, as an input of its own. Copy and Save give it all.",
    paste: "Paste",
    pasteRefused: "The browser did not hand over the clipboard. Paste into the judge text instead.",
    save: "Save",
    kept: "The text that you left unfinished is kept.",
    unfinished: "Go on with it",
    forget: "Discard the unfinished text",
    discard: "Back to the drawing's text",
    openAs: (kind: string) => `Open as ${kind}`,

    held: "Keys held at the start",
    none: "none",

    switches: "Switches",
    pickRoom: "Pick a room to list its switches.",
    switchesIn: (room: string) => `In room ${room}`,
    noSwitches: (room: string) => `Room ${room} has no switch.`,
    addSwitch: "Add a switch",
    pickTarget: "Now pick the room that it lights.",
    lights: (room: string) => `lights ${room}`,
    removeSwitch: (room: string) => `Delete the switch that lights ${room}`,
    firstOnly: (count: number) => `Only the first ${count} are listed.`,

    size: "Size and shape",
    cases: "Cases",
    oneCase: (kind: string) =>
      `A ${kind} input holds one case, so this is the case on show. Save writes them all, one input after another.`,

    convert: "Convert",
    rules: "Rules",
  },
  ko: {
    palette: "팔레트",
    toolbox: "도구",
    tools: {
      brush: "붓",
      line: "직선",
      rectangle: "사각형",
      fill: "채우기",
      eraser: "지우개",
      move: "옮기기",
      hand: "화면 이동",
      notes: "메모",
    },
    undo: "실행 취소",
    redo: "다시 실행",
    shortcuts: "단축키",
    hint: "직접 그리거나 예제 입력을 붙여 넣으세요.",
    switchHint: "스위치를 놓을 방에서 불을 켤 방까지 드래그하세요.",

    solution: "지도에 풀이 표시",

    shared: "공유받은 퍼즐",
    editCopy: "사본 편집하기",
    copied: "공유받은 퍼즐의 사본입니다.",
    original: "원본 열기",

    judgeText: "입력 텍스트",
    excerpt:
      "텍스트가 너무 길어 여기서는 고칠 수 없습니다. 지금 보는 케이스만 따로 떼어 앞부분을 보여 줍니다. 복사와 저장에는 전체가 담깁니다.",
    paste: "붙여넣기",
    pasteRefused:
      "브라우저가 클립보드를 넘겨주지 않았습니다. 입력 텍스트 칸에 직접 붙여 넣어 주세요.",
    save: "저장",
    kept: "쓰다 만 텍스트를 보관해 두었습니다.",
    unfinished: "이어서 고치기",
    forget: "쓰다 만 텍스트 버리기",
    discard: "지금 지도의 텍스트로 되돌리기",
    openAs: (kind: string) => `${kind} 문제로 열기`,

    held: "처음부터 가진 열쇠",
    none: "없음",

    switches: "스위치",
    pickRoom: "방을 고르면 그 방의 스위치가 나옵니다.",
    switchesIn: (room: string) => `${room} 방의 스위치`,
    noSwitches: (room: string) => `${room} 방에는 스위치가 없습니다.`,
    addSwitch: "스위치 추가",
    pickTarget: "이제 불을 켤 방을 고르세요.",
    lights: (room: string) => `${room} 켜기`,
    removeSwitch: (room: string) => `${room} 방의 불을 켜는 스위치 삭제`,
    firstOnly: (count: number) => `처음 ${count}개만 보여 줍니다.`,

    size: "크기와 모양",
    cases: "케이스",
    oneCase: (kind) =>
      `${kind} 입력은 케이스가 하나뿐이라 여기에는 지금 보는 케이스만 나옵니다. 저장하면 모든 케이스의 입력이 차례로 담깁니다.`,

    convert: "다른 문제로 바꾸기",
    rules: "규칙",
  },
});
