/** What version 0.1 stored: one program a problem. It is only ever read, so nothing can spoil it. */

import { recall } from "../../../app/preferences.ts";
import { guessLanguage } from "../detection.ts";
import { type CodeLanguage, LANGUAGES } from "../runtimes/index.ts";
import { KINDS, type Slot } from "./slot.ts";

/** The language last chosen in version 0.1, or else the one that it opened with. */
export const releasedLanguage = (): CodeLanguage =>
  LANGUAGES.find((it) => it === recall("codeLanguage")) ?? "python";

export function releasedPrograms({ kind, language }: Slot): string[] {
  // What was last in the box mostly repeats a problem's own. If not, it may be for any of them.
  const last = recall("code");
  const isRepeat = KINDS.some((it) => recall(`code.${it}`) === last);
  return [recall(`code.${kind}`) ?? "", (!isRepeat && last) || ""].filter(
    (code) => code.trim() && (guessLanguage(code) ?? releasedLanguage()) === language,
  );
}
