import "./editor.css";
import { useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { isInDialog, isInField, latinKey } from "../../ui/keys.ts";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { CaseControls } from "./CaseControls.tsx";
import { HeldKeys } from "./HeldKeys.tsx";
import { JudgeText } from "./JudgeText.tsx";
import { ShapeControls } from "./ShapeControls.tsx";
import { SwitchList } from "./SwitchList.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { text } from "./text.ts";
import { Toolbox } from "./toolbox.ts";

export function DrawMode() {
  const app = useApp();
  const t = useText(text);
  const toolbox = useMemo(() => new Toolbox(app), [app]);
  const { board, session } = app;
  const { kind, hasKeys, hasSwitches } = session.facts.value;

  // Pointing at the map is enough to type on it: a click to focus it would paint.
  useWindowEvent("keydown", (event) => {
    const isPointedAt = board.cursor.value && !board.isKeyboardDriven.value;
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    if (!isPointedAt || isCommand || event.defaultPrevented) return;
    if (isInField(event) || isInDialog(event)) return;
    if (toolbox.key(latinKey(event), event)) event.preventDefault();
  });
  // After an undo or a resize the picked room may be another, or gone.
  useSignalEffect(() => {
    session.commits.value;
    board.anchor.value = undefined;
  });

  const pointers: Record<string, string> = { hand: "grab", move: "move" };
  return (
    <Workspace
      tools={<Toolbar toolbox={toolbox} />}
      panel={
        <>
          <Legend state={board} />
          <JudgeText />
          {hasSwitches && <SwitchList toolbox={toolbox} />}
          {hasKeys && <HeldKeys />}
          <ShapeControls />
          <CaseControls />
          <Fold title={t.rules}>
            <p>{t.rulesOf[kind]}</p>
          </Fold>
        </>
      }
    >
      <BoardView
        id="board"
        state={board}
        show={session.showSolved}
        gestures={toolbox}
        hint={toolbox.isWiring ? t.switchHint : t.hint}
        pointer={pointers[toolbox.tool.value] ?? "crosshair"}
      />
    </Workspace>
  );
}
