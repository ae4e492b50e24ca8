import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { CodeBox } from "./programs/box.ts";
import { type CodeLanguage, RUNTIMES, runtimeOf } from "./runtimes/index.ts";
import { text } from "./text.ts";
import { Versions } from "./Versions.tsx";

const RUNNABLE = RUNTIMES.filter(({ inPage }) => inPage);
const NOT_RUNNABLE = RUNTIMES.filter(({ inPage }) => !inPage);

/** The choice of language, the code, and whether and how it is kept. */
export function CodeField({ box }: { box: CodeBox }) {
  const t = useText(text);
  const showsVersions = useSignal(false);
  const pageLanguage = useSettings().language.value;
  const { language } = box.slot.value;
  const { inPage } = runtimeOf(language);
  const isEmpty = box.code.value.trim() === "";
  const isSaved = box.store.isSaved.value;
  // Only `beforeinput` has all the inserted text: Chromium then fires one `input` for each line.
  const inserted = useRef<string>(undefined);
  const take = (field: HTMLTextAreaElement) => {
    if (field.value !== box.code.peek()) box.change(field.value, inserted.current ?? field.value);
    if (field.value !== box.code.peek()) field.value = box.code.peek();
    inserted.current = undefined;
  };
  const pasteIs = box.pasteIs.value;
  return (
    <>
      <LanguageTabs box={box} />
      <div class="check-code">
        <textarea
          class={isEmpty ? "code empty" : "code"}
          aria-label={t.code}
          placeholder={inPage ? t.codeHint : t.keptHint}
          rows={inPage ? 9 : 4}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          value={box.code.value}
          onBeforeInput={({ inputType, data }) => {
            // `data` may be null for a paste or a drop. Then the whole field counts as inserted.
            inserted.current = data ?? (inputType.startsWith("insertFrom") ? undefined : "");
          }}
          onInput={({ currentTarget }) => take(currentTarget)}
        />
        <div class="check-keeping muted">
          {!inPage && (
            <select
              aria-label={t.whichLanguage}
              value={language}
              onChange={({ currentTarget }) =>
                box.chooseLanguage(currentTarget.value as CodeLanguage)
              }
            >
              {NOT_RUNNABLE.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name[pageLanguage]}
                </option>
              ))}
            </select>
          )}
          <span>{isSaved && !isEmpty && (pasteIs === "carried" ? t.carried : t.saved)}</span>
          <Button
            quiet
            onClick={() => {
              showsVersions.value = true;
            }}
          >
            {t.versions}
          </Button>
        </div>
      </div>
      {showsVersions.value && (
        <Versions
          box={box}
          onClose={() => {
            showsVersions.value = false;
          }}
        />
      )}
    </>
  );
}

/** Each language that the page runs has a tab. The rest share one, named after the first two. */
function LanguageTabs({ box }: { box: CodeBox }) {
  const t = useText(text);
  const pageLanguage = useSettings().language.value;
  const examples = NOT_RUNNABLE.slice(0, 2).map(({ name }) => name[pageLanguage]);
  const tabs = [
    ...RUNNABLE.map(({ id, name }) => ({ label: name[pageLanguage], languages: [id] })),
    { label: `${examples.join(", ")}…`, languages: NOT_RUNNABLE.map(({ id }) => id) },
  ];
  return (
    <fieldset class="segments" aria-label={t.language}>
      {tabs.map(({ label, languages }) => (
        <Button
          key={label}
          pressed={languages.includes(box.slot.value.language)}
          onClick={() => box.chooseLanguage(...languages)}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

/** Notices about the code. They go below the search button, so that they never move it. */
export function CodeNotices({ box }: { box: CodeBox }) {
  const t = useText(text);
  return (
    <>
      {!box.store.isSaved.value && (
        <p class="callout bad" role="alert">
          {t.unsaved}
        </p>
      )}
      {box.pasteIs.value === "offered" && (
        <div class="callout stack">
          <p>{t.offered}</p>
          <Button onClick={() => box.acceptPaste()}>{t.accept}</Button>
        </div>
      )}
    </>
  );
}
