import { defineText } from "../../../ui/text.ts";

export const text = defineText({
  en: {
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

    addCase: "Add",
    copyCase: "Duplicate",
    deleteCase: "Delete",
    caseDeleted: "The case was deleted.",

    convertHint: "This makes a new draft, with as much as the other problem can hold.",
    converted: "Converted into a new draft. The original is unchanged.",
  },
  ko: {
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

    addCase: "추가",
    copyCase: "복제",
    deleteCase: "삭제",
    caseDeleted: "케이스를 삭제했습니다.",

    convertHint: "그 문제에 있는 요소만 남겨 새 퍼즐을 만듭니다.",
    converted: "새 퍼즐로 만들었습니다. 원래 퍼즐은 그대로 있습니다.",
  },
});
