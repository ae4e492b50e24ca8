import { defineText } from "../../../ui/text.ts";

export const text = defineText({
  en: {
    modes: "Sort of note",
    mode: { select: "Select", arrow: "Arrow", label: "Label", box: "Box" },
    colour: "Colour",
    hues: { red: "Red", blue: "Blue", green: "Green", purple: "Purple" },
    numbered: "Numbered",
    chosen: "Selected note",
    none: "No note selected",
    text: "Note text",
    advance: "Move the note earlier in the order",
    remove: "Delete the note",
    hints: {
      select: "Pick a note. Drag it to move it, or drag a handle.",
      arrow: "Drag through cells, or pick them one by one.",
      label: "Pick a cell, and type.",
      box: "Drag over an area.",
      second: "Now pick the other end.",
      extend: "Pick more cells, or the last again to finish.",
    },
  },
  ko: {
    modes: "메모 종류",
    mode: { select: "선택", arrow: "화살표", label: "라벨", box: "상자" },
    colour: "색",
    hues: { red: "빨강", blue: "파랑", green: "초록", purple: "보라" },
    numbered: "번호 붙이기",
    chosen: "선택한 메모",
    none: "선택한 메모 없음",
    text: "메모 내용",
    advance: "메모 순서 앞당기기",
    remove: "메모 삭제",
    hints: {
      select: "메모를 고른 뒤 끌어서 옮기거나 손잡이를 끄세요.",
      arrow: "칸을 따라 드래그하거나 하나씩 누르세요.",
      label: "칸을 누르고 글을 입력하세요.",
      box: "영역을 드래그하세요.",
      second: "이제 반대쪽 끝을 고르세요.",
      extend: "칸을 더 고르거나, 마지막 칸을 다시 눌러 끝내세요.",
    },
  },
});
