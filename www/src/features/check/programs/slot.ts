import type { Kind } from "../../../engine/tools.ts";
import type { CodeLanguage } from "../runtimes/index.ts";

export type JudgedKind = Exclude<Kind, "mixed">;

export const KINDS: JudgedKind[] = ["keys", "lights", "jailbreak"];

/** The place of one program. */
export interface Slot {
  kind: JudgedKind;
  language: CodeLanguage;
}

export const isSameSlot = (a: Slot, b: Slot) => a.kind === b.kind && a.language === b.language;
