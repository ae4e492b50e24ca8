import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { defineText, useText } from "../ui/text.ts";
import { useApp } from "./app.ts";
import { useCaseAnswers } from "./case-answers.ts";

const text = defineText({
  en: {
    cases: "Cases",
    caseOf: (shown: number, cases: number) => `Case ${shown} of ${cases}`,
    named: (number: number, answer: string) => `Case ${number}: ${answer}`,
    previous: "Previous case",
    next: "Next case",
    earlier: "Earlier cases",
    later: "Later cases",
    matches: "Matches the sample output.",
    differs: (number: number, expected: string, ours: string, count: number) =>
      `Case ${number}: the sample output says ${expected}, and the answer is ${ours}.` +
      (count > 1 ? ` ${count} cases differ.` : ""),
  },
  ko: {
    cases: "케이스",
    caseOf: (shown: number, cases: number) => `케이스 ${shown} / ${cases}`,
    named: (number: number, answer: string) => `케이스 ${number}: ${answer}`,
    previous: "이전 케이스",
    next: "다음 케이스",
    earlier: "앞쪽 케이스",
    later: "뒤쪽 케이스",
    matches: "예제 출력과 같습니다.",
    differs: (number: number, expected: string, ours: string, count: number) =>
      `케이스 ${number}: 예제 출력은 ${expected}, 계산한 답은 ${ours}입니다.` +
      (count > 1 ? ` 다른 케이스는 모두 ${count}개입니다.` : ""),
  },
});

/** A judge's input fits on one page. */
const PAGE = 100;

/** Every case with its answer, compared with the sample output if some was pasted. */
export function CasePicker({ hidesAnswers }: { hidesAnswers: boolean }) {
  const app = useApp();
  const { session } = app;
  const t = useText(text);
  const { cases, shown } = session.facts.value;
  const answers = useCaseAnswers(session).value;
  const expected = useComputed(() => {
    session.commits.value;
    return session.editor.expected();
  }).value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const chip = box?.querySelector<HTMLElement>(`[data-case="${shown}"]`);
    if (!box || !chip) return;
    // One that can be seen may be under the pointer, and must stay there.
    const below = chip.offsetTop - box.scrollTop;
    const isSeen = below > -chip.offsetHeight && below < box.clientHeight;
    if (!isSeen) box.scrollTop = chip.offsetTop - chip.offsetHeight;
  }, [shown, cases]);

  const show = (index: number) => app.showCase(index);
  const differs = (index: number) =>
    !hidesAnswers && index in expected && (answers[index] ?? expected[index]) !== expected[index];
  const differing = [...expected.keys()].filter(differs);
  const [firstDiffering] = differing;
  const isCompared = !hidesAnswers && expected.length > 0 && answers.every(Boolean);
  const first = shown - (shown % PAGE);
  const page = Array.from({ length: Math.min(PAGE, cases - first) }, (_, index) => first + index);
  return (
    <>
      {cases > 1 && (
        <div class="cases">
          <div class="row">
            <h2>{t.caseOf(shown + 1, cases)}</h2>
            <Button
              icon="previous"
              label={t.previous}
              disabled={shown === 0}
              onClick={() => show(shown - 1)}
            />
            <Button
              icon="next"
              label={t.next}
              disabled={shown === cases - 1}
              onClick={() => show(shown + 1)}
            />
          </div>
          {/* Chromium forgets how far a fieldset is scrolled when a child is added to it. */}
          <fieldset aria-label={t.cases}>
            <div ref={list} class="case-list">
              {first > 0 && (
                <Button icon="previous" label={t.earlier} onClick={() => show(first - PAGE)} />
              )}
              {page.map((index) => {
                const answer =
                  hidesAnswers || answers[index] === null ? "?" : (answers[index] ?? "…");
                return (
                  <button
                    key={index}
                    type="button"
                    class={differs(index) ? "button differs" : "button"}
                    data-case={index}
                    aria-label={t.named(index + 1, answer)}
                    aria-pressed={index === shown}
                    onClick={() => show(index)}
                  >
                    <small>{index + 1}</small>
                    <b>{answer}</b>
                    {differs(index) && `≠ ${expected[index]}`}
                  </button>
                );
              })}
              {first + PAGE < cases && (
                <Button icon="next" label={t.later} onClick={() => show(first + PAGE)} />
              )}
            </div>
          </fieldset>
        </div>
      )}
      {isCompared && (
        <p class={firstDiffering === undefined ? "callout good" : "callout bad"} role="status">
          {firstDiffering === undefined
            ? t.matches
            : t.differs(
                firstDiffering + 1,
                expected[firstDiffering] ?? "",
                answers[firstDiffering] ?? "",
                differing.length,
              )}
        </p>
      )}
    </>
  );
}
