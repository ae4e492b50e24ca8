import { whyNoPlayback } from "../engine/explore.ts";
import { BoardView } from "../viewer/BoardView.tsx";
import { Legend } from "../viewer/Legend.tsx";
import { useApp } from "./app.ts";
import { Workspace } from "./Workspace.tsx";

/** The finished solution, and why it cannot be played back or compared. */
export function NoPlayback({ reason }: { reason?: string }) {
  const { session, settings, board } = useApp();
  return (
    <Workspace
      panel={
        <div class="stack">
          <p class="callout">
            {reason ?? whyNoPlayback(session.facts.value.kind)[settings.language.value]}
          </p>
          <Legend state={board} />
        </div>
      }
    >
      <BoardView id="board" state={board} show={session.showSolved} />
    </Workspace>
  );
}
