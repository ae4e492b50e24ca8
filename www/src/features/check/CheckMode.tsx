import "./check.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { isJudged, JUDGED_KINDS, type JudgedKind, KIND_NAMES } from "../../engine/tables.ts";
import { isInField } from "../../ui/keys.ts";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { BatchForm } from "./BatchForm.tsx";
import { CodeField, CodeNotices } from "./CodeField.tsx";
import { CommandLineHint } from "./CommandLineHint.tsx";
import { checkerOf } from "./checker.ts";
import { guessLanguage } from "./detection.ts";
import { Result } from "./Result.tsx";
import { runtimeOf } from "./runtimes/index.ts";
import { SearchButton, SearchOptions } from "./SearchForm.tsx";
import { text } from "./text.ts";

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

  const { kind, language } = box.slot.value;
  const { inPage } = runtimeOf(language);
  const needsCommandLine = !inPage || checker.report.value?.verdict === "unsupported";
  const panel = (
    <div class="stack check">
      <div class="check-head">
        <h2>{t.heading}</h2>
        <select
          aria-label={t.kind}
          value={kind}
          onChange={({ currentTarget }) => box.chooseKind(currentTarget.value as JudgedKind)}
        >
          {JUDGED_KINDS.map((it) => (
            <option key={it} value={it}>
              {names[it]}
            </option>
          ))}
        </select>
      </div>
      {!isJudged(shownKind) && <p class="callout">{t.unjudged(names[shownKind], names[kind])}</p>}
      <CodeField box={box} />
      {inPage && <SearchButton checker={checker} inPage={inPage} />}
      <CodeNotices box={box} />
      {!inPage && <BatchForm checker={checker} />}
      <Result checker={checker} />
      {needsCommandLine && <CommandLineHint slot={box.slot.value} />}
      {inPage && <SearchOptions checker={checker} inPage={inPage} />}
      <Legend state={app.board} />
    </div>
  );
  return (
    <Workspace panel={panel}>
      <BoardView id="board" state={app.board} show={app.session.showSolved} />
    </Workspace>
  );
}
