import { defineText } from "../../ui/text.ts";

export const text = defineText({
  en: {
    left: "Left",
    right: "Right",
    algorithm: (side: string) => `${side} algorithm`,
    map: (side: string) => `${side} map. Arrow keys move the cursor.`,
    prints: "prints",
    visited: "cells visited",
    impossible: "impossible",
    givenUp: "cut",
    unknown: "A trace was cut, so the cells cannot be compared.",
    onlyOne: "Mixed has one algorithm, so there is nothing to compare it with.",
    stepThrough: "Step through it",
  },
  ko: {
    left: "왼쪽",
    right: "오른쪽",
    algorithm: (side: string) => `${side} 알고리즘`,
    map: (side: string) => `${side} 지도. 방향키로 커서를 움직입니다.`,
    prints: "출력",
    visited: "방문한 칸",
    impossible: "불가능",
    givenUp: "중단",
    unknown: "중단된 실행이 있어 칸별로 비교할 수 없습니다.",
    onlyOne: "혼합 문제는 알고리즘이 하나뿐이라 비교할 대상이 없습니다.",
    stepThrough: "단계별로 보기",
  },
});
