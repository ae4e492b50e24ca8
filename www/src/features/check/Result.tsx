import { useEffect, useRef } from "preact/hooks";
import { LONGEST_EDITABLE_TEXT, type ModeName, NO_VIEW } from "../../app/app.ts";
import type { CheckReport, Found } from "../../engine/tools.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Checker } from "./checker.ts";
import { text } from "./text.ts";

/** How browsers and Pyodide say that they ran out of stack or memory. */
const OUT_OF_ROOM = /call stack|too much recursion|stack overflow|MemoryError|allocation failed/i;

/** Python names the error and its line last. */
const PYTHON_FRAME = /^ +File "/m;

const TONES = { passed: "good", undecided: "", failed: "bad" };

export function Result({ checker }: { checker: Checker }) {
  const t = useText(text);
  const language = useSettings().language.value;
  const report = checker.report.value;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (report) section.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  // The status is there before its text, or screen readers would not announce it.
  return (
    <section
      ref={section}
      class={report ? "stack check-result" : "visually-hidden"}
      aria-label={t.result}
    >
      <div role="status" class={report && `callout ${TONES[report.standing]}`}>
        {report && <h3>{report.headline[language]}</h3>}
        {report?.notes.map((note) => (
          <p key={note.en}>{note[language]}</p>
        ))}
        {report && <Caveat report={report} />}
      </div>
      {report?.found && <Comparison found={report.found} />}
      {report?.errors && (
        <Text
          label={report.found?.fault === "timeOut" ? t.stoppedAt : t.errors}
          content={report.errors}
          mostRows={8}
          tone="errors"
        />
      )}
      {report?.found && <Actions checker={checker} found={report.found} />}
    </section>
  );
}

function Caveat({ report }: { report: CheckReport }) {
  const t = useText(text);
  if (report.found?.fault === "timeOut") return report.found.endless ? null : <p>{t.maybeSlow}</p>;
  return report.found && OUT_OF_ROOM.test(report.errors) ? <p>{t.maybeShallow}</p> : null;
}

function Comparison({ found }: { found: Found }) {
  const t = useText(text);
  const isLong = found.text.length > LONGEST_EDITABLE_TEXT;
  const input = isLong ? `${found.text.slice(0, 2000)}…` : found.text;
  return (
    <div class="check-comparison">
      <Text label={t.input} content={input} mostRows={9} />
      <Text label={t.expected} content={found.expected} mostRows={3} tone="good" />
      <Text label={t.printed} content={found.output || t.nothing} mostRows={3} tone="bad" />
    </div>
  );
}

interface TextProps {
  label: string;
  content: string;
  mostRows: number;
  tone?: string;
}

/** A field, so that a keyboard can scroll it and select from it. */
function Text({ label, content, mostRows, tone }: TextProps) {
  const rows = Math.min(content.trimEnd().split("\n").length, mostRows);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.scrollTo(0, PYTHON_FRAME.test(content) ? field.current.scrollHeight : 0);
  }, [content]);
  return (
    <label class="labelled">
      {label}
      <textarea ref={field} readOnly class={tone} rows={rows} value={content.trimEnd()} />
    </label>
  );
}

function Actions({ checker, found }: { checker: Checker; found: Found }) {
  const t = useText(text);
  const { app } = checker;
  const goTo = (mode: ModeName, algorithm?: number) => () => {
    checker.showMap(found);
    app.showMode(mode, { ...NO_VIEW, algorithm });
  };
  const share = () => {
    checker.showMap(found);
    app.dialog.value = "share";
  };
  const scrollToMap = () => {
    checker.showMap(found);
    // On a narrow page the answer and the map come first.
    scrollTo(0, 0);
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="check-actions">
      <div class="to-map">
        <Button onClick={scrollToMap}>{t.toMap}</Button>
      </div>
      <CopyButton content={() => found.text} label={t.copyInput} />
      <Button icon="steps" onClick={goTo("steps")}>
        {t.playBack}
      </Button>
      {found.mistake !== undefined && (
        <Button icon="compare" onClick={goTo("compare", found.mistake)}>
          {t.compare}
        </Button>
      )}
      <Button icon="share" onClick={share}>
        {t.share}
      </Button>
    </div>
  );
}
