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
    },
    undo: "Undo",
    redo: "Redo",
    shortcuts: "Shortcuts",
    hint: "Draw, or paste a judge input.",
    switchHint: "Pick a room, then the room that its switch lights.",

    judgeText: "Judge text",
    excerpt:
      "The text is too long to edit here. Here is the start of the case on show, as an input of its own. Copy and Save give it all.",
    paste: "Paste",
    pasteRefused: "The browser did not hand over the clipboard. Paste into the judge text instead.",
    save: "Save",
    unfinished: "Go on with your unfinished text",
    forget: "Discard the unfinished text",
    discard: "Back to the drawing's text",

    held: "Keys held at the start",
    none: "none",

    switches: "Switches",
    pickRoom: "Pick a room to list its switches.",
    switchesIn: (room: string) => `In room ${room}`,
    noSwitches: (room: string) => `Room ${room} has no switch.`,
    lights: (room: string) => `lights ${room}`,
    removeSwitch: (room: string) => `Delete the switch that lights ${room}`,
    firstOnly: (count: number) => `Only the first ${count} are listed.`,

    size: "Size and shape",
    rows: "Rows",
    columns: "Columns",
    side: "Rooms a side",
    sides: { top: "Top", right: "Right", bottom: "Bottom", left: "Left" },
    grow: (side: string) => `${side}: add`,
    shrink: (side: string) => `${side}: remove`,
    rotate: "Rotate",
    flipLeftRight: "Flip left to right",
    flipTopBottom: "Flip top to bottom",
    clear: "Clear",
    cleared: "The map was cleared.",

    cases: "Cases",
    addCase: "Add",
    copyCase: "Duplicate",
    deleteCase: "Delete",
    caseDeleted: "The case was deleted.",
    oneLightsCase: "A Lights input holds one case, so the judge text is the case on show.",

    rules: "Rules",
    rulesOf: {
      keys: "A thief starts outside, and may step in or out at any open border cell. She moves up, down, left and right. A key (a–z) opens every door of its letter (A–Z) and is never used up. How many documents ($) can she collect?",
      lights:
        "Only the top left room is lit, and the walker starts there. She moves up, down, left and right, into lit rooms only. A switch in one room lights another. How many rooms can be lit, counting those that she cannot reach?",
      jailbreak:
        "Every prisoner ($) must get off the map, moving up, down, left and right. A door (#), once opened, stays open for everybody. What is the fewest doors to open? The judge has two prisoners; here there may be up to eight.",
      mixed:
        "Keys, doors and switches on one map. A room can be entered when it is lit and is not a door whose key is missing. The walker begins at the start (@) and stays on the map, or without one she begins outside. How many documents can she collect?",
    },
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
    },
    undo: "실행 취소",
    redo: "다시 실행",
    shortcuts: "단축키",
    hint: "직접 그리거나 예제 입력을 붙여 넣으세요.",
    switchHint: "스위치를 놓을 방, 불을 켤 방을 차례로 고르세요.",

    judgeText: "입력 텍스트",
    excerpt:
      "텍스트가 너무 길어 여기서는 고칠 수 없습니다. 지금 보는 케이스만 따로 떼어 앞부분을 보여 줍니다. 복사와 저장에는 전체가 담깁니다.",
    paste: "붙여넣기",
    pasteRefused:
      "브라우저가 클립보드를 넘겨주지 않았습니다. 입력 텍스트 칸에 직접 붙여 넣어 주세요.",
    save: "저장",
    unfinished: "쓰다 만 텍스트 이어서 고치기",
    forget: "쓰다 만 텍스트 버리기",
    discard: "그림의 텍스트로 되돌리기",

    held: "처음부터 가진 열쇠",
    none: "없음",

    switches: "스위치",
    pickRoom: "방을 고르면 그 방의 스위치가 나옵니다.",
    switchesIn: (room: string) => `${room} 방의 스위치`,
    noSwitches: (room: string) => `${room} 방에는 스위치가 없습니다.`,
    lights: (room: string) => `${room} 켜기`,
    removeSwitch: (room: string) => `${room} 방을 켜는 스위치 삭제`,
    firstOnly: (count: number) => `처음 ${count}개만 보여 줍니다.`,

    size: "크기와 모양",
    rows: "행",
    columns: "열",
    side: "한 변의 방 수",
    sides: { top: "위", right: "오른쪽", bottom: "아래", left: "왼쪽" },
    grow: (side: string) => `${side} 늘리기`,
    shrink: (side: string) => `${side} 줄이기`,
    rotate: "회전",
    flipLeftRight: "좌우 뒤집기",
    flipTopBottom: "상하 뒤집기",
    clear: "모두 지우기",
    cleared: "지도를 모두 지웠습니다.",

    cases: "케이스",
    addCase: "추가",
    copyCase: "복제",
    deleteCase: "삭제",
    caseDeleted: "케이스를 삭제했습니다.",
    oneLightsCase:
      "불켜기 입력에는 케이스가 하나뿐이라, 입력 텍스트에는 지금 보는 케이스만 나옵니다.",

    rules: "규칙",
    rulesOf: {
      keys: "도둑은 건물 밖에서 출발해 가장자리의 열린 칸으로 드나들고, 상하좌우로 움직입니다. 열쇠(a–z)는 같은 알파벳의 문(A–Z)을 모두 열며 여러 번 쓸 수 있습니다. 문서($)를 최대 몇 개 훔칠 수 있을까요?",
      lights:
        "처음에는 왼쪽 위 방에만 불이 켜져 있고 그 방에서 출발합니다. 상하좌우의 불이 켜진 방으로만 갈 수 있고, 방에 있는 스위치로 다른 방의 불을 켭니다. 들어가지 못하는 방까지 세어, 불을 켤 수 있는 방은 최대 몇 개일까요?",
      jailbreak:
        "죄수($)가 모두 상하좌우로 움직여 지도 밖으로 나가야 합니다. 한 번 연 문(#)은 계속 열려 있습니다. 문을 최소 몇 개 열어야 할까요? 채점 데이터의 죄수는 두 명이지만 여기서는 여덟 명까지 놓을 수 있습니다.",
      mixed:
        "열쇠, 문, 스위치가 한 지도에 있습니다. 불이 켜진 방에만 들어갈 수 있고, 문은 열쇠가 있어야 지납니다. 시작 위치(@)가 있으면 거기서 출발해 지도 안에서만 움직이고, 없으면 밖에서 출발합니다. 문서를 최대 몇 개 훔칠 수 있을까요?",
    },
  },
});
