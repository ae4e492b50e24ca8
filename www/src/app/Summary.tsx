import type { ComponentChildren } from "preact";
import { LIMITS } from "../engine/tables.ts";
import { Button } from "../ui/Button.tsx";
import { defineText, useText } from "../ui/text.ts";
import { Answer } from "../viewer/Answer.tsx";
import { convertLabel, useApp } from "./app.ts";
import { CasePicker } from "./CasePicker.tsx";

const text = defineText({
  en: {
    title: "Title",
    untitled: "Untitled puzzle",
    repaired: "Mended while reading",
    dismiss: "Dismiss the list",
  },
  ko: {
    title: "제목",
    untitled: "제목 없는 퍼즐",
    repaired: "읽으면서 고친 부분",
    dismiss: "목록 닫기",
  },
});

/** The title, the answer, and what there is to know about it. */
export function Summary({ status }: { status: ComponentChildren }) {
  const app = useApp();
  const t = useText(text);
  const isHidden = app.mode.value === "play";
  const { title, shown } = app.session.facts.value;
  return (
    <div class="summary stack">
      <div class="title-row">
        <input
          // The field's own undo must not bring another case's title here.
          key={`${app.draft.value.key} ${shown}`}
          class="title"
          aria-label={t.title}
          placeholder={t.untitled}
          maxLength={LIMITS.title}
          readOnly={app.isReadOnly.value}
          value={title}
          onInput={({ currentTarget: { value } }) => app.change((editor) => editor.setTitle(value))}
        />
        {status}
      </div>
      <Answer session={app.session} isHidden={isHidden} />
      <CasePicker hidesAnswers={isHidden} />
      <ReaderNotes />
    </div>
  );
}

function ReaderNotes() {
  const app = useApp();
  const { readerNotes, settings } = app;
  const t = useText(text);
  const { repairs = [], remarks = [], offers } = readerNotes.value ?? {};
  if (repairs.length + remarks.length === 0) return null;
  return (
    <div class="callout repairs" role="status">
      <div>
        {repairs.length > 0 && <h2>{t.repaired}</h2>}
        <ul>
          {[...repairs, ...remarks].map((note) => (
            <li key={note.en}>{note[settings.language.value]}</li>
          ))}
        </ul>
        {offers && (
          <Button onClick={() => app.copyAs(offers)}>
            {convertLabel(offers)[settings.language.value]}
          </Button>
        )}
      </div>
      <Button
        icon="close"
        label={t.dismiss}
        onClick={() => {
          readerNotes.value = undefined;
        }}
      />
    </div>
  );
}
