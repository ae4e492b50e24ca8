/** What stands around the editor: the choice of program, notices, and how the code is kept. */

import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { JUDGED_KINDS, type JudgedKind, KIND_NAMES } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { damageIn, withPlainSpaces } from "./editor/python-damage.ts";
import { openSourceFile } from "./editor/source-files.ts";
import { text as editorText } from "./editor/text.ts";
import type { CodeBox } from "./programs/box.ts";
import { type CodeLanguage, RUNTIMES, runtimeOf } from "./runtimes/index.ts";
import { python } from "./runtimes/python.ts";
import { text } from "./text.ts";
import { Versions } from "./Versions.tsx";

const RUNNABLE = RUNTIMES.filter(({ inPage }) => inPage);
const NOT_RUNNABLE = RUNTIMES.filter(({ inPage }) => !inPage);

interface Props {
  box: CodeBox;
}

/** The problem and the language, which together say whose program is in the box. */
export function ProgramChoice({ box }: Props) {
  const t = useText(text);
  const names = useText(KIND_NAMES);
  return (
    <>
      <select
        aria-label={t.kind}
        value={box.slot.value.kind}
        onChange={({ currentTarget }) => box.chooseKind(currentTarget.value as JudgedKind)}
      >
        {JUDGED_KINDS.map((it) => (
          <option key={it} value={it}>
            {names[it]}
          </option>
        ))}
      </select>
      <LanguageTabs box={box} />
    </>
  );
}

/** Each language that the page runs has a tab. The rest share one, named after the first two. */
function LanguageTabs({ box }: Props) {
  const t = useText(text);
  const pageLanguage = useSettings().language.value;
  const examples = NOT_RUNNABLE.flatMap(({ toolchains }) => toolchains.map(({ name }) => name));
  const tabs = [
    ...RUNNABLE.map(({ id, name }) => ({ label: name[pageLanguage], languages: [id] })),
    { label: `${examples.slice(0, 2).join(", ")}…`, languages: NOT_RUNNABLE.map(({ id }) => id) },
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

/** Whether and how the code is kept, and where else to take it from. */
export function CodeKeeping({ box }: Props) {
  const t = useText(text);
  const showsVersions = useSignal(false);
  const pageLanguage = useSettings().language.value;
  const { language } = box.slot.value;
  const isKept = box.store.isSaved.value && !box.isEmpty.value;
  return (
    <>
      <div class="check-keeping muted">
        {!runtimeOf(language).inPage && (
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
        <span>{isKept && (box.pasteIs.value === "carried" ? t.carried : t.saved)}</span>
        <OpenFile box={box} />
        <Button
          quiet
          onClick={() => {
            showsVersions.value = true;
          }}
        >
          {t.versions}
        </Button>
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

function OpenFile({ box }: Props) {
  const app = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) openSourceFile(app, box, file);
    // Or choosing the same file again, after editing it elsewhere, would be no change.
    input.value = "";
  };
  return (
    <>
      <Button quiet onClick={() => picker.current?.click()}>
        {useText(editorText).openFile}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}

export function CodeNotices({ box }: Props) {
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
      {box.slot.value.language === python.id && <DamageNotice box={box} />}
    </>
  );
}

function DamageNotice({ box }: Props) {
  const t = useText(editorText);
  const code = box.code.value;
  const damage = useMemo(() => damageIn(code), [code]);
  if (!damage) return null;
  return (
    <div class="callout bad stack" role="alert">
      <p>{t.damage[damage]}</p>
      {damage === "oddSpaces" && (
        <Button onClick={() => box.paste(withPlainSpaces(code), python.id)}>{t.mendSpaces}</Button>
      )}
    </div>
  );
}
