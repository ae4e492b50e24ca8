import { useCallback } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import type { Pen } from "../../../app/pen.ts";
import type { Board, Pos } from "../../../engine/index.ts";
import { useText } from "../../../ui/text.ts";
import { BoardView } from "../../../viewer/BoardView.tsx";
import { text } from "./text.ts";
import type { Watcher } from "./watcher.ts";

/** The map under a printed grid, under the recorded run, or else under its solution. */
export function WatchedMap({ watcher, pen }: { watcher: Watcher; pen: Pen | undefined }) {
  const { board, session } = useApp();
  const t = useText(text);
  const viewing = watcher.changedSinceRecording.value === "map" ? undefined : watcher.viewing.value;
  const grids = watcher.changed.value === "map" ? undefined : watcher.outcome.value?.grids;
  const grid = watcher.grid.value;
  const showGrid = useCallback(
    (on: Board) => grids && session.editor.showUnder(on, grids.overlay(grid ?? 0)),
    [session, grids, grid],
  );
  const showRun = viewing && (viewing.slices.value ?? viewing.player.value.runs[0]).show;
  const show = grids && grid !== undefined ? showGrid : (showRun ?? session.showSolved);
  const asking = viewing?.facts.value.table && {
    hint: t.cellHint,
    pointer: "pointer",
    gestures: {
      tap(pos: Pos) {
        viewing.cell.value = pos;
      },
    },
  };
  return <BoardView id="board" state={board} show={show} {...(pen?.board ?? asking)} />;
}
