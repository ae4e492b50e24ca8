import type { JudgedKind } from "../../../engine/tables.ts";
import type { CodeLanguage } from "../runtimes/index.ts";

/** The place of one program. */
export interface Slot {
  kind: JudgedKind;
  language: CodeLanguage;
}

export const isSameSlot = (a: Slot, b: Slot) => a.kind === b.kind && a.language === b.language;
