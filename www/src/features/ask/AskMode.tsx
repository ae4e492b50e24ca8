import "./ask.css";
import { useCallback } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { askHint, explain } from "../../engine/explore.ts";
import type { Board, Pos } from "../../engine/index.ts";
import { useHandle } from "../../ui/hooks.ts";
import { defineText, useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";

const text = defineText({
  en: {
    hint: "Tap a cell, or press Enter on it.",
    reasons: "Explanation",
  },
  ko: {
    hint: "칸을 누르거나 Enter 키로 고르세요.",
    reasons: "설명",
  },
});

export function AskMode() {
  const { session, settings, board, draft } = useApp();
  const t = useText(text);
  const cell = draft.value.viewpoint.value.asked;
  const setCell = (asked: Pos | undefined) => draft.peek().look({ asked });
  const explanation = useHandle(
    () => cell && explain(session.editor.caseDraft(), cell),
    [cell, session.revision.value],
  );
  const show = useCallback(
    (on: Board) =>
      explanation ? session.editor.showUnder(on, explanation.overlay()) : session.showSolved(on),
    [explanation, session],
  );
  const key = (name: string) => {
    if (name === "Escape") setCell(undefined);
    return false;
  };

  return (
    <Workspace
      panel={
        <div class="stack">
          <div aria-live="polite">
            {explanation ? (
              <ol class="reasons" aria-label={t.reasons}>
                {explanation.reasons(settings.voice.value).map((reason, index) => (
                  <li key={index}>
                    <span
                      class={reason.pin ? "pin" : "pin blank"}
                      aria-hidden="true"
                      data-pin={reason.pin}
                    />
                    {reason.text}
                  </li>
                ))}
              </ol>
            ) : (
              <p class="callout">{askHint(session.facts.value.kind, settings.voice.value)}</p>
            )}
          </div>
          <Legend state={board} />
        </div>
      }
    >
      <BoardView
        id="board"
        state={board}
        show={show}
        gestures={{ tap: setCell, key }}
        hint={t.hint}
        pointer="help"
      />
    </Workspace>
  );
}
