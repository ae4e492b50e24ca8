import { useEffect } from "preact/hooks";
import { whyNoPlayback } from "../engine/index.ts";
import { BoardView } from "../viewer/BoardView.tsx";
import { Legend } from "../viewer/Legend.tsx";
import { NO_VIEW, useApp } from "./app.ts";
import { Workspace } from "./Workspace.tsx";

/** The finished solution, and why it cannot be played back or compared. */
export function NoPlayback({ reason }: { reason?: string }) {
  const { session, settings, board, view } = useApp();
  useEffect(() => {
    view.value = NO_VIEW;
  }, [view]);
  return (
    <Workspace
      panel={
        <div class="stack">
          <p class="callout">{reason ?? whyNoPlayback()[settings.language.value]}</p>
          <Legend state={board} />
        </div>
      }
    >
      <BoardView id="board" state={board} show={session.showSolved} />
    </Workspace>
  );
}
