import "./editor.css";
import { useComputed } from "@preact/signals";
import { useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { PROBLEMS } from "../../engine/tables.ts";
import { Check } from "../../ui/Check.tsx";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { JudgeText } from "./JudgeText.tsx";
import { Legs } from "./Legs.tsx";
import { usePen } from "./pen.tsx";
import { OriginalLink, SharedBar } from "./SharedPuzzle.tsx";
import { EditingFolds, RulesFold } from "./ShutFolds.tsx";
import { SplitOffer } from "./SplitOffer.tsx";
import { SwitchList } from "./SwitchList.tsx";
import { text } from "./text.ts";

export function DrawMode() {
  const app = useApp();
  const t = useText(text);
  const { toolbox, ...pen } = usePen();
  const { board, session } = app;
  const { kind, notes } = session.facts.value;
  const { hasSwitches } = PROBLEMS[kind];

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

  return (
    <Workspace
      tools={pen.toolbar}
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
      <BoardView id="board" state={board} show={show} {...pen.board} />
    </Workspace>
  );
}
