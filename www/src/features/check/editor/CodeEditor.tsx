import "./editor.css";
import { EditorState } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/text.ts";
import { LoadFailure } from "../../../viewer/LoadStatus.tsx";
import type { CodeBox } from "../programs/box.ts";
import { runtimeOf } from "../runtimes/index.ts";
import { starterFor } from "../starters/index.ts";
import { text as checkText } from "../text.ts";
import { useGrammar } from "./grammars.ts";
import { markLines, revealLine } from "./line-marks.ts";
import { type ProgramView, programViewOf } from "./program-view.ts";
import { PHRASES, text } from "./text.ts";

/** Lines count from 1. */
interface Props {
  box: CodeBox;
  /** The line of the step being watched. The editor scrolls to it, and the page does not. */
  lit?: number;
  /** The line with a dot by its number. */
  chosen?: number;
  /** Called when a line's number is clicked. */
  onChoose?: (line: number) => void;
  /** Called with the cursor's line, at first and whenever it changes. */
  onCursorLine?: (line: number) => void;
  /** The error text of a run of the present code. Its error is marked on its line. */
  errors?: string;
}

const WAY_OUT_ID = "code-way-out";

export function CodeEditor(props: Props) {
  const { box } = props;
  const t = useText(text);
  const editor = programViewOf(box);
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) editor.attach(host.current);
    return () => editor.detach();
  }, [editor]);
  const { error, retry } = useLanguages(editor, box);
  useLineMarks(editor, props);
  const hasUsedTab = useTabKey(editor);

  const starter = box.isEmpty.value ? starterFor(box.slot.value) : undefined;
  const start = (code: string) => {
    box.restore(code);
    // The button goes, and would take the keyboard's focus with it. A phone would raise its keys.
    if (matchMedia("(pointer: fine)").matches) editor.view.focus();
  };
  return (
    <div class={props.onChoose ? "code-editor choosable" : "code-editor"}>
      <div class="code-host" ref={host} />
      {starter && (
        <div class="code-starter">
          <Button onClick={() => start(starter)}>{t.starter}</Button>
        </div>
      )}
      <p id={WAY_OUT_ID} class="code-way-out" hidden={!hasUsedTab}>
        {t.wayOut}
      </p>
      {error !== undefined && <LoadFailure error={error} retry={retry} message={t.noGrammar} />}
    </div>
  );
}

/** Gives the editor the page's language and the program's. */
function useLanguages(editor: ProgramView, box: CodeBox) {
  const t = useText(checkText);
  const phrases = useText(PHRASES);
  const { language } = box.slot.value;
  const hint = runtimeOf(language).inPage ? t.codeHint : t.keptHint;
  const { grammar, error, retry } = useGrammar(language);
  useLayoutEffect(() => {
    editor.configure([
      grammar ?? [],
      placeholder(hint),
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of({
        "aria-label": t.code,
        "aria-describedby": WAY_OUT_ID,
        tabindex: "0",
      }),
    ]);
  }, [editor, grammar, hint, phrases, t]);
  return { error, retry };
}

function useLineMarks({ view, cursorLine }: ProgramView, props: Props): void {
  const { box, lit, chosen, errors } = props;
  const latest = useRef(props);
  latest.current = props;
  const { inPage } = runtimeOf(box.slot.value.language);
  const located = useMemo(() => (errors && inPage?.locateErrors(errors)) || [], [errors, inPage]);
  useLayoutEffect(() => {
    const onChoose = (line: number) => latest.current.onChoose?.(line);
    markLines(view, { lit, chosen, errors: located, onChoose });
  }, [view, lit, chosen, located]);
  useLayoutEffect(() => {
    if (located[0]) revealLine(view, located[0].line);
  }, [view, located]);
  useLayoutEffect(() => {
    if (lit) revealLine(view, lit);
  }, [view, lit]);
  useLayoutEffect(
    () => cursorLine.subscribe((line) => latest.current.onCursorLine?.(line)),
    [cursorLine],
  );
}

/** Whether the last key in the editor was Tab, whose user may be looking for the way out. */
function useTabKey({ view: { contentDOM } }: ProgramView): boolean {
  const [hasUsedTab, setHasUsedTab] = useState(false);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const note = ({ key }: KeyboardEvent) => {
      if (key !== "Shift" && key !== "Escape") setHasUsedTab(key === "Tab");
    };
    contentDOM.addEventListener("keyup", note, { signal });
    contentDOM.addEventListener("blur", () => setHasUsedTab(false), { signal });
    return () => mounted.abort();
  }, [contentDOM]);
  return hasUsedTab;
}
