import "./check.css";
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import type { Pen } from "../../app/pen.ts";
import { isJudged, KIND_NAMES } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { isInField } from "../../ui/keys.ts";
import { useText } from "../../ui/text.ts";
import { Legend } from "../../viewer/Legend.tsx";
import { CodeKeeping, CodeNotices, ProgramChoice } from "./CodeField.tsx";
import { type Checker, checkerOf } from "./checker.ts";
import { guessLanguage } from "./detection.ts";
import { CodeEditor } from "./editor/CodeEditor.tsx";
import { useDroppedSource } from "./editor/source-files.ts";
import type { CodeBox } from "./programs/box.ts";
import { Result } from "./Result.tsx";
import { runtimeOf } from "./runtimes/index.ts";
import { SearchButton, SearchOptions, SearchStatus } from "./SearchForm.tsx";
import { text } from "./text.ts";
import { CommandLineHint } from "./trips/CommandLineHint.tsx";
import { TripForm } from "./trips/TripForm.tsx";
import { Workbench } from "./Workbench.tsx";
import { RunButton } from "./watch/RunButton.tsx";
import { RunResult } from "./watch/RunResult.tsx";
import { text as watchText } from "./watch/text.ts";
import { Variables } from "./watch/Variables.tsx";
import { WatchDeck } from "./watch/WatchDeck.tsx";
import { WatchedMap } from "./watch/WatchedMap.tsx";

export function CheckMode({ usePen }: { usePen: () => Pen }) {
  const app = useApp();
  const checker = checkerOf(app);
  const { box, watcher } = checker;
  const shownKind = app.session.facts.value.kind;
  useLayoutEffect(() => {
    if (isJudged(shownKind)) box.chooseKind(shownKind);
  }, [box, shownKind]);
  useEffect(() => () => checker.leave(), [checker]);
  useRunKey(checker);
  usePastedCode(box);
  useDroppedSource(app, box);

  const { inPage } = runtimeOf(box.slot.value.language);
  const [tools, line] = [usePen(), useSignal(1)];
  const pen = checker.isDrawing.value && !app.isReadOnly.value ? tools : undefined;
  const [viewing, isStale] = [watcher.viewing.value, watcher.changedSinceRecording.value === "map"];
  return (
    <Workbench
      choice={<ProgramChoice box={box} />}
      editor={<WatchedCode checker={checker} line={line} />}
      variables={viewing && <Variables viewing={viewing} />}
      notices={
        <>
          <CodeNotices box={box} />
          {inPage && <SearchStatus checker={checker} inPage={inPage} />}
        </>
      }
      actions={
        inPage && (
          <>
            <RunButton checker={checker} />
            <SearchButton checker={checker} inPage={inPage} />
          </>
        )
      }
      footer={<CodeKeeping box={box} />}
      toolbar={inPage && !app.isReadOnly.value && <DrawingBar checker={checker} pen={pen} />}
      map={<WatchedMap watcher={watcher} pen={pen} />}
      deck={
        viewing && (
          <WatchDeck viewing={viewing} line={line.value} isStale={isStale} isBrief={!!pen} />
        )
      }
      panel={<Panel checker={checker} />}
    />
  );
}

/** The editor, with the line of the step lit. It is apart, so that a step renders nothing else. */
function WatchedCode({ checker, line }: { checker: Checker; line: { value: number } }) {
  const { box, watcher } = checker;
  const viewing = watcher.changedSinceRecording.value ? undefined : watcher.viewing.value;
  const choose = (chosen: number) => {
    line.value = chosen;
  };
  // The line that the run opens at is the likeliest to be of interest.
  useLayoutEffect(() => viewing && choose(viewing.line.peek()), [viewing]);
  return (
    <CodeEditor
      box={box}
      lit={viewing?.line.value}
      chosen={viewing && line.value}
      onChoose={viewing && choose}
      onCursorLine={choose}
      errors={checker.errors.value}
    />
  );
}

function DrawingBar({ checker: { isDrawing }, pen }: { checker: Checker; pen: Pen | undefined }) {
  const t = useText(watchText);
  const toggle = () => {
    isDrawing.value = !isDrawing.peek();
  };
  return (
    <>
      <Button quiet icon="brush" pressed={isDrawing.value} onClick={toggle}>
        {t.draw}
      </Button>
      <span class="muted wide-only">{t.drawAndRun}</span>
      {pen && <div class="workbench-pen">{pen.toolbar}</div>}
    </>
  );
}

function Panel({ checker }: { checker: Checker }) {
  const { app, box, watcher, report } = checker;
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const [{ kind, language }, shownKind] = [box.slot.value, app.session.facts.value.kind];
  const { inPage } = runtimeOf(language);
  const isUnsupported = report.value?.verdict === "unsupported";
  const isOnTrips = !inPage || checker.traveller.hasSetOut.value || checker.isFromTrips.value;
  return (
    <div class="stack check">
      <h2 class={watcher.outcome.value && "visually-hidden"}>{t.heading}</h2>
      {!isJudged(shownKind) && <p class="callout">{t.unjudged(names[shownKind], names[kind])}</p>}
      {isOnTrips && !isUnsupported && <TripForm checker={checker} />}
      <RunResult watcher={watcher} inPage={inPage} />
      <Result checker={checker} />
      {isUnsupported && <TripForm checker={checker} />}
      {(isOnTrips || isUnsupported) && <CommandLineHint checker={checker} />}
      {inPage && <SearchOptions checker={checker} inPage={inPage} />}
      <Legend state={app.board} />
    </div>
  );
}

/** Answers Ctrl+Enter, which may have been pressed in another mode. */
function useRunKey(checker: Checker): void {
  const { wantsToRun } = checker.app;
  const isWanted = wantsToRun.value;
  useEffect(() => {
    wantsToRun.value = false;
    if (isWanted) checker.runOnMap();
  }, [checker, isWanted]);
}

/** Code pasted outside the empty code box goes into it. */
function usePastedCode(box: CodeBox): void {
  useEffect(() => {
    const takeCode = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (event.defaultPrevented || isInField(event)) return;
      if (box.code.peek().trim() || !guessLanguage(pasted)) return;
      event.preventDefault();
      box.paste(pasted);
    };
    // On the document it comes before the map importer, which listens on the window.
    document.addEventListener("paste", takeCode);
    return () => document.removeEventListener("paste", takeCode);
  }, [box]);
}
