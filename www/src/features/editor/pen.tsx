import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import type { Pen } from "../../app/pen.ts";
import { useText } from "../../ui/text.ts";
import { Toolbar } from "./Toolbar.tsx";
import { text } from "./text.ts";
import { Toolbox } from "./toolbox.ts";

const POINTERS: Record<string, string> = { hand: "grab", move: "move" };

export function usePen(): Pen & { toolbox: Toolbox } {
  const app = useApp();
  const t = useText(text);
  const toolbox = useMemo(() => new Toolbox(app), [app]);
  const { anchor } = app.board;

  // After an undo or a resize the picked room may be another, or gone. `useSignalEffect` would
  // run a frame later, and drop a pick that was made meanwhile.
  const dropPick = () => {
    anchor.value = undefined;
  };
  useLayoutEffect(() => app.session.commits.subscribe(dropPick), [app]);

  const wiringHint = anchor.value ? t.pickTarget : t.switchHint;
  return {
    toolbox,
    toolbar: <Toolbar toolbox={toolbox} />,
    board: {
      gestures: toolbox,
      hint: toolbox.borrower.value?.hint ?? (toolbox.isWiring ? wiringHint : t.hint),
      pointer: POINTERS[toolbox.tool.value] ?? "crosshair",
    },
  };
}
