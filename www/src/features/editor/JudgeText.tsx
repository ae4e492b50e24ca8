import { batch, useSignal, useSignalEffect } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_EDITABLE_TEXT, useApp } from "../../app/app.ts";
import { saveJudgeText } from "../../app/files.ts";
import {
  attempt,
  type Editor,
  type Kind,
  type Phrase,
  type Problem,
  Reading,
} from "../../engine/index.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { kindNames, phrase, useText } from "../../ui/text.ts";
import { text } from "./text.ts";

const EXCERPT = { lines: 12, columns: 120 };

/** The judge text, in step with the map both ways. */
export function JudgeText() {
  const app = useApp();
  const { session } = app;
  const t = useText(text);
  const names = useText(kindNames);
  const field = useRef<HTMLTextAreaElement>(null);
  const errorId = useId();
  const written = useSignal({ text: "", isExcerpt: false });
  /** What the user has typed, and at which commit. It stands until the map changes otherwise. */
  const typed = useSignal<{ text: string; commit: number; problem?: Problem }>();

  const remarks = useSignal<Phrase[]>([]);

  useSignalEffect(() => {
    if (typed.peek()?.commit !== session.commits.value) typed.value = undefined;
    const write = () => {
      written.value = judgeText(session.editor);
      remarks.value = session.editor.remarks();
    };
    if (session.editor.leastTextLength() <= LONGEST_EDITABLE_TEXT) return write();
    const timer = setTimeout(write, 50);
    return () => clearTimeout(timer);
  });

  const take = (source: string, kind?: Kind) =>
    batch(() => {
      const read = attempt(() => new Reading(source, kind));
      if (!read.problem) {
        const notes = read.value.notes();
        if (notes.view.challenge) {
          read.value.free();
          app.open(source);
          return;
        }
        if (app.change((editor) => editor.retype(read.value))) app.readerNotes.value = notes;
      }
      typed.value = { text: source, commit: session.commits.peek(), problem: read.problem };
    });

  const toMend = app.textToMend.value;
  useLayoutEffect(() => {
    if (toMend === undefined) return;
    app.textToMend.value = undefined;
    app.forkDraft();
    take(toMend);
    requestAnimationFrame(() => {
      field.current?.closest("details")?.setAttribute("open", "");
      field.current?.focus();
    });
  }, [toMend]);

  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (field.current?.readOnly || pasted.length > LONGEST_EDITABLE_TEXT) {
      event.preventDefault();
      app.open(pasted);
    } else if (pasted.trim().includes("\n")) {
      app.forkDraft();
    }
  };

  // A phone cannot paste outside a field. Where the browser refuses this too, the field is next best.
  const openClipboard = async () => {
    const pasted = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (pasted !== undefined) return app.open(pasted);
    app.notice.value = { message: phrase(text, (it) => it.pasteRefused) };
    field.current?.select();
  };

  const language = app.settings.language.value;
  const shown = typed.value?.text ?? written.value.text;
  const problem = typed.value?.problem;
  const isExcerpt = written.value.isExcerpt && !typed.value;
  return (
    <Fold title={t.judgeText} open>
      {isExcerpt && <p class="muted">{t.excerpt}</p>}
      <textarea
        ref={field}
        aria-label={t.judgeText}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && errorId}
        readOnly={isExcerpt}
        rows={Math.max(4, Math.min(EXCERPT.lines + 1, shown.split("\n", 20).length))}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={shown}
        onInput={({ currentTarget }) => take(currentTarget.value)}
        onPaste={paste}
      />
      {problem && (
        <div id={errorId} class="callout bad row" role="alert">
          <p>{problem.cause[language]}</p>
          {problem.candidates.map((kind) => (
            <Button key={kind} onClick={() => take(shown, kind)}>
              {names[kind]}
            </Button>
          ))}
        </div>
      )}
      {remarks.value.map((remark) => (
        <p key={remark.en} class="muted remark">
          {remark[language]}
        </p>
      ))}
      <div class="row">
        <Button icon="paste" onClick={openClipboard}>
          {t.paste}
        </Button>
        <CopyButton content={() => session.editor.text()} />
        <Button icon="save" onClick={() => saveJudgeText(app)}>
          {t.save}
        </Button>
        {typed.value && shown !== written.value.text && (
          <Button
            icon="undo"
            label={t.discard}
            onClick={() => {
              typed.value = undefined;
            }}
          />
        )}
      </div>
    </Fold>
  );
}

function judgeText(editor: Editor): { text: string; isExcerpt: boolean } {
  if (editor.leastTextLength() <= LONGEST_EDITABLE_TEXT) {
    const whole = editor.text();
    if (whole.length <= LONGEST_EDITABLE_TEXT) return { text: whole, isExcerpt: false };
  }
  const lines = editor.caseText().split("\n", EXCERPT.lines);
  const cut = (line: string) =>
    line.length > EXCERPT.columns ? `${line.slice(0, EXCERPT.columns)}…` : line;
  return { text: `${lines.map(cut).join("\n")}\n…`, isExcerpt: true };
}
