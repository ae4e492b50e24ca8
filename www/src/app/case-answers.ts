import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Editor } from "../engine/index.ts";
import type { Session } from "../viewer/session.ts";

/** How long to solve before the page gets a turn. */
const SLICE_MS = 12;

/** The answer of every case. They are solved a slice at a time, so some may not be there yet. */
export function useCaseAnswers(session: Session): ReadonlySignal<(string | undefined)[]> {
  const answers = useSignal<(string | undefined)[]>([]);
  const solvedFor = useRef<{ editor: Editor; arrangement: number }>(null);
  useSignalEffect(() => {
    const { cases, shown, arrangement } = session.facts.value;
    const { editor } = session;
    session.commits.value;
    const isSame =
      solvedFor.current?.editor === editor && solvedFor.current.arrangement === arrangement;
    solvedFor.current = { editor, arrangement };
    const known = isSame ? [...answers.peek()] : Array<undefined>(cases).fill(undefined);
    known[shown] = session.answer.value;

    let timer: ReturnType<typeof setTimeout> | undefined;
    let next = 0;
    const solveSome = () => {
      // A change of document may come between this effect's runs.
      if (session.editor !== editor) return;
      const deadline = performance.now() + SLICE_MS;
      for (; next < cases && performance.now() < deadline; next++) {
        if (next !== shown) known[next] ??= editor.answerOf(next);
      }
      answers.value = [...known];
      if (next < cases) timer = setTimeout(solveSome);
    };
    solveSome();
    return () => clearTimeout(timer);
  });
  return answers;
}
