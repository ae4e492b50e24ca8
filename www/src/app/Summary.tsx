import { useComputed } from "@preact/signals";
import { limits } from "../engine/index.ts";
import { defineText, useText } from "../ui/text.ts";
import { Answer } from "../viewer/Answer.tsx";
import { useApp } from "./app.ts";
import { CasePicker } from "./CasePicker.tsx";

const text = defineText({
  en: {
    title: "Title",
    untitled: "Untitled puzzle",
    repaired: "Mended while reading",
  },
  ko: {
    title: "제목",
    untitled: "제목 없는 퍼즐",
    repaired: "읽으면서 고친 부분",
  },
});

/** The title, the answer, and what there is to know about it. */
export function Summary() {
  const app = useApp();
  const t = useText(text);
  const isHidden = app.mode.value === "play";
  const { title, shown } = app.session.facts.value;
  return (
    <div class="summary stack">
      <input
        key={shown}
        class="title"
        aria-label={t.title}
        placeholder={t.untitled}
        maxLength={limits().title}
        value={title}
        // Typed like a stroke: saved as it goes, and one undo in the end.
        onInput={({ currentTarget: { value } }) => {
          app.change((editor) => editor.stroke({ title: value }, true));
        }}
        onChange={() => app.change((editor) => editor.endStroke())}
      />
      <Answer session={app.session} isHidden={isHidden} />
      <CasePicker hidesAnswers={isHidden} />
      <Notes />
    </div>
  );
}

function Notes() {
  const { session, readerNotes, settings } = useApp();
  const t = useText(text);
  const language = settings.language.value;
  const ofPuzzles = useComputed(() => {
    session.commits.value;
    return session.editor.remarks();
  });
  const { repairs = [], remarks = [] } = readerNotes.value ?? {};
  return (
    <>
      {repairs.length > 0 && (
        <div class="callout repairs" role="status">
          <h2>{t.repaired}</h2>
          <ul>
            {repairs.map((repair) => (
              <li key={repair.en}>{repair[language]}</li>
            ))}
          </ul>
        </div>
      )}
      {[...remarks, ...ofPuzzles.value].map((remark) => (
        <p key={remark.en} class="muted remark">
          {remark[language]}
        </p>
      ))}
    </>
  );
}
