/** What version 0.1 stored: one program a problem. It is only ever read, so nothing can spoil it. */

import { recall } from "../../../app/preferences.ts";
import { JUDGED_KINDS } from "../../../engine/tables.ts";
import { guessLanguage } from "../detection.ts";
import { type CodeLanguage, LANGUAGES } from "../runtimes/index.ts";
import type { Slot } from "./slot.ts";

/** The language last chosen in version 0.1, or else the one that it opened with. */
export const releasedLanguage = (): CodeLanguage =>
  LANGUAGES.find((it) => it === recall("codeLanguage")) ?? "python";

export function releasedPrograms({ kind, language }: Slot): string[] {
  // `code` is the text last in the box, mostly a copy of one problem's program. If it is not, its
  // problem is unknown, so every problem gets it.
  const last = recall("code");
  const isRepeat = JUDGED_KINDS.some((it) => recall(`code.${it}`) === last);
  return [recall(`code.${kind}`) ?? "", (!isRepeat && last) || ""].filter(
    (code) => code.trim() && (guessLanguage(code) ?? releasedLanguage()) === language,
  );
}
