import "./editor.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { PROBLEMS } from "../../engine/tables.ts";
import { Check } from "../../ui/Check.tsx";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { JudgeText } from "./JudgeText.tsx";
import { Legs } from "./Legs.tsx";
import { OriginalLink, SharedBar } from "./SharedPuzzle.tsx";
import { EditingFolds, RulesFold } from "./ShutFolds.tsx";
import { SplitOffer } from "./SplitOffer.tsx";
import { SwitchList } from "./SwitchList.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { text } from "./text.ts";
import { Toolbox } from "./toolbox.ts";

export function DrawMode() {
  const app = useApp();
  const t = useText(text);
  const toolbox = useMemo(() => new Toolbox(app), [app]);
  const { board, session } = app;
  const { kind, notes } = session.facts.value;
  const { hasSwitches } = PROBLEMS[kind];

  // After an undo or a resize the picked room may be another, or gone. `useSignalEffect` would
  // run a frame later, and drop a pick that was made meanwhile.
  const dropPick = () => {
    board.anchor.value = undefined;
  };
  useLayoutEffect(() => session.commits.subscribe(dropPick), [app]);

  const isBare = useComputed(() => app.view.value.bare ?? false).value;
  const show = isBare ? session.showBare : session.showSolved;
  const overlayChoice = (isBare || notes > 0 || toolbox.tool.value === "notes") && (
    <Check
      label={t.solution}
      isOn={!isBare}
      set={(isOn) => app.draft.peek().look({ isBare: !isOn })}
    />
  );
  const walk = (
    <>
      <SplitOffer />
      {!isBare && <Legs />}
    </>
  );
  if (app.isReadOnly.value) {
    return (
      <Workspace
        tools={<SharedBar />}
        panel={
          <>
            {overlayChoice}
            <Legend state={board} />
            {walk}
            <JudgeText />
            <RulesFold />
          </>
        }
      >
        <BoardView id="board" state={board} show={show} />
      </Workspace>
    );
  }

  const wiringHint = board.anchor.value ? t.pickTarget : t.switchHint;
  const pointers: Record<string, string> = { hand: "grab", move: "move" };
  return (
    <Workspace
      tools={<Toolbar toolbox={toolbox} />}
      panel={
        <>
          <OriginalLink />
          {overlayChoice}
          <Legend state={board} />
          {walk}
          {hasSwitches && <SwitchList toolbox={toolbox} />}
          <JudgeText />
          <EditingFolds />
          <RulesFold />
        </>
      }
    >
      <BoardView
        id="board"
        state={board}
        show={show}
        gestures={toolbox}
        hint={toolbox.borrower.value?.hint ?? (toolbox.isWiring ? wiringHint : t.hint)}
        pointer={pointers[toolbox.tool.value] ?? "crosshair"}
      />
    </Workspace>
  );
}
