import { defineText, type Translated } from "../../../ui/text.ts";

export const text = defineText({
  en: {
    wayOut: "Tab indents. To leave, press Esc and then Tab.",
    noGrammar: "The code's colours could not be loaded.",
    starter: "Try an example with a bug",
    openFile: "Open file",
    tooLarge: (name: string, kilobytes: number) =>
      `${name} is too large for a program. The limit is ${kilobytes} kB.`,
    empty: (name: string) => `${name} is empty.`,
    damage: {
      unindented:
        "This code has lost its indentation, as often happens on a blog. Python cannot run without it: copy the code again from its source.",
      oneLine:
        "This code has lost its line breaks and indentation, as often happens on a blog. Copy it again from its source.",
      oddSpaces:
        "This code has no-break or invisible spaces, as text from a blog often does. Python does not accept them.",
    },
    mendSpaces: "Make them plain spaces",
  },
  ko: {
    wayOut: "Tab은 들여쓰기입니다. 나가려면 Esc 다음 Tab을 누르세요.",
    noGrammar: "구문 강조를 불러오지 못했습니다.",
    starter: "버그가 있는 예제로 해 보기",
    openFile: "파일 열기",
    tooLarge: (name, kilobytes) => `${name}: 코드 파일이 너무 큽니다. 최대 ${kilobytes} kB입니다.`,
    empty: (name) => `${name}: 빈 파일입니다.`,
    damage: {
      unindented:
        "코드의 들여쓰기가 사라졌습니다. 블로그에서 복사할 때 흔한 일입니다. Python은 들여쓰기 없이 실행할 수 없으니 원본에서 다시 복사해 주세요.",
      oneLine:
        "코드의 줄 바꿈과 들여쓰기가 사라졌습니다. 블로그에서 복사할 때 흔한 일입니다. 원본에서 다시 복사해 주세요.",
      oddSpaces:
        "코드에 특수 공백 문자가 섞여 있어 Python이 실행할 수 없습니다. 블로그에서 복사할 때 흔한 일입니다.",
    },
    mendSpaces: "일반 공백으로 바꾸기",
  },
});

/** CodeMirror's own words, by their English. A `$` stands for a number. */
export const PHRASES: Translated<Record<string, string>> = {
  en: {
    next: "Next",
    previous: "Previous",
    "match case": "Match case",
    regexp: "Regex",
    "by word": "Whole word",
    replace: "Replace",
    "replace all": "Replace all",
    Replace: "Replace with",
    close: "Close",
    go: "Go",
  },
  ko: {
    Find: "찾기",
    Replace: "바꿀 내용",
    next: "다음",
    previous: "이전",
    all: "모두 선택",
    "match case": "대소문자 구분",
    regexp: "정규식",
    "by word": "단어 단위",
    replace: "바꾸기",
    "replace all": "모두 바꾸기",
    close: "닫기",
    "current match": "현재 일치 항목",
    "on line": "줄 번호",
    "replaced match on line $": "$번째 줄에서 바꿨습니다",
    "replaced $ matches": "$개를 바꿨습니다",
    "Go to line": "이동할 줄",
    go: "이동",
    "Selection deleted": "선택한 내용을 지웠습니다",
    "Control character": "제어 문자",
  },
};
