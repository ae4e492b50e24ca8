import { effect, useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_EDITABLE_TEXT, useApp } from "../../app/app.ts";
import { saveJudgeText } from "../../app/files.ts";
import type { Editor, Phrase } from "../../engine/index.ts";
import { KIND_NAMES, PROBLEMS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { useHandle } from "../../ui/hooks.ts";
import { phrase, useText } from "../../ui/text.ts";
import { text } from "./text.ts";
import { Typing } from "./typing.ts";

const EXCERPT = { lines: 12, columns: 120 };
/** Laying out a longer text would cost the end of a stroke its frame, so it comes just after. */
const LONGEST_INSTANT_TEXT = 2_000;

/** The judge text, in step with the map both ways. */
export function JudgeText() {
  const app = useApp();
  const { session } = app;
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const field = useRef<HTMLTextAreaElement>(null);
  const errorId = useId();
  const written = useSignal({ text: "", isExcerpt: false });
  const isBehind = useSignal(false);
  const remarks = useSignal<Phrase[]>([]);
  const typing = useHandle(() => new Typing(app), [app]);

  const followMap = () => {
    session.commits.value;
    const write = () => {
      written.value = judgeText(session.editor);
      remarks.value = session.editor.remarks();
      isBehind.value = false;
    };
    if (session.editor.leastTextLength() <= LONGEST_INSTANT_TEXT) return write();
    isBehind.value = true;
    const timer = setTimeout(write, 50);
    return () => clearTimeout(timer);
  };
  // `useSignalEffect` would show the text a frame after the map.
  useLayoutEffect(() => effect(followMap), [session]);

  const unfinished = app.unfinishedText.value;
  const mend = () => {
    typing.startAnother();
    typing.take(unfinished ?? "");
    requestAnimationFrame(() => {
      field.current?.closest("details")?.setAttribute("open", "");
      field.current?.focus();
    });
  };
  useLayoutEffect(() => {
    if (!app.wantsToMend.value) return;
    app.wantsToMend.value = false;
    mend();
  }, [app.wantsToMend.value]);

  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!field.current?.readOnly && pasted.length <= LONGEST_EDITABLE_TEXT) return;
    event.preventDefault();
    app.open(pasted);
  };

  // A phone cannot paste outside a field. Where the browser refuses this too, the field is next best.
  const openClipboard = async () => {
    const pasted = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (pasted !== undefined) return app.open(pasted);
    app.notice.value = { message: phrase(text, (it) => it.pasteRefused) };
    field.current?.select();
  };

  const { kind, cases } = session.facts.value;
  const language = app.settings.language.value;
  const typed = typing.typed.value;
  const shown = typed?.text ?? written.value.text;
  const objection = typed?.objection;
  const isExcerpt = written.value.isExcerpt && !typed;
  return (
    <Fold title={t.judgeText} open>
      {unfinished !== undefined && !typed && (
        <div class="callout row">
          <p>{t.kept}</p>
          <Button icon="brush" onClick={mend}>
            {t.unfinished}
          </Button>
          <Button icon="trash" label={t.forget} onClick={() => typing.discard()} />
        </div>
      )}
      {isExcerpt && <p class="muted">{t.excerpt}</p>}
      <textarea
        ref={field}
        aria-label={t.judgeText}
        aria-invalid={objection !== undefined}
        aria-busy={isBehind.value}
        aria-describedby={objection && errorId}
        readOnly={isExcerpt || (app.isReadOnly.value && !typed)}
        rows={Math.max(4, Math.min(EXCERPT.lines + 1, shown.split("\n", 20).length))}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={shown}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
          if (selectionEnd - selectionStart > value.length * 0.8) typing.startAnother();
        }}
        onInput={({ currentTarget }) => typing.take(currentTarget.value)}
        onPaste={paste}
      />
      {objection && (
        <div id={errorId} class="callout bad row" role="alert">
          <p>{objection.cause[language]}</p>
          {objection.candidates.map((other) => (
            <Button key={other} onClick={() => typing.take(shown, other)}>
              {t.openAs(names[other])}
            </Button>
          ))}
        </div>
      )}
      {!PROBLEMS[kind].hasCases && cases > 1 && <p class="muted">{t.oneCase(names[kind])}</p>}
      {remarks.value.map((remark) => (
        <p key={remark.en} class="muted remark">
          {remark[language]}
        </p>
      ))}
      <div class="row">
        <Button icon="paste" onClick={openClipboard}>
          {t.paste}
        </Button>
        <CopyButton content={() => session.editor.text()} version={session.commits.value} />
        <Button icon="save" onClick={() => saveJudgeText(app)}>
          {t.save}
        </Button>
        {typed && shown !== written.value.text && (
          <Button icon="undo" label={t.discard} onClick={() => typing.discard()} />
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
  const lines = editor.textStart(EXCERPT.lines).trimEnd().split("\n");
  const cut = (line: string) =>
    line.length > EXCERPT.columns ? `${line.slice(0, EXCERPT.columns)}…` : line;
  return { text: `${lines.map(cut).join("\n")}\n…`, isExcerpt: true };
}
