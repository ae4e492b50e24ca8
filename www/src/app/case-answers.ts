import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Editor, Solver } from "../engine/index.ts";
import { inTurns } from "../viewer/jobs.ts";
import type { Session } from "../viewer/session.ts";

/** Undefined until it is solved, and null if its search was given up. */
export type CaseAnswer = string | null | undefined;

/** How often the answers so far are shown. */
const REFRESH_MS = 30;

/** The answer of every case. They are solved in short turns, so some may not be there yet. */
export function useCaseAnswers(session: Session): ReadonlySignal<CaseAnswer[]> {
  const answers = useSignal<CaseAnswer[]>([]);
  const solvedFor = useRef<{ editor: Editor; arrangement: number }>(null);
  useSignalEffect(() => {
    const { cases, shown, arrangement } = session.facts.value;
    const { editor } = session;
    session.commits.value;
    const isSame =
      solvedFor.current?.editor === editor && solvedFor.current.arrangement === arrangement;
    solvedFor.current = { editor, arrangement };
    const known = isSame ? [...answers.peek()] : Array<CaseAnswer>(cases).fill(undefined);
    const isSolved = session.isSolved.value;
    known[shown] = isSolved ? (session.answer.value ?? null) : undefined;
    const publish = () => {
      answers.value = [...known];
    };
    publish();
    // The case on show comes first, and two searches at once could take twice the memory.
    if (!isSolved) return;

    let next = 0;
    let solver: Solver | undefined;
    let published = performance.now();
    const advance = () => {
      // A change of document may come between this effect's runs.
      if (session.editor !== editor || session.facts.peek().cases !== cases) return true;
      while (next < cases && known[next] !== undefined) next++;
      if (next === cases) return true;
      solver ??= editor.solverOf(next);
      if (solver.advance()) {
        known[next] = solver.answer() ?? null;
        solver.free();
        solver = undefined;
      }
      if (performance.now() > published + REFRESH_MS) {
        publish();
        published = performance.now();
      }
      return false;
    };
    return inTurns({ advance, free: () => solver?.free() }, publish);
  });
  return answers;
}
