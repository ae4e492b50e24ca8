import "./check.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { isJudged, KIND_NAMES } from "../../engine/tables.ts";
import { isInField } from "../../ui/keys.ts";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { BatchForm } from "./BatchForm.tsx";
import { CodeKeeping, CodeNotices, ProgramChoice } from "./CodeField.tsx";
import { CommandLineHint } from "./CommandLineHint.tsx";
import { checkerOf } from "./checker.ts";
import { guessLanguage } from "./detection.ts";
import { CodeEditor } from "./editor/CodeEditor.tsx";
import { useDroppedSource } from "./editor/source-files.ts";
import { Result } from "./Result.tsx";
import { runtimeOf } from "./runtimes/index.ts";
import { SearchButton, SearchOptions, SearchStatus } from "./SearchForm.tsx";
import { text } from "./text.ts";
import { Workbench } from "./Workbench.tsx";

export function CheckMode() {
  const app = useApp();
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const checker = checkerOf(app);
  const { box } = checker;
  const shownKind = app.session.facts.value.kind;
  useLayoutEffect(() => {
    if (isJudged(shownKind)) box.chooseKind(shownKind);
  }, [box, shownKind]);
  useEffect(() => () => checker.searcher.stop(), [checker]);
  // Code pasted outside the empty code box goes into it. Listening on the document takes the paste
  // before the map importer, which listens on the window.
  useEffect(() => {
    const takeCode = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (isInField(event) || box.code.peek().trim() || !guessLanguage(pasted)) return;
      event.preventDefault();
      box.paste(pasted);
    };
    document.addEventListener("paste", takeCode);
    return () => document.removeEventListener("paste", takeCode);
  }, [box]);
  useDroppedSource(app, box);

  const { kind, language } = box.slot.value;
  const { inPage } = runtimeOf(language);
  const report = checker.report.value;
  const hasFailed = report?.verdict === "crash" || report?.verdict === "unstartable";
  const errors = hasFailed && !checker.changed.value ? report.errors : undefined;
  const needsCommandLine = !inPage || report?.verdict === "unsupported";
  const panel = (
    <div class="stack check">
      <h2>{t.heading}</h2>
      {!isJudged(shownKind) && <p class="callout">{t.unjudged(names[shownKind], names[kind])}</p>}
      {!inPage && <BatchForm checker={checker} />}
      <Result checker={checker} />
      {needsCommandLine && <CommandLineHint slot={box.slot.value} />}
      {inPage && <SearchOptions checker={checker} inPage={inPage} />}
      <Legend state={app.board} />
    </div>
  );
  return (
    <Workbench
      choice={<ProgramChoice box={box} />}
      editor={<CodeEditor box={box} errors={errors} />}
      notices={
        <>
          <CodeNotices box={box} />
          {inPage && <SearchStatus checker={checker} inPage={inPage} />}
        </>
      }
      actions={inPage && <SearchButton checker={checker} inPage={inPage} />}
      footer={<CodeKeeping box={box} />}
      map={<BoardView id="board" state={app.board} show={app.session.showSolved} />}
      panel={panel}
    />
  );
}
