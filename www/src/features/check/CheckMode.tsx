import "./check.css";
import { useEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { Button } from "../../ui/Button.tsx";
import { isInField } from "../../ui/keys.ts";
import { kindNames, useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { BatchForm } from "./BatchForm.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { type Choice, checkerOf } from "./checker.ts";
import { guessLanguage } from "./language.ts";
import type { JudgedKind } from "./solutions.ts";
import { text } from "./text.ts";

const KINDS: JudgedKind[] = ["keys", "lights", "jailbreak"];

export function CheckMode() {
  const app = useApp();
  const t = useText(text);
  const names = useText(kindNames);
  const checker = checkerOf(app);
  useEffect(() => () => checker.stop(), [checker]);
  // Code pasted beside its field is still code. The importer listens on the window, and so later.
  useEffect(() => {
    const takeCode = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (isInField(event) || checker.solutions.code.peek().trim() || !guessLanguage(pasted))
        return;
      event.preventDefault();
      checker.setCode(pasted, true);
    };
    document.addEventListener("paste", takeCode);
    return () => document.removeEventListener("paste", takeCode);
  }, [checker]);

  const language = checker.language.value;
  const isBusy = checker.activity.value !== undefined;
  const choices: [Choice, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript"],
    ["other", t.other],
  ];
  const panel = (
    <div class="stack check">
      <div class="check-head">
        <h2>{t.heading}</h2>
        <select
          aria-label={t.kind}
          value={checker.kind.value}
          disabled={isBusy}
          onChange={({ currentTarget }) => checker.setKind(currentTarget.value as JudgedKind)}
        >
          {KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {names[kind]}
            </option>
          ))}
        </select>
      </div>
      <fieldset class="segments" aria-label={t.language}>
        {choices.map(([choice, name]) => (
          <Button
            key={choice}
            pressed={choice === language}
            disabled={isBusy && choice !== language}
            onClick={() => checker.setLanguage(choice)}
          >
            {name}
          </Button>
        ))}
      </fieldset>
      {language === "other" ? (
        <BatchForm checker={checker} />
      ) : (
        <CodeForm checker={checker} language={language} />
      )}
      <Legend state={app.board} />
    </div>
  );
  return (
    <Workspace panel={panel}>
      <BoardView id="board" state={app.board} show={app.session.showSolved} />
    </Workspace>
  );
}
