import { defineText } from "../../../ui/text.ts";

export const text = defineText({
  en: {
    cannotRun: "This page cannot run that language. Run it yourself, and compare its output here.",
    copyAlone: "Copy the case alone",
    changed: "The output has changed since it was checked. Check it again.",

    copyStep: (cases: number) => `Run your program on this input of ${cases} small cases.`,
    copyEachStep: (inputs: number) => `Run your program on each of these ${inputs} inputs.`,
    inputNumber: (number: number) => `Input ${number}`,
    pasteStep: "Paste what it printed.",
    pasteEachStep: "Paste what it printed, in that order.",
    mark: "Find the first mismatch",
    commandLine:
      "The command line runs any language on a thousand inputs, and shrinks the one that fails:",
  },
  ko: {
    cannotRun: "이 언어는 이 페이지에서 실행할 수 없습니다. 직접 실행한 뒤 출력을 비교해 보세요.",
    copyAlone: "이 케이스만 복사",
    changed: "검사한 뒤에 출력이 바뀌었습니다. 다시 검사해 보세요.",

    copyStep: (cases: number) => `작은 케이스 ${cases}개가 담긴 이 입력으로 프로그램을 실행하세요.`,
    copyEachStep: (inputs: number) => `아래 입력 ${inputs}개로 프로그램을 하나씩 실행하세요.`,
    inputNumber: (number: number) => `입력 ${number}`,
    pasteStep: "프로그램의 출력을 붙여 넣으세요.",
    pasteEachStep: "프로그램의 출력을 순서대로 붙여 넣으세요.",
    mark: "처음 틀린 곳 찾기",
    commandLine:
      "명령줄 도구는 어떤 언어든 천 개가 넘는 입력으로 검사하고, 찾은 반례를 작게 줄여 줍니다.",
  },
});
